/** Which of a text's stored translations is used. */
import type { Language } from '../language/language.js';
import { isSameSentence } from '../text/likeness.js';
import { plainText } from '../text/stretches.js';
import { type Example, otherSide, PARTS, type SideIndex, timeOf } from '../tree/example.js';
import type { Stack } from './stack.js';

/** Of examples in the order of import, the last first; but one that another is dated later than comes after the rest. */
function newestFirst(examples: readonly Example[]): Example[] {
  const latest = examples.reduce((time, example) => Math.max(time, timeOf(example) || time), -Infinity);
  const isSuperseded = (example: Example): number => Number(timeOf(example) < latest);
  return examples.toReversed().sort((a, b) => isSuperseded(a) - isSuperseded(b));
}

export interface Recall {
  context?: string;
  exclude?: readonly string[];
}

/** Whether an example is ever given as the translation of its text. A dictionary only lists senses. */
export const isRecalled = ({ kind, status, correction }: Example): boolean =>
  status !== 'forbidden' && (kind !== 'dictionary' || correction === true);

/** What comes first among translations in the same context. */
const PRECEDENCE: ((example: Example) => boolean | undefined)[] = [
  ({ correction }) => correction,
  ({ kind, status }) => kind === 'glossary' && status !== 'admitted',
  () => true,
];

/** Best first: those with the same context (or none, for none), then corrections, then glossary terms, then the newest. */
export function ranked(examples: readonly Example[], context = ''): Example[] {
  const ranks = Array.from({ length: 2 * PRECEDENCE.length }, (): Example[] => []);
  for (const example of examples.filter(isRecalled)) {
    const first = (example.context ?? '') === context ? 0 : PRECEDENCE.length;
    ranks[first + PRECEDENCE.findIndex((holds) => holds(example))].push(example);
  }
  return ranks.flatMap(newestFirst);
}

/**
 * Returns a function that gives a text's stored translations, best first: a higher bank's before a lower one's. Those
 * of a sentence that is typed differently count too, if they are corrections or the very text has none.
 */
export function recaller(
  stack: Stack,
  from: SideIndex,
  language: Language,
  { context, exclude }: Recall,
): (text: string) => Example[] {
  const excluded = new Set(exclude);
  const textOf = (example: Example, side = from): string => example[PARTS[side]].text;
  return (text) => {
    const plain = plainText(text, language);
    const isWanted = (example: Example): boolean =>
      !excluded.has(example.id) &&
      (textOf(example) === text ||
        ((example.kind === 'example' || example.correction === true) &&
          isSameSentence(plain, textOf(example), textOf(example, otherSide(from)), language)));
    const found = stack.withLetters(from, plain === text ? [text] : [text, plain]).flatMap((examples) => {
      const all = examples.length ? ranked(examples.filter(isWanted), context) : [];
      const isFirst = (example: Example): number => Number(example.correction === true || textOf(example) === text);
      return all.sort((a, b) => isFirst(b) - isFirst(a));
    });
    return found.filter((example) => textOf(example) === textOf(found[0]));
  };
}
