/** A user's thesaurus: rows of language, lemma and class path. */

import { primarySubtag } from '../../base/subtag.js';
import type { ThesaurusEntry } from '../../tree/example.js';
import { excerpt } from '../excerpt.js';
import { isLanguageCode } from '../languages.js';
import { type OpenTextOptions, openTexts } from '../open.js';
import type { TextFile } from '../text.js';
import { dialectOf, readRows } from './rows.js';

const HEADER = /^lang(?:uage)?$/i;
const MAX_DEPTH = 100;

async function entriesOf(file: TextFile): Promise<ThesaurusEntry[]> {
  const entries: ThesaurusEntry[] = [];
  for await (const { cells, line } of readRows(file, dialectOf(file))) {
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    const [tag, lemma, path = ''] = filled;
    const isTitle = !entries.length && filled.length === 1;
    if (isTitle || tag[0] === '#' || HEADER.test(tag)) continue;
    const classes = path
      .split('/')
      .map((name) => name.trim())
      .filter(Boolean);
    if (!classes.length) file.refuse('a row needs a language, a lemma and a class such as thing/food/vegetable', line);
    if (classes.length > MAX_DEPTH) file.refuse(`the class path is more than ${MAX_DEPTH} levels deep`, line);
    const lang = primarySubtag(tag);
    if (!isLanguageCode(lang)) file.refuse(`${excerpt(tag)} is not a language code such as en`, line);
    entries.push({ lang, lemma, path: classes.join('/') });
  }
  return entries.length ? entries : file.refuse('no thesaurus entries found');
}

export async function readThesaurus(files: string[], options: OpenTextOptions = {}): Promise<ThesaurusEntry[]> {
  const lists: ThesaurusEntry[][] = [];
  for (const name of files) for (const file of await openTexts(name, options)) lists.push(await entriesOf(file));
  return lists.flat();
}
