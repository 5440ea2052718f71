/** Step 3: a pair that is imported again takes the place of its earlier copy, and keeps what was supplied for that. */

import { append } from '../../base/maps.js';
import type { Transaction } from '../../store/transaction.js';
import { ALL_PARTS, type Draft, type DraftSide, PARTS, type Part, type SideName, timeOf } from '../../tree/example.js';
import { joinOrigins, originsOf, recordOf } from '../../tree/origins.js';
import { linksOf } from '../../tree/units.js';
import type { Pool } from '../../workers/pool.js';
import type { Setup } from '../analysis.js';
import { isSupplied, type ParsedPair, type RankedDraft, reparse } from './parse.js';

const formsOf = ({ tokens, nodes }: DraftSide): string => JSON.stringify(tokens ?? nodes?.map(({ form }) => form));

/** A repeated pair with the parts that were supplied before and are not supplied again, if there are any. */
function withSupplied(draft: Draft, earlier: Draft): Draft | undefined {
  const brings = (part: Part): boolean => isSupplied(draft, part);
  const had = (part: Part): boolean => isSupplied(earlier, part);
  const isSameWords = (side: SideName): boolean => formsOf(draft[side]) === formsOf(earlier[side]);
  // Links count words, so they and a tree go together only while the words are the same.
  const keepsUnits = had('units') && !brings('units') && PARTS.every((side) => !brings(side) || isSameWords(side));
  const keeps = (side: SideName): boolean =>
    !brings(side) && (keepsUnits || (had(side) && (!brings('units') || isSameWords(side))));
  if (!keepsUnits && !PARTS.some(keeps)) return undefined;
  const [source, target] = PARTS.map((side) => (keeps(side) ? earlier[side] : draft[side]));
  const supplied = ALL_PARTS.filter(
    (part) => brings(part) || (had(part) && (part === 'units' ? keepsUnits : keeps(part))),
  );
  const merged = { ...draft, source, target, supplied };
  if (!keepsUnits) return merged;
  // Stree units are subtrees, so with a new tree they are made again from the links between words.
  if (earlier.units && PARTS.some(brings)) return { ...merged, units: undefined, links: linksOf(earlier.units.snode) };
  return { ...merged, units: earlier.units, links: earlier.links };
}

/** A repeated pair with what its earlier copy knew. A correction stays one, and only a correction makes it newer. */
function withDetails(draft: RankedDraft, earlier: RankedDraft): RankedDraft {
  const isRenewed = !earlier.correction || (draft.correction && !(timeOf(draft) < timeOf(earlier)));
  const isRestored = draft.rank !== undefined;
  return {
    ...draft,
    ...recordOf(joinOrigins(originsOf(earlier), originsOf(draft))),
    ...((isRestored || !isRenewed) && { rank: earlier.rank, date: earlier.date }),
    id: earlier.id ?? draft.id,
    correction: draft.correction || earlier.correction,
    status: draft.status ?? earlier.status,
    metadata: earlier.metadata ? { ...earlier.metadata, ...draft.metadata } : draft.metadata,
  };
}

/** Keeps the last of equal pairs, and takes their earlier copies out of the bank. `replaced` counts those. */
export async function mergeRepeats(
  transaction: Transaction,
  parsed: readonly ParsedPair[],
  setup: Setup,
  pool: Pool,
): Promise<{ pairs: ParsedPair[]; replaced: number }> {
  const latest = new Map<string, ParsedPair>();
  const earlierCopies = new Map<string, ParsedPair[]>();
  for (const pair of parsed) {
    const earlier = latest.get(pair.identity);
    if (earlier) {
      append(earlierCopies, pair.identity, earlier);
      latest.delete(pair.identity);
    }
    latest.set(pair.identity, pair);
  }
  const isEmpty = transaction.lastRow() === 0;
  let replaced = 0;
  const takeStored = (pair: ParsedPair): RankedDraft | undefined => {
    const row = isEmpty ? undefined : transaction.rowLike(pair.draft.source.text, pair.identity);
    if (row === undefined) return undefined;
    const stored = { ...(transaction.at(row) as Draft), rank: transaction.rankAt(row) };
    transaction.remove(row);
    replaced++;
    return stored;
  };
  const revise = (pair: ParsedPair): Draft | undefined => {
    let earlier = takeStored(pair);
    for (const { draft } of earlierCopies.get(pair.identity) ?? [])
      earlier = earlier ? withDetails(withSupplied(draft, earlier) ?? draft, earlier) : draft;
    if (!earlier) return undefined;
    pair.amend(withDetails(pair.draft, earlier));
    return withSupplied(pair.draft, earlier);
  };
  const pairs = await reparse([...latest.values()], revise, setup, pool);
  return { pairs, replaced };
}
