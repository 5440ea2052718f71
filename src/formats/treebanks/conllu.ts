/** CoNLL-U, the format of Universal Dependencies treebanks. */

import { InputError } from '../../base/errors.js';
import { treeFault } from '../../tree/check.js';
import { type Sentence, spacesAfter, type Word } from '../../tree/sentence.js';
import { excerpt } from '../excerpt.js';

const COLUMNS = 10;
const [FORM, LEMMA, MISC] = [1, 2, 9];
const NUMBER = /^\d{1,7}$/;
const RANGE = /^(\d{1,7})-(\d{1,7})$/;
const EMPTY_NODE = /^(\d{1,7})\.\d{1,7}$/;
const TEXT_COMMENT = /^\s*text\s*=/;
const ID_COMMENT = /^sent_id\s*=\s*(.*)/;
/** Includes a byte-order mark, which joining two files leaves at the start of a later line too. */
const INDENT = /^[^\S\t]+/;
const COMMENT_MARK = /^#\s?/;
/** A quotation mark and a comma, as a spreadsheet saves them. */
const QUOTED_FORMS = ['""""', '","'];
const SPREADSHEET_QUOTES = 'a spreadsheet has added quotes here; CoNLL-U has none, so save the file without quoting';
const NO_SPACE = 'SpaceAfter=No';

export interface ConlluOptions {
  lang: string;
  file?: string;
}

const unpadded = (cell: string): string => (cell.trimEnd().endsWith('=') ? cell : cell.trim());
const given = (cell: string): boolean => cell !== '_' && cell !== '';

function wordOf([, form, lemma, upos, xpos, feats, head, deprel, deps, misc]: string[]): Word {
  return {
    form,
    lemma: given(lemma) ? lemma : form,
    upos: given(upos) ? upos : 'X',
    ...(given(xpos) && { xpos }),
    ...(given(feats) && { feats }),
    head: Number(head),
    deprel: given(deprel) ? deprel : head === '0' ? 'root' : 'dep',
    ...(given(deps) && { deps }),
    ...(given(misc) && { misc }),
  };
}

/** Builds sentences from lines that are fed to it one by one. */
export class ConlluReader {
  /** The line on which the latest sentence began. */
  start = 0;
  private line = 0;
  private open = false;
  private text: string | undefined;
  private nodes: Word[] = [];
  private comments: string[] = [];
  private extraRows: string[] = [];
  /** The text as the surface tokens spell it, and the last word that they cover. */
  private spelt = '';
  private speltTo = 0;

  constructor(private readonly options: ConlluOptions) {}

  /** Takes a line without its end, and returns the sentence that it completes. */
  push(line: string): Sentence | undefined {
    this.line++;
    if (!line.trim()) return this.end();
    if (!this.open) this.start = this.line;
    this.open = true;
    const content = line.replace(INDENT, '');
    if (content[0] === '"') this.refuse(SPREADSHEET_QUOTES);
    if (content[0] === '#') this.addComment(content.replace(COMMENT_MARK, '').trimEnd());
    else this.addRow(content);
    return undefined;
  }

  /** The sentence in hand, which the file's end also completes. */
  end(): Sentence | undefined {
    const { nodes, comments, extraRows } = this;
    if (!nodes.length) {
      if (this.text !== undefined) this.refuse('the sentence has no words', this.start);
      return undefined;
    }
    const fault = treeFault(nodes);
    if (fault) this.refuse(fault, this.start);
    if (this.speltTo > nodes.length) this.refuse(`a range ends at word ${this.speltTo} of ${nodes.length}`, this.start);
    const sentence: Sentence = { lang: this.options.lang, text: this.text || this.spelt.trim(), nodes };
    if (comments.length) sentence.comments = comments;
    if (extraRows.length) sentence.extraRows = extraRows;
    this.open = false;
    this.text = undefined;
    this.nodes = [];
    this.comments = [];
    this.extraRows = [];
    this.spelt = '';
    this.speltTo = 0;
    return sentence;
  }

  private refuse(cause: string, line = this.line): never {
    throw new InputError(cause, { file: this.options.file, line });
  }

  private addComment(comment: string): void {
    if (TEXT_COMMENT.test(comment)) this.text = comment.slice(comment.indexOf('=') + 1).trim();
    else this.comments.push(comment);
  }

  private addRow(line: string): void {
    // A form or lemma may itself be a space, and MISC may hold one as the value of `SpacesAfter`.
    const cells = line.split('\t').map((cell, column) => (column === FORM || column === LEMMA ? cell : unpadded(cell)));
    while (cells.length > COLUMNS && !cells.at(-1)) cells.pop();
    if (cells.length !== COLUMNS) {
      this.refuse(`a CoNLL-U row needs ${COLUMNS} columns separated by tabs, but this has ${cells.length}`);
    }
    const [id, form, , , , , head] = cells;
    if (!form) this.refuse('the FORM column is empty');
    if (QUOTED_FORMS.includes(form) && !this.text?.includes(form)) this.refuse(SPREADSHEET_QUOTES);
    if (NUMBER.test(id)) {
      const expected = this.nodes.length + 1;
      if (id === '1' && expected > 1) this.refuse('a new sentence begins without a blank line before it');
      if (Number(id) !== expected) this.refuse(`the word has ID ${id}, but ${expected} comes next`);
      if (!NUMBER.test(head)) this.refuse(`the HEAD column holds ${excerpt(head)}, not a word's number`);
      this.nodes.push(wordOf(cells));
      if (expected > this.speltTo) this.spell(cells, expected);
      return;
    }
    const range = RANGE.exec(id);
    if (range) this.spell(cells, Number(range[2]));
    else if (!EMPTY_NODE.test(id)) this.refuse(`the ID column holds ${excerpt(id)}, not a number or a range`);
    this.extraRows.push(cells.join('\t'));
  }

  private spell(cells: string[], lastWord: number): void {
    this.spelt += cells[MISC].includes(NO_SPACE) ? cells[FORM] : `${cells[FORM]} `;
    this.speltTo = lastWord;
  }
}

/** The sentences of a treebank. A missing lemma is the form, and a missing word class is `X`. */
export function parseConllu(text: string, options: ConlluOptions): Sentence[] {
  const reader = new ConlluReader(options);
  const sentences: Sentence[] = [];
  for (const line of `${text}\n`.split(/\r\n|\n|\r/)) {
    const sentence = reader.push(line);
    if (sentence) sentences.push(sentence);
  }
  return sentences;
}

export const oneLine = (text: string): string => text.replace(/[\r\n]+/g, ' ');
const oneCell = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');

/** The rows that come before each word (and after the last), and the words whose spacing a range row gives. */
function placeExtraRows(rows: readonly string[], size: number): { before: string[]; inRange: boolean[] } {
  const before: string[] = [];
  const inRange: boolean[] = new Array(size).fill(false);
  for (const row of rows) {
    const id = row.slice(0, row.indexOf('\t'));
    const range = RANGE.exec(id);
    const position = Math.min(size, range ? Math.max(0, Number(range[1]) - 1) : Number(EMPTY_NODE.exec(id)?.[1] ?? 0));
    if (range) inRange.fill(true, position, Number(range[2]));
    before[position] = `${before[position] ?? ''}${oneLine(row)}\n`;
  }
  return { before, inRange };
}

/** One sentence, with the blank line that ends it. */
export function formatConllu(sentence: Omit<Sentence, 'lang'>): string {
  const { text, nodes, comments = [], extraRows } = sentence;
  const spaces = spacesAfter(sentence);
  const extra = extraRows && placeExtraRows(extraRows, nodes.length);
  let rows = '';
  for (const comment of comments) rows += `# ${oneLine(comment)}\n`;
  rows += `# text = ${oneLine(text)}\n`;
  for (let position = 0; position < nodes.length; position++) {
    const { form, lemma, upos, xpos = '_', feats = '_', head, deprel, deps = '_', misc } = nodes[position];
    const joined = !spaces[position] && position < nodes.length - 1 && !extra?.inRange[position];
    const spacing = joined && !misc?.includes('SpaceAfter=') ? (misc ? `${misc}|${NO_SPACE}` : NO_SPACE) : misc;
    rows += extra?.before[position] ?? '';
    rows += `${position + 1}\t${oneCell(form)}\t${oneCell(lemma)}\t${upos}\t${xpos}\t${feats}\t${head}\t${deprel}\t${deps}\t${spacing ?? '_'}\n`;
  }
  return `${rows}${extra?.before[nodes.length] ?? ''}\n`;
}

/**
 * Returns a function that gives the sentences of one file the unique `sent_id` that Universal Dependencies requires:
 * a sentence's own if no earlier one has that, or else the spare one.
 */
export function sentenceNamer(): (sentence: Sentence, spare: string) => Sentence {
  const used = new Set<string>();
  return (sentence, spare) => {
    const { comments = [] } = sentence;
    const own = comments.map((comment) => ID_COMMENT.exec(comment)?.[1].trim()).find(Boolean);
    const id = own && !used.has(own) ? own : spare;
    used.add(id);
    if (id === own) return sentence;
    return { ...sentence, comments: [...comments.filter((comment) => !ID_COMMENT.test(comment)), `sent_id = ${id}`] };
  };
}

/** Gives formatted sentences their place in the stream as `sent_id`. An empty string counts, and stays empty. */
export async function* numberSentences(batches: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  let count = 0;
  for await (const batch of batches) {
    yield batch.map((rows, index) => rows && `# sent_id = ${count + index + 1}\n${rows}`);
    count += batch.length;
  }
}
