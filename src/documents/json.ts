/** A program's messages in JSON, with comments or without: i18next's, Flutter's ARB, a browser extension's. */
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import type { Document } from './document.js';
import { monolingual, type Outline } from './monolingual.js';
import { escaping, type Passage } from './pieces.js';
import { type SourceText, withUnicodeEscapes } from './source-text.js';

const MAX_DEPTH = 200;
const LOCALE_KEY = '@@locale';
/** ARB's metadata, and keys such as `$schema`. */
const RESERVED_KEY = /^[@$]/;
/** An entry that has its text under one of these keys has notes for translators under the others. */
const MESSAGE_KEYS = new Set(['message', 'defaultMessage']);
const NOTE_KEYS = new Set(['description', 'placeholders']);

interface Value {
  path: JSONPath;
  start: number;
  end: number;
  text: string;
}

function stringsOf({ text, file }: SourceText): Value[] {
  const values: Value[] = [];
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > MAX_DEPTH) file.refuse(`values are nested more than ${MAX_DEPTH} deep`, line + 1);
  };
  const leave = (): unknown => depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue(value, offset, length, _line, _column, path) {
        if (typeof value === 'string')
          values.push({ path: path(), start: offset + 1, end: offset + length - 1, text: value });
      },
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        file.refuse(`malformed JSON: ${cause.toLowerCase()}`, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return values;
}

/** Whether every entry is a message with notes. Elsewhere a `description` is text like any other. */
function hasNotes(values: Value[]): boolean {
  const described = new Set(values.filter(({ path }) => MESSAGE_KEYS.has(String(path[1]))).map(({ path }) => path[0]));
  return values.every(
    ({ path: [entry, key] }) => described.has(entry) && [MESSAGE_KEYS, NOTE_KEYS].some((keys) => keys.has(String(key))),
  );
}

export function readJsonDocument(source: SourceText): Document {
  const values = stringsOf(source);
  const locale = values.find(({ path }) => path.join() === LOCALE_KEY);
  const open = values.filter(({ path }) => !path.some((key) => RESERVED_KEY.test(String(key))));
  const messages = hasNotes(open) ? open.filter(({ path }) => MESSAGE_KEYS.has(String(path[1]))) : open;
  const write = escaping((text) => withUnicodeEscapes(JSON.stringify(text).slice(1, -1), source.file.encoding));
  const passages = messages.map(
    ({ path, ...value }): Passage => ({ pieces: [{ role: 'text', ...value }], context: path.join('.'), write }),
  );
  const outline = (to: string): Outline => ({
    passages,
    edits: locale && [{ ...locale, text: to.replaceAll('-', '_') }],
  });
  return monolingual(source, outline, locale?.text.replaceAll('_', '-'));
}
