/** The rows of CSV and TSV files. */

import { pipeline, Readable } from 'node:stream';
import type { CsvError, Options } from 'csv-parse';
import { tally } from '../../base/maps.js';
import { MAX_RECORD_LENGTH, occurrences, type TextFile } from '../text.js';

export interface Row {
  cells: string[];
  line: number;
}

export interface Dialect {
  delimiter: string;
  /** The commonest number of cells in a row. */
  width: number;
  /** The share of the first rows that have that many, if it is two or more. */
  regularity: number;
}

export const TAB = '\t';
/** The separator of fast_align's input. */
const BARS = ' ||| ';
/** In the order of preference: the rarer in running text, the earlier. */
const DELIMITERS = [TAB, BARS, ';', ',', '|'];
/** The least regularity at which the first of them is taken. */
export const RAGGED = 0.5;
const EXCEL_DELIMITER = /^"?sep=(.)"?$/;
const QUOTED_CELL = /(?<=^|[\t,;|] ?)"(?:[^"]|"")*"(?=$|[\t,;|])/gm;

/** The columns that follow the two texts in our own export. They show that it is quoted and guarded throughout. */
export const DETAIL_COLUMNS = ['kind', 'context', 'date', 'status'];
/** Exports of version 0.1 have no status. */
const EXPORT_HEADER = /\tkind\tcontext\tdate(?:\tstatus)?$/;
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Whether any cell, from some column on, is not blank. */
export const hasText = (cells: string[], from = 0): boolean =>
  cells.some((cell, column) => column >= from && cell.trim());

export function isExport({ headLines }: TextFile): boolean {
  return EXPORT_HEADER.test(headLines[0] ?? '');
}

/** A line of TSV that a spreadsheet reads as text: a cell that could be a formula gets an apostrophe before it. */
export function tsvRow(cells: readonly (string | number | undefined)[]): string {
  const written = cells.map((cell = '') => {
    if (typeof cell === 'number') return cell;
    const text = FORMULA.test(cell) ? `'${cell}` : cell;
    return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(TAB)}\n`;
}

function dialectWith(delimiter: string, lines: string[]): Dialect {
  const rows = new Map<number, number>();
  for (const line of lines) {
    const width = line.split(delimiter).length;
    if (width > 1) tally(rows, width);
  }
  const [width, count] = [...rows].sort((a, b) => b[1] - a[1])[0] ?? [1, 0];
  // Tabs and bars are so rare in text that even ragged rows speak for them.
  const regular = delimiter === TAB || delimiter === BARS ? [...rows.values()].reduce((a, b) => a + b, 0) : count;
  return { delimiter, width, regularity: regular / (lines.length || 1) };
}

export function dialectOf(file: TextFile): Dialect {
  if (isExport(file)) return { delimiter: TAB, width: file.headLines[0].split(TAB).length, regularity: 1 };
  const { headLines } = file;
  const said = EXCEL_DELIMITER.exec(headLines[0] ?? '')?.[1];
  const unquoted = headLines.join('\n').replace(QUOTED_CELL, '""').split('\n');
  const dialects = (said ? [said] : DELIMITERS).map((delimiter) => dialectWith(delimiter, unquoted));
  if (dialects[0].regularity >= RAGGED) return dialects[0];
  return dialects.reduce((best, dialect) => (dialect.regularity > best.regularity ? dialect : best));
}

const TATOEBA_ROW = /^\d+\t[^\t]*\t\d+\t|\tCC-BY 2\.0 /;
const WHOLLY_QUOTED = /^"(?:[^"]|"")*"$/;
const UNCLOSED_QUOTE = 'a quote opens in this row and is never closed';

interface RawRow extends Row {
  /** As the file has it. */
  raw: string;
}

async function* parseRows(file: TextFile, options: Options): AsyncGenerator<RawRow> {
  const { parse } = await import('csv-parse');
  // Counted here because the parser runs ahead of its reader, and reports the line where it gave up.
  let line = 1;
  const parser = parse({
    record_delimiter: ['\r\n', file.lineEnd],
    relax_column_count: true,
    raw: true,
    max_record_size: MAX_RECORD_LENGTH,
    on_record: (parsed: unknown) => {
      const { record, raw } = parsed as { record: string[]; raw: string };
      const row: RawRow = { cells: record, raw, line };
      line += 1 + occurrences(record.join(''), file.lineEnd);
      return row as never;
    },
    ...options,
  });
  try {
    yield* pipeline(Readable.from(file.chunks()), parser, () => {});
  } catch (error) {
    const { code } = error as CsvError;
    if (code === 'CSV_QUOTE_NOT_CLOSED') file.refuse(UNCLOSED_QUOTE, line);
    if (code === 'CSV_MAX_RECORD_SIZE') file.refuse(`the row is longer than ${MAX_RECORD_LENGTH} characters`, line);
    if (code?.includes('QUOTE')) file.refuse('text follows a closing quote; double the quotes inside a cell', line);
    throw error;
  }
}

async function hasQuotes(file: TextFile): Promise<boolean> {
  for await (const chunk of file.chunks()) if (chunk.includes('"')) return true;
  return false;
}

/** Spreadsheets quote TSV as they do CSV, and corpora never do. The sign of which it is may be on any line. */
async function isQuotedTsv(file: TextFile, width: number): Promise<boolean> {
  if (isExport(file)) return true;
  // Doubled quotes show that a Tatoeba file has been through a spreadsheet.
  if (file.headLines.every((line) => TATOEBA_ROW.test(line) && !line.includes('""'))) return false;
  if (!(await hasQuotes(file))) return false;
  let isStrict = true;
  const on_skip = (error?: CsvError): undefined => {
    isStrict = false;
    // A quote in the middle of a cell spoils one row; after any other fault the parser has lost its place.
    if (error?.code !== 'INVALID_OPENING_QUOTE') throw error;
  };
  try {
    for await (const { cells, raw } of parseRows(file, { delimiter: TAB, skip_records_with_error: true, on_skip })) {
      if (!cells.some((cell) => cell.includes(TAB) || cell.includes(file.lineEnd))) continue;
      // The quotes hold a tab or a line break, unless they are those of a speech that runs over whole rows.
      return !raw.split(file.lineEnd).every((line) => !line.trim() || line.split(TAB).length === width);
    }
  } catch (error) {
    if (isStrict) throw error;
  }
  return isStrict;
}

/** A corpus's quotes are text, but for doubled ones in a cell that is quoted as a whole. */
export async function* unquotedRows(file: TextFile, delimiter: string): AsyncGenerator<Row> {
  const unquoted = (cell: string): string =>
    cell.includes('""', 1) && WHOLLY_QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  let line = 0;
  for await (const text of file.lines()) yield { cells: text.split(delimiter).map(unquoted), line: ++line };
}

function withoutGuard(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

async function* quotedRows(file: TextFile, delimiter: string): AsyncGenerator<Row> {
  const isOurs = isExport(file);
  // Our export ends its lines with a line feed alone, so a carriage return in it is text.
  const keepsReturns = isOurs && file.head[file.headLines[0].length] === '\n';
  for await (const { cells, raw, line } of parseRows(file, {
    delimiter,
    relax_quotes: true,
    trim: delimiter !== TAB,
  })) {
    // A relaxed parser lets a stray quote swallow rows up to the next one, and then keeps the quote.
    const swallowed = cells.some((cell) => cell[0] === '"' && cell.includes(file.lineEnd));
    if (swallowed && !raw.includes('"""')) file.refuse(UNCLOSED_QUOTE, line);
    const texts = keepsReturns ? cells : cells.map((cell) => cell.replaceAll('\r\n', '\n'));
    yield { cells: isOurs ? texts.map(withoutGuard) : texts, line };
  }
}

/** The rows that are not blank. */
export async function* readRows(file: TextFile, { delimiter, width }: Dialect): AsyncGenerator<Row> {
  const isQuoted = delimiter === TAB ? await isQuotedTsv(file, width) : delimiter !== BARS;
  for await (const row of (isQuoted ? quotedRows : unquotedRows)(file, delimiter)) {
    if (hasText(row.cells)) yield row;
  }
}
