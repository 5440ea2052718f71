/** What the page and the terminal both say of two compared treebanks. */
import type { Comparison, ConfusionKind, TreeDiff } from '../tree/compare.js';
import { counted } from './text.js';

export interface DiffOptions {
  /** Of the two treebanks, such as their files. */
  names?: [string, string];
}

export const CONFUSION_TITLES: [ConfusionKind, string][] = [
  ['deprel', 'Confused relations'],
  ['upos', 'Confused word classes'],
  ['head', 'Attached to different heads'],
];

/** How many confusions of each kind are listed. */
export const LISTED_CONFUSIONS = 8;
const LISTED_NUMBERS = 10;

/** The first few of some sentences' numbers. */
export function listedNumbers(numbers: readonly number[]): string {
  return numbers.slice(0, LISTED_NUMBERS).join(', ') + (numbers.length > LISTED_NUMBERS ? ', …' : '');
}

/** Names a confusion, in a page's `data-group`. */
export function confusionGroup(kind: ConfusionKind, a: string, b: string): string {
  return [kind, a, b].map(encodeURIComponent).join('/');
}

/** Whether two sentences differ in more than spacing. */
export function isRespelt({ a, b }: TreeDiff): boolean {
  return a.text.replace(/\s/g, '') !== b.text.replace(/\s/g, '');
}

/** What the scores leave out, and what they take in though it is not quite the same. */
export function pairingNotes({ unpaired, differing, compared }: Comparison): string[] {
  if (!compared) return ['No sentence is in both, so nothing is scored.'];
  const note = (numbers: number[], verdict: string, reason: string): string[] =>
    numbers.length
      ? [`${verdict}: ${counted(numbers.length, 'sentence')} ${reason} (no. ${listedNumbers(numbers)}).`]
      : [];
  const respelt = differing.filter(isRespelt).map(({ number }) => number);
  return [
    ...unpaired.flatMap((numbers, side) => note(numbers, 'Not scored', `only in ${'AB'[side]}`)),
    ...note(
      respelt.sort((a, b) => a - b),
      'Scored',
      'whose text is not quite the same in B',
    ),
  ];
}
