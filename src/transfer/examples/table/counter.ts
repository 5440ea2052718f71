export const MAX_COUNT = 0xffff;

const QUEUE = 256;

/** Counts hashes approximately, in fixed space, by their highest bits. */
export class Counter {
  private readonly counts: Uint16Array;
  private readonly shift: number;
  private readonly queue = new Int32Array(QUEUE);
  private queued = 0;

  /** `size` is a power of two. */
  constructor(size: number) {
    this.counts = new Uint16Array(size);
    this.shift = Math.clz32(size) + 1;
  }

  add(hash: number, count: number): void {
    const slot = hash >>> this.shift;
    this.counts[slot] = Math.min(MAX_COUNT, this.counts[slot] + count);
  }

  /** Adds one, by the next `flush`. Many at a time let their cache misses overlap. */
  note(hash: number): void {
    this.queue[this.queued++] = hash;
    if (this.queued === QUEUE) this.flush();
  }

  flush(): void {
    while (this.queued) this.add(this.queue[--this.queued], 1);
  }

  get(hash: number): number {
    return this.counts[hash >>> this.shift];
  }
}
