/** Pairs from CSV and TSV: finding the header, or else the two columns of text. */
import type { Draft } from '../../tree/example.js';
import { setDetails } from '../details.js';
import { checkOrder, mayBeIn, SAMPLE_SIZE, scriptJudge } from '../evidence.js';
import { headerLanguages, type Langs } from '../languages.js';
import { draftOf, peek, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { dialectOf, isExport, type Row, readRows, TAB } from './rows.js';

/** A header is looked for among this many rows. */
const HEADER_ROWS = 12;
/** Without a header, texts are looked for in this many columns. */
const MAX_COLUMNS = 100;
const SOURCE_HEADER = /^(?:(?:source|src|original)(?:[ _]?(?:text|term|sentence))?|msgid|原文)$/;
const TARGET_HEADER = /^(?:(?:target|tgt|trg|translation)(?:[ _]?(?:text|term|sentence))?|msgstr|訳文)$/;
/** Headers of row numbers that are also language codes. */
const NUMBER_HEADER = /^(?:id|no|nr)\.?$/;
/** Numbers and dates, keys such as `menu_open`, and Tatoeba's attributions. */
const NOT_TEXT = /^[\d\s.,:/+-]*(?:E[+-]\d+)?$|^(?=.*[\d_])[\w.:/#-]+$|^CC-BY 2\.0 /;

interface Layout {
  langs: Langs;
  columns: [source: number, target: number];
  /** Whether the header names the languages. */
  named: boolean;
  header?: Row;
}

const titlesOf = (row: Row): string[] => row.cells.map((cell) => cell.trim().toLowerCase());

function headedLayout(file: TextFile, rows: Row[], reading: Reading): Layout | undefined {
  const languageOf = headerLanguages(reading.langs);
  for (const header of rows.slice(0, HEADER_ROWS)) {
    const place = { file: file.name, line: header.line };
    const titles = titlesOf(header);
    let said = titles.map(languageOf);
    const count = (): number => new Set(said.filter(Boolean)).size;
    if (count() > 2) {
      said = said.map((lang, at) =>
        NUMBER_HEADER.test(titles[at]) && !reading.langs?.includes(lang ?? '') ? '' : lang,
      );
    }
    const roles = [SOURCE_HEADER, TARGET_HEADER].map((role) => titles.findIndex((title) => role.test(title)));
    if (count() >= 2) {
      const langs = reading.settle(said, place);
      const [source, target] = langs.map((lang) => said.indexOf(lang));
      if (source >= 0 && target >= 0) return { langs, columns: [source, target], named: true, header };
      // Further down, or in a word list, this may be a pair of short words such as `it` and `es`.
      const isWords = (reading.kind ?? 'example') !== 'example' && source < 0 && target < 0;
      if (header === rows[0] && !isWords && !roles.some((role) => role >= 0)) reading.refuseLanguages(said, place);
    }
    if (roles.every((role) => role >= 0)) {
      return { langs: reading.settle([], place), columns: [roles[0], roles[1]], named: false, header };
    }
  }
  return undefined;
}

function bareLayout(file: TextFile, rows: Row[], width: number, reading: Reading): Layout {
  const langs = reading.settle([], { file: file.name });
  if (width === 2) return { langs, columns: [0, 1], named: false };
  const cellsOf = (column: number): string[] => rows.map((row) => row.cells[column]?.trim()).filter(Boolean);
  const isText = (column: number): boolean => {
    const cells = cellsOf(column);
    return cells.filter((cell) => !NOT_TEXT.test(cell)).length > cells.length / 2;
  };
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) => column).filter(isText);
  const [first, second] = columns;
  if (columns.length === 2) return { langs, columns: [first, second], named: false };
  const [sources, targets] = langs.map((lang) => columns.filter((column) => mayBeIn(cellsOf(column), lang)));
  const fits = (a: number, b: number): boolean => sources.includes(a) && targets.includes(b) && a !== b;
  const found: Layout['columns'][] = [
    [first, second],
    [second, first],
  ];
  if (sources.length === 1 && targets.length === 1) found.push([sources[0], targets[0]]);
  const chosen = found.find(([a, b]) => fits(a, b));
  if (!chosen) file.refuse(`cannot tell which columns hold ${langs.join(' and ')}; add a header row that names them`);
  reading.notes.push(`${file.name}: read columns ${chosen[0] + 1} and ${chosen[1] + 1}; a header row can name others`);
  return { langs, columns: chosen, named: false };
}

/** Returns a function that copies a row's kind, context and date to its draft. */
function detailsReader(header: Row): (cells: string[], draft: Draft) => void {
  const titles = titlesOf(header);
  const [kind, date] = [titles.indexOf('kind'), titles.indexOf('date')];
  const context = titles.findIndex((title) => title === 'context' || title === 'msgctxt');
  return (cells, draft) => setDetails(draft, { kind: cells[kind], context: cells[context], date: cells[date] });
}

export async function* readTable(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const dialect = dialectOf(file);
  const [sample, rows] = await peek(readRows(file, dialect), SAMPLE_SIZE);
  if (!sample.length) return;
  if (dialect.width < 2) {
    file.refuse('no tab, comma or semicolon separates two columns; for one sentence a line, give a file for each side');
  }
  const layout = headedLayout(file, sample, reading) ?? bareLayout(file, sample, dialect.width, reading);
  const { langs, columns, header } = layout;
  const width = header?.cells.length ?? dialect.width;
  const addDetails = header && detailsReader(header);
  const byScript = scriptJudge(langs);

  async function* drafts(): AsyncGenerator<Draft> {
    for await (const { cells, line } of rows) {
      if (header && line <= header.line) {
        if (line < header.line) reading.skip('above the header');
        continue;
      }
      const draft = draftOf(langs, cells[columns[0]] ?? '', cells[columns[1]] ?? '', file.name, line);
      if (header?.cells.every((title, column) => title === cells[column])) {
        reading.skip('repeats the header');
        continue;
      }
      if (cells.length > width && cells.slice(width).some((cell) => cell.trim())) {
        if (dialect.delimiter !== TAB) {
          const cause = `the row has ${cells.length} cells, not ${width}`;
          file.refuse(`${cause}; put quotes around a text that holds "${dialect.delimiter}"`, line);
        }
        // The extra cell is a remark, unless a tab inside a text has moved the translation along.
        const isRemark = (reading.kind ?? 'example') !== 'example' || byScript(draft.source.text, draft.target.text);
        if (!isRemark) {
          reading.skip('more cells than the other rows');
          continue;
        }
      }
      addDetails?.(cells, draft);
      yield draft;
    }
  }
  yield* isExport(file) ? drafts() : checkOrder(drafts(), layout.named, reading);
}
