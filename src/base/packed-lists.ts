/** Lists of unsigned integers in seven-bit digits. They are read where they lie, so opening a bank unpacks none of them. */
import { withRoom } from './packed.js';

/** `starts` has the first byte of each list, and the end of the last. */
export type PackedLists = { starts: Int32Array; digits: Uint8Array };

const DIGIT_BITS = 7;
const MORE = 1 << DIGIT_BITS;
const MOST_DIGITS = Math.ceil(32 / DIGIT_BITS);

export class ListWriter {
  private digits = new Uint8Array(0);
  private size = 0;

  add(number: number): void {
    if (this.size + MOST_DIGITS > this.digits.length) this.digits = withRoom(this.digits, this.size + MOST_DIGITS);
    let rest = number;
    for (; rest >>> DIGIT_BITS; rest >>>= DIGIT_BITS) this.digits[this.size++] = rest | MORE;
    this.digits[this.size++] = rest;
  }

  /** `write` adds the numbers of each list in turn. */
  pack(count: number, write: (list: number) => void): PackedLists {
    const starts = new Int32Array(count + 1);
    for (let list = 0; list < count; list++) {
      write(list);
      starts[list + 1] = this.size;
    }
    return { starts, digits: this.digits.slice(0, this.size) };
  }
}

export class ListReader {
  readonly count: number;
  private readonly starts: Int32Array;
  private readonly digits: Uint8Array;
  private at = 0;
  private end = 0;

  constructor({ starts, digits }: PackedLists) {
    this.starts = starts;
    this.digits = digits;
    this.count = starts.length - 1;
  }

  open(list: number): this {
    this.at = this.starts[list];
    this.end = this.starts[list + 1];
    return this;
  }

  get hasNext(): boolean {
    return this.at < this.end;
  }

  next(): number {
    let number = 0;
    for (let shift = 0, digit = MORE; digit >= MORE; shift += DIGIT_BITS) {
      digit = this.digits[this.at++];
      number |= (digit & (MORE - 1)) << shift;
    }
    return number;
  }
}
