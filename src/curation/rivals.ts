/** Examples that share the text of one side: conflicting translations of a source, and paraphrases of a translation. */

import type { Snapshot } from '../bank/snapshot.js';
import { mix } from '../base/hash.js';
import { DICTIONARY } from '../corpus/corpus.js';
import { FORM, type Side, STEM } from '../corpus/side.js';
import type { Store } from '../store/store.js';
import { ranked } from '../translate/recall.js';
import { otherSide, PARTS, type SideIndex } from '../tree/example.js';
import { groupedBy, storedExample, tokensOf } from './listing.js';
import type { Suspect } from './suspect.js';

/** The share of two sentences' lemmas that only one of them has. */
function difference(side: Side, a: number, b: number): number {
  const [first, second] = [a, b].map(
    (example) => new Set(tokensOf(side, example).map((token) => side.field(token, STEM))),
  );
  return 1 - (2 * [...first].filter((stem) => second.has(stem)).length) / (first.size + second.size || 1);
}

/**
 * Of each group with one kind, context and text on the `shared` side, all but the one in use. `describe` is given that
 * one's id and its text on the other side. A dictionary lists senses, so its entries are never rivals.
 */
export function superseded(
  snapshot: Snapshot,
  store: Store,
  examples: number[],
  shared: SideIndex,
  describe: (id: string, text: string) => string,
): Suspect[] {
  const { sides, kinds } = snapshot.corpus;
  const hashOf = (example: number): number =>
    tokensOf(sides[shared], example).reduce((hash, token) => mix(hash, sides[shared].field(token, FORM)), 0);
  const other = otherSide(shared);
  return groupedBy(
    examples.filter((example) => kinds[example] !== DICTIONARY),
    hashOf,
  )
    .filter((alike) => alike.length > 1)
    .flatMap((alike) =>
      groupedBy(
        alike.map((example) => ({ example, stored: storedExample(snapshot, store, example) })),
        ({ stored }) => JSON.stringify([stored.kind, stored.context ?? '', stored[PARTS[shared]].text]),
      ),
    )
    .flatMap((rivals) => {
      const [best] = ranked(rivals.map(({ stored }) => stored));
      const winner = rivals.find(({ stored }) => stored === best);
      if (!winner) return [];
      const reason = describe(winner.stored.id, winner.stored[PARTS[other]].text);
      return rivals
        .filter((rival) => rival !== winner)
        .map(({ example }) => ({
          example,
          score: difference(sides[other], example, winner.example),
          reasons: () => [reason],
          related: [winner.example],
        }));
    });
}
