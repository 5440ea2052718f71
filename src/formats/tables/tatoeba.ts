/** Tatoeba's full export: files of sentences (id, language, text) and of links (id, id). */

import { memoize } from '../../base/memo.js';
import { primarySubtag } from '../../base/subtag.js';
import type { Draft } from '../../tree/example.js';
import { excerpt } from '../excerpt.js';
import { languageOfTag } from '../languages.js';
import { draftOf, NO_TRANSLATION, OTHER_LANGUAGES, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { type Dialect, dialectOf, hasText, type Row, readRows, TAB, unquotedRows } from './rows.js';

interface Numbered {
  lang: string;
  text: string;
  file: string;
  line: number;
  /** The ids that it has been paired with, because most links are listed in both directions. */
  partners?: number[];
}

const [SENTENCE_CELLS, LINK_CELLS] = [3, 2];
const ID = /^\d{1,15}(?:\.0{1,2})?$/;
const SPREADSHEET_QUOTES = /^"|""/;

const plain = (cell = ''): string => cell.normalize('NFKC').trim();

function idOf(cell: string, file: TextFile, line: number): number {
  const id = ID.test(cell) ? cell : plain(cell);
  if (ID.test(id)) return Number(id);
  return file.refuse(`${excerpt(id)} is not a sentence's id; write ids in full, as plain digits`, line);
}

/** Tatoeba quotes nothing, so quotes are text unless they show that a spreadsheet has saved the file. */
function rowsOf(file: TextFile, dialect: Dialect): AsyncGenerator<Row> {
  const isAsPublished = dialect.delimiter === TAB && !file.headLines.some((line) => SPREADSHEET_QUOTES.test(line));
  return isAsPublished ? unquotedRows(file, TAB) : readRows(file, dialect);
}

/** A title, header or comment, and not a row whose id is spoilt. */
function isHeading(cells: string[]): boolean {
  const [first, second] = [plain(cells[0]), plain(cells[1])];
  return !ID.test(first) && !/^\d/.test(second) && !(second.length > 2 && languageOfTag(second));
}

async function* cellsOf(
  files: TextFile[],
  least: number,
): AsyncGenerator<[cells: string[], file: TextFile, line: number]> {
  for (const file of files) {
    const dialect = dialectOf(file);
    const separator = dialect.delimiter === TAB ? 'tabs' : `"${dialect.delimiter}"`;
    const width = Math.max(least, dialect.width);
    let hasBegun = false;
    for await (const { cells, line } of rowsOf(file, dialect)) {
      if (!hasText(cells)) continue;
      if ((!hasBegun || cells[0].startsWith('#')) && isHeading(cells)) continue;
      hasBegun = true;
      if (cells.length < least) file.refuse(`the row needs ${least} cells separated by ${separator}`, line);
      if (hasText(cells, width)) {
        file.refuse(`the row has ${cells.length} cells, not ${width}; its text may be split by ${separator}`, line);
      }
      yield [cells, file, line];
    }
  }
}

/** The language codes at the start of the files. */
async function firstCodes(files: TextFile[]): Promise<string[]> {
  const codes: string[] = [];
  for (const file of files) {
    let count = 0;
    for await (const [cells] of cellsOf([file], SENTENCE_CELLS)) {
      codes.push(cells[1]);
      if (++count >= file.headLines.length) break;
    }
  }
  return codes;
}

export async function* readTatoeba(sentences: TextFile[], links: TextFile[], reading: Reading): AsyncGenerator<Draft> {
  if (!links.length)
    sentences[0].refuse(
      "Tatoeba's sentences make pairs only with its links file; give that too, with two ids in each row",
    );
  if (!sentences.length)
    links[0].refuse(
      "Tatoeba's links make pairs only with its sentences file; give that too, with an id, a language code and a text in each row",
    );
  const subtagOf = memoize((code) => primarySubtag(plain(code)));
  const said = (await firstCodes(sentences)).map(subtagOf);
  const langs = reading.settle(said, { file: sentences[0].name });
  const byId = new Map<number, Numbered>();
  for await (const [[cell, code, text], file, line] of cellsOf(sentences, SENTENCE_CELLS)) {
    const id = idOf(cell, file, line);
    const side = reading.sideOf(subtagOf(code));
    if (side === undefined) {
      reading.skip(OTHER_LANGUAGES);
      continue;
    }
    const earlier = byId.get(id);
    if (earlier?.file === file.name && earlier.text !== text) {
      file.refuse(`the id ${id} is also that of another sentence, in line ${earlier.line}`, line);
    }
    // A copy, since a slice would keep the other languages' text around it in memory.
    byId.set(id, { lang: langs[side], text: structuredClone(text), file: file.name, line });
  }
  for await (const [cells, file, line] of cellsOf(links, LINK_CELLS)) {
    const ids = [idOf(cells[0], file, line), idOf(cells[1], file, line)];
    if (byId.get(ids[0])?.lang !== langs[0]) ids.reverse();
    const [source, target] = [byId.get(ids[0]), byId.get(ids[1])];
    if (source?.lang !== langs[0] || target?.lang !== langs[1] || source.partners?.includes(ids[1])) continue;
    source.partners ??= [];
    target.partners ??= [];
    source.partners.push(ids[1]);
    yield draftOf(langs, source.text, target.text, source.file, source.line);
  }
  for (const { partners } of byId.values()) if (!partners) reading.skip(NO_TRANSLATION);
}
