/** Lemmas and affixes for a language that has no lemmatiser. Beginnings are the endings of words read backwards. */
import { tally } from '../../base/maps.js';
import { affixTag, spelling } from '../../language/affixes.js';
import type { Token } from '../../tree/sentence.js';
import { cutterOf, type Endings, learnEndings } from './endings.js';

/** Most languages only derive new words with beginnings. One inflects with them if they relate this share of what endings do. */
const PREFIXING = 0.7;
const INFLECTABLE = /^\P{N}{1,40}$/u;

export interface Morphology {
  endings: Endings;
  beginnings?: Endings;
}

const backwards = (word: string): string => [...word].reverse().join('');

function recounted(counts: ReadonlyMap<string, number>, keyOf: (word: string) => string): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [word, count] of counts) {
    const key = keyOf(word);
    if (INFLECTABLE.test(key)) tally(sums, key, count);
  }
  return sums;
}

/** `forms` counts the words that may inflect. */
export function learnMorphology(forms: ReadonlyMap<string, number>): Morphology {
  const counts = recounted(forms, spelling);
  const { endings, related } = learnEndings(counts);
  if (learnEndings(recounted(counts, backwards)).related <= PREFIXING * related) return { endings };
  const cut = cutterOf(endings);
  return {
    endings,
    beginnings: learnEndings(recounted(counts, (word) => backwards(cut(word)?.lemma ?? word))).endings,
  };
}

/** Returns a function that gives a form's lemma and, as XPOS, its affixes; nothing for a word whose stem is not known. */
export function lemmatiserOf({ endings, beginnings }: Morphology): (form: string) => Partial<Token> | undefined {
  const cutEnd = cutterOf(endings);
  const cutStart = beginnings && cutterOf(beginnings);
  return (form) => {
    const word = spelling(form);
    if (!INFLECTABLE.test(word)) return undefined;
    const end = cutEnd(word);
    const start = cutStart?.(backwards(end?.lemma ?? word));
    const lemma = start ? backwards(start.lemma) : end?.lemma;
    const [beginning, ending] = [backwards(start?.ending ?? ''), end?.ending ?? ''];
    if (!lemma || (lemma === word && !beginning && !ending)) return undefined;
    return { lemma: lemma.normalize('NFC'), ...((beginning || ending) && { xpos: affixTag(beginning, ending) }) };
  };
}
