/** An input as the items that are translated one at a time, and their translations as one text. */
import type { Language } from '../language/language.js';
import { numberThrough } from '../language/printf.js';
import type { Example } from '../tree/example.js';
import type { Sentence, Word } from '../tree/sentence.js';
import { piecesOf, sentencesOf } from './segments.js';

/** A sentence or a piece of one, with its stored translations if it has any, the preferred one first. */
export interface Item {
  sentence: Sentence;
  stored: Example[];
  /** The white space before it in the input. */
  space: string;
}

/** How a bank reads one of its languages. */
export interface Reader {
  lang: string;
  language: Language;
  recall(text: string): Example[];
  /** The tree of a text, of which `stored` is the preferred example. */
  treeOf(text: string, stored: Example | undefined): Sentence;
}

/** A piece's word in the numbering of the whole. The roots of later pieces hang on the first root, at `root`. */
export function shifted<Node extends Word>(word: Node, offset: number, root: number): Node {
  if (!offset) return word;
  return word.head ? { ...word, head: word.head + offset } : { ...word, head: root, deprel: 'parataxis' };
}

/** A stored sentence stays whole, however long. */
function cut(item: Item): Item[] {
  if (!item.sentence.nodes.length) return [];
  if (item.stored.length) return [item];
  return piecesOf(item.sentence).map(({ sentence, space }, index) => ({
    sentence,
    stored: [],
    space: index ? space : item.space,
  }));
}

/** The items of an input, and its one tree. */
export function itemsOf(input: string | Sentence, reader: Reader): { source: Sentence; items: Item[] } {
  const text = (typeof input === 'string' ? input : input.text).trim();
  const whole = text ? reader.recall(text) : [];
  if (typeof input !== 'string') return { source: input, items: cut({ sentence: input, stored: whole, space: '' }) };
  const items: Item[] = [];
  const nodes: Word[] = [];
  let root = 0;
  for (const segment of whole.length ? [{ text, space: '' }] : sentencesOf(text, reader.language)) {
    const stored = segment.text === text ? whole : reader.recall(segment.text);
    const sentence = reader.treeOf(segment.text, stored[0]);
    root ||= sentence.nodes.findIndex(({ head }) => head === 0) + 1;
    const offset = nodes.length;
    for (const word of sentence.nodes) nodes.push(shifted(word, offset, root));
    items.push(...cut({ sentence, stored, space: segment.space }));
  }
  return { source: { lang: reader.lang, text, nodes }, items };
}

const LAYOUT = /[\n\t]/;
const isAscii = (character: string | undefined): boolean => character !== undefined && character <= '~';

/** Line breaks and tabs are kept. A language without spaces keeps one only between copied Latin text. */
function jointOf(space: string, before: string, after: string, { spaced }: Language): string {
  if (LAYOUT.test(space)) return space;
  if (!before || !after) return '';
  return spaced || (space && isAscii(before.at(-1)) && isAscii(after[0])) ? ' ' : '';
}

/** The translations of items as one text in a language. */
export function joined(items: readonly Item[], translations: readonly string[], language: Language): string {
  if (items.length === 1) return translations[0];
  const sources = items.map(({ sentence }) => sentence.text);
  let [text, before] = ['', ''];
  for (const [index, translation] of numberThrough(sources, translations).entries()) {
    text += jointOf(items[index].space, before, translation, language) + translation;
    before = translation || before;
  }
  return text;
}
