/** A number in figures that the other side of a pair has in no form: in its own convention, in words, or as a month. */
import { type Edit, spliced } from '../../base/strings.js';
import { monthNumber } from '../../language/months.js';
import { valuesIn } from '../../language/values.js';
import { difference, type Fault } from './fault.js';
import type { Prose } from './prose.js';

const FIGURE = /\d+(?:[.,'’]\d+| \d{3}(?!\d))*/g;
const GROUP = /\d+/g;
const CLOCK = /\d:\d\d|\d ?(?:[ap]\.?m\b|h\b|時|Uhr)/i;
const HALF_DAY = 12;
/** `a`, `single`, `twice`, `both` and `none` are often written in figures. */
const MOST_UNSAID = 2;

const plain = (digits: string): string => digits.replace(/^0+(?=\d)/, '');
const groupsOf = (text: string): string[] => (text.match(GROUP) ?? []).map(plain);
const significant = (value: string): string => value.replace(/\D/g, '').replace(/^0+|0+$/g, '');

/** The text with its dates and shares as they are in any language. */
function neutralText({ text, language }: Prose): string {
  const edits: Edit[] = [];
  for (const found of valuesIn(text, language).sort((a, b) => a.start - b.start || b.end - a.end)) {
    if ('value' in found && found.start >= (edits.at(-1)?.end ?? 0)) edits.push({ ...found, text: found.value.text });
  }
  return spliced(text, edits);
}

/** Every value that a text may be saying. */
function valuesOf({ text, words, language }: Prose): Set<string> {
  const values = new Set([...groupsOf(text), ...(text.match(FIGURE) ?? []).map((figure) => figure.replace(/\D/g, ''))]);
  for (const word of words) {
    const [value, month] = [language.numberValue(word), monthNumber(word, language)];
    if (value) values.add(value);
    if (month) values.add(String(month));
  }
  return values;
}

function unexplained(side: Prose, other: Prose): string[] {
  const groups = new Set([neutralText(other), other.text].flatMap(groupsOf));
  const open = (neutralText(side).match(FIGURE) ?? []).filter(
    (figure) => !groupsOf(figure).every((group) => groups.has(group)),
  );
  if (!open.length) return [];
  const values = valuesOf(other);
  const isScaled = [side, other].some(({ words, language }) =>
    words.some((word) => !/^[\d.,]+$/.test(word.form) && /00$/.test(language.numberValue(word) ?? '')),
  );
  const digits = new Set(isScaled ? [...values].map(significant) : []);
  const isTime = CLOCK.test(side.text) && CLOCK.test(other.text);
  return open.filter((figure) => {
    const value = plain(figure.replace(/\D/g, ''));
    const hours = isTime ? [0, -HALF_DAY, HALF_DAY].map((shift) => String(Number(value) + shift)) : [];
    return !(
      values.has(value) ||
      digits.has(significant(figure)) ||
      hours.some((hour) => values.has(hour)) ||
      (isTime && value === '0')
    );
  });
}

export function numberFaults(source: Prose, target: Prose): Fault[] {
  const [lacked, added] = [unexplained(source, target), unexplained(target, source)];
  const isIdiom = lacked.length
    ? !added.length && lacked.every((figure) => figure === '1')
    : added.every((figure) => Number(figure) <= MOST_UNSAID);
  return isIdiom ? [] : difference('number', lacked, added);
}
