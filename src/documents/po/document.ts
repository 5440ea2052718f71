/** Filling in the empty entries of a PO file. */

import { headerOf, type PoEntry, readPoEntries } from '../../formats/gettext/po.js';
import { tally } from '../../formats/reading.js';
import { CHANGED_CODES, NOT_WRITABLE, noteOf, reasonToLeave, withEdgesOf } from '../bilingual.js';
import type { Document, Left, Segment, Suggestion } from '../document.js';
import { isFaithful, signatureOf } from '../faithful.js';
import { type Edit, replaceUnwritable, type SourceText } from '../source-text.js';

interface EmptyEntry {
  entry: PoEntry;
  /** The texts that are translated, and the place of the first among the document's segments. */
  sources: string[];
  first: number;
  /** For each msgstr, which of `sources` it translates. */
  forms: number[];
}

const ESCAPES: Record<string, string> = { '\\': '\\\\', '"': '\\"', '\n': '\\n', '\t': '\\t', '\r': '\\r' };
const NO_CHARSET = /(?<=charset=)(?:CHARSET|(?:US-)?ASCII)\b/i;

function formatString(keyword: string, text: string): string[] {
  const escapeCharacter = (character: string): string =>
    ESCAPES[character] ?? `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const lines = text.split(/(?<=\n)/).map((line) => `"${line.replace(/["\\]|[^ -\uFFFF]/g, escapeCharacter)}"`);
  return lines.length > 1 ? [`${keyword} ""`, ...lines] : [`${keyword} ${lines[0]}`];
}

/** Which text each msgstr translates: 0 for the msgid, 1 for the msgid_plural. */
function formsOf({ sources, translations, flags }: PoEntry, count: number | undefined, singular: number): number[] {
  if (sources.length === 1) return [0];
  const length = count ?? translations.length;
  // With three forms or more, the singular may serve 21 too, so "One file" cannot stand for "%d files".
  const hasSingular = length === 2 || (length > 2 && signatureOf(sources[0], flags) === signatureOf(sources[1], flags));
  return Array.from({ length }, (_, form) => (hasSingular && form === singular ? 0 : 1));
}

/** Makes edits by line number, with the file's own line ends. */
class LineEditor {
  private readonly starts = [0, 0];
  private readonly newline: string;

  constructor(
    private readonly text: string,
    lineEnd: string,
  ) {
    for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) this.starts.push(at + 1);
    this.newline = text.includes('\r\n') ? '\r\n' : lineEnd;
  }

  line(number: number): string {
    return this.text.slice(this.starts[number], this.starts[number + 1]).trimEnd();
  }

  insert(number: number, text: string, column = 0): Edit {
    const start = this.starts[number] + column;
    return { start, end: start, text };
  }

  insertLine(number: number, line: string): Edit {
    return this.insert(number, line + this.newline);
  }

  replace(first: number, last: number, lines: string[]): Edit {
    return {
      start: this.starts[first],
      end: this.starts[last] + this.line(last).length,
      text: lines.join(this.newline),
    };
  }
}

/** Adds to the line of flags, or makes one where gettext would: after all comments but the previous msgid's. */
function markFuzzy({ lines }: PoEntry, editor: LineEditor): Edit {
  for (let number = lines.first; ; number++) {
    const line = editor.line(number);
    const comment = line.trimStart();
    if (comment.startsWith('#,')) return editor.insert(number, ' fuzzy,', line.indexOf(',') + 1);
    if (comment && (comment[0] !== '#' || comment[1] === '|')) return editor.insertLine(number, '#, fuzzy');
  }
}

function editsOf(
  { entry, sources, forms }: EmptyEntry,
  suggestions: Suggestion[],
  editor: LineEditor,
  encoding: string,
): Edit[] | string {
  const translations = sources.map((source, index) => withEdgesOf(source, suggestions[index].translation));
  if (!sources.every((source, index) => isFaithful(source, translations[index], entry.flags))) return CHANGED_CODES;
  if (translations.some((text) => replaceUnwritable(text, encoding, () => '') !== text)) return NOT_WRITABLE;
  const isPlural = entry.sources.length > 1;
  const strings = forms.flatMap((source, form) =>
    formatString(isPlural ? `msgstr[${form}]` : 'msgstr', translations[source]),
  );
  const weakest = suggestions.reduce((a, b) => (b.confidence < a.confidence ? b : a));
  // gettext joins a line that ends in a backslash to the next.
  const note = replaceUnwritable(noteOf(weakest), encoding, () => '?').replace(/\\$/, '\\ ');
  return [
    editor.insertLine(entry.lines.first, `# ${note}`),
    ...(entry.flags.includes('fuzzy') ? [] : [markFuzzy(entry, editor)]),
    editor.replace(entry.lines.msgstr, entry.lines.last, strings),
  ];
}

/** A template declares no real charset, and gettext would reject what is added to it. */
function declareCharset({ lines }: PoEntry, editor: LineEditor, encoding: string): Edit[] {
  for (let number = lines.msgstr; number <= lines.last; number++) {
    const line = editor.line(number);
    if (NO_CHARSET.test(line))
      return [editor.replace(number, number, [line.replace(NO_CHARSET, encoding.toUpperCase())])];
  }
  return [];
}

export async function readPoDocument(sourceText: SourceText): Promise<Document> {
  const { file, text } = sourceText;
  const segments: Segment[] = [];
  const empties: EmptyEntry[] = [];
  const left: Left = new Map();
  let header = headerOf();
  let headerEntry: PoEntry | undefined;
  for await (const entry of readPoEntries(file)) {
    if (entry.headers) [header, headerEntry] = [headerOf(entry.headers), entry];
    if (entry.translations.some(Boolean) || !entry.sources.every((source) => source.trim())) continue;
    const reason = entry.sources.map(reasonToLeave).find(Boolean);
    if (reason) {
      tally(left, reason);
      continue;
    }
    const forms = formsOf(entry, header.forms, header.singular);
    const sources = entry.sources.filter((_, index) => forms.includes(index));
    empties.push({
      entry,
      sources,
      first: segments.length,
      forms: forms.map((form) => Math.min(form, sources.length - 1)),
    });
    for (const source of sources)
      segments.push({ text: source.trim(), context: entry.context, line: entry.lines.msgid });
  }
  const fill: Document['fill'] = (suggestions) => {
    const editor = new LineEditor(text, file.lineEnd);
    const edits: Edit[] = [];
    const result = { filled: 0, left: new Map(left) };
    for (const empty of empties) {
      const given = suggestions.slice(empty.first, empty.first + empty.sources.length);
      const usable = given.filter((suggestion): suggestion is Suggestion => Boolean(suggestion?.translation.trim()));
      if (usable.length < empty.sources.length) continue;
      const own = editsOf(empty, usable, editor, file.encoding);
      if (typeof own === 'string') tally(result.left, own, usable.length);
      else {
        edits.push(...own);
        result.filled += usable.length;
      }
    }
    const isAscii = edits.every((edit) => /^[\0-~]*$/.test(edit.text));
    if (headerEntry && !isAscii) edits.push(...declareCharset(headerEntry, editor, file.encoding));
    return { ...result, bytes: sourceText.edited(edits) };
  };
  return { sourceLang: header.sourceLang, targetLang: header.targetLang, segments, left, fill };
}
