/** Tatoeba's full export: files of sentences (id, language, text) and of links (id, id). */

import { primarySubtag } from '../../base/subtag.js';
import type { Draft } from '../../tree/example.js';
import { draftOf, NO_TRANSLATION, OTHER_LANGUAGES, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';

interface Numbered {
  lang: string;
  text: string;
  file: string;
  line: number;
  /** The ids that it has been paired with, because most links are listed in both directions. */
  partners?: number[];
}

async function* cellsOf(
  files: TextFile[],
  least: number,
): AsyncGenerator<[cells: string[], file: string, line: number]> {
  for (const file of files) {
    let line = 0;
    for await (const text of file.lines()) {
      line++;
      const cells = text.split('\t');
      if (cells.length >= least) yield [cells, file.name, line];
      else if (text.trim()) file.refuse(`the row needs ${least} cells separated by tabs`, line);
    }
  }
}

export async function* readTatoeba(sentences: TextFile[], links: TextFile[], reading: Reading): AsyncGenerator<Draft> {
  if (!links.length) sentences[0].refuse("Tatoeba's sentences make pairs only with its links file; give that too");
  if (!sentences.length) links[0].refuse("Tatoeba's links make pairs only with its sentences file; give that too");
  const subtags = new Map<string, string>();
  const subtagOf = (code = ''): string => subtags.get(code) ?? subtags.set(code, primarySubtag(code)).get(code) ?? '';
  const said = sentences.flatMap((file) => file.headLines.map((line) => subtagOf(line.split('\t')[1])));
  const langs = reading.settle(said, { file: sentences[0].name });
  const byId = new Map<number, Numbered>();
  for await (const [[id, code, text], file, line] of cellsOf(sentences, 3)) {
    const side = reading.sideOf(subtagOf(code));
    // A copy, since a slice would keep the other languages' text around it in memory.
    if (side !== undefined) byId.set(Number(id), { lang: langs[side], text: structuredClone(text), file, line });
    else reading.skip(OTHER_LANGUAGES);
  }
  for await (const [cells] of cellsOf(links, 2)) {
    const ids = cells.map(Number);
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
