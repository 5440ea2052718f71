/** The translator's match percentage: word-level edit similarity to the source of the nearest example. */

import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { languageFor } from '../language/index.js';
import { isRecalled, recaller } from '../translate/recall.js';
import { type Example, PARTS } from '../tree/example.js';
import { facing } from '../tree/facing.js';
import type { Sentence } from '../tree/sentence.js';

/** The bands of translators' quotes, each with the lowest percentage in it. */
export const BANDS = [
  { name: '100%', least: 100 },
  { name: '95-99%', least: 95 },
  { name: '85-94%', least: 85 },
  { name: '75-84%', least: 75 },
  { name: '50-74%', least: 50 },
  { name: 'no match', least: 0 },
] as const;
export type Band = (typeof BANDS)[number]['name'];

export interface FuzzyMatch {
  /** A whole number. Only the very same text gets 100. */
  percent: number;
  /** The input's words, without punctuation. */
  words: number;
  /** In the direction of the input. */
  nearest?: { id: string; source: string; target: string };
}

export function bandOf(percent: number): Band {
  return (BANDS.find(({ least }) => percent >= least) ?? BANDS[BANDS.length - 1]).name;
}

function wordCount({ nodes }: Sentence): number {
  return nodes.filter(({ upos }) => upos !== 'PUNCT').length;
}

function levenshtein(a: readonly string[], b: readonly string[]): number {
  const row = Int32Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const word of a) {
    let diagonal = row[0]++;
    for (let column = 1; column <= b.length; column++) {
      const substituted = diagonal + Number(word !== b[column - 1]);
      diagonal = row[column];
      row[column] = Math.min(substituted, diagonal + 1, row[column - 1] + 1);
    }
  }
  return row[b.length];
}

/** The share of the longer sentence's words and marks that need no edit, ignoring case. */
export function matchPercent(input: Sentence, stored: Sentence): number {
  if (input.text.trim() === stored.text) return 100;
  const [a, b] = [input, stored].map(({ nodes }) => nodes.map(({ form }) => form.toLowerCase()));
  const longer = Math.max(a.length, b.length, 1);
  return Math.min(99, Math.floor((100 * (longer - levenshtein(a, b))) / longer));
}

/** The input's tree, and the ids of the examples worth comparing with it. */
function candidatesOf(
  bank: Bank,
  input: string | Sentence,
  from: string,
  context?: string,
): { source: Sentence; matches: { example: string }[] } {
  const text = (typeof input === 'string' ? input : input.text).trim();
  const side = bank.sideOf(from);
  const [stored] = bank.inspectStack((stack) =>
    recaller(stack, side, languageFor(bank.langs[side]), { context })(text),
  );
  const source = stored?.[PARTS[side]];
  if (source?.text === text) return { source, matches: [{ example: stored.id }] };
  try {
    return bank.match(input, { from, settings: {} });
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== 'too_large') throw error;
    return { source: typeof input === 'string' ? bank.parse(text, from) : input, matches: [] };
  }
}

/** The best of the nearest examples by tree edit distance. They are found with the default settings, always. */
export function fuzzyMatch(bank: Bank, input: string | Sentence, from: string, context?: string): FuzzyMatch {
  const { source, matches } = candidatesOf(bank, input, from, context);
  const side = bank.sideOf(from);
  const best: FuzzyMatch = { percent: 0, words: wordCount(source) };
  for (const match of matches) {
    const example: Example | undefined = bank.get(match.example);
    if (!example || !isRecalled(example)) continue;
    const { source: stored, target: translation } = facing(example, bank.langs[side]);
    const percent = matchPercent(source, stored);
    if (percent <= best.percent) continue;
    best.percent = percent;
    best.nearest = { id: example.id, source: stored.text, target: translation.text };
  }
  return best;
}
