/**
 * Exceptional examples (Watanabe 1994): their translation says something that their source does not predict, and that
 * the translations of the sentences nearest to them do without. A new sentence that resembles them would inherit it.
 */

import type { Snapshot } from '../bank/snapshot.js';
import type { Corpus } from '../corpus/corpus.js';
import { FORM, STEM, TRAITS } from '../corpus/side.js';
import { CARRIED, CONTENT } from '../corpus/traits.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';
import { DEFAULT_COSTS, Weighed } from '../treematch/costs.js';
import { NARROW } from '../treematch/example-index.js';
import type { Neighbour } from '../treematch/nearest.js';
import type { LinkCounts } from './counts.js';
import { tokensOf } from './listing.js';
import { supportsOf } from './loose.js';
import { quoted, type Suspect } from './suspect.js';

const NEIGHBOURS = 4;
/** A sentence that is less similar would seldom be translated by analogy with the example. */
const NEAR = 0.5;

/** The content words of a translation that are unlinked, and that the rest of the bank does not expect beside its source. */
function straysOf({ corpus }: Snapshot, counts: LinkCounts, to: SideIndex, example: number): number[] {
  const side = corpus.sides[to];
  const unlinked = tokensOf(side, example).filter(
    (token) => side.unit[token] === UNLINKED && (side.field(token, TRAITS) & (CONTENT | CARRIED)) === CONTENT,
  );
  const supports = unlinked.length ? supportsOf(corpus, counts, example)[to] : undefined;
  return unlinked.filter((token) => (supports?.get(side.field(token, STEM)) ?? 0) <= 0);
}

/** The stems of a neighbour's translation, but for those that translate words which the input lacks. */
function inheritedStems(corpus: Corpus, from: SideIndex, input: Weighed, { example }: Neighbour): number[] {
  const [source, target] = [corpus.sides[from], corpus.sides[otherSide(from)]];
  const stems = input.stem.subarray(0, input.size);
  const shared = tokensOf(source, example).filter((token) => stems.includes(source.field(token, STEM)));
  const units = new Set([UNLINKED, ...shared.map((token) => source.unit[token])]);
  return tokensOf(target, example)
    .filter((token) => units.has(target.unit[token]))
    .map((token) => target.field(token, STEM));
}

export function exceptionalExamples(
  snapshot: Snapshot,
  counts: LinkCounts,
  sentences: number[],
  from: SideIndex,
): Suspect[] {
  const { corpus } = snapshot;
  const to = otherSide(from);
  const target = corpus.sides[to];
  const { matcher } = snapshot.translator(from).direction;
  const settings = { costs: DEFAULT_COSTS, neighbours: NEIGHBOURS, exhaustive: false };
  const strays = new Map(sentences.map((example) => [example, straysOf(snapshot, counts, to, example)]));
  const input = new Weighed();
  const weight = (neighbours: Neighbour[]): number => neighbours.reduce((sum, { similarity }) => sum + similarity, 0);
  return [...strays].flatMap(([example, words]): Suspect[] => {
    if (!words.length) return [];
    corpus.sides[from].load(example, input);
    const near = matcher
      .nearest(
        input.weigh(matcher.meanings, DEFAULT_COSTS),
        settings,
        NARROW,
        (other) => other !== example && strays.has(other),
      )
      .filter(({ similarity }) => similarity >= NEAR);
    const usual = new Set(near.flatMap((neighbour) => inheritedStems(corpus, from, input, neighbour)));
    const alone = words.filter((token) => !usual.has(target.field(token, STEM)));
    // A neighbour with strays of its own is no evidence of how such sentences are usually translated.
    const misled = near.filter((neighbour) => !strays.get(neighbour.example)?.length);
    if (!alone.length || 2 * misled.length <= near.length) return [];
    const reasons = (): string[] => [
      `nothing in its source is linked to ${quoted(alone.map((token) => target.text(token, FORM)))}; compare ${misled.length} similar ${misled.length > 1 ? 'examples' : 'example'}`,
    ];
    const score = (weight(misled) / NEIGHBOURS) * (alone.length / (alone.length + 1));
    return [{ example, score, reasons, related: misled.map((neighbour) => neighbour.example) }];
  });
}
