/** Reads a pattern's entries from the fragment tables. */
import { mix } from '../../base/hash.js';
import { KEY, type STEM } from '../../corpus/side.js';
import type { Context } from '../search/context.js';
import type { Outline } from './cut.js';
import { endOf, spanOf, startOf } from './pair.js';
import {
  COUNT_STEP,
  COUNTS,
  ENTRY,
  findEntries,
  PATTERN,
  SOURCE_SLOTS,
  SPANS,
  SPARE,
  TARGET_SLOTS,
  WITNESS,
} from './table.js';

/** Whether a pattern matches words by their keys or by their stems. */
export type Field = typeof KEY | typeof STEM;

/** One translation of a pattern; for the spans and slots see `Occurrence`. */
export interface Entry {
  example: number;
  spans: number;
  sourceSlots: number;
  targetSlots: number;
  /** The logarithms of how many examples have this translation of the pattern, any translation of it, and this one of any. */
  count: number;
  total: number;
  uses: number;
}

const NO_SLOTS: readonly number[] = [];

const spanIn = (bytes: number): number => spanOf(bytes & 0xff, (bytes >> 8) & 0xff);

function slotsIn(bytes: number): readonly number[] {
  if (!bytes) return NO_SLOTS;
  return bytes >> 16 ? [spanIn(bytes), spanIn(bytes >> 16)] : [spanIn(bytes)];
}

/** Where an entry's witness matches some input words; nowhere if the entry is another pattern's with the same hash. */
export function outlineOf(
  { direction, input }: Context,
  entry: Entry,
  inputs: readonly number[],
  slotCount: number,
  field: Field,
): Outline | undefined {
  const { example, spans } = entry;
  const sourceSlots = slotsIn(entry.sourceSlots);
  if (sourceSlots.length !== slotCount) return undefined;
  const expected = field === KEY ? input.key : input.stem;
  const first = direction.source.starts[example];
  const source = spanIn(spans);
  const sources: number[] = [];
  for (let position = startOf(source), slot = 0; position < endOf(source); ) {
    if (slot < slotCount && position === startOf(sourceSlots[slot])) position = endOf(sourceSlots[slot++]);
    else if (
      sources.length < inputs.length &&
      direction.source.field(first + position, field) === expected[inputs[sources.length]]
    )
      sources.push(first + position++);
    else return undefined;
  }
  if (sources.length < inputs.length) return undefined;
  return {
    example,
    inputs,
    sources,
    source,
    target: spanIn(spans >> 16),
    sourceSlots,
    targetSlots: slotsIn(entry.targetSlots),
    omitted: undefined,
  };
}

function translationHash(
  { direction: { target } }: Context,
  { example, spans, targetSlots }: Entry,
  field: Field,
): number {
  const [span, holes] = [spanIn(spans >> 16), slotsIn(targetSlots)];
  let hash = 0;
  for (let position = startOf(span); position < endOf(span); ) {
    const slot = holes.findIndex((hole) => startOf(hole) === position);
    hash = mix(hash, slot < 0 ? target.field(target.starts[example] + position, field) : ~slot);
    position = slot < 0 ? position + 1 : endOf(holes[slot]);
  }
  return hash;
}

const logSum = (a: number, b: number): number => Math.log(Math.exp(a) + Math.exp(b));

/** Adds the counts of the packed table's entries to those of the overlay's, whose witnesses are newer. */
function merge(context: Context, newer: Entry[], older: Entry[], field: Field): Entry[] {
  const total = logSum(newer[0].total, older[0].total);
  const merged = new Map(newer.map((entry) => [translationHash(context, entry, field), entry]));
  for (const entry of older) {
    const hash = translationHash(context, entry, field);
    const twin = merged.get(hash);
    if (twin) Object.assign(twin, { count: logSum(twin.count, entry.count), uses: logSum(twin.uses, entry.uses) });
    else merged.set(hash, entry);
  }
  return Array.from(merged.values(), (entry) => Object.assign(entry, { total }));
}

export function isFiled({ direction: { tables } }: Context, pattern: number): boolean {
  for (let index = 0; index < tables.length; index++) if (findEntries(tables[index], pattern) >= 0) return true;
  return false;
}

/** Up to `limit` translations of a pattern from each table. */
export function entriesOf(context: Context, pattern: number, field: Field, limit: number): Entry[] {
  const { tables } = context.direction;
  let all: Entry[] | undefined;
  for (let index = 0; index < tables.length; index++) {
    const { entries } = tables[index];
    const found: Entry[] = [];
    let hasWitness = false;
    let at = findEntries(tables[index], pattern);
    for (; at >= 0 && at < entries.length && entries[at + PATTERN] === pattern && found.length < limit; at += ENTRY) {
      const counts = entries[at + COUNTS];
      if (counts & SPARE && hasWitness) continue;
      hasWitness = context.isLive(entries[at + WITNESS]);
      if (!hasWitness) continue;
      found.push({
        example: entries[at + WITNESS],
        spans: entries[at + SPANS],
        sourceSlots: entries[at + SOURCE_SLOTS],
        targetSlots: entries[at + TARGET_SLOTS],
        count: (counts & 0xff) * COUNT_STEP,
        total: ((counts >> 8) & 0xff) * COUNT_STEP,
        uses: ((counts >> 16) & 0xff) * COUNT_STEP,
      });
    }
    if (!all?.length) all = found;
    else if (found.length) all = merge(context, all, found, field);
  }
  return all ?? [];
}
