/** A dictionary's entries as pairs. The newest translation of a text is preferred, so the usual one goes last. */
import type { Draft } from '../tree/example.js';
import type { Langs } from './languages.js';
import { draftOf, type Reading } from './reading.js';

const MAX_GLOSSES = 3;
/** Of several glosses, one with more words explains the headword instead of translating it. */
const MAX_GLOSS_WORDS = 5;
const MAX_NESTING = 3;
const BRACKETED = /\([^()]*\)|\{[^{}]*\}/g;
const UNCLEAN = /\.\.\.|[()~]|\b(?:esp|e\.g|i\.e|etc)\./;

export interface Gloss {
  text: string;
  isVerb: boolean;
}

export interface DictionaryEntry {
  /** Its spellings, the usual one last. */
  headwords: string[];
  glosses: Gloss[];
  /** Lower for a commoner word; absent for one that is not marked as common. */
  rarity?: number;
  line: number;
}

function withoutBrackets(text: string): string {
  let rest = text;
  for (let depth = 0; depth < MAX_NESTING; depth++) rest = rest.replace(BRACKETED, '');
  return rest
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.?!](?: |$))/g, '')
    .trim();
}

/** The first few that translate the headword, without their remarks. */
function bestGlosses(all: Gloss[]): string[] {
  const glosses = new Set<string>();
  for (const { text, isVerb } of all) {
    const gloss = withoutBrackets(text);
    if (gloss) glosses.add(isVerb ? gloss.replace(/^to /, '') : gloss);
  }
  if (glosses.size === 1) return [...glosses];
  const clean = [...glosses].filter((gloss) => !UNCLEAN.test(gloss));
  const short = clean.filter((gloss) => gloss.split(' ').length <= MAX_GLOSS_WORDS);
  return short.length ? short.slice(0, MAX_GLOSSES) : clean.slice(0, 1);
}

/** `langs` are those of the glosses and of the headwords. */
export async function* dictionaryDrafts(
  entries: AsyncIterable<DictionaryEntry>,
  langs: Langs,
  file: string,
  reading: Reading,
): AsyncGenerator<Draft> {
  const common: { drafts: Draft[]; rarity: number }[] = [];
  for await (const { headwords, glosses, rarity, line } of entries) {
    const best = bestGlosses(glosses).reverse();
    const drafts = headwords.flatMap((headword) => best.map((gloss) => draftOf(langs, gloss, headword, file, line)));
    for (const draft of drafts) draft.kind = reading.kind ?? 'dictionary';
    if (!drafts.length) reading.skip('no usable gloss');
    else if (rarity === undefined) yield* drafts;
    else common.push({ drafts, rarity });
  }
  for (const { drafts } of common.sort((a, b) => b.rarity - a.rarity)) yield* drafts;
}
