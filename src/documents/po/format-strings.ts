/** The format strings that a PO entry's flags name, in which `msgfmt -c` compares a translation with its source. */
import type { PoEntry } from '../../formats/gettext/po.js';
import { carriedFaults } from '../check/carried.js';
import type { Fault } from '../check/fault.js';
import { printfSignature, withNumberedFields } from '../check/signatures.js';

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
/** A brace that stands alone is a fault. */
const braces: Signature = (text) => inAnyOrder(/\{\{|\}\}|\{[^{}]*\}|[{}]/g)(withNumberedFields(text));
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

export function formatFaults(source: string, translation: string, flags: readonly string[]): Fault[] {
  const formats = flags.flatMap((flag) => /^(?!no-|impossible-)(?:possible-)?(.+)-format$/.exec(flag)?.[1] ?? []);
  const signatures = formats.flatMap((format) => SIGNATURES.find(([names]) => names.test(format))?.[1] ?? []);
  const signature = (text: string): string => JSON.stringify(both(...signatures)(text));
  const [given, written] = [source, translation].map((text) =>
    flags.includes(PASCAL) ? text.replace(PASCAL_NUMBERED, (_, index) => `%${Number(index) + 1}$`) : text,
  );
  const faults = carriedFaults(given, written);
  if (faults.some(({ kind }) => kind === 'placeholder') || signature(given) === signature(written)) return faults;
  return [
    {
      kind: 'placeholder',
      message: `the translation's directives do not fit the source's ${formats.join(' or ')} format`,
    },
    ...faults,
  ];
}

/** A plural's number, if it is the last argument: a program can leave out no other. */
const COUNT = /(?:%(?:\(\w+\))?'?[hlzj]*[diuns]|%<PRI\w+>|\{\w*\})(?=[^%{]*$)/;
/** Formats that must use all their arguments: always, or unless those have names. */
const USES_ALL = /^(?:lua|scheme|lisp|qt)-format$/;
const USES_ALL_UNNAMED = /^(?:python|ruby)-format$/;

/** Whether a form for one count, such as a singular or an Arabic dual, fits its entry with the number said in words. */
function fitsWithoutCount([one, many]: string[], translation: string, flags: readonly string[]): boolean {
  const usesAll = (flag: string): boolean =>
    USES_ALL.test(flag) || (USES_ALL_UNNAMED.test(flag) && !/%[(<{]/.test(many));
  if (flags.some(usesAll)) return false;
  return [one, many.replace(COUNT, '')].some((source) => !formatFaults(source, translation, flags).length);
}

/** The faults of one msgstr, which translates `source`. A plural's form is for some `counts`. */
export function formFaults(
  { sources, flags }: PoEntry,
  translation: string,
  source: string,
  counts?: readonly number[],
): Fault[] {
  const faults = formatFaults(sources[sources.length - 1], translation, flags);
  const isForOneCount = sources.length > 1 && counts && (counts.length === 1 || source !== sources[1]);
  return faults.length && isForOneCount && fitsWithoutCount(sources, translation, flags) ? [] : faults;
}
