/** The rows of CSV and TSV files. */
import { pipeline, Readable } from 'node:stream';
import type { CsvError } from 'csv-parse';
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
const EXCEL_DELIMITER = /^"?sep=(.)"?$/;
const QUOTED_CELL = /(?<=^|[\t,;|] ?)"(?:[^"]|"")*"(?=$|[\t,;|])/gm;

/** The columns that follow the two texts in our own export. They show that it is quoted and guarded throughout. */
export const DETAIL_COLUMNS = ['kind', 'context', 'date'];
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export function isExport({ headLines }: TextFile): boolean {
  return headLines[0]?.endsWith(TAB + DETAIL_COLUMNS.join(TAB)) ?? false;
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
    if (width > 1) rows.set(width, (rows.get(width) ?? 0) + 1);
  }
  const [width, count] = [...rows].sort((a, b) => b[1] - a[1])[0] ?? [1, 0];
  // Tabs and bars are so rare in text that even ragged rows speak for them.
  const regular = delimiter === TAB || delimiter === BARS ? [...rows.values()].reduce((a, b) => a + b, 0) : count;
  return { delimiter, width, regularity: regular / (lines.length || 1) };
}

export function dialectOf(file: TextFile): Dialect {
  if (isExport(file)) return { delimiter: TAB, width: 2 + DETAIL_COLUMNS.length, regularity: 1 };
  const { headLines } = file;
  const said = EXCEL_DELIMITER.exec(headLines[0] ?? '')?.[1];
  const unquoted = headLines.join('\n').replace(QUOTED_CELL, '""').split('\n');
  const dialects = (said ? [said] : DELIMITERS).map((delimiter) => dialectWith(delimiter, unquoted));
  if (dialects[0].regularity >= 0.5) return dialects[0];
  return dialects.reduce((best, dialect) => (dialect.regularity > best.regularity ? dialect : best));
}

/** A spreadsheet's cell holds few line breaks; a quote that stays open for longer is a corpus's plain text. */
const MAX_CELL_LINES = 5_000;
const MAX_CELLS = 1_000;
const TATOEBA_ROW = /^\d+\t[^\t]*\t\d+\t|\tCC-BY 2\.0 /;
const BARE_QUOTE = /(?:^|\t)(?:[^\t"]+"|"[^\t"]*"[^\t"])/;

/** Splits lines at tabs. Spreadsheets quote cells and corpora never do, which csv-parse cannot tell apart. */
class TabSplitter {
  /** Lines that wait for a quoted cell to close. */
  private lines: string[] = [];
  private next = 0;
  private line = 1;
  private readonly isExport: boolean;
  private readonly neverQuoted: boolean;
  /** Whether a quote has been seen that a spreadsheet would have doubled. */
  private isCorpus: boolean;

  constructor(
    private readonly file: TextFile,
    private readonly width: number,
  ) {
    this.isExport = isExport(file);
    const { headLines } = file;
    // Doubled quotes show that a Tatoeba file has been through a spreadsheet.
    this.neverQuoted = headLines.every((line) => TATOEBA_ROW.test(line) && !line.includes('""'));
    this.isCorpus = BARE_QUOTE.test(headLines.join(TAB).replace(QUOTED_CELL, ''));
  }

  /** Takes a line, or nothing at the file's end, and gives the rows that are then complete. */
  *push(line?: string): Generator<Row> {
    if (line !== undefined) {
      const waiting = this.lines.push(line);
      if (waiting > 1 && waiting < MAX_CELL_LINES && !line.replaceAll('""', '').includes('"')) return;
    }
    while (this.next < this.lines.length) {
      const start = this.next;
      const cells = this.row(line === undefined || this.lines.length - start >= MAX_CELL_LINES);
      if (!cells) break;
      yield { cells: this.isExport ? cells.map(withoutGuard) : cells, line: this.line };
      this.line += this.next - start;
    }
    this.lines = this.lines.slice(this.next);
    this.next = 0;
  }

  /** The next row, or nothing if lines yet to come may belong to it. */
  private row(isLast: boolean): string[] | undefined {
    const { lines } = this;
    if (this.neverQuoted || !lines[this.next].includes('"')) return lines[this.next++].split(TAB);
    const cells: string[] = [];
    let index = this.next;
    for (let start = 0; start <= lines[index].length; ) {
      if (cells.length >= MAX_CELLS) this.file.refuse(`the row has more than ${MAX_CELLS} cells`, this.line);
      const close = lines[index][start] === '"' ? this.closingQuote(index, start + 1) : undefined;
      if (close === 'open' && !isLast) return undefined;
      const cell = Array.isArray(close) ? this.quotedCell(index, start, ...close) : undefined;
      if (cell !== undefined && Array.isArray(close)) {
        cells.push(cell);
        index = close[0];
        start = close[1] + 2;
      } else {
        const tab = lines[index].indexOf(TAB, start);
        const text = lines[index].slice(start, tab < 0 ? undefined : tab);
        this.isCorpus ||= text.includes('"');
        cells.push(text);
        start += text.length + 1;
      }
    }
    this.next = index + 1;
    return cells;
  }

  /** The line and column of the first undoubled quote, if a cell ends there. */
  private closingQuote(first: number, from: number): [index: number, column: number] | 'open' | undefined {
    for (let index = first; index < this.lines.length; index++) {
      const line = this.lines[index];
      let at = line.indexOf('"', index === first ? from : 0);
      while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
      if (at >= 0) return (line[at + 1] ?? TAB) === TAB ? [index, at] : undefined;
    }
    return 'open';
  }

  /** The text between two quotes, unless they make better sense as part of a corpus's text. */
  private quotedCell(first: number, start: number, last: number, close: number): string | undefined {
    const lines = this.lines.slice(first, last + 1);
    const whole = lines.join('\n');
    const inside = whole.slice(start + 1, whole.length - this.lines[last].length + close);
    if (!this.isExport) {
      const areRows = inside.includes(TAB) && lines.every((line) => !line || line.split(TAB).length === this.width);
      if (areRows || (this.isCorpus && !/["\t\n]/.test(inside))) return undefined;
    }
    return inside.replaceAll('""', '"');
  }
}

function withoutGuard(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

async function* tabRows(file: TextFile, width: number): AsyncGenerator<Row> {
  const splitter = new TabSplitter(file, width);
  // Our export ends its lines with a line feed alone, so a carriage return in it is text.
  const keepReturns = isExport(file) && file.head[file.headLines[0].length] === '\n';
  for await (const line of file.lines(keepReturns)) for (const row of splitter.push(line)) yield row;
  yield* splitter.push();
}

async function* barRows(file: TextFile): AsyncGenerator<Row> {
  let line = 0;
  for await (const text of file.lines()) yield { cells: text.split(BARS), line: ++line };
}

const UNCLOSED_QUOTE = 'a quote opens in this row and is never closed';

async function* csvRows(file: TextFile, delimiter: string): AsyncGenerator<Row> {
  const { parse } = await import('csv-parse');
  // Counted here because the parser runs ahead of the loop below, and reports the line where it gave up.
  let line = 1;
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', file.lineEnd],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    raw: true,
    max_record_size: MAX_RECORD_LENGTH,
    on_record: (parsed: unknown) => {
      const { record, raw } = parsed as { record: string[]; raw: string };
      // A relaxed parser lets a stray quote swallow rows up to the next one, and then keeps the quote.
      const swallowed = record.some((cell) => cell[0] === '"' && cell.includes(file.lineEnd));
      if (swallowed && !raw.includes('"""')) file.refuse(UNCLOSED_QUOTE, line);
      const row: Row = { cells: record.map((cell) => cell.replaceAll('\r\n', '\n')), line };
      line += 1 + occurrences(record.join(''), file.lineEnd);
      return row as never;
    },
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

/** The rows that are not blank. */
export async function* readRows(file: TextFile, { delimiter, width }: Dialect): AsyncGenerator<Row> {
  const rows = delimiter === TAB ? tabRows(file, width) : delimiter === BARS ? barRows(file) : csvRows(file, delimiter);
  for await (const row of rows) if (row.cells.some((cell) => cell.trim())) yield row;
}
