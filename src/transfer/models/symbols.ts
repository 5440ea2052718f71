import type { Corpus } from '../../corpus/corpus.js';
import { NEUTRAL, STEM } from '../../corpus/side.js';
import { SHAPES, shapeOf } from '../../corpus/traits.js';
import type { SideIndex } from '../../tree/example.js';

/** Models see a word as a symbol: its rank by frequency or, past the ranks that a model has room for, its shape. */
export const NO_SYMBOL = 0;
export const START = 1;
export const END = 2;
const FIRST_SHAPE = 3;
export const FIRST_WORD = FIRST_SHAPE + SHAPES;

/** A word seen once stands for the words of its shape that were never seen. */
const LEAST_COUNT = 2;
const UNRANKED = 2 ** 30;

/** For each string of a side, its rank as a key and as a stem; and how many of each have one. */
export type Ranks = { keys: Int32Array; stems: Int32Array; sizes: Int32Array };

export function rankWords(corpus: Corpus, index: SideIndex): Ranks {
  const side = corpus.sides[index];
  const sentences = corpus.sentences();
  const sizes = new Int32Array(2);
  const [keys, stems] = [NEUTRAL, STEM].map((field, which) => {
    const counts = new Int32Array(side.strings.size);
    for (const example of sentences) {
      for (let token = side.starts[example]; token < side.starts[example + 1]; token++)
        counts[side.field(token, field)]++;
    }
    const common = counts.map((_, id) => id).filter((id) => counts[id] >= LEAST_COUNT);
    const ranks = new Int32Array(counts.length).fill(UNRANKED);
    for (const [rank, id] of common.sort((a, b) => counts[b] - counts[a] || a - b).entries()) ranks[id] = rank;
    sizes[which] = common.length;
    return ranks;
  });
  return { keys, stems, sizes };
}

/** The symbol of a string, which may be one that was added after ranking. */
export function symbolOf(ranks: Int32Array, id: number, traits: number, room = UNRANKED): number {
  return id < ranks.length && ranks[id] < room ? FIRST_WORD + ranks[id] : FIRST_SHAPE + shapeOf(traits);
}
