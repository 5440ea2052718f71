/** Trees as text: a word a line, in sentence order, with the branches drawn to the left. */
import type { Comparison, SentenceDiff } from '../tree/compare.js';
import type { Edit, EditCost, Match } from '../tree/edits.js';
import type { Example } from '../tree/example.js';
import { facing } from '../tree/facing.js';
import { type Sentence, sentenceId, type Word } from '../tree/sentence.js';
import {
  CONFUSION_TITLES,
  type DiffOptions,
  isRespelt,
  LISTED_CONFUSIONS,
  listedNumbers,
  pairingNotes,
} from './comparison.js';
import { ATTRIBUTES, differenceNames, editsByWord, SIGNS, signedCost, weightNotes } from './edits.js';
import { columnsOf, counted, decimal, percent, printable } from './text.js';

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
/** By the sum of the directions in which a line leaves the cell. */
const BOX = ' ╵╷│─┘┐┤─└┌├─┴┬┼';
/** A branch that passes over another without joining it. */
const CROSSING = '╫';
/** Deeper branches share the last column, so that a chain of thousands of words does not fill the screen. */
const MAX_COLUMNS = 40;

/** The branches on each of `height` lines, where word n stands on line `lines[n]`. */
function branches(nodes: readonly Word[], lines: number[], height: number): string[] {
  const dependents: number[][] = nodes.map(() => []);
  const order: number[] = [];
  for (const [position, { head }] of nodes.entries()) (dependents[head - 1] ?? order).push(position);
  const cells: number[][] = Array.from({ length: height }, () => []);
  // Each head has an upright in a column of its own, to the right of its head's. Column 0 is where roots start.
  const columns: number[] = [];
  for (const word of order) {
    for (const dependent of dependents[word]) order.push(dependent);
    if (!dependents[word].length) continue;
    const span = [word, ...dependents[word]].map((position) => lines[position]).sort((a, b) => a - b);
    const crossed = cells.slice(span[0], span[span.length - 1] + 1);
    let column = Math.min(MAX_COLUMNS, (columns[nodes[word].head - 1] ?? 0) + 1);
    while (column < MAX_COLUMNS && crossed.some((line) => line[column])) column++;
    columns[word] = column;
    for (const [index, line] of crossed.entries())
      line[column] |= (index ? UP : 0) | (index < crossed.length - 1 ? DOWN : 0);
  }
  const width = columns.reduce((most, column) => Math.max(most, column), 0) + 1;
  const wordOn = new Map(lines.map((line, word) => [line, word]));
  return cells.map((line, index) => {
    const word = wordOn.get(index);
    const start = word === undefined ? width : (columns[nodes[word].head - 1] ?? 0);
    return Array.from({ length: width }, (_, column) => {
      const upright = line[column] ?? 0;
      if (word === undefined || column < start) return `${BOX[upright]} `;
      if (column === start) return `${BOX[upright | RIGHT]}─`;
      return `${upright && column !== columns[word] ? CROSSING : BOX[upright | LEFT | RIGHT]}─`;
    }).join('');
  });
}

/** Rows as lines, with their cells padded into columns. */
function aligned(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, columnsOf(cell));
  const pad = (cell: string, column: number): string => cell + ' '.repeat(widths[column] - columnsOf(cell));
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

function treeRows({ nodes }: Sentence, lines = [...nodes.keys()], height = nodes.length): string[][] {
  const rows = branches(nodes, lines, height).map((branch) => [branch, '', '']);
  for (const [position, { form, upos, deprel }] of nodes.entries()) {
    rows[lines[position]] = [`${rows[lines[position]][0]} ${form}`, upos, deprel];
  }
  return rows;
}

const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** Rows of cells in padded columns, ending in a newline. */
export const tableText = (rows: string[][]): string => textOf(aligned(rows));

/** One tree, ending in a newline. */
export function treeText(sentence: Sentence): string {
  return tableText(treeRows(sentence));
}

function editNote(edit: Edit | undefined, side: 'input' | 'example'): string {
  if (!edit) return '';
  const weight = ['', ...weightNotes(edit, side)].join(' ');
  if (side === 'example') return edit.input ? SIGNS[edit.op] + weight : `${signedCost(edit)} delete${weight}`;
  if (!edit.example) return `${signedCost(edit)} insert${weight}`;
  if (edit.op === 'keep' && !edit.cost) return signedCost(edit);
  const costs = Object.entries(edit.costs).map(
    ([name, cost]) => `${ATTRIBUTES[name as keyof EditCost]} ${decimal(cost)}`,
  );
  return `${signedCost(edit)} for ${edit.example.form} (${costs.join(', ')})`;
}

/** A near example's tree under the input's, with each word's edit. */
export function matchText(input: Sentence, match: Match, example: Example): string {
  const { source, target } = facing(example, input.lang);
  const rows = (sentence: Sentence, side: 'input' | 'example'): string[][] => {
    const edits = editsByWord(match.edits, side);
    return treeRows(sentence).map((row, at) => [at ? '' : `  ${side}`, ...row, editNote(edits[at], side)]);
  };
  const heading = `${example.id}${match.bank ? ` in ${match.bank}` : ''}  distance ${decimal(match.distance)}, similarity ${percent(match.similarity)}`;
  const trees = aligned([...rows(input, 'input'), [], ...rows(source, 'example')]);
  return textOf([...[heading, `  ${source.text}`, `  ${target.text}`].map(printable), '', ...trees]);
}

/** Both trees side by side, with the same word on the same line. */
function sentenceLines(diff: SentenceDiff): string[] {
  const { a, b, words, number, errors, scores } = diff;
  const lines: [number[], number[]] = [[], []];
  const notes: string[] = [];
  for (let i = 0, j = 0; i < a.nodes.length || j < b.nodes.length; ) {
    const onlyA = words[0][i]?.partner < 0;
    const onlyB = !onlyA && words[1][j]?.partner < 0;
    const note = onlyA || onlyB ? `only in ${onlyA ? 'A' : 'B'}` : differenceNames(words[0][i]).join(' ');
    if (!onlyB) lines[0][i++] = notes.length;
    if (!onlyA) lines[1][j++] = notes.length;
    notes.push(note);
  }
  const [left, right] = [a, b].map((sentence, side) => treeRows(sentence, lines[side], notes.length));
  const id = sentenceId(a);
  const heading = `Sentence ${number}${id ? ` (${id})` : ''}: ${counted(errors, 'difference')}, LAS ${scores.las.toFixed(1)}`;
  const rows = notes.map((note, line) => [...left[line], ...right[line], note]);
  const texts = isRespelt(diff) ? [`A: ${a.text}`, `B: ${b.text}`] : [a.text];
  return ['', ...[heading, ...texts].map(printable), ...aligned([['A', '', '', 'B'], ...rows])];
}

/** A comparison of two treebanks: scores, confusions, then each differing sentence, worst first. */
export function diffText(comparison: Comparison, { names = ['A', 'B'] }: DiffOptions = {}): string {
  const { scores, differing, compared } = comparison;
  const tallies = CONFUSION_TITLES.flatMap(([kind, title]) => {
    const rows = comparison.confusions[kind]
      .slice(0, LISTED_CONFUSIONS)
      .map(({ a, b, count, sentences }) => ['', a, b, String(count), listedNumbers(sentences)]);
    return rows.length ? ['', title, ...aligned([['', 'in A', 'in B', 'words', 'sentences'], ...rows])] : [];
  });
  const heading = names.map((name, side) => printable(`${'AB'[side]}: ${name}`));
  if (!compared) return textOf([...heading, ...pairingNotes(comparison)]);
  return textOf([
    ...heading,
    (['las', 'uas', 'upos', 'words'] as const)
      .map((name) => `${name.toUpperCase()} ${scores[name].toFixed(1)}`)
      .join('  '),
    `Differing: ${differing.length} of ${counted(compared, 'sentence')}`,
    ...pairingNotes(comparison),
    ...tallies,
    ...differing.flatMap(sentenceLines),
  ]);
}
