/** The default model weights. They were tuned on banks of several sizes and kinds, and are blended to suit each bank. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { mix } from '../base/hash.js';
import { STEM } from '../corpus/side.js';
import type { Direction } from './direction.js';
import { SCORE_NAMES, type Weights } from './scoring/scores.js';

const WEIGHTS_FILE = 'models/weights.json';

/** The bank's traits. The file holds a set of weights for each, and a bank takes each set in the measure that it has the trait. */
export const TRAIT_NAMES = [
  'base',
  'small',
  'formulaic',
  'shallow',
  'frameless',
  'intoUnspaced',
  'fromUnspaced',
  'smallIntoUnspaced',
  'formulaicIntoUnspaced',
  'smallFromUnspaced',
  'formulaicFromUnspaced',
  'formulaicFrameless',
  'freeFrameless',
  'handful',
] as const;
export type WeightSets = Record<(typeof TRAIT_NAMES)[number], Partial<Weights>>;

/** A bank of this many sentences is not small at all; each hundredfold fewer makes it smaller by 1. */
const LARGE_BANK = 70_000;
const SMALLEST = 1.2;
/** How formulaic a bank is shows in how often a sample of its words repeats a bigram: from everyday talk to software messages. */
const SAMPLED_WORDS = 10_000;
const [EVERYDAY_REPEATS, SOFTWARE_REPEATS] = [0.3, 0.5];
/** Free text is translated more loosely. A bank that is this formulaic has none of that. */
const HALF_FORMULAIC = 0.5;

const clamp = (value: number, highest: number): number => Math.max(0, Math.min(highest, value));

function repeatsIn({ corpus, source, target, sourceLanguage }: Direction, sentences: number[]): number {
  const side = sourceLanguage.spaced ? source : target;
  const seen = new Set<number>();
  const stride = Math.max(1, side.tokenCount / corpus.size / (SAMPLED_WORDS / sentences.length));
  let words = 0;
  for (let place = 0; place < sentences.length && words < SAMPLED_WORDS; place += stride) {
    const example = sentences[Math.floor(place)];
    for (let token = side.starts[example] + 1; token < side.starts[example + 1]; token++, words++) {
      seen.add(mix(side.field(token - 1, STEM) << 8, side.field(token, STEM)) >> 1);
    }
  }
  return words && 1 - seen.size / words;
}

/** In the order of `TRAIT_NAMES`. `shallow` says that the source language is parsed by its marker words. */
export function traitsOf(direction: Direction, shallow: boolean): number[] {
  const sentences = direction.corpus.sentences();
  const small = clamp(Math.log10(LARGE_BANK / (sentences.length + 1)) / 2, SMALLEST);
  const formulaic = clamp(
    (repeatsIn(direction, sentences) - EVERYDAY_REPEATS) / (SOFTWARE_REPEATS - EVERYDAY_REPEATS),
    1,
  );
  const [from, into] = [direction.sourceLanguage, direction.targetLanguage].map(({ spaced }) => Number(!spaced));
  // From a handful of examples the models learn nothing, so a set that trusts analogy takes over. It is not tuned.
  const { handful } = direction;
  const tuned = [
    1,
    small,
    formulaic,
    Number(shallow),
    Number(!direction.grammar),
    into,
    from,
    small * into,
    formulaic * into,
    small * from,
    formulaic * from,
    formulaic * Number(!direction.grammar),
    clamp(1 - formulaic / HALF_FORMULAIC, 1) * Number(!direction.grammar),
  ];
  return [...tuned.map((share) => share * (1 - handful)), handful];
}

let shipped: WeightSets | undefined;

export function blendWeights(traits: number[], sets?: WeightSets): Float64Array {
  shipped ??= JSON.parse(readFileSync(assetPath(WEIGHTS_FILE), 'utf8')) as WeightSets;
  const chosen = sets ?? shipped;
  return Float64Array.from(SCORE_NAMES, (feature) =>
    TRAIT_NAMES.reduce((sum, trait, index) => sum + traits[index] * (chosen[trait]?.[feature] ?? 0), 0),
  );
}
