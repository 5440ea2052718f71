import { accumulate, withRoom } from '../../../base/packed.js';
import { ENTRY, KEY } from './table.js';

/** A pile is made of blocks of this many numbers, so that it grows without being copied. */
const BLOCK = 256 * ENTRY;
const BLOCKS_IN_SLAB = 64;
/** A pile is sorted by this many more bits of its keys, which leaves few records to compare. */
const RUN_BITS = 14;

/** Records of `ENTRY` numbers, piled by the highest bits of their key. Each pile is small enough to sort in the cache. */
export class Piles {
  /** Where `add` has made room. */
  block = new Int32Array(0);
  /** After `sort`: the pile's records, and where each run of them starts. */
  sorted = new Int32Array(0);
  readonly runs: Int32Array;
  private readonly blocks: Int32Array<ArrayBuffer>[][];
  /** How much of each pile's last block is in use. */
  private readonly filled: Int32Array;
  private slab = new Int32Array(0);
  private readonly bits: number;
  private readonly runBits: number;

  /** `count` is a power of two, and at least 2. `expected` is roughly how many records there will be. */
  constructor(
    readonly count: number,
    expected: number,
  ) {
    this.bits = Math.log2(count);
    this.runBits = Math.min(RUN_BITS, Math.ceil(Math.log2(2 + expected / count)));
    this.runs = new Int32Array(2 ** this.runBits + 1);
    this.blocks = Array.from({ length: count }, () => []);
    this.filled = new Int32Array(count).fill(BLOCK);
  }

  /** Makes room for a record, and returns its place in `block`. */
  add(key: number): number {
    const pile = key >>> (32 - this.bits);
    const blocks = this.blocks[pile];
    if (this.filled[pile] === BLOCK) {
      if (!this.slab.length) this.slab = new Int32Array(BLOCK * BLOCKS_IN_SLAB);
      blocks.push(this.slab.subarray(0, BLOCK));
      this.slab = this.slab.subarray(BLOCK);
      this.filled[pile] = 0;
    }
    this.block = blocks[blocks.length - 1];
    this.filled[pile] += ENTRY;
    return this.filled[pile] - ENTRY;
  }

  /** A pile's records, oldest first. */
  blocksOf(pile: number): Int32Array[] {
    return this.blocks[pile].map((block, index, all) =>
      index === all.length - 1 ? block.subarray(0, this.filled[pile]) : block,
    );
  }

  /** Fills `sorted` and `runs`. Records of one run stay in the order of their arrival. */
  sort(pile: number): void {
    const { runs, bits, runBits } = this;
    const blocks = this.blocksOf(pile);
    const runOf = (key: number): number => (key << bits) >>> (32 - runBits);
    runs.fill(0);
    for (const block of blocks)
      for (let record = 0; record < block.length; record += ENTRY) runs[runOf(block[record + KEY]) + 1] += ENTRY;
    const next = accumulate(runs).slice();
    this.sorted = withRoom(this.sorted, runs[runs.length - 1]);
    const { sorted } = this;
    for (const block of blocks) {
      for (let record = 0; record < block.length; record += ENTRY) {
        const run = runOf(block[record + KEY]);
        for (let field = 0; field < ENTRY; field++) sorted[next[run] + field] = block[record + field];
        next[run] += ENTRY;
      }
    }
  }
}
