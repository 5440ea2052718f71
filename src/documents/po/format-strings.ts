/** The format strings that a PO entry's flags name, in which `msgfmt -c` compares a translation with its source. */
import { isFaithful, printfSignature } from '../faithful.js';

/** What must be the same in the two. */
type Signature = (text: string) => unknown;

const inOrder =
  (directive: RegExp): Signature =>
  (text) =>
    text.match(directive);
const inAnyOrder =
  (directive: RegExp): Signature =>
  (text) =>
    [...new Set(text.match(directive))].sort();
const both =
  (...parts: Signature[]): Signature =>
  (text) =>
    parts.map((part) => part(text));

const NUMBERED = /%(\d+)\$/g;
/** Pascal counts from 0. */
const PASCAL_NUMBERED = /%(\d+):/g;
const PASCAL = 'object-pascal-format';
/** A brace that stands alone is a fault, and fields without a name are filled in their order. */
const braces = both(inAnyOrder(/\{\{|\}\}|\{[^{}]*\}|[{}]/g), inOrder(/\{(?:[:!][^{}]*)?\}/g));
const unnumbered = both(printfSignature, inOrder(NUMBERED));

const SIGNATURES: [format: RegExp, signature: Signature][] = [
  [/^(?:python|lua|ocaml|modula2)$/, unnumbered],
  [/^(?:scheme|lisp)$/, inOrder(/~(?:[-+\d,#:@vV]|'.)*.?/gs)],
  [/^(?:python-brace|csharp|c\+\+|rust)$/, braces],
  [/^perl-brace$/, inAnyOrder(/\{[A-Za-z_]\w*\}/g)],
  // An apostrophe quotes what follows it.
  [/^java$/, (text) => braces(text.replace(/'[^']*'?/g, ''))],
  [/^(?:qt|qt-plural|kde|kde-kuit)$/, inAnyOrder(/%L?(?:\d+|n)/g)],
  [/^(?:smalltalk|ycp)$/, inAnyOrder(/%.?/gs)],
  [/^sh$/, inAnyOrder(/\$(?:[A-Za-z_]\w*|\{[^}]*\}?|[^\0-~]|$)/g)],
  // All other formats are C's or like it: every percent sign counts.
  [/./, printfSignature],
];

/** A translation with its reordered arguments numbered as the format does it. */
export function inFormat(translation: string, flags: readonly string[]): string {
  return flags.includes(PASCAL) ? translation.replace(NUMBERED, (_, number) => `%${number - 1}:`) : translation;
}

export function fitsFormat(source: string, translation: string, flags: readonly string[]): boolean {
  const formats = flags.flatMap((flag) => /^(?!no-|impossible-)(?:possible-)?(.+)-format$/.exec(flag)?.[1] ?? []);
  const signatures = formats.flatMap((format) => SIGNATURES.find(([names]) => names.test(format))?.[1] ?? []);
  const signature = (text: string): string => JSON.stringify(both(...signatures)(text));
  const [given, written] = [source, translation].map((text) =>
    flags.includes(PASCAL) ? text.replace(PASCAL_NUMBERED, (_, index) => `%${Number(index) + 1}$`) : text,
  );
  return signature(given) === signature(written) && isFaithful(given, written);
}

/** A plural's number, if it is the last argument: a program can leave out no other. */
const COUNT = /(?:%(?:\(\w+\))?'?[hlzj]*[diuns]|%<PRI\w+>|\{\w*\})(?=[^%{]*$)/;
/** Formats that must use all their arguments: always, or unless those have names. */
const USES_ALL = /^(?:lua|scheme|lisp|qt)-format$/;
const USES_ALL_UNNAMED = /^(?:python|ruby)-format$/;

/** Whether a form for one count, such as a singular or an Arabic dual, fits its entry with the number said in words. */
export function fitsWithoutCount([one, many]: string[], translation: string, flags: readonly string[]): boolean {
  const usesAll = (flag: string): boolean =>
    USES_ALL.test(flag) || (USES_ALL_UNNAMED.test(flag) && !/%[(<{]/.test(many));
  if (flags.some(usesAll)) return false;
  return [one, many.replace(COUNT, '')].some((source) => fitsFormat(source, translation, flags));
}
