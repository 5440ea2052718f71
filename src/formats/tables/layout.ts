/** Which columns of a table hold the two texts: by its header, or else by what is in them. */
import { primarySubtag } from '../../base/subtag.js';
import { type Judge, mayBeIn, scriptJudge } from '../evidence.js';
import { headerLanguages, type Langs } from '../languages.js';
import type { Reading } from '../reading.js';
import { termStatusOf } from '../statuses.js';
import type { TextFile } from '../text.js';
import { type Dialect, type Row, TAB } from './rows.js';

/** A header is looked for among this many rows. */
const HEADER_ROWS = 12;
/** Without a header, texts are looked for in this many columns. */
export const MAX_COLUMNS = 100;
const SOURCE_HEADER = /^(?:(?:source|src|original)(?:[ _]?(?:text|term|sentence))?|msgid|原文)$/;
const TARGET_HEADER = /^(?:(?:target|tgt|trg|translation)(?:[ _]?(?:text|term|sentence))?|msgstr|訳文)$/;
/** Headers of row numbers that are also language codes. */
const NUMBER_HEADER = /^(?:id|no|nr)\.?$/;
/** Numbers and dates, keys such as `menu_open`, and Tatoeba's attributions. */
const NOT_TEXT = /^[\d\s.,:/+-]*(?:E[+-]\d+)?$|^(?=.*[\d_])[\w.:/#-]+$|^CC-BY 2\.0 /;

/** Titles that name no language, as in a deck of flash cards. */
const READING_HEADER =
  /^(?:readings?|pronunciation|kana|hiragana|furigana|yomi|r[oō]maji|pinyin|ipa|読み|読み方|よみ|ふりがな|ローマ字)$/;
const TEXT_HEADER =
  /^(?:expression|word|vocab(?:ulary)?|term|phrase|sentence|kanji|hanzi|front|back|meaning|definition|gloss|translation|単語|語句|用語|表記|漢字|意味|訳|訳語)$/;
/** How a word of a language is spelt out for learners: in kana, Hepburn's romaji, or pinyin with its tones. */
const READINGS: Record<string, RegExp> = {
  ja: /^[\p{scx=Hira}\p{scx=Kana}\P{L}]+$|^(?:(?:[kgsztdnhbpmrfjwy]|sh|ch|ts){0,2}[aiueoāīūēōâîûêô]|[nm]|\P{L})+$/iu,
  zh: /^(?=.*(?:[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-4]))[\p{sc=Latn}\P{L}]+$/iu,
};
/** A reading is a word or a phrase. */
const MAX_READING_LENGTH = 24;
const NEARLY_ALL = 0.9;
/** A few English words, such as `name` and `tomato`, may all look like romaji. */
const TELLING_COLUMN = 10;
const ENDS_SENTENCE = /[.!?。！？]["'”’)」]?$/;

export interface Layout {
  langs: Langs;
  columns: [source: number, target: number];
  /** Whether the header names the languages. */
  named: boolean;
  header?: Row;
}

export const titlesOf = (row: Row): string[] => row.cells.map((cell) => cell.trim().toLowerCase());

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
      const [source, target] = reading.choose(said);
      if (source >= 0 && target >= 0) return { langs, columns: [source, target], named: true, header };
      // Further down, or in a word list, this may be a pair of short words such as `it` and `es`.
      const isWords = reading.isList && source < 0 && target < 0;
      if (header === rows[0] && !isWords && !roles.some((role) => role >= 0)) reading.refuseLanguages(said, place);
    }
    if (roles.every((role) => role >= 0)) {
      return { langs: reading.settle([], place), columns: [roles[0], roles[1]], named: false, header };
    }
  }
  return undefined;
}

/** A row with titles such as `expression` and `meaning`, which is not itself a pair such as `word` and `単語`. */
function unnamedHeader(rows: Row[], langs: Langs, width: number): Row | undefined {
  const [languageOf, byScript] = [headerLanguages(langs), scriptJudge(langs)];
  // Further down a list of words, two such words are more likely a pair.
  return rows.slice(0, width > 2 ? HEADER_ROWS : 1).find((row) => {
    const titles = titlesOf(row).filter(
      (title) => TEXT_HEADER.test(title) || READING_HEADER.test(title) || languageOf(title),
    );
    const isTitled = titles.length >= 2 && !titles.every(languageOf) && new Set(titles).size === titles.length;
    return isTitled && titlesOf(row).every((title) => !byScript(titles[0], title));
  });
}

/** Whether a row seems to be one text, whole or cut at a comma of its own. */
function isOneText({ cells }: Row, byScript: Judge): boolean {
  const [first, second] = cells;
  if (second === undefined || (/\d$/.test(first) && /^\d{3}\b/.test(second))) return true;
  if (!/\p{L}/u.test(first) || cells.some((cell) => byScript(first, cell))) return false;
  return cells.findIndex((cell) => ENDS_SENTENCE.test(cell)) === cells.length - 1;
}

function isReading(cells: string[], langs: Langs): boolean {
  const patterns = langs.flatMap((lang) => READINGS[primarySubtag(lang)] ?? []);
  const spelt = cells.filter((cell) => patterns.some((pattern) => pattern.test(cell.slice(0, MAX_READING_LENGTH))));
  return spelt.length >= NEARLY_ALL * cells.length;
}

function bareLayout(file: TextFile, sample: Row[], width: number, langs: Langs, reading: Reading): Layout {
  const header = unnamedHeader(sample, langs, width);
  const rows = sample.filter(({ line }) => line > (header?.line ?? 0));
  const titles = header ? titlesOf(header) : [];
  const cellsOf = (column: number): string[] => rows.map((row) => row.cells[column]?.trim()).filter(Boolean);
  const isText = (column: number): boolean => {
    const cells = cellsOf(column);
    return width === 2 || cells.filter((cell) => !NOT_TEXT.test(cell) && !termStatusOf(cell)).length > cells.length / 2;
  };
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, column) => column).filter(isText);
  const [sources, targets] = langs.map((lang) => {
    const isMostlyIn = (cells: string[]): boolean =>
      mayBeIn(cells, lang) && cells.filter((cell) => mayBeIn([cell], lang)).length >= cells.length / 2;
    const fitting = columns.filter((column) => isMostlyIn(cellsOf(column)));
    const texts = fitting.filter(
      (column) => !READING_HEADER.test(titles[column]) && !isReading(cellsOf(column), langs),
    );
    // A beginner's Japanese is all in kana.
    if (texts.length || !(primarySubtag(lang) in READINGS || rows.length < TELLING_COLUMN)) return texts;
    return fitting.filter((column) => primarySubtag(lang) in READINGS || !READING_HEADER.test(titles[column]));
  });
  const [first, second] = columns.filter(
    (column) => columns.length === 2 || sources.includes(column) || targets.includes(column),
  );
  const isOneLanguage =
    [sources, targets].some(({ length }) => !length) && columns.some((column) => isReading(cellsOf(column), langs));
  if (columns.length === 2 && !isOneLanguage) return { langs, columns: [first, second], named: false, header };
  const fits = (a: number, b: number): boolean => sources.includes(a) && targets.includes(b) && a !== b;
  const found: Layout['columns'][] = [
    [first, second],
    [second, first],
  ];
  const chosen = found.find(([a, b]) => fits(a, b));
  if (!chosen) file.refuse(`cannot tell which columns hold ${langs.join(' and ')}; add a header row that names them`);
  reading.notes.push(`${file.name}: read columns ${chosen[0] + 1} and ${chosen[1] + 1}; a header row can name others`);
  return { langs, columns: chosen, named: false, header };
}

export function layoutOf(file: TextFile, sample: Row[], { delimiter, width }: Dialect, reading: Reading): Layout {
  const refuse = (): never =>
    file.refuse('no tab, comma or semicolon separates two columns; for one sentence a line, give a file for each side');
  if (width < 2) refuse();
  const headed = headedLayout(file, sample, reading);
  if (headed) return headed;
  const langs = reading.settle([], { file: file.name });
  const byScript = scriptJudge(langs);
  const single = delimiter === TAB ? [] : sample.filter((row) => isOneText(row, byScript));
  return single.length > sample.length / 2 ? refuse() : bareLayout(file, sample, width, langs, reading);
}
