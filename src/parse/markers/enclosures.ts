import { tally } from '../../base/maps.js';
import { type Tag, tagOf } from '../../language/tags.js';

const OPENING_BRACKETS = '([{（［【「『〈《';
const CLOSING_BRACKETS = ')]}）］】」』〉》';
/** Languages disagree on which quotation marks open and which close, so any may close any. */
const QUOTE = /^["'`«»‹›“”„‘’‚]$/;
const QUOTED = '"';

function bracketOf(form: string): Tag | undefined {
  if (form.length !== 1) return tagOf(form);
  if (OPENING_BRACKETS.includes(form)) return { name: form, opens: true };
  const closing = CLOSING_BRACKETS.indexOf(form);
  return closing < 0 ? undefined : { name: OPENING_BRACKETS[closing], opens: false };
}

/**
 * The positions of the brackets, quotation marks and tags that pair up, from closing to opening. Pairs nest. Only text
 * that comes already cut into words still has its tags.
 */
export function enclosures(forms: readonly string[], spaces: readonly boolean[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: { name: string; position: number }[] = [];
  const openCounts = new Map<string, number>();
  for (const [position, form] of forms.entries()) {
    const leansRight = spaces[position - 1] && !spaces[position] && /^[\p{L}\p{N}%]/u.test(forms[position + 1] ?? '');
    const mark = QUOTE.test(form)
      ? { name: QUOTED, opens: leansRight || open.at(-1)?.name !== QUOTED }
      : bracketOf(form);
    if (mark?.opens) {
      open.push({ name: mark.name, position });
      tally(openCounts, mark.name);
    } else if (mark && openCounts.get(mark.name)) {
      // Whatever was opened in between is never closed.
      const unwound = open.splice(open.findLastIndex(({ name }) => name === mark.name));
      for (const { name } of unwound) tally(openCounts, name, -1);
      pairs.set(position, unwound[0].position);
    }
  }
  return pairs;
}
