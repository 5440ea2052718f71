/** Text in any language as crude stems, and the stems of two texts that look alike. No parser is needed. */
import { sum } from '../base/lists.js';
import { append, tally } from '../base/maps.js';
import { once } from '../base/memo.js';

const STEM_LENGTH = 5;
/** Simard and others (1992) take words as cognates when this many first letters agree. */
const COGNATE_LENGTH = 4;
/** A longer sentence is known well enough by these. */
export const MAX_STEMS = 300;
const UNSPACED = '\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}';
const TOKEN = new RegExp(
  String.raw`\p{Nd}+|\p{sc=Han}|[\p{sc=Kana}ー]+|\p{sc=Hira}{1,2}|([${UNSPACED}]+)|[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Kana}\p{scx=Hira}]]+|[^\s.。]`,
  'gv',
);
const QUOTE = /["“”„«»‹›「」『』]/g;
/** Spellings that related words often trade. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\p{sc=Latn})\p{M}+/gu, ''],
  [/ph/g, 'f'],
  [/th/g, 't'],
  [/qu|[kz]/g, 'c'],
  [/y/g, 'i'],
  [/([a-z])\1/g, '$1'],
];

const segmenter = once(() => new Intl.Segmenter(undefined, { granularity: 'word' }));

function stemsOf(text: string): string[] {
  const lower = text.normalize('NFKD').toLowerCase().replace(QUOTE, '"');
  const plain = SPELLINGS.reduce((spelt, [pattern, letters]) => spelt.replace(pattern, letters), lower).normalize(
    'NFC',
  );
  const words = [...plain.matchAll(TOKEN)].slice(0, MAX_STEMS).flatMap(([word, unspaced]) => {
    if (!unspaced) return word;
    return Array.from(segmenter().segment(word), ({ segment }) => segment);
  });
  return words.slice(0, MAX_STEMS).map((word) => (/^\p{Nd}/u.test(word) ? word : word.slice(0, STEM_LENGTH)));
}

/** A text's stems, numbered. */
export class Vocabulary {
  readonly ids = new Map<string, number>();
  readonly sentences: number[][];
  /** Each stem's share of the text. */
  readonly shares: Float64Array;

  constructor(texts: readonly string[]) {
    const { ids } = this;
    const idOf = (stem: string): number => {
      if (!ids.has(stem)) ids.set(stem, ids.size);
      return ids.get(stem) as number;
    };
    this.sentences = texts.map((text) => stemsOf(text).map(idOf));
    const all = this.sentences.flat();
    this.shares = new Float64Array(ids.size);
    for (const id of all) this.shares[id] += 1 / all.length;
  }
}

/** What is believed of a stem's translation before the texts are read: the probability of each of some stems. */
export type Beliefs = Map<number, number>[];

/** The probability that a stem is translated by its like, if the other text has one. */
const SAME_NUMBER = 0.9;
const SAME_WORD = 0.7;
const SAME_SHORT_WORD = 0.3;
const COGNATE = 0.3;
/** How far a bank's words are trusted to be those of the texts. */
const KNOWN = 0.8;

export function cognates(given: Vocabulary, predicted: Vocabulary): Beliefs {
  const startOf = (stem: string): string => (/^\p{L}/u.test(stem) ? stem.slice(0, COGNATE_LENGTH) : stem);
  const byStart = new Map<string, number[]>();
  for (const [stem, id] of predicted.ids) append(byStart, startOf(stem), id);
  return Array.from(given.ids.keys(), (stem) => {
    const [same, alike = []] = [predicted.ids.get(stem), byStart.get(startOf(stem))];
    const left = same === undefined ? COGNATE : COGNATE * (1 - SAME_WORD);
    const beliefs = new Map(alike.map((id) => [id, left / alike.length]));
    if (same === undefined) return beliefs;
    return beliefs.set(
      same,
      /^\p{Nd}/u.test(stem) ? SAME_NUMBER : stem.length < COGNATE_LENGTH ? SAME_SHORT_WORD : SAME_WORD,
    );
  });
}

/** A word's translation as a bank has it. */
export type KnownWord = [word: string, translation: string, probability: number];

/** Adds what a bank knows, in the probability that cognates leave. */
export function withKnownWords(
  beliefs: Beliefs,
  known: Iterable<KnownWord>,
  given: Vocabulary,
  predicted: Vocabulary,
): Beliefs {
  const found: Beliefs = beliefs.map(() => new Map());
  const totals = new Float64Array(beliefs.length);
  for (const [word, translation, probability] of known) {
    const sources = stemsOf(word).flatMap((stem) => given.ids.get(stem) ?? []);
    const targets = sources.length ? stemsOf(translation) : [];
    for (const source of sources) {
      totals[source] += probability;
      for (const target of targets.flatMap((stem) => predicted.ids.get(stem) ?? []))
        tally(found[source], target, probability / targets.length);
    }
  }
  return beliefs.map((own, source) => {
    const room = (1 - sum([...own.values()])) / Math.max(1, totals[source]);
    const all = new Map(own);
    for (const [target, weight] of found[source]) tally(all, target, KNOWN * room * weight);
    return all;
  });
}
