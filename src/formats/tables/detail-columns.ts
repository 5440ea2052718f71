/** What a table's other columns say of its pairs. */

import type { Draft } from '../../tree/example.js';
import type { Synonym } from '../concepts.js';
import { type DateOrder, dateReadings } from '../dates.js';
import { setDetails } from '../details.js';
import { excerpt } from '../excerpt.js';
import { setStatus, termStatusOf, unknownStatus } from '../statuses.js';
import type { TextFile } from '../text.js';
import { synonymsIn } from './cells.js';
import { type Layout, MAX_COLUMNS, titlesOf } from './layout.js';
import { type Dialect, isExport, type Row, readRows } from './rows.js';

const CONTEXT_TITLES = [/^(?:context|msgctxt)$/];
/** The date of the last change counts before that of creation. */
const DATE_TITLES = [
  /^(?:date|datum|fecha|日付|日時)$/,
  /^(?:(?:last|date)[ _]?)?(?:modified|changed?|updated?)(?:[ _]?(?:date|on|at))?$|^更新日時?$/,
  /^(?:date[ _]?)?creat(?:ed|ion)(?:[ _]?(?:date|on|at))?$|^作成日時?$/,
];
const STATUS_TITLE = /(?:^|[ _-])status\b|^(?:usage|state|normative ?authori[sz]ation|ステータス|状態)$/;
/** In a column whose title is a status, such as `forbidden`. */
const YES = /^(?:true|yes|y|x|1|wahr|vrai|ja|はい|[○✓✔])$/i;
const NO = /^(?:false|no|n|n\/a|none|falsch|faux|nein|non|いいえ|なし|\P{L}*)$/iu;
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

/** A termbase may have a status after each language, of which the translation's counts. Without a title, its words show it. */
function statusColumn(titles: string[], { columns }: Layout, sample: Row[]): number {
  const holdsStatuses = (column: number): boolean => {
    const cells = sample.map((row) => row.cells[column]?.trim()).filter(Boolean);
    return !columns.includes(column) && cells.filter(termStatusOf).length > cells.length / 2;
  };
  const all = Array.from(
    { length: Math.min(MAX_COLUMNS, Math.max(...sample.map(({ cells }) => cells.length))) },
    (_, column) => column,
  );
  const titled = all.filter((column) => STATUS_TITLE.test(titles[column] ?? ''));
  const found = titled.length ? titled : all.filter(holdsStatuses);
  return found.find((column) => column > columns[1]) ?? found[0] ?? -1;
}

/** Returns a function that copies a row's details to its draft, and says why the row is to be skipped, if so. */
export async function detailsReader(
  file: TextFile,
  dialect: Dialect,
  layout: Layout,
  sample: Row[],
): Promise<(cells: string[], draft: Draft) => string | undefined> {
  const { header, langs } = layout;
  const titles = header ? titlesOf(header) : [];
  const columnOf = (patterns: RegExp[]): number =>
    patterns.map((pattern) => titles.findIndex((title) => pattern.test(title))).find((column) => column >= 0) ?? -1;
  const [kind, context, date] = [titles.indexOf('kind'), columnOf(CONTEXT_TITLES), columnOf(DATE_TITLES)];
  const order = date < 0 ? undefined : await dateOrder(file, dialect, date);
  const dateOf = (cell: string, line?: number): string | undefined => {
    if (!HAS_DIGIT.test(cell)) return undefined;
    const readings = dateReadings(cell, langs);
    const { day, month } = readings;
    if (!day && !month) file.refuse(`${excerpt(cell)} is not a date; ${DATE_ADVICE}`, line);
    if (order) return readings[order];
    if (day && month && day !== month) file.refuse(`"${cell}" may be ${day} or ${month}; ${DATE_ADVICE}`, line);
    return day ?? month;
  };
  const status = statusColumn(titles, layout, sample);
  const flags = titles.flatMap((title, column) => (termStatusOf(title) ? [column] : []));
  return (cells, draft) => {
    setDetails(draft, { kind: cells[kind], context: cells[context], date: dateOf(cells[date] ?? '', draft.line) });
    const said = cells[status]?.trim() ?? '';
    const flagged = flags.filter((column) => YES.test(cells[column]?.trim() ?? '')).map((column) => titles[column]);
    const reason = setStatus(draft, [said, ...flagged].join('+'));
    const isUnknown = /\p{L}/u.test(said) && !(reason || draft.status || draft.correction);
    if (isUnknown && draft.kind === 'glossary' && titles[status]?.includes('status'))
      file.refuse(unknownStatus(said), draft.line);
    return reason;
  };
}

/** Returns a function that gives the other translations which a glossary's row lists under `forbidden` or `admitted`. */
export function rivalsReader({ header }: Layout): (cells: string[], draft: Draft) => Synonym[] {
  const statuses = header
    ? titlesOf(header).map((title) => termStatusOf(title.replace(/ (?:terms|translations?)$/, '')))
    : [];
  return (cells, draft) =>
    statuses.flatMap((status, column) => {
      const cell = cells[column]?.trim() ?? '';
      const lists = (status === 'forbidden' || status === 'admitted') && !YES.test(cell) && !NO.test(cell);
      return lists && draft.kind === 'glossary' ? synonymsIn(cell, { ...draft, status }) : [];
    });
}
