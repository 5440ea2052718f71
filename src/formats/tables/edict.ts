/** EDICT and EDICT2, the Japanese dictionary: `headword [reading] /(labels) gloss/gloss/`. */
import { stripVTControlCharacters } from 'node:util';
import type { Draft } from '../../tree/example.js';
import type { Langs } from '../languages.js';
import { draftOf, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';

export const NO_GLOSS = 'no usable gloss';
const MAX_GLOSSES = 3;
/** Of several glosses, one with more words explains the headword instead of translating it. */
const MAX_GLOSS_WORDS = 5;
const MAX_NESTING = 3;
const BANNER = /^\s*[？?]{3}/;
/** The first slash after the headword and its reading, whichever kind of space is before it. */
const GLOSSES_START = /(?<=[\s\]])\//;
const CONTROLS = /\p{Cc}/gu;
const ENTRY_NUMBER = /^EntL\d+X?$/;
const BRACKETED = /\([^()]*\)|\{[^{}]*\}/g;
const LABELS = /^(?:\([^()]*\)\s*)+/;
const VERB_LABEL = /[(,]v(?:[1245kzrnit]|s-)/;
const CLASS_LABEL = /[(,](?:n|v[\w-]+|adj|adv|exp|int|conj|prt|pn|pref|suf|ctr|aux|num)[-,)]/;
const UNCLEAN = /\.\.\.|[()~]|\b(?:esp|e\.g|i\.e|etc)\./;

function withoutBrackets(text: string): string {
  let rest = text;
  for (let depth = 0; depth < MAX_NESTING; depth++) rest = rest.replace(BRACKETED, '');
  return rest
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.?!](?: |$))/g, '')
    .trim();
}

export interface Gloss {
  text: string;
  isVerb: boolean;
}

function glossesOf(fields: string[]): Gloss[] {
  let isVerb = false;
  return fields.map((text) => {
    const labels = LABELS.exec(text.trimStart())?.[0] ?? '';
    if (CLASS_LABEL.test(labels)) isVerb = VERB_LABEL.test(labels) || labels.includes('aux-v');
    return { text, isVerb };
  });
}

/** The first few that translate the headword, without their remarks. */
export function bestGlosses(all: Gloss[]): string[] {
  const glosses = new Set<string>();
  for (const { text, isVerb } of all) {
    const gloss = withoutBrackets(text);
    if (gloss && !ENTRY_NUMBER.test(gloss)) glosses.add(isVerb ? gloss.replace(/^to /, '') : gloss);
  }
  if (glosses.size === 1) return [...glosses];
  const clean = [...glosses].filter((gloss) => !UNCLEAN.test(gloss));
  const short = clean.filter((gloss) => gloss.split(' ').length <= MAX_GLOSS_WORDS);
  return short.length ? short.slice(0, MAX_GLOSSES) : clean.slice(0, 1);
}

export function dictionaryDraft(
  langs: Langs,
  gloss: string,
  headword: string,
  file: TextFile,
  line: number,
  reading: Reading,
): Draft {
  const draft = draftOf(langs, gloss, headword, file.name, line);
  draft.kind = reading.kind ?? 'dictionary';
  return draft;
}

export async function* readEdict(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const place = { file: file.name };
  if (file.encoding === 'utf-8') file.advice = 'EDICT files are usually EUC-JP, so try --encoding euc-jp';
  const langs = reading.sides('en', 'ja', place) ?? reading.refuseLanguages(['en', 'ja'], place);
  let line = 0;
  for await (const raw of file.lines()) {
    line++;
    const text = stripVTControlCharacters(raw).replace(CONTROLS, ' ').trim();
    if (!text || BANNER.test(text) || text[0] === '#') continue;
    const slash = text.search(GLOSSES_START);
    if (slash < 0) file.refuse('an EDICT entry looks like "headword [reading] /gloss/"', line);
    const [headword] = text.slice(0, slash).split(/[\s;([]/, 1);
    const glosses = bestGlosses(glossesOf(text.slice(slash + 1).split('/')));
    if (!glosses.length) reading.skip(NO_GLOSS);
    // The newest translation of a text wins, so the dictionary's first choice goes last.
    for (const gloss of glosses.reverse()) yield dictionaryDraft(langs, gloss, headword, file, line, reading);
  }
}
