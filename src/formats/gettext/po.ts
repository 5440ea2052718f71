/** gettext catalogues. gettext-parser keeps neither lines nor order, so it is given one entry at a time. */

import { po } from 'gettext-parser';
import { fullTag } from '../../base/language-tags.js';
import { primarySubtag } from '../../base/subtag.js';
import type { Draft } from '../../tree/example.js';
import { excerpt } from '../excerpt.js';
import { headerLanguages, isLanguageCode, type Langs } from '../languages.js';
import { checkOrder } from '../order.js';
import { draftOf, NO_TRANSLATION, type Reading, sampled } from '../reading.js';
import { MAX_RECORD_LENGTH, type TextFile } from '../text.js';
import {
  type FormSource,
  fallbackPluralRule,
  formSources,
  type PluralRule,
  parsePluralRule,
  usualPluralRule,
} from './plurals.js';

export interface PoEntry {
  context?: string;
  /** The msgid, and the msgid_plural if there is one. */
  sources: string[];
  translations: string[];
  flags: string[];
  /** Only the header entry has them. */
  headers?: Record<string, string>;
  /** Line numbers: of the first comment or keyword, the msgid, the first msgstr and the last string. */
  lines: { first: number; msgid: number; msgstr: number; last: number };
}

const KEYWORD = /^(?:msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)(?=[\s"]|$)/;
const ESCAPE = /((?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+)|\\(.)/gs;
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', v: '\v' };

const startsEntry = (keyword: string): boolean => keyword === 'msgid' || keyword === 'msgctxt';

/** gettext-parser knows only the escapes of tabs and line ends. Escaped bytes are read as UTF-8. */
function expandEscapes(text: string): string {
  const byteOf = (digits: string): number => (digits[0] === 'x' ? Number(`0${digits}`) : Number.parseInt(digits, 8));
  return text.replace(ESCAPE, (whole, run: string | undefined, letter: string) => {
    if (!run) return CONTROLS[letter] ?? whole;
    return Buffer.from(run.split('\\').slice(1).map(byteOf)).toString().replace(/["\\]/g, '\\$&');
  });
}

/** Gathers the lines of one entry. */
class EntryBuilder {
  readonly flags: string[] = [];
  readonly lines = { first: 0, msgid: 0, msgstr: 0, last: 0 };
  private text = '';

  constructor(private readonly file: TextFile) {}

  addComment(comment: string, line: number): void {
    this.lines.first ||= line;
    if (comment.startsWith('#,')) for (const flag of comment.slice(2).split(',')) this.flags.push(flag.trim());
  }

  addStrings(text: string, keyword: string, line: number): void {
    const { file, lines } = this;
    const outside = text
      .slice(keyword.length)
      .replace(/\\./gs, '__')
      .replace(/"[^"]*"/g, '')
      .trim();
    if (outside.includes('"')) file.refuse('a string lacks its closing quote, or a quote in it is not escaped', line);
    if (outside && outside[0] !== '#') file.refuse(`${excerpt(outside)} is not a keyword or a quoted string`, line);
    if (startsEntry(keyword) && lines.msgid) file.refuse('the msgid has no msgstr', lines.msgid);
    if (!startsEntry(keyword) && !(keyword ? lines.msgid : this.text))
      file.refuse('a msgid must come before this', line);
    lines.first ||= line;
    if (keyword === 'msgid') lines.msgid = line;
    if (keyword.startsWith('msgstr')) lines.msgstr ||= line;
    lines.last = line;
    this.text += `${text}\n`;
    if (this.text.length > MAX_RECORD_LENGTH) file.refuse(`the entry is over ${MAX_RECORD_LENGTH} characters`, line);
  }

  finish(): PoEntry | undefined {
    const { flags, lines } = this;
    if (!this.text) return undefined;
    if (!lines.msgstr) this.file.refuse('the entry has no msgstr; is the file cut short?', lines.last);
    const { headers, translations } = this.parse();
    const [{ msgctxt, msgid, msgid_plural, msgstr = [] }] = Object.values(Object.values(translations)[0]);
    const sources = msgid_plural === undefined ? [msgid] : [msgid, msgid_plural];
    return { context: msgctxt, sources, translations: msgstr, flags, headers, lines };
  }

  private parse(): ReturnType<typeof po.parse> {
    try {
      return po.parse(expandEscapes(this.text));
    } catch {
      return this.file.refuse('the entry has a quote or backslash that is not escaped', this.lines.msgid);
    }
  }
}

/** The entries that are not obsolete, the header included. */
export async function* readPoEntries(file: TextFile): AsyncGenerator<PoEntry> {
  let builder = new EntryBuilder(file);
  let line = 0;
  for await (const raw of file.lines()) {
    line++;
    const text = raw.trim();
    if (!text) continue;
    const keyword = KEYWORD.exec(text)?.[0] ?? '';
    const isComment = text[0] === '#';
    const isObsolete = text.startsWith('#~');
    if (isObsolete || (builder.lines.msgstr && (isComment || startsEntry(keyword)))) {
      const entry = builder.finish();
      if (entry) yield entry;
      builder = new EntryBuilder(file);
    }
    if (!isComment) builder.addStrings(text, keyword, line);
    else if (!isObsolete) builder.addComment(text, line);
  }
  const last = builder.finish();
  if (last) yield last;
}

export interface PoHeader {
  sourceLang?: string;
  targetLang?: string;
  plurals?: PluralRule;
}

export function headerOf(headers: Record<string, string> = {}, wanted?: Langs): PoHeader {
  const languageOf = (value?: string): string | undefined => {
    if (!value) return undefined;
    return isLanguageCode(primarySubtag(value)) ? fullTag(value) : headerLanguages(wanted)(value);
  };
  return {
    sourceLang: languageOf(headers['X-Source-Language']),
    targetLang: languageOf(headers.Language),
    plurals: parsePluralRule(headers['Plural-Forms']),
  };
}

interface Form extends FormSource {
  translation: string;
}

/** Each msgstr of a plural entry with what it translates. The general form is last, since the newest pair wins. */
function pluralForms({ sources, context, translations }: PoEntry, rule: PluralRule): Form[] {
  const forms = formSources(sources, context, rule).map((source, form) => ({
    ...source,
    translation: translations[form] ?? '',
  }));
  const [singular, general] = [forms[rule.singular], forms[rule.general]];
  const ofMsgid = singular.text === sources[0] ? [] : [{ ...singular, text: sources[0], context }];
  return [...ofMsgid, ...forms.filter((form) => form !== general), general];
}

async function* poDrafts(
  file: TextFile,
  entries: AsyncIterable<PoEntry>,
  header: PoHeader,
  langs: Langs,
  reading: Reading,
): AsyncGenerator<Draft> {
  const declared = header.plurals ?? (await usualPluralRule(langs[1]));
  const formsOf = (entry: PoEntry): Form[] | undefined => {
    const { context, sources, translations } = entry;
    if (sources.length === 1) return [{ text: sources[0], context, translation: translations[0] ?? '' }];
    const { length } = translations;
    // A header's formula holds even where the last forms are missing.
    const fits = declared && (header.plurals ? length <= declared.counts.length : length === declared.counts.length);
    const rule = fits ? declared : fallbackPluralRule(length);
    return rule && pluralForms(entry, rule);
  };
  for await (const entry of entries) {
    const { translations, flags, headers, lines } = entry;
    if (headers) continue;
    if (flags.includes('fuzzy') && translations.some(Boolean)) {
      reading.skip('fuzzy');
      continue;
    }
    const forms = formsOf(entry);
    if (!forms) {
      reading.skip(translations.some(Boolean) ? 'plural forms that Plural-Forms does not explain' : NO_TRANSLATION);
      continue;
    }
    for (const { text, context, translation } of forms) {
      const draft = draftOf(langs, text, translation, file.name, lines.msgid);
      if (context) draft.context = context;
      yield draft;
    }
  }
}

const saidLanguages = ({ sourceLang, targetLang }: PoHeader, { langs }: Reading): (string | undefined)[] => {
  // By gettext's convention msgids are English, if they can be.
  const mayBeEnglish = primarySubtag(targetLang ?? '') !== 'en' && (langs?.includes('en') ?? true);
  return [sourceLang ?? (mayBeEnglish ? 'en' : undefined), targetLang];
};

/** The languages of the msgids and of their translations. */
export function sidesOfPo(header: PoHeader, reading: Reading, file: string): Langs {
  const [source, target] = saidLanguages(header, reading);
  return reading.requireSides(source, target, { file });
}

export function readPo(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  return sampled(readPoEntries(file), 1, ([first], entries) => {
    const header = headerOf(first?.headers, reading.langs);
    const isSaid = saidLanguages(header, reading).every(Boolean);
    return checkOrder(poDrafts(file, entries, header, sidesOfPo(header, reading, file.name), reading), isSaid, reading);
  });
}
