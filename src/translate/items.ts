/** An input as the items that are translated one at a time, and their translations as one text. */

import type { Language } from '../language/language.js';
import { numberFields, numberThrough } from '../language/printf.js';
import { type Bare, bareOf } from '../text/bare.js';
import { markupWord } from '../text/parsing.js';
import type { Mark } from '../text/part.js';
import { hasWords } from '../text/stretches.js';
import type { Example } from '../tree/example.js';
import { contractionsOf, rangeRows, type Sentence, type SurfaceToken, type Word } from '../tree/sentence.js';
import { piecesOf, type Segment, sentencesOf } from './segments.js';

/** A sentence or a piece of one, with its stored translations if it has any, the preferred one first. */
export interface Item {
  /** As the engine reads it. */
  sentence: Sentence;
  stored: Example[];
  /** What was set aside, if anything was; and then the same of a stored source that is typed differently. */
  bare?: Bare;
  storedBare?: Bare;
  /** One that has no words is copied, and so is a mark. */
  copy?: 'text' | Mark;
  /** The white space before it in the input. */
  space: string;
}

/** How a bank reads one of its languages. */
export interface Reader {
  lang: string;
  language: Language;
  recall(text: string): Example[];
  sourceOf(example: Example): Sentence;
  parse(text: string): Sentence;
}

/** A piece's word in the numbering of the whole. The roots of later pieces hang on the first root, at `root`. */
export function shifted<Node extends Word>(word: Node, offset: number, root: number): Node {
  if (!offset) return word;
  return word.head ? { ...word, head: word.head + offset } : { ...word, head: root, deprel: 'parataxis' };
}

function itemOf(whole: Sentence, stored: Example[], space: string, reader: Reader): Item {
  const source = stored[0] && reader.sourceOf(stored[0]);
  if (source?.text === whole.text.trim()) return { sentence: whole, stored, space };
  const bare = bareOf(whole, reader.language);
  const { sentence } = bare;
  if (!sentence.nodes.length || !hasWords(sentence.text)) return { sentence: whole, stored: [], space, copy: 'text' };
  if (source) return { sentence, stored, space, bare, storedBare: bareOf(source, reader.language) };
  return sentence === whole ? { sentence, stored, space } : { sentence, stored, space, bare };
}

/** A stored sentence stays whole, however long. */
function cut(whole: Sentence, stored: Example[], space: string, reader: Reader): Item[] {
  if (!whole.nodes.length) return [];
  if (stored.length) return [itemOf(whole, stored, space, reader)];
  return piecesOf(whole).map((piece, index) => itemOf(piece.sentence, [], index ? piece.space : space, reader));
}

/** The preferred stored source if that is the very text, or else its parse. */
function treeOf(text: string, stored: readonly Example[], reader: Reader): Sentence {
  const known = stored[0] && reader.sourceOf(stored[0]);
  return known?.text === text ? known : reader.parse(text);
}

/** The items of an input, and its one tree. */
export function itemsOf(input: string | Sentence, reader: Reader): { source: Sentence; items: Item[] } {
  const { lang, language } = reader;
  const text = (typeof input === 'string' ? input : input.text).trim();
  const whole = text ? reader.recall(text) : [];
  if (typeof input !== 'string') return { source: input, items: cut(input, whole, '', reader) };
  const items: Item[] = [];
  const nodes: Word[] = [];
  const segments: Segment[] = whole.length ? [{ text, space: '' }] : sentencesOf(text, language);
  const contractions: SurfaceToken[] = [];
  let root = 0;
  for (const { text: own, space, mark } of segments) {
    const stored = own === text ? whole : mark || !own ? [] : reader.recall(own);
    const sentence = mark ? { lang, text: own, nodes: [markupWord(own, 0)] } : treeOf(own, stored, reader);
    root ||= sentence.nodes.findIndex(({ head }) => head === 0) + 1;
    const offset = nodes.length;
    for (const word of sentence.nodes) nodes.push(shifted(word, offset, root));
    for (const { form, start, end } of contractionsOf(sentence))
      contractions.push({ form, start: start + offset, end: end + offset });
    if (mark) items.push({ sentence, stored, space, copy: mark });
    else items.push(...cut(sentence, stored, space, reader));
  }
  const recast = segments.some(({ mark }) => mark) ? segments.map((each) => each.space + each.text).join('') : text;
  const isRecast = recast !== text && recast.replace(/\s/g, '') !== text.replace(/\s/g, '');
  const extra = contractions.length > 0 && { extraRows: rangeRows(contractions) };
  return { source: { lang, text: isRecast ? recast : text, nodes, ...extra }, items };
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
  const sources = items.map(({ sentence, bare }) => (bare?.whole ?? sentence).text);
  if (items.length === 1) return items[0].bare ? numberFields(sources, translations)[0] : translations[0];
  let [text, before] = ['', ''];
  for (const [index, translation] of numberFields(sources, numberThrough(sources, translations)).entries()) {
    const { space, copy } = items[index];
    const clings = /syntax|closing/.test(copy ?? '') || /syntax|opening/.test(items[index - 1]?.copy ?? '');
    text += (clings && !space ? '' : jointOf(space, before, translation, language)) + translation;
    before = translation || before;
  }
  return text;
}
