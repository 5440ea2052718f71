/** Pieces of text that belong to no language: they stay whole in tokenising and are carried over in translation. */
import { splitAccelerator } from './accelerators.js';

const NUMBER = String.raw`\d{1,9}`;
const SIZE = String.raw`(?:${NUMBER}|\*(?:${NUMBER}\$)?)`;
const CONVERSION = String.raw`(?:hh|ll|[hlzjtL])?[diouxXeEfFgGcspm@]|<PRI\w{1,12}>`;
const PRINTF = String.raw`%(?:${NUMBER}\$|\(\w{1,60}\))?[-#+0']{0,5}${SIZE}?(?:\.${SIZE})?(?:${CONVERSION})`;
/** The conversions of other formats, such as strftime's `%Y`, Go's `%v` and Python's `%(name)r`. */
const LETTER = String.raw`(?<!\d)%(?:\(\w{1,60}\))?[A-Za-z](?![A-Za-z\d])`;
const NAME = String.raw`[\w.:,!#$@/-][\w .:,!#$@/-]{0,60}`;
const DEEPEST_BRACES = 6;
/** A pair of braces, with any pairs inside it. */
export const BRACED = `${'\\{(?:[^{}]|'.repeat(DEEPEST_BRACES)}(?!)${'){0,2000}\\}'.repeat(DEEPEST_BRACES)}`;
/** How an ICU plural or select begins. */
export const CHOICE_START = /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,/;
const CHOICE = `(?=${CHOICE_START.source})${BRACED}`;
/** Jinja and i18next; Python, Ruby and the shell; and Fluent. */
const FIELD = String.raw`\{\{[^{}\n]{1,80}\}\}|\{%[^{}\n]{1,80}%\}|[$%#]?\{(?:${NAME}|[^\s{}|\u0080-\uffff]{0,60})\}|\{ [-$\w][^{}\n]{0,80} \}`;
/** `$NAME$`, `$HOME`, `$t(key)`, Ruby's `%<name>s`, Weblate's `[X9X]`, and the `#` of an ICU plural. */
const VARIABLE = String.raw`\$t\([^()]{1,80}\)|\$[A-Za-z_]\w{0,60}\$?|%<\w{1,60}>[\d.]{0,5}[a-z]|\[X\d{1,6}X\]|(?<![\w#&])#(?![\w#{])`;
const PLACEHOLDER = String.raw`%%|${PRINTF}|${LETTER}|%\d{1,2}(?![\d$])|${CHOICE}|${FIELD}|${VARIABLE}`;
const TAG = String.raw`</?(?:[A-Za-z][\w:.-]{0,40}|\d{1,3})(?:\s[^<>]{0,500})?/?>|&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#x[\da-fA-F]{1,6});`;
const URL_CHARACTER = String.raw`[\w\-.~:/?#@!$&*+,;=%{}]`;
const URL = String.raw`\b(?:(?:https?|ftp|file)://|www\.)${URL_CHARACTER}{0,2000}[\w/=#}]`;
const EMAIL = String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`;
const OPTION = String.raw`(?<![\w-])--[A-Za-z][\w-]{0,60}`;
/** A name in a program: `max_wal_size`, `\copy`, `toc.dat`. */
const IDENTIFIER = String.raw`(?<![\w\\.])(?:__[a-z]{2,30}__|[A-Za-z]\w{0,60}_\w{1,60}(?:\.[a-z]\w{1,8})?|\\[A-Za-z]\w{0,40}|[a-z][\w-]{1,60}\.[a-z]{2,4})(?!\w)`;
const STEP = String.raw`[\w.*@%$~+-]{0,100}[\w*]`;
/** `/usr/share`, `~/notes`, `src/main.ts`, `C:\Users`, `*.png`, `.bashrc`. */
const PATH = String.raw`(?<![\w/%.)"'[<-])(?:(?:~|\.{1,2})?(?!/[A-Z]\w*(?![\w/]))(?:/(?=[\w.])${STEP}){1,50}/?|(?:[\w.-]{1,60}/){1,50}[\w-]{1,60}\.[a-z]{1,4}(?!\w)|(?:[A-Za-z]:|\\)(?:\\${STEP}){1,50}\\?|\*?\.[a-z][a-z\d]{1,15}(?:[ ;,]{1,2}\*\.\w{1,15}){0,30}(?!\w))`;
const MODIFIER = '(?:Ctrl|Control|Alt|Shift|Cmd|Command|Option|Meta|Super|Win|Strg|CTRL|ALT|SHIFT)';
const SHORTCUT = String.raw`(?<!\w)(?:${MODIFIER} ?\+ ?|${MODIFIER}-(?=[A-Z\d])){1,4}(?:\w{1,12}|[^\s\w])`;
/** Not the `quotation' of GNU messages, nor a link of reStructuredText. */
const CODE =
  '(?<![\\w`:])(?::[\\w:-]{1,30}:)?(?:``[^`\\n]{1,500}``|`[^`\\n]{1,500}(?<! <[^`<>]{1,500}>|[ (])`)(?![\\w`])';
const HANDLE = String.raw`(?<![\w&])[@#][A-Za-z]\w{1,60}`;
/** `Fig. 3` and the like are read in any language. */
const REFERENCE = String.raw`(?<![\w.])(?:Fig|Tab|Vol|Ch|Sec|Eq|Art|Abb|Kap|pp?)\. ?\d{1,4}(?:[.-]\d{1,4}){0,3}`;
const ADDRESS = [CODE, URL, EMAIL, PATH, SHORTCUT, HANDLE, REFERENCE].join('|');
const ACCELERATOR = String.raw`\([&_][A-Za-z0-9]\)`;

// A percent sign straight after a number is a percentage, unless a placeholder plainly follows: `50%off`, `100%%`.
const OPAQUE = new RegExp(
  String.raw`(?!(?<=\d)%[a-zA-Z]{2})(?:${PLACEHOLDER})|${TAG}|${ADDRESS}|${OPTION}|${IDENTIFIER}|${ACCELERATOR}`,
  'g',
);
const WHOLE_PRINTF = new RegExp(`^${PRINTF}$`);
const WHOLE_OPAQUE = new RegExp(`^(?:${OPAQUE.source})$`);
const MAY_HOLD_OPAQUE = /[%{<&@(_\\/$#`+[]|\.\w|\. \d|--|[lt]-[A-Z\d]/;

export interface Span {
  start: number;
  end: number;
}

/** Where the placeholders, tags, addresses, code, long options and `(&F)` accelerators of a text are. Each is one word. */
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
  return /^(?:[%${[]|#\{|#$)/.test(form) ? 'placeholder' : 'address';
}

const COUNTS = /^#$|^[^a-z]*(?:n|num|number|total|count)(?![a-z])|(?:count|Count)\W*$|:[^{}]*[df]\}$/;
const NUMERIC_CONVERSION = /[diouxXeEfFgG]$/;

/** Whether a placeholder prints a number, by its conversion or its name. */
export function printsNumber(form: string): boolean {
  const kind = opaqueKind(form);
  return kind === 'printf'
    ? NUMERIC_CONVERSION.test(form) || /^%\((?:count|total|n)\)/.test(form)
    : kind === 'placeholder' && COUNTS.test(form);
}
