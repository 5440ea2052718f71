/** Pairs that are loose translations, or none at all. */
import type { Corpus } from '../corpus/corpus.js';
import { FORM, type Side, STEM, TRAITS, VALUE } from '../corpus/side.js';
import { CARRIED, CONTENT, PUNCTUATION } from '../corpus/traits.js';
import { otherSide, SIDES, type SideIndex } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';
import type { LinkCounts } from './counts.js';
import { tokensOf } from './listing.js';
import { quoted, type Suspect } from './suspect.js';

/**
 * Log odds that a pair's target was swapped for another's. They were fitted on corpora where 5% were; then `linked` was
 * weakened, so that a lack of links, which is usual in a small bank, does not alone reach the default threshold.
 */
const WEIGHTS = { bias: 1.8, support: -2.5, linked: -3.2, length: 0.05, unmatched: 1 };
const [MAX_DEVIATIONS, MAX_UNMATCHED] = [5, 3];
/** Taken off every count of links, since a word must be linked somewhere even in a wrong pair. */
const DISCOUNT = 0.5;
/** Even a word that is always linked may be translated in a new way. */
const MAX_RELIANCE = 0.9;
/** Turns a median absolute deviation into a standard one. */
const NORMAL_SCALE = 1.48;
/** The spread of log length ratios that a bank of few or very regular pairs is taken to have. */
const LEAST_SPREAD = 0.15;
/** What is worth giving as a reason. */
const [LOW_SUPPORT, MANY_DEVIATIONS, WORDS_NAMED] = [-1, 2.5, 4];

const stemsOf = (side: Side, example: number): number[] => [
  ...new Set(tokensOf(side, example).map((token) => side.field(token, STEM))),
];

/**
 * How much likelier a word is beside the other side's words than in any sentence, as a log ratio under IBM model 1.
 * It is near 0 for a word that is rare or seldom linked. The example itself must not be in `counts`.
 */
function supportOf(corpus: Corpus, counts: LinkCounts, side: SideIndex, stem: number, partners: number[]): number {
  const occurrences = counts.occurrences[side][stem];
  if (!occurrences || !partners.length) return 0;
  const other = otherSide(side);
  const rarity = corpus.sides[side].tokenCount / occurrences;
  let ratio = 0;
  for (const partner of partners) {
    const links = Math.max(0, counts.links(side, stem, partner) - DISCOUNT);
    ratio += (links * rarity + counts.unlinked[other][partner] + 1) / (counts.occurrences[other][partner] + 1);
  }
  const reliance = (MAX_RELIANCE * (occurrences - counts.unlinked[side][stem])) / (occurrences + 1);
  return Math.log(1 - reliance + (reliance * ratio) / partners.length);
}

/** The support that the rest of the bank gives each stem of an example, by side. */
export function supportsOf(corpus: Corpus, counts: LinkCounts, example: number): Map<number, number>[] {
  const stems = corpus.sides.map((side) => stemsOf(side, example));
  return counts.without(example, () =>
    SIDES.map(
      (side) =>
        new Map(stems[side].map((stem) => [stem, supportOf(corpus, counts, side, stem, stems[otherSide(side)])])),
    ),
  );
}

/** Imamura's translation correspondence rate (TCR): the share of a pair's words that are linked. */
function linkedShare(corpus: Corpus, example: number): number {
  let [words, linked] = [0, 0];
  for (const side of corpus.sides) {
    for (let token = side.starts[example]; token < side.starts[example + 1]; token++) {
      if (side.field(token, TRAITS) & PUNCTUATION) continue;
      words++;
      if (side.unit[token] !== UNLINKED) linked++;
    }
  }
  return words ? linked / words : 1;
}

/** The numbers, codes and placeholders of each side that the other lacks, as written. */
function unmatchedValues(corpus: Corpus, example: number): string[][] {
  const carried = corpus.sides.map((side) =>
    tokensOf(side, example).filter((token) => side.field(token, TRAITS) & CARRIED),
  );
  return SIDES.map((index) => {
    const [side, other] = [corpus.sides[index], corpus.sides[otherSide(index)]];
    const values = new Set(carried[otherSide(index)].map((token) => other.text(token, VALUE)));
    return carried[index]
      .filter((token) => !values.has(side.text(token, VALUE)))
      .map((token) => side.text(token, FORM));
  });
}

const unmatchedReasons = (unmatched: string[][], langs: readonly string[]): string[] =>
  SIDES.filter((side) => unmatched[side].length).map(
    (side) => `only the ${langs[side]} side has ${quoted(unmatched[side])}`,
  );

const median = (values: Float64Array): number => values.toSorted()[values.length >> 1];

/** For each sentence, the log ratio of its sides' lengths in characters, less the bank's usual one. */
function lengthRatios(corpus: Corpus, sentences: number[]): Float64Array {
  const characters = (side: Side, example: number): number =>
    tokensOf(side, example).reduce((sum, token) => sum + side.text(token, FORM).length, 1);
  const ratios = Float64Array.from(sentences, (example) =>
    Math.log(characters(corpus.sides[1], example) / characters(corpus.sides[0], example)),
  );
  const usual = median(ratios);
  return ratios.map((ratio) => ratio - usual);
}

/** The content words whose usual translations the other side lacks, the most surprising first. */
function unsupportedWords(corpus: Corpus, counts: LinkCounts, example: number): string[] {
  const supports = supportsOf(corpus, counts, example);
  const words = corpus.sides.flatMap((side, index) =>
    tokensOf(side, example)
      .filter((token) => side.field(token, TRAITS) & CONTENT)
      .map((token) => ({ form: side.text(token, FORM), support: supports[index].get(side.field(token, STEM)) ?? 0 })),
  );
  const worst = words.filter(({ support }) => support < LOW_SUPPORT).sort((a, b) => a.support - b.support);
  return [...new Set(worst.map(({ form }) => form))].slice(0, WORDS_NAMED);
}

/** Scores every sentence. */
export function loosePairs(
  corpus: Corpus,
  counts: LinkCounts,
  sentences: number[],
  langs: readonly string[],
): Suspect[] {
  const ratios = lengthRatios(corpus, sentences);
  const spread = Math.max(LEAST_SPREAD, NORMAL_SCALE * median(ratios.map(Math.abs)));
  return sentences.map((example, index): Suspect => {
    const supports = supportsOf(corpus, counts, example).flatMap((side) => [...side.values()].filter(Boolean));
    const deviations = Math.abs(ratios[index]) / spread;
    const linked = linkedShare(corpus, example);
    const odds =
      WEIGHTS.bias +
      (WEIGHTS.support * supports.reduce((sum, support) => sum + support, 0)) / Math.sqrt(supports.length + 1) +
      WEIGHTS.linked * linked +
      WEIGHTS.length * Math.min(MAX_DEVIATIONS, deviations) ** 2 +
      WEIGHTS.unmatched * Math.min(MAX_UNMATCHED, unmatchedValues(corpus, example).flat().length);
    const reasons = (): string[] => {
      const words = unsupportedWords(corpus, counts, example);
      const ratio = Math.exp(Math.abs(ratios[index])).toFixed(1);
      return [
        `${Math.round(100 * linked)}% of the words are linked`,
        ...(words.length ? [`no usual translation of ${quoted(words)}`] : []),
        ...(deviations > MANY_DEVIATIONS
          ? [`the ${langs[Number(ratios[index] > 0)]} side is ${ratio} times as long as expected`]
          : []),
        ...unmatchedReasons(unmatchedValues(corpus, example), langs),
      ];
    };
    return { example, score: 1 / (1 + Math.exp(-odds)), reasons };
  });
}

/** The pairs whose numbers, codes or placeholders differ. A changed value is worse than one that may be spelt out. */
export function mismatches(corpus: Corpus, sentences: number[], langs: readonly string[]): Suspect[] {
  return sentences.flatMap((example) => {
    const unmatched = unmatchedValues(corpus, example);
    const score = unmatched.filter((values) => values.length).length / SIDES.length;
    return score ? [{ example, score, reasons: () => unmatchedReasons(unmatched, langs) }] : [];
  });
}
