/** Whether two files with equally many lines really go line by line, judged by lengths and numbers. */

import { InputError } from '../../base/errors.js';
import { append } from '../../base/maps.js';
import type { Draft } from '../../tree/example.js';

/** Pairs are judged this many at a time. */
const STRETCH = 40;
/** Real corpora have a slip here and there, so a file is refused only for this share of its stretches. */
const PLAIN_SHARE = 0.25;
/** So many numbers in the wrong line are no chance, if they are this share of all. */
const [STRAY_NUMBERS, STRAY_SHARE] = [3, 0.3];
const NUMBER = /\d[\d,.]*\d/g;
const SHIFTS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
/** The correlation of lengths is above the first for any true translation, and below the second for unrelated lines. */
const [RELATED, UNRELATED] = [0.5, 0.15];
/** How many standard errors better a shift must fit. */
const BETTER = 3;
const FEWEST_PAIRS = 6;
/** Lengths say nothing of words and labels, or of lines that are all about as long: in mean length, and spread of its log. */
const [SENTENCE_LENGTH, VARIED] = [25, 0.35];

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function covariance(a: readonly number[], b: readonly number[]): number {
  return mean(a.map((value, index) => value * b[index])) - mean(a) * mean(b);
}

/** Of each value with the one that comes `shift` places later in the other list. */
function correlation(first: readonly number[], second: readonly number[], shift: number): number {
  if (shift < 0) return correlation(second, first, -shift);
  const [a, b] = [first.slice(0, first.length - shift), second.slice(shift)];
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

/** The line of each number that is in just one. */
function placesOfNumbers(texts: readonly string[]): Map<string, number> {
  const places = new Map<string, number[]>();
  for (const [line, text] of texts.entries()) {
    const numbers = text.normalize('NFKC').match(NUMBER) ?? [];
    for (const digits of new Set(numbers.map((number) => number.replace(/\D/g, '')))) append(places, digits, line);
  }
  return new Map([...places].flatMap(([number, lines]) => (lines.length === 1 ? [[number, lines[0]]] : [])));
}

function isOutOfStep(stretch: readonly Draft[]): boolean {
  const sides = [stretch.map(({ source }) => source.text), stretch.map(({ target }) => target.text)];
  const [own, other] = sides.map(placesOfNumbers);
  const shared = [...own].filter(([number]) => other.has(number));
  const stray = shared.filter(([number, line]) => other.get(number) !== line).length;
  if (shared.length >= STRAY_NUMBERS && !stray) return false;
  if (stray >= STRAY_NUMBERS && stray >= STRAY_SHARE * shared.length) return true;
  const [a, b] = sides.map((texts) => texts.map(({ length }) => Math.log(length + 1)));
  const inStep = correlation(a, b, 0);
  if (!(inStep < RELATED)) return false;
  const fitsBetter = (shift: number): boolean => {
    const count = stretch.length - Math.abs(shift);
    // Fisher's test of two correlations.
    return (
      count >= FEWEST_PAIRS &&
      (Math.atanh(correlation(a, b, shift)) - Math.atanh(Math.max(0, inStep))) * Math.sqrt((count - 3) / 2) > BETTER
    );
  };
  const areSentences = Math.exp(Math.max(mean(a), mean(b))) > SENTENCE_LENGTH;
  const areVaried = [a, b].every((logs) => covariance(logs, logs) > VARIED ** 2);
  return SHIFTS.some(fitsBetter) || (stretch.length === STRETCH && areSentences && areVaried && inStep < UNRELATED);
}

/**
 * Passes pairs on, and at their end refuses them if blank lines have pushed one file down: both have equally many
 * texts, but that one's end later.
 */
export async function* checkBlanks(drafts: AsyncIterable<Draft>, files: readonly string[]): AsyncGenerator<Draft> {
  /** How many more texts the first file has had, and the blank line since which they have differed. */
  let lead = 0;
  let blank: { file: string; line?: number } | undefined;
  let hasShiftedPair = false;
  let endsShifted = false;
  for await (const draft of drafts) {
    const step = Number(Boolean(draft.source.text)) - Number(Boolean(draft.target.text));
    if (!lead) [blank, hasShiftedPair] = [{ file: files[step > 0 ? 1 : 0], line: draft.line }, false];
    else if (!step) hasShiftedPair = true;
    lead += step;
    endsShifted = hasShiftedPair && !lead;
    yield draft;
  }
  if (!endsShifted) return;
  const cause = 'this line is blank and the other file has text there, so the lines after it seem to be out of step';
  throw new InputError(`${cause}; remove it, or give --assume-aligned`, { ...blank, code: 'unaligned' });
}

/** Passes pairs on, and at their end refuses them if they are plainly not each other's translations. */
export async function* checkInStep(drafts: AsyncIterable<Draft>, files: readonly string[]): AsyncGenerator<Draft> {
  let stretch: Draft[] = [];
  let [judged, faulty] = [0, 0];
  let first: Draft | undefined;
  const judge = (): void => {
    judged += stretch.length;
    if (isOutOfStep(stretch)) {
      faulty += stretch.length;
      first ??= stretch[0];
    }
    stretch = [];
  };
  for await (const draft of drafts) {
    if (draft.source.text && draft.target.text && stretch.push(draft) === STRETCH) judge();
    yield draft;
  }
  judge();
  if (!first || faulty < PLAIN_SHARE * judged) return;
  const cause = `in the ${STRETCH} lines from here, lengths and numbers show that this file and ${files[1]} do not go line by line`;
  const advice = 'pair their sentences with "treebank align", or give --assume-aligned';
  throw new InputError(`${cause}; ${advice}`, { file: files[0], line: first.line, code: 'unaligned' });
}
