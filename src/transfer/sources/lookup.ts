import type { Entry, Reader } from '../examples/shelves.js';
import type { Problem } from '../problem.js';

/** What the bank has under a key, or in a stack what all its banks have. `keyOf` gives the key in a bank's own numbers. */
export function lookUp<Item>(
  problem: Problem,
  keyOf: (own: Problem) => number,
  reader: Reader<Item>,
  limit: number,
): readonly Entry<Item>[] {
  const { mixture, direction, isLive } = problem;
  return mixture
    ? mixture.entries(keyOf, reader, limit)
    : direction.shelves.entries(keyOf(problem), reader, limit, isLive);
}
