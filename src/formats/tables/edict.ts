/** EDICT and EDICT2, the Japanese dictionary: `headword [reading] /(labels) gloss/gloss/`. */
import { stripVTControlCharacters } from 'node:util';
import type { Draft } from '../../tree/example.js';
import { type DictionaryEntry, dictionaryDrafts, type Gloss } from '../glosses.js';
import type { Reading } from '../reading.js';
import type { TextFile } from '../text.js';

const BANNER = /^\s*[？?]{3}/;
/** The first slash after the headword and its reading, whichever kind of space is before it. */
const GLOSSES_START = /(?<=[\s\]])\//;
const CONTROLS = /\p{Cc}/gu;
const ENTRY_NUMBER = /^EntL\d+X?$/;
const LABELS = /^(?:\([^()]*\)\s*)+/;
const VERB_LABEL = /[(,]v(?:[1245kzrnit]|s-)/;
const CLASS_LABEL = /[(,](?:n|v[\w-]+|adj|adv|exp|int|conj|prt|pn|pref|suf|ctr|aux|num)[-,)]/;
const COMMON = '(P)';

function glossesOf(fields: string[]): Gloss[] {
  let isVerb = false;
  return fields
    .filter((field) => !ENTRY_NUMBER.test(field.trim()))
    .map((text) => {
      const labels = LABELS.exec(text.trimStart())?.[0] ?? '';
      if (CLASS_LABEL.test(labels)) isVerb = VERB_LABEL.test(labels) || labels.includes('aux-v');
      return { text, isVerb };
    });
}

async function* entriesOf(file: TextFile): AsyncGenerator<DictionaryEntry> {
  let line = 0;
  for await (const raw of file.lines()) {
    line++;
    const text = stripVTControlCharacters(raw).replace(CONTROLS, ' ').trim();
    if (!text || BANNER.test(text) || text[0] === '#') continue;
    const slash = text.search(GLOSSES_START);
    if (slash < 0) file.refuse('an EDICT entry looks like "headword [reading] /gloss/"', line);
    const [headword] = text.slice(0, slash).split(/[\s;([]/, 1);
    const glosses = glossesOf(text.slice(slash + 1).split('/'));
    yield { headwords: [headword], glosses, rarity: text.includes(COMMON) ? 0 : undefined, line };
  }
}

export async function* readEdict(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  if (file.encoding === 'utf-8') file.advice = 'EDICT files are usually EUC-JP, so try --encoding euc-jp';
  const langs = reading.requireSides('en', 'ja', { file: file.name });
  yield* dictionaryDrafts(entriesOf(file), langs, file.name, reading);
}
