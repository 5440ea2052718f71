/** What a table's other columns say of its pairs. */
import type { Draft } from '../../tree/example.js';
import { type DateOrder, dateReadings } from '../dates.js';
import { setDetails } from '../details.js';
import type { TextFile } from '../text.js';
import { type Layout, titlesOf } from './layout.js';
import { type Dialect, isExport, readRows } from './rows.js';

const CONTEXT_TITLES = [/^(?:context|msgctxt)$/];
/** The date of the last change counts before that of creation. */
const DATE_TITLES = [
  /^(?:date|datum|fecha|日付|日時)$/,
  /^(?:(?:last|date)[ _]?)?(?:modified|changed?|updated?)(?:[ _]?(?:date|on|at))?$|^更新日時?$/,
  /^(?:date[ _]?)?creat(?:ed|ion)(?:[ _]?(?:date|on|at))?$|^作成日時?$/,
];
const HAS_DIGIT = /\p{Nd}/u;
const DATE_ADVICE = 'write the dates as in 2024-11-25';

/** The order of day and month that the whole column shows, if it shows just one. */
async function dateOrder(file: TextFile, dialect: Dialect, column: number): Promise<DateOrder | undefined> {
  const shown = new Set<DateOrder>();
  for await (const { cells } of isExport(file) ? [] : readRows(file, dialect)) {
    const { day, month } = dateReadings(cells[column] ?? '');
    if (!day !== !month) shown.add(day ? 'day' : 'month');
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Returns a function that copies a row's kind, context and date to its draft. */
export async function detailsReader(
  file: TextFile,
  dialect: Dialect,
  { header, langs }: Layout,
): Promise<(cells: string[], draft: Draft) => void> {
  const titles = header ? titlesOf(header) : [];
  const columnOf = (patterns: RegExp[]): number =>
    patterns.map((pattern) => titles.findIndex((title) => pattern.test(title))).find((column) => column >= 0) ?? -1;
  const [kind, context, date] = [titles.indexOf('kind'), columnOf(CONTEXT_TITLES), columnOf(DATE_TITLES)];
  const order = date < 0 ? undefined : await dateOrder(file, dialect, date);
  const dateOf = (cell: string, line?: number): string | undefined => {
    if (!HAS_DIGIT.test(cell)) return undefined;
    const readings = dateReadings(cell, langs);
    const { day, month } = readings;
    if (!day && !month) file.refuse(`"${cell.slice(0, 40)}" is not a date; ${DATE_ADVICE}`, line);
    if (order || !day || !month || day === month) return order ? readings[order] : (day ?? month);
    return file.refuse(`"${cell}" may be ${day} or ${month}; ${DATE_ADVICE}`, line);
  };
  return (cells, draft) =>
    setDetails(draft, { kind: cells[kind], context: cells[context], date: dateOf(cells[date] ?? '', draft.line) });
}
