/** Filling in the empty or fuzzy entries of a PO file. */

import { tally } from '../../base/maps.js';
import type { Edit } from '../../base/strings.js';
import { type FormSource, formSources, type PluralRule, usualPluralRule } from '../../formats/gettext/plurals.js';
import { headerOf, type PoEntry, readPoEntries } from '../../formats/gettext/po.js';
import { NOTE_START, noteOf, noteOfOld, withEdgesOf } from '../bilingual.js';
import { reasonToRefuse } from '../check/carried.js';
import type { Document, Extraction, Left, Segment, Suggestion } from '../document.js';
import { NOT_WRITABLE, reasonToLeave } from '../reasons.js';
import { isWritable, replaceUnwritable, type SourceText } from '../source-text.js';
import { formatString, LineEditor, markFuzzy } from './editor.js';
import { formFaults, inFormat } from './format-strings.js';

const NO_PLURAL_RULE = 'plurals, for which the header needs Plural-Forms';
const NO_CHARSET = /(?<=charset=)(?:CHARSET|(?:US-)?ASCII)\b/i;

interface EmptyEntry {
  entry: PoEntry;
  /** What each msgstr translates, and the place of the first among the segments. */
  forms: FormSource[];
  first: number;
}

/** The msgstr strings of an entry, or the reason why it can have none. */
function translationsOf({ entry, forms }: EmptyEntry, suggestions: Suggestion[], rule?: PluralRule): string[] | string {
  const translations = forms.map(({ text }, form) =>
    inFormat(withEdgesOf(text, suggestions[form].translation), entry.flags),
  );
  const faults = translations.flatMap((text, form) => formFaults(entry, text, forms[form].text, rule?.counts[form]));
  return reasonToRefuse(faults) ?? translations;
}

function editsOf(entry: PoEntry, translations: string[], note: string, editor: LineEditor): Edit[] {
  const strings = translations.flatMap((text, form) =>
    formatString(entry.sources.length > 1 ? `msgstr[${form}]` : 'msgstr', text),
  );
  const replaced = entry.translations.filter((old, form) => old && old !== translations[form]).map(noteOfOld);
  return [
    // gettext joins a line that ends in a backslash to the next.
    ...[note, ...replaced].map((text) => editor.insertLine(entry.lines.first, `# ${text.replace(/\\$/, '\\ ')}`)),
    ...editor.removeComments(entry, `# ${NOTE_START}`),
    ...(entry.flags.includes('fuzzy') ? [] : [markFuzzy(entry, editor)]),
    editor.replace(entry.lines.msgstr, entry.lines.last, strings),
  ];
}

/** A template's header leaves blank what gettext needs in order to accept what was added: a charset, or a plural rule. */
function completeHeader(header: PoEntry | undefined, editor: LineEditor, charset?: string, plurals?: string): Edit[] {
  const old = header?.translations[0] ?? '';
  let fields = old;
  const declare = (name: string, value: string): void => {
    const line = new RegExp(`^${name}:.*`, 'im');
    const field = `${name}: ${value}`;
    fields = line.test(fields) ? fields.replace(line, field) : `${fields.replace(/[^\n]$/, '$&\n')}${field}\n`;
  };
  if (charset && (NO_CHARSET.test(old) || !/charset=/i.test(old)))
    declare('Content-Type', `text/plain; charset=${charset}`);
  if (plurals) declare('Plural-Forms', plurals);
  if (fields === old) return [];
  const strings = formatString('msgstr', fields);
  if (header) return [editor.replace(header.lines.msgstr, header.lines.last, strings)];
  return ['msgid ""', ...strings, ''].map((line) => editor.insertLine(1, line));
}

function extract(sourceText: SourceText, entries: PoEntry[], header?: PoEntry, rule?: PluralRule): Extraction {
  const { encoding, lineEnd } = sourceText.file;
  const segments: Segment[] = [];
  const empties: EmptyEntry[] = [];
  const left: Left = new Map();
  for (const entry of entries) {
    const { sources, context, lines } = entry;
    const forms = sources.length === 1 ? [{ text: sources[0], context }] : rule && formSources(sources, context, rule);
    const reason = sources.map(reasonToLeave).find(Boolean);
    if (reason || !forms) {
      tally(left, reason ?? NO_PLURAL_RULE);
      continue;
    }
    empties.push({ entry, forms, first: segments.length });
    for (const { text, context } of forms) segments.push({ text: text.trim(), context, line: lines.msgid });
  }
  const fill: Extraction['fill'] = (suggestions) => {
    const editor = new LineEditor(sourceText.text, lineEnd);
    const edits: Edit[] = [];
    const result = { filled: 0, left: new Map(left) };
    let hasPlurals = false;
    for (const empty of empties) {
      const given = suggestions.slice(empty.first, empty.first + empty.forms.length);
      const usable = given.filter((suggestion): suggestion is Suggestion => Boolean(suggestion?.translation.trim()));
      if (usable.length < empty.forms.length) continue;
      const translations = translationsOf(empty, usable, rule);
      if (typeof translations === 'string') tally(result.left, translations, usable.length);
      else if (!translations.every((text) => isWritable(text, encoding)))
        tally(result.left, NOT_WRITABLE, usable.length);
      else {
        const weakest = usable.reduce((a, b) => (b.confidence < a.confidence ? b : a));
        const note = replaceUnwritable(noteOf(weakest), encoding, () => '?');
        edits.push(...editsOf(empty.entry, translations, note, editor));
        result.filled += usable.length;
        hasPlurals ||= empty.entry.sources.length > 1;
      }
    }
    const plurals = hasPlurals && !headerOf(header?.headers).plurals ? rule?.declaration : undefined;
    const isAscii = edits.every((edit) => /^[\0-~]*$/.test(edit.text));
    const charset = isAscii && !plurals ? undefined : encoding.toUpperCase();
    const declarations = completeHeader(header, editor, charset, plurals);
    return { ...result, bytes: sourceText.edited([...declarations, ...edits]) };
  };
  return { segments, left, fill };
}

const isEmpty = ({ translations }: PoEntry): boolean => !translations.some(Boolean);

export async function readPoDocument(sourceText: SourceText): Promise<Document> {
  const entries: PoEntry[] = [];
  let header: PoEntry | undefined;
  for await (const entry of readPoEntries(sourceText.file)) {
    if (entry.headers) header = entry;
    else if ((isEmpty(entry) || entry.flags.includes('fuzzy')) && entry.sources.every((source) => source.trim()))
      entries.push(entry);
  }
  const { sourceLang, targetLang, plurals } = headerOf(header?.headers);
  return {
    isBilingual: true,
    sourceLang,
    targetLang,
    extract: async (lang, { fuzzy } = {}) =>
      extract(sourceText, fuzzy ? entries : entries.filter(isEmpty), header, plurals ?? (await usualPluralRule(lang))),
  };
}
