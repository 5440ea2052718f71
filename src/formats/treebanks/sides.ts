/** Pairs from two files, one for each language: plain text or CoNLL-U, with or without Pharaoh links. */

import type { Draft, DraftSide, Link, Part } from '../../tree/example.js';
import { takeDetails } from '../details.js';
import { excerpt } from '../excerpt.js';
import { languageOfFile } from '../languages.js';
import { checkOrder } from '../order.js';
import type { Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { ConlluReader } from './conllu.js';
import { checkBlanks, checkInStep } from './in-step.js';

export interface Sides {
  format: 'text' | 'conllu';
  files: [TextFile, TextFile];
  alignments?: TextFile;
  checksAlignment: boolean;
}

interface Item extends DraftSide {
  line: number;
}

const LINK = /^(\d{1,7})-(\d{1,7})$/;
// Aligners split at ASCII white space only: an ideographic space may be a token.
const splitTokens = (line: string): string[] => line.match(/[^ \t]+/g) ?? [];

async function* lineItems(file: TextFile, lang: string): AsyncGenerator<Item> {
  let line = 0;
  for await (const text of file.lines()) yield { lang, text, line: ++line };
}

async function* treeItems(file: TextFile, lang: string): AsyncGenerator<Item> {
  const reader = new ConlluReader({ lang, file: file.name });
  for await (const line of file.lines()) {
    const sentence = reader.push(line);
    if (sentence) yield { ...sentence, line: reader.start };
  }
  const last = reader.end();
  if (last) yield { ...last, line: reader.start };
}

/** Item N of every file together. Files must be equally long, but for blank lines at their ends. */
async function* together(files: TextFile[], streams: AsyncGenerator<Item>[], units: string[]): AsyncGenerator<Item[]> {
  const counts = streams.map(() => 0);
  let surplus: number | undefined;
  try {
    for (;;) {
      const items: (Item | undefined)[] = [];
      for (const stream of streams) items.push((await stream.next()).value);
      if (!items.some(Boolean)) break;
      for (const [index, item] of items.entries()) if (item) counts[index]++;
      if (items.every(Boolean)) yield items as Item[];
      else if (items.some((item) => item?.text.trim())) surplus ??= items.findIndex((item) => !item !== !items[0]);
    }
  } finally {
    for (const stream of streams) await stream.return(undefined);
  }
  if (surplus === undefined) return;
  const first = `${files[0].name} has ${counts[0]} ${units[0]}`;
  files[surplus].refuse(`unequal counts: it has ${counts[surplus]} ${units[surplus]}, but ${first}`);
}

function linksOf({ text, line }: Item, sizes: number[], file: TextFile): Link[] {
  return splitTokens(text).map((written) => {
    const match = LINK.exec(written) ?? file.refuse(`${excerpt(written)} is not a link such as 0-2`, line);
    const link: Link = [Number(match[1]), Number(match[2])];
    if (link[0] >= sizes[0] || link[1] >= sizes[1]) {
      file.refuse(`link ${written} is past the end of sentences of ${sizes.join(' and ')} words, counted from 0`, line);
    }
    return link;
  });
}

export async function* readSides(
  { format, files, alignments, checksAlignment }: Sides,
  reading: Reading,
): AsyncGenerator<Draft> {
  const place = { file: files[0].name };
  const said = files.map((file) => languageOfFile(file.plainName, reading.langs).lang);
  const named = said.every(Boolean) && said[0] !== said[1];
  const langs = named ? reading.requireSides(said[0], said[1], place) : reading.settle([], place);
  const isTrees = format === 'conllu';
  const streams = files.map((file, side) => (isTrees ? treeItems : lineItems)(file, langs[side]));
  if (alignments) streams.push(lineItems(alignments, ''));
  const unit = isTrees ? 'sentences' : 'lines';
  const rows = together(alignments ? [...files, alignments] : files, streams, [unit, unit, 'lines']);
  const supplied: Part[] = isTrees ? ['source', 'target'] : [];
  if (alignments) supplied.push('units');

  async function* drafts(): AsyncGenerator<Draft> {
    for await (const [{ line, ...source }, { line: _, ...target }, links] of rows) {
      const draft: Draft = { source, target, file: files[0].name, line };
      if (supplied.length) draft.supplied = [...supplied];
      if (alignments) {
        if (!isTrees) for (const side of [source, target]) side.tokens = splitTokens(side.text);
        const sizes = [source, target].map((side) => (side.nodes ?? side.tokens ?? []).length);
        draft.links = linksOf(links, sizes, alignments);
      }
      if (isTrees) takeDetails(draft);
      source.text = source.text.trim();
      target.text = target.text.trim();
      if (source.text || target.text) yield draft;
    }
  }
  const names = files.map(({ name }) => name);
  let pairs = drafts();
  // Whoever made trees or links has paired the sentences, and the lengths of terms say nothing.
  if (checksAlignment && !supplied.length) {
    pairs = checkBlanks(pairs, names);
    if (!reading.isList) pairs = checkInStep(pairs, names);
  }
  yield* checkOrder(pairs, named, reading);
}
