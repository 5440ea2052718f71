/** Pieces of text that belong to no language: they stay whole in tokenising and are carried over in translation. */
import { splitAccelerator } from './accelerators.js';

const NUMBER = String.raw`\d{1,9}`;
const SIZE = String.raw`(?:${NUMBER}|\*(?:${NUMBER}\$)?)`;
const CONVERSION = String.raw`(?:hh|ll|[hlzjtL])?[diouxXeEfFgGcspm@]|<PRI\w{1,12}>`;
const PRINTF = String.raw`%(?:${NUMBER}\$|\(\w{1,60}\))?[-#+0']{0,5}${SIZE}?(?:\.${SIZE})?(?:${CONVERSION})`;
/** The conversions of other formats, such as strftime's `%Y`, Go's `%v` and Python's `%(name)r`. */
const LETTER = String.raw`(?<!\d)%(?:\(\w{1,60}\))?[A-Za-z](?![A-Za-z\d])`;
const NAME = String.raw`[\w.:,!#$@/-][\w .:,!#$@/-]{0,60}`;
const PLACEHOLDER = String.raw`%%|${PRINTF}|${LETTER}|%\d{1,2}(?![\d$])|\{\{ ?${NAME}\}\}|[$%]?\{(?:${NAME})?\}`;
const TAG = String.raw`</?[A-Za-z][\w:.-]{0,40}(?:\s[^<>]{0,500})?/?>|&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[\da-fA-F]{1,6});`;
const URL_CHARACTER = String.raw`[\w\-.~:/?#@!$&*+,;=%]`;
const URL = String.raw`\b(?:(?:https?|ftp|file)://|www\.)${URL_CHARACTER}{0,2000}[\w/=#]`;
const EMAIL = String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`;
const OPTION = String.raw`(?<![\w-])--[A-Za-z][\w-]{0,60}`;
/** A name in a program: `max_wal_size`, `\copy`, `toc.dat`. */
const IDENTIFIER = String.raw`(?<![\w\\.])(?:[A-Za-z]\w{0,60}_\w{1,60}(?:\.[a-z]\w{1,8})?|\\[A-Za-z]\w{0,40}|[a-z][\w-]{1,60}\.[a-z]{2,4})(?!\w)`;
const ACCELERATOR = String.raw`\([&_][A-Za-z0-9]\)`;

// A percent sign straight after a number is a percentage, unless a placeholder plainly follows: `50%off`, `100%%`.
const OPAQUE = new RegExp(
  String.raw`(?!(?<=\d)%[a-zA-Z]{2})(?:${PLACEHOLDER})|${TAG}|${URL}|${EMAIL}|${OPTION}|${IDENTIFIER}|${ACCELERATOR}`,
  'g',
);
const WHOLE_PRINTF = new RegExp(`^${PRINTF}$`);
const WHOLE_OPAQUE = new RegExp(`^(?:${OPAQUE.source})$`);
const MAY_HOLD_OPAQUE = /[%{<&@(_\\]|:\/\/|\w\.\w|--/;

export interface Span {
  start: number;
  end: number;
}

/** Where the placeholders, tags, URLs, addresses, long options and `(&F)` accelerators of a text are. Each is one word. */
export function opaqueSpans(text: string): Span[] {
  if (!MAY_HOLD_OPAQUE.test(text)) return [];
  return Array.from(text.matchAll(OPAQUE))
    .filter(([form]) => !splitAccelerator(form).letter)
    .map(({ index, 0: form }) => ({ start: index, end: index + form.length }));
}

export type OpaqueKind = 'printf' | 'placeholder' | 'open' | 'close' | 'empty' | 'accelerator' | 'address' | 'option';

/** What kind of opaque word a form is, if any. `open`, `close` and `empty` are tags; an entity counts as an empty tag. */
export function opaqueKind(form: string): OpaqueKind | undefined {
  if (!MAY_HOLD_OPAQUE.test(form) || !WHOLE_OPAQUE.test(form) || splitAccelerator(form).letter) return undefined;
  if (WHOLE_PRINTF.test(form)) return 'printf';
  if (form[0] === '<') return form[1] === '/' ? 'close' : form.endsWith('/>') ? 'empty' : 'open';
  if (form[0] === '&') return 'empty';
  if (form[0] === '(') return 'accelerator';
  if (form.startsWith('--')) return 'option';
  return '%${'.includes(form[0]) ? 'placeholder' : 'address';
}
