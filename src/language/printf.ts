import { mapList } from '../base/lists.js';
import { spliced } from '../base/strings.js';
import { opaqueKind, opaqueSpans, type Span } from './placeholders.js';

const POSITION = /\d+\$/g;
const STAR = /\*/g;

/** `%s` for `%2$s`. */
export function withoutPosition(form: string): string {
  return form.replace(POSITION, '');
}

/** Whether a word prints an argument that is known by its position. */
function isConversion(form: string): boolean {
  return form[0] === '%' && form[1] !== '(' && !form.endsWith('m') && opaqueKind(form) === 'printf';
}

/** For each word, the argument that it prints, counting from 1; 0 for words that take none by position. */
export function printfArguments(forms: readonly string[]): number[] {
  let next = 1;
  return mapList(forms, (form) => {
    if (!isConversion(form)) return 0;
    // Each star takes an argument of its own, before the one that is printed.
    next += (form.match(STAR)?.length ?? 0) + 1;
    return Number(/^%(\d+)\$/.exec(form)?.[1] ?? next - 1);
  });
}

/** Rewrites conversions so that each prints the given argument: unnumbered if their order does that, else all numbered. */
export function numberArguments(forms: readonly string[], positions: readonly number[]): string[] {
  const plain = forms.map((form, word) => (positions[word] ? withoutPosition(form) : form));
  const natural = printfArguments(plain);
  if (positions.every((position, word) => !position || position === natural[word])) return plain;
  return plain.map((form, word) => {
    if (!positions[word]) return form;
    if (forms[word] !== form) return forms[word];
    let star = positions[word] - (form.match(STAR)?.length ?? 0);
    return `%${positions[word]}$${form.slice(1).replace(STAR, () => `*${star++}$`)}`;
  });
}

/** Whether a word is an anonymous field, such as `{}` or `{:>3}`. */
export const isField = (form: string): boolean => /^\{[:!}]/.test(form);
const NUMBERED_FIELD = /^\{(\d*)(?=[:!}])/;
/** Whether a word may be numbered, or lose its number, when the sentences of a text are joined. */
export const isPositional = (form: string): boolean =>
  (NUMBERED_FIELD.test(form) && form.endsWith('}')) || isConversion(form);

type Test = (form: string) => boolean;

function spansOf(text: string, test: Test): Span[] {
  return opaqueSpans(text).filter(({ start, end }) => test(text.slice(start, end)));
}

/** The opaque words of a text that pass a test: by default, the conversions that take an argument by position. */
export function conversionsOf(text: string, test: Test = isConversion): string[] {
  return spansOf(text, test).map(({ start, end }) => text.slice(start, end));
}

function withConversions(text: string, next: () => string, test: Test = isConversion): string {
  const edits = spansOf(text, test).map((span) => ({ ...span, text: next() }));
  return spliced(text, edits);
}

/**
 * The sentences of a format were translated one by one, so each counted its arguments from 1. This numbers them through
 * the whole format.
 */
export function numberThrough(sources: readonly string[], translations: readonly string[]): readonly string[] {
  const given = sources.map((text) => conversionsOf(text));
  if (given.filter((forms) => forms.length).length < 2) return translations;
  const wanted = printfArguments(given.flat());
  const found = translations.map((text) => conversionsOf(text));
  let first = 0;
  const positions = found.flatMap((forms, sentence) => {
    const own = new Map(printfArguments(given[sentence]).map((position, index) => [position, wanted[first + index]]));
    first += given[sentence].length;
    return printfArguments(forms).map((position) => own.get(position) ?? position);
  });
  const forms = numberArguments(found.flat().map(withoutPosition), positions).reverse();
  return translations.map((text) => withConversions(text, () => forms.pop() as string));
}

/** Anonymous fields come back numbered within their sentence. They keep numbers, through the whole text, if their order changed. */
export function numberFields(sources: readonly string[], translations: readonly string[]): readonly string[] {
  const counts = sources.map((text) => (text.includes('{') ? conversionsOf(text, isField).length : 0));
  if (!counts.some(Boolean)) return translations;
  const isNumbered: Test = (form) => NUMBERED_FIELD.test(form);
  let first = 0;
  const fields = translations.flatMap((text, sentence) => {
    const own = conversionsOf(text, isNumbered).map((form, index) => ({
      form,
      number: first + Number(NUMBERED_FIELD.exec(form)?.[1] || index),
    }));
    first += counts[sentence];
    return own;
  });
  const isInOrder = fields.every(({ number }, index) => number === index);
  const forms = fields
    .map(({ form, number }) => form.replace(NUMBERED_FIELD, isInOrder ? '{' : `{${number}`))
    .reverse();
  return translations.map((text) => withConversions(text, () => forms.pop() as string, isNumbered));
}
