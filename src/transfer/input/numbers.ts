/** Numbers that take several words, as in `two hundred and fifty` or `1.5 million`. They are translated by their value. */
import { CARRIED, NUMBER, UPOS_MASK, uposIndex } from '../../corpus/traits.js';
import type { Input } from './input.js';

export interface LongNumber {
  first: number;
  last: number;
  /** In plain digits. */
  value: string;
}

const HUNDRED = 100;
const SCALE = /^10{2,}$/;
const CONJUNCTION = uposIndex('CCONJ');

/** What may still be added after a word: units after tens, and anything smaller after a scale. */
const roomAfter = (value: string): number => (SCALE.test(value) ? Number(value) : /^[2-9]0$/.test(value) ? 10 : 0);

/** The longest number that starts at a word. Only that word may be in figures, and only the last an ordinal. */
function numberAt({ size, traits, descriptions }: Input, first: number): LongNumber {
  const isSpelt = (word: number): boolean => word < size && descriptions[word].inflection.startsWith('spelt');
  // `closed` holds the thousands and millions, and `open` what follows them.
  let [closed, open, ceiling] = [0, Number(descriptions[first].value), Infinity];
  let last = first;
  while (last + 1 < size && !descriptions[last].inflection.endsWith('ordinal')) {
    const room = isSpelt(last) ? roomAfter(descriptions[last].value) : 0;
    const isJoined = room >= HUNDRED && (traits[last + 1] & UPOS_MASK) === CONJUNCTION;
    const next = last + (isJoined || descriptions[last + 1].key === '-' ? 2 : 1);
    if (!isSpelt(next)) break;
    const value = Number(descriptions[next].value);
    // In `between two hundred and three hundred`, the conjunction joins two numbers.
    if (isJoined && isSpelt(next + 1) && Number(descriptions[next + 1].value) >= room) break;
    if (!SCALE.test(descriptions[next].value)) {
      if (!value || value >= room) break;
      open += value;
    } else if (isJoined || !open || open >= value || value >= ceiling) break;
    else if (value === HUNDRED) open *= value;
    else [closed, open, ceiling] = [closed + open * value, 0, value];
    last = next;
  }
  return { first, last, value: String(Math.round(closed + open)) };
}

export function longNumbersOf(input: Input): LongNumber[] {
  const numbers: LongNumber[] = [];
  for (let word = 0; input.language.spaced && word < input.size - 1; word++) {
    if (!(input.traits[word] & NUMBER) || input.traits[word + 1] & CARRIED) continue;
    if (!['spelt', 'figures'].includes(input.descriptions[word].inflection)) continue;
    const number = numberAt(input, word);
    if (number.last > word) numbers.push(number);
    word = number.last;
  }
  return numbers;
}
