/** gettext's `Plural-Forms`, and which source text each msgstr of a plural entry translates. */

import jsep from 'jsep';
import { parseTag } from '../../base/language-tags.js';
import { opaqueSpans } from '../../language/placeholders.js';

/** No formula in use tells larger counts from these, but for the millions of Breton and French. */
const COUNTS = [...Array(1000).keys(), 1_000_000];
const MAX_FORMS = 9;
const MAX_FORMULA_LENGTH = 2000;
const DECLARATION = /nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+)/;

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '||': (a, b) => Boolean(a || b),
  '&&': (a, b) => Boolean(a && b),
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
};

/** As C would. */
function evaluate(expression: jsep.Expression, n: number): number {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
  if (node.type === 'Identifier' && node.name === 'n') return n;
  if (node.type === 'UnaryExpression' && node.operator === '!') return Number(!evaluate(node.argument, n));
  if (node.type === 'ConditionalExpression')
    return evaluate(evaluate(node.test, n) ? node.consequent : node.alternate, n);
  if (node.type === 'BinaryExpression' && node.operator in OPERATORS)
    return Number(OPERATORS[node.operator](evaluate(node.left, n), evaluate(node.right, n)));
  throw new SyntaxError('not a plural formula');
}

export interface PluralRule {
  /** The value of the header field. */
  declaration: string;
  /** For each msgstr, the counts that take it, ascending. A form for fractions has none. */
  counts: number[][];
  /** The form for a count of one. */
  singular: number;
  /** The form that most counts take. */
  general: number;
}

/** Nothing for a template's blank, or a formula that gettext would reject. */
export function parsePluralRule(declaration = ''): PluralRule | undefined {
  const [, size, formula] = DECLARATION.exec(declaration) ?? [];
  if (!formula || Number(size) > MAX_FORMS || formula.length > MAX_FORMULA_LENGTH) return undefined;
  let forms: number[];
  try {
    const expression = jsep(formula);
    forms = COUNTS.map((n) => evaluate(expression, n));
  } catch {
    return undefined;
  }
  const counts = Array.from({ length: Number(size) }, (_, form) => COUNTS.filter((_, at) => forms[at] === form));
  if (counts.flat().length < COUNTS.length) return undefined;
  const general = counts.reduce((most, { length }, form) => (length > counts[most].length ? form : most), 0);
  return { declaration, counts, singular: forms[1], general };
}

/** The rule that gettext's catalogues usually have for a language. */
export async function usualPluralRule(tag: string): Promise<PluralRule | undefined> {
  const lang = parseTag(tag).language;
  const { hasLang, getFormula, getNPlurals } = (await import('plural-forms')).default;
  if (!hasLang(lang)) return undefined;
  // A few of the library's formulas are spelt as in JavaScript.
  const formula = getFormula(lang).replace(/([!=]=)=/g, '$1');
  return parsePluralRule(`nplurals=${getNPlurals(lang)}; plural=${formula};`);
}

/** The rule that gettext takes when a catalogue has none, or for an entry with one msgstr, the only one that can be. */
export function fallbackPluralRule(size: number): PluralRule | undefined {
  return FALLBACKS[size - 1];
}

const FALLBACKS = ['nplurals=1; plural=0;', 'nplurals=2; plural=n != 1;'].map(parsePluralRule);

/** What a msgstr translates. */
export interface FormSource {
  text: string;
  context?: string;
}

/**
 * The singular form translates the msgid, and the general one the msgid_plural. Any other form translates the
 * msgid_plural too, in a context that names its least count (`n=2`), since catalogues number the same forms differently.
 */
export function formSources([one, many]: string[], context: string | undefined, rule: PluralRule): FormSource[] {
  return rule.counts.map((counts, form) => {
    if (form === rule.general) return { text: many, context };
    const least = counts.find((n) => n > 1);
    // Where the singular serves 21 too, "One file" cannot stand for it.
    const fits = least === undefined || opaqueSpans(one).length === opaqueSpans(many).length;
    if (form === rule.singular && fits) return { text: one, context };
    const name = counts.length ? `n=${least ?? counts[0]}` : `plural form ${form}`;
    return { text: many, context: context ? `${context}, ${name}` : name };
  });
}
