/** A word as the models see it: integers that depend on its form alone, so they are computed once for each form. */

import { hashText } from '../../base/hash.js';
import { sum } from '../../base/lists.js';
import { tally } from '../../base/maps.js';
import { WordTable } from '../../language/word-table.js';
import type { Grammar } from './grammar.js';

export interface Profile {
  /** The form in lower case; for a word that training did not see, only its ending. */
  word: number;
  stem: number;
  shape: number;
  hasCapital: boolean;
  prefix1: number;
  prefix3: number;
  suffix1: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
  /** The tags that it had in training in any case, and as written. */
  seen: number;
  seenCased: number;
  /** Its commonest tag, counting from 1. */
  common: number;
  /** From the language's lexicon. */
  readings: number;
  usual: number;
  sense: number;
  frames: number;
  /** The only tags that it may take, if it is frequent enough to tell. */
  allowed: number[] | undefined;
}

// A vocabulary entry holds a word's commonest tags, each counting from 1, and above them its band of frequency.
const TAG_BITS = 7;
const TAG_MASK = (1 << TAG_BITS) - 1;
const MOST_TAGS = 4;
const BAND_SHIFT = TAG_BITS * MOST_TAGS;
const BANDS = [2, 6];
/** The band of a word that is so frequent that its entry lists all its tags. */
const CLOSED_BAND = 3;
const CLOSED_COUNT = 150;
const LEAST_SHARE = { open: 0.04, closed: 0.002 };

const normal = (form: string): string => form.toLowerCase().replaceAll('’', "'").replace(/\d/g, '0');
const casedKey = (form: string): string => ` ${form}`;

function entryOf(counts: Map<number, number>): number {
  const ranked = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const total = sum([...counts.values()]);
  const above = (share: number): number[] => ranked.filter(([, count]) => count >= share * total).map(([tag]) => tag);
  const isClosed = total >= CLOSED_COUNT && above(LEAST_SHARE.closed).length <= MOST_TAGS;
  const tags = isClosed ? above(LEAST_SHARE.closed) : above(LEAST_SHARE.open).slice(0, MOST_TAGS - 1);
  const band = isClosed ? CLOSED_BAND : BANDS.filter((least) => total >= least).length;
  return tags.reduce((entry, tag, place) => entry | ((tag + 1) << (place * TAG_BITS)), band << BAND_SHIFT);
}

export function buildVocabulary(words: Iterable<{ form: string; tag: number }>): WordTable {
  const counts = new Map<string, Map<number, number>>();
  for (const { form, tag } of words) {
    for (const key of [normal(form), casedKey(form)]) {
      const tags = counts.get(key) ?? new Map<number, number>();
      tally(tags, tag);
      counts.set(key, tags);
    }
  }
  return WordTable.of(Array.from(counts, ([key, tags]) => [key, entryOf(tags)]));
}

function tagsIn(entry: number): number[] {
  const tags = Array.from({ length: MOST_TAGS }, (_, place) => ((entry >> (place * TAG_BITS)) & TAG_MASK) - 1);
  return tags.filter((tag) => tag >= 0);
}

const LONGEST_SHAPE = 5;

/** Like `Xx` for `Tokyo`, or `d.d` for `3.50`. */
function shapeOf(form: string): string {
  if (/^[a-z]+$/.test(form)) return 'x';
  return form
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'x')
    .replace(/\p{Lu}+/gu, 'X')
    .replace(/\p{N}+/gu, 'd')
    .slice(0, LONGEST_SHAPE);
}

export function profileOf(form: string, vocabulary: WordTable, grammar: Grammar): Profile {
  const lower = normal(form);
  const seen = vocabulary.get(lower) ?? 0;
  const seenCased = vocabulary.get(casedKey(form)) ?? 0;
  const { readings, usual, sense, frames, stem } = grammar.describe(lower);
  const suffix2 = hashText(lower.slice(-2));
  return {
    word: seen ? hashText(lower) : ~suffix2,
    stem: seen || vocabulary.get(stem) ? hashText(stem) : 0,
    shape: hashText(shapeOf(form)),
    hasCapital: form !== form.toLowerCase(),
    prefix1: hashText(lower.slice(0, 1)),
    prefix3: hashText(lower.slice(0, 3)),
    suffix1: hashText(lower.slice(-1)),
    suffix2,
    suffix3: hashText(lower.slice(-3)),
    suffix4: hashText(lower.slice(-4)),
    seen,
    seenCased,
    common: seen & TAG_MASK,
    readings,
    usual,
    sense,
    frames,
    allowed: seenCased >> BAND_SHIFT === CLOSED_BAND ? tagsIn(seenCased) : undefined,
  };
}

/** Stands for whatever lies beyond a sentence's ends. */
const EDGE: Profile = {
  word: -1,
  stem: -1,
  shape: -1,
  hasCapital: false,
  prefix1: -1,
  prefix3: -1,
  suffix1: -1,
  suffix2: -1,
  suffix3: -1,
  suffix4: -1,
  seen: -1,
  seenCased: -1,
  common: -1,
  readings: -1,
  usual: -1,
  sense: -1,
  frames: -1,
  allowed: undefined,
};

export function profileAt(profiles: readonly Profile[], position: number): Profile {
  return position >= 0 && position < profiles.length ? profiles[position] : EDGE;
}
