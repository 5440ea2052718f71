import { withRoom } from '../../base/packed.js';
import type { View } from '../../corpus/view.js';

/**
 * Which spans of a sentence are pieces of its tree: a head with some of its dependents' subtrees, or a run of sibling
 * subtrees. A span's cell is at `start * width + end`.
 */
export class Pieces {
  width = 0;
  isPiece = new Uint8Array(0);
  private low = new Int32Array(0);
  private high = new Int32Array(0);
  private count = new Int32Array(0);

  load({ size, head }: View): this {
    this.reset(size);
    const { low, high, count } = this;
    for (let word = 0; word < size; word++) {
      for (let above = word; above >= 0; above = head[above]) {
        if (word < low[above]) low[above] = word;
        if (word >= high[above]) high[above] = word + 1;
        count[above]++;
      }
    }
    for (let word = 0; word < size; word++) {
      this.extend(head, word, word, word + 1);
      if (!this.isGapless(word)) continue;
      this.extend(head, head[word], low[word], high[word]);
    }
    return this;
  }

  private reset(size: number): void {
    this.width = size + 1;
    this.isPiece = withRoom(this.isPiece, this.width ** 2).fill(0, 0, this.width ** 2);
    this.low = withRoom(this.low, size);
    this.high = withRoom(this.high, size);
    this.count = withRoom(this.count, size).fill(0, 0, size);
    for (let word = 0; word < size; word++) {
      this.low[word] = word;
      this.high[word] = word + 1;
    }
  }

  private isGapless(word: number): boolean {
    return this.high[word] - this.low[word] === this.count[word];
  }

  /** Marks a span, and the spans made by adding on its right the family's head or one dependent's subtree after another. */
  private extend(head: Int32Array, family: number, start: number, firstEnd: number): void {
    for (let end = firstEnd; ; ) {
      this.isPiece[start * this.width + end] = 1;
      if (end === this.width - 1) return;
      let member = end;
      while (member >= 0 && member !== family && head[member] !== family) member = head[member];
      if (end === family) end++;
      else if (member >= 0 && member !== family && this.low[member] === end && this.isGapless(member))
        end = this.high[member];
      else return;
    }
  }
}
