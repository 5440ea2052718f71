export const MAX_COUNT = 0xffff;

/** Counts hashes approximately, in fixed space, by their highest bits. */
export class Counter {
  private readonly counts: Uint16Array;
  private readonly shift: number;

  /** `size` is a power of two. */
  constructor(size: number) {
    this.counts = new Uint16Array(size);
    this.shift = Math.clz32(size) + 1;
  }

  add(hash: number, count: number): void {
    const slot = hash >>> this.shift;
    this.counts[slot] = Math.min(MAX_COUNT, this.counts[slot] + count);
  }

  get(hash: number): number {
    return this.counts[hash >>> this.shift];
  }
}
