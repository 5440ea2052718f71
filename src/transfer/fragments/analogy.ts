/**
 * Translation by analogy: offers pieces of a near example, of any size, in which the edits that lead to the input are
 * made. What the input substitutes or adds becomes a slot; what it lacks is deleted with its translation.
 */
import { mix } from '../../base/hash.js';
import { CONTENT, GRAMMATICAL, PUNCTUATION, shapeOf } from '../../corpus/traits.js';
import { UNLINKED } from '../../tree/units.js';
import type { Neighbour } from '../../treematch/nearest.js';
import { F } from '../features.js';
import { type Cell, NO_FILLERS } from '../search/chart.js';
import type { Context } from '../search/context.js';
import { cut, finish, type Outline } from './cut.js';
import { Menu } from './fragment.js';
import { endOf, MAX_FRINGE, NO_SPAN, type Pair, spanOf, startOf } from './pair.js';

const MAX_SLOTS = 4;
/** The table already has the best translations of shorter runs of words. */
const SHORTEST_PHRASE = 3;
const LONGEST_PART = 24;

/** A stretch of the input and the stretch of the example that it corresponds to. */
interface Stretch {
  start: number;
  end: number;
  exampleStart: number;
  exampleEnd: number;
  /** Whether it is one word that both have. */
  isKept: boolean;
}

/** For each input word, the example's word that equals it, or -1. The matches run in the same order in both. */
function anchorsOf({ input }: Context, { partners }: Neighbour, { source }: Pair): number[] {
  const anchors = new Array<number>(input.size).fill(-1);
  for (let word = 0, last = -1; word < input.size; word++) {
    if (partners[word] > last && source.key[partners[word]] === input.key[word]) anchors[word] = last = partners[word];
  }
  // Two parses of the same words may differ, so equal words next to a match, or to an end, match too.
  for (const step of [1, -1]) {
    let next = step > 0 ? 0 : source.size - 1;
    for (let word = step > 0 ? 0 : input.size - 1; word >= 0 && word < input.size; word += step) {
      const isFree = anchors[word] < 0 && next >= 0 && next < source.size && !anchors.includes(next);
      if (isFree && source.key[next] === input.key[word]) anchors[word] = next;
      next = anchors[word] < 0 ? -1 : anchors[word] + step;
    }
  }
  return anchors;
}

/** Cuts both sentences into corresponding stretches. With `wordByWord`, a substituted content word is a stretch by itself. */
function stretchesOf(
  context: Context,
  anchors: number[],
  neighbour: Neighbour,
  pair: Pair,
  wordByWord: boolean,
): Stretch[] {
  const { input } = context;
  const stretches: Stretch[] = [];
  let [start, exampleStart] = [0, 0];
  const close = (end: number, exampleEnd: number, isKept: boolean): void => {
    if (end > start || exampleEnd > exampleStart) stretches.push({ start, end, exampleStart, exampleEnd, isKept });
    [start, exampleStart] = [end, exampleEnd];
  };
  for (let word = 0; word < input.size; word++) {
    const partner = anchors[word] >= 0 || !wordByWord ? anchors[word] : neighbour.partners[word];
    if (partner < exampleStart) continue;
    if (anchors[word] < 0) {
      const nextAnchor = anchors.find((anchor, other) => other > word && anchor >= 0) ?? pair.source.size;
      if (partner >= nextAnchor || (input.traits[word] | pair.source.traits[partner]) & (GRAMMATICAL | PUNCTUATION))
        continue;
    }
    close(word, partner, false);
    close(word + 1, partner + 1, anchors[word] >= 0);
  }
  close(input.size, pair.source.size, false);
  return stretches;
}

/** Whether a changed stretch can be edited by itself: as a slot, or as a deletion. */
function isEditable({ start, end, exampleStart, exampleEnd }: Stretch, pair: Pair): boolean {
  return exampleEnd > exampleStart && (start === end || pair.project(exampleStart, exampleEnd) !== NO_SPAN);
}

/** Widens each change that cannot be edited by itself, such as an added modifier, to take in the word beside it. */
function widen({ input }: Context, stretches: Stretch[], pair: Pair): Stretch[] {
  for (let index = 0; index < stretches.length && stretches.length > 1; index++) {
    const stretch = stretches[index];
    if (stretch.isKept || isEditable(stretch, pair)) continue;
    const { start, end } = stretch;
    const leansRight = input.head.subarray(start, end).some((head) => head >= end || head < 0);
    const other = index === 0 || (leansRight && index + 1 < stretches.length) ? index + 1 : index - 1;
    const [left, right] = [stretches[Math.min(index, other)], stretches[Math.max(index, other)]];
    index = Math.min(index, other);
    stretches.splice(index--, 2, { ...left, end: right.end, exampleEnd: right.exampleEnd, isKept: false });
  }
  return stretches;
}

/** The target words that go when source words are deleted: their translations, and the function words that hang on those. */
function omittedWith(deleted: Stretch[], { source, target }: Pair): number[] | undefined {
  const isDeleted = (word: number): boolean =>
    deleted.some(({ exampleStart, exampleEnd }) => word >= exampleStart && word < exampleEnd);
  const units = new Set<number>();
  for (let word = 0; word < source.size; word++) {
    if (!isDeleted(word)) continue;
    // Nothing tells which target words carry the meaning of an unlinked content word.
    if (source.unit[word] === UNLINKED && source.traits[word] & CONTENT) return undefined;
    if (source.unit[word] !== UNLINKED) units.add(source.unit[word]);
  }
  for (let word = 0; word < source.size; word++) if (!isDeleted(word) && units.has(source.unit[word])) return undefined;
  const omitted: number[] = [];
  for (let word = 0; word < target.size; word++) {
    const hangsOn =
      target.unit[word] === UNLINKED && target.head[word] >= 0 && units.has(target.unit[target.head[word]]);
    if (hangsOn || units.has(target.unit[word])) omitted.push(word);
  }
  return omitted;
}

/** A slot's span in the target. A word replaced by one of the same inflection leaves its auxiliaries and particles behind. */
function holeOf({ input }: Context, { start, end, exampleStart, exampleEnd }: Stretch, pair: Pair): number {
  const isWordForWord = end - start === 1 && exampleEnd - exampleStart === 1;
  const isAlike = isWordForWord && shapeOf(input.traits[start]) === shapeOf(pair.source.traits[exampleStart]);
  const whole = pair.project(exampleStart, exampleEnd);
  if (!isAlike) return whole;
  const core = pair.core(exampleStart);
  if (core === NO_SPAN) return whole;
  for (let word = endOf(core); word < endOf(whole); word++) if (pair.target.traits[word] & CONTENT) return whole;
  return core;
}

/** The fragment that a run of stretches makes, before its target span is chosen, and the cells that fill its slots. */
function outlineOf(
  context: Context,
  pair: Pair,
  part: Stretch[],
): { outline: Outline; fillers: Cell[]; deletions: number } | undefined {
  const inputs: number[] = [];
  const sources: number[] = [];
  const sourceSlots: number[] = [];
  const targetSlots: number[] = [];
  const fillers: Cell[] = [];
  const deleted: Stretch[] = [];
  for (const stretch of part) {
    if (stretch.isKept) {
      inputs.push(stretch.start);
      sources.push(pair.sourceSide.starts[pair.example] + stretch.exampleStart);
    } else if (stretch.start === stretch.end) deleted.push(stretch);
    else {
      const filler = context.chart.open(stretch.start, stretch.end);
      if (!filler) return undefined;
      fillers.push(filler);
      sourceSlots.push(spanOf(stretch.exampleStart, stretch.exampleEnd));
      targetSlots.push(holeOf(context, stretch, pair));
    }
  }
  const omitted = deleted.length ? omittedWith(deleted, pair) : undefined;
  if (deleted.length && !omitted) return undefined;
  const source = spanOf(part[0].exampleStart, part[part.length - 1].exampleEnd);
  const outline = {
    example: pair.example,
    inputs,
    sources,
    source,
    target: NO_SPAN,
    sourceSlots,
    targetSlots,
    omitted,
  };
  return { outline, fillers, deletions: deleted.length };
}

function offerPart(
  context: Context,
  neighbour: Neighbour,
  pair: Pair,
  cell: Cell,
  part: Stretch[],
  offered: Set<number>,
): void {
  const { tally, input } = context;
  const { exampleStart } = part[0];
  const { exampleEnd } = part[part.length - 1];
  const isWhole = cell.end - cell.start === input.size && exampleEnd - exampleStart === pair.source.size;
  const span = isWhole ? spanOf(0, pair.target.size) : pair.project(exampleStart, exampleEnd);
  const found = span === NO_SPAN ? undefined : outlineOf(context, pair, part);
  if (!found) return;
  const { outline, fillers, deletions } = found;
  const wide = spanOf(
    startOf(span) - pair.fringe(startOf(span) - 1, -1, MAX_FRINGE),
    endOf(span) + pair.fringe(endOf(span), 1, MAX_FRINGE),
  );
  for (const target of wide === span ? [span] : [span, wide]) {
    outline.target = target;
    const fragment = cut(context, outline);
    if (!fragment) continue;
    let identity = spanOf(cell.start, cell.end);
    for (const symbol of fragment.symbols)
      identity = mix(identity, symbol < 0 ? ~spanOf(fillers[~symbol].start, fillers[~symbol].end) : symbol);
    if (offered.size === offered.add(identity).size) continue;
    tally.add(F.analogies, 1);
    tally.add(F.analogyWords, outline.inputs.length);
    tally.add(F.analogySimilarity, neighbour.similarity * outline.inputs.length);
    tally.add(F.deletions, deletions);
    cell.offers.push({ menu: new Menu([finish(context, fragment)]), fillers: fillers.length ? fillers : NO_FILLERS });
  }
}

/** `pair` holds the neighbour's example. `offered` remembers what nearer neighbours gave, which is not offered again. */
export function offerAnalogies(context: Context, neighbour: Neighbour, pair: Pair, offered: Set<number>): void {
  const anchors = anchorsOf(context, neighbour, pair);
  const { chart, input, method } = context;
  let coarseCount = -1;
  for (const wordByWord of [false, true]) {
    const cutUp = stretchesOf(context, anchors, neighbour, pair, wordByWord);
    if (cutUp.length === coarseCount) return;
    coarseCount = cutUp.length;
    const stretches = widen(context, cutUp, pair);
    for (let first = 0; first < stretches.length; first++) {
      let [kept, slots] = [0, 0];
      for (let last = first; last < stretches.length; last++) {
        const { start, end, isKept } = stretches[last];
        if (isKept) kept++;
        else if (start < end) slots++;
        const isWhole = first === 0 && last === stretches.length - 1;
        if (slots > MAX_SLOTS || (slots && method === 'phrase')) break;
        const hasEmptyEdge = stretches[first].start === stretches[first].end || start === end;
        if (
          !kept ||
          (!isWhole &&
            (hasEmptyEdge ||
              method === 'sentence' ||
              last - first > LONGEST_PART ||
              (!slots && kept < SHORTEST_PHRASE)))
        )
          continue;
        const cell = isWhole ? chart.open(0, input.size) : chart.at(stretches[first].start, end);
        if (cell) offerPart(context, neighbour, pair, cell, stretches.slice(first, last + 1), offered);
      }
    }
  }
}
