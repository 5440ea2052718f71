import { withRoom } from '../base/packed.js';
import { PairTable } from '../base/pair-table.js';
import type { Corpus } from '../corpus/corpus.js';
import { STEM } from '../corpus/side.js';
import type { SideIndex } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';

/** The lexicon's counts over any set of examples. Unlike the packed lexicon, it can take an example out again. */
export class LinkCounts {
  /** By side and stem. */
  readonly occurrences: Int32Array[];
  readonly unlinked: Int32Array[];
  private readonly pairs = new PairTable();
  private counts = new Int32Array(0);

  constructor(
    private readonly corpus: Corpus,
    examples: Iterable<number>,
  ) {
    this.occurrences = corpus.sides.map(({ strings }) => new Int32Array(strings.size));
    this.unlinked = corpus.sides.map(({ strings }) => new Int32Array(strings.size));
    for (const example of examples) this.count(example, 1);
  }

  /** How often a stem of one side is linked to a stem of the other. */
  links(side: SideIndex, stem: number, partner: number): number {
    const pair = side ? this.pairs.find(partner, stem) : this.pairs.find(stem, partner);
    return pair < 0 ? 0 : this.counts[pair];
  }

  forEach(visit: (source: number, target: number, count: number) => void): void {
    this.pairs.forEach((source, target, pair) => {
      visit(source, target, this.counts[pair]);
    });
  }

  /** Reads the counts as the rest of the bank has them, so that an example cannot vouch for itself. */
  without<T>(example: number, read: () => T): T {
    this.count(example, -1);
    const result = read();
    this.count(example, 1);
    return result;
  }

  private count(example: number, step: number): void {
    const [source, target] = this.corpus.sides;
    this.corpus.sides.forEach((side, index) => {
      for (let token = side.starts[example]; token < side.starts[example + 1]; token++) {
        this.occurrences[index][side.field(token, STEM)] += step;
        if (side.unit[token] === UNLINKED) this.unlinked[index][side.field(token, STEM)] += step;
      }
    });
    for (let left = source.starts[example]; left < source.starts[example + 1]; left++) {
      if (source.unit[left] === UNLINKED) continue;
      for (let right = target.starts[example]; right < target.starts[example + 1]; right++) {
        if (target.unit[right] !== source.unit[left]) continue;
        const pair = this.pairs.intern(source.field(left, STEM), target.field(right, STEM));
        this.counts = withRoom(this.counts, pair + 1);
        this.counts[pair] += step;
      }
    }
  }
}
