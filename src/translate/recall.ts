/** Which of a text's stored translations is used. */
import type { Store } from '../store/store.js';
import type { Example, SideIndex } from '../tree/example.js';

const timeOf = ({ date }: Example): number => Date.parse(date ?? '');

/** Of examples in the order of import, the last first; but one that another is dated later than comes after the rest. */
export function newestFirst(examples: readonly Example[]): Example[] {
  const latest = examples.reduce((time, example) => Math.max(time, timeOf(example) || time), -Infinity);
  const isSuperseded = (example: Example): number => Number(timeOf(example) < latest);
  return examples.toReversed().sort((a, b) => isSuperseded(a) - isSuperseded(b));
}

export interface Recall {
  context?: string;
  exclude?: readonly string[];
}

/**
 * Returns a function that gives a text's stored translations, best first: those with the same context (or none, for
 * none) before the others, then glossary terms before examples, then the newest. A dictionary only lists senses.
 */
export function recaller(store: Store, from: SideIndex, { context, exclude }: Recall): (text: string) => Example[] {
  const excluded = new Set(exclude);
  const rankOf = (example: Example): number =>
    ((example.context ?? '') === (context ?? '') ? 0 : 2) + (example.kind === 'glossary' ? 0 : 1);
  return (text) => {
    const rows = store.withText(from, text);
    if (!rows.length) return [];
    const ranks: Example[][] = [[], [], [], []];
    for (const { example } of rows)
      if (example.kind !== 'dictionary' && !excluded.has(example.id)) ranks[rankOf(example)].push(example);
    return ranks.flatMap(newestFirst);
  };
}
