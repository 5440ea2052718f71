/** A dictionary's entries as pairs. The newest translation of a text is preferred, so the usual one goes last. */
import { tally } from '../base/maps.js';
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

type DictionaryWords = Omit<DictionaryEntry, 'glosses'> & { best: string[] };

const textsOf = ({ headwords, best }: Pick<DictionaryWords, 'headwords' | 'best'>): string[] =>
  [...headwords, ...best].map((text) => text.toLowerCase());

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
  const usable: DictionaryWords[] = [];
  const uses = new Map<string, number>();
  for await (const { headwords, glosses, rarity, line } of entries) {
    const best = bestGlosses(glosses).reverse();
    if (best.length && headwords.length) usable.push({ headwords, best, rarity, line });
    else reading.skip('no usable gloss');
    for (const text of textsOf({ headwords, best })) tally(uses, text);
  }
  // The file's order is kept, except that a common entry goes after those that compete with it.
  const rank = (entry: DictionaryWords): number =>
    entry.rarity !== undefined && textsOf(entry).some((text) => uses.get(text) !== 1) ? 1 / (1 + entry.rarity) : 0;
  const ranked = usable.map((entry) => ({ entry, rank: rank(entry) })).sort((a, b) => a.rank - b.rank);
  for (const { entry } of ranked)
    for (const headword of entry.headwords)
      for (const gloss of entry.best)
        yield { ...draftOf(langs, gloss, headword, file, entry.line), kind: reading.kind ?? 'dictionary' };
}
