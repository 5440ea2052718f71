import { mix } from './hash.js';
import { powerOfTwo } from './packed.js';

const FIRST = 0;
const SECOND = 1;
/** One more than the pair's number, so that 0 marks a free slot. */
const NUMBER = 2;
const SLOT = 3;
const MAX_LOAD = 0.6;
const SPARSEST = 32;

/** Numbers pairs of integers from 0, in the order in which they are first seen. */
export class PairTable {
  size = 0;
  private slots: Int32Array;
  private mask: number;
  private readonly firstMask: number;

  constructor(expected = 256) {
    this.mask = powerOfTwo(expected / MAX_LOAD) - 1;
    this.firstMask = this.mask;
    this.slots = new Int32Array((this.mask + 1) * SLOT);
  }

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + NUMBER] - 1;
  }

  /** The pair's number. It equals the size before the call if the pair is new. */
  intern(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    const known = this.slots[slot + NUMBER];
    if (known) return known - 1;
    this.put(slot, first, second, ++this.size);
    if (this.size > this.mask * MAX_LOAD) this.grow();
    return this.size - 1;
  }

  forEach(visit: (first: number, second: number, number: number) => void): void {
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + NUMBER]) visit(slots[slot + FIRST], slots[slot + SECOND], slots[slot + NUMBER] - 1);
    }
  }

  /** A table that has proved far too large shrinks, or one long sentence would make every later clearing slow. */
  clear(): void {
    this.slots.fill(0, 0, (this.mask + 1) * SLOT);
    if (this.mask > this.firstMask && this.size * SPARSEST < this.mask) this.mask >>= 1;
    this.size = 0;
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    for (let index = mix(mix(0, first), second) & mask; ; index = (index + 1) & mask) {
      const slot = index * SLOT;
      if (!slots[slot + NUMBER] || (slots[slot + FIRST] === first && slots[slot + SECOND] === second)) return slot;
    }
  }

  private put(slot: number, first: number, second: number, stored: number): void {
    this.slots[slot + FIRST] = first;
    this.slots[slot + SECOND] = second;
    this.slots[slot + NUMBER] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.mask = this.mask * 2 + 1;
    this.slots = new Int32Array((this.mask + 1) * SLOT);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      const first = old[slot + FIRST];
      const second = old[slot + SECOND];
      if (old[slot + NUMBER]) this.put(this.slotOf(first, second), first, second, old[slot + NUMBER]);
    }
  }
}
