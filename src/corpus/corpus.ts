import { withRoom } from '../base/packed.js';
import { KINDS, type Kind, SIDES } from '../tree/example.js';
import type { Linking } from '../tree/units.js';
import { type PackedSide, Side } from './side.js';

export const EXAMPLE = KINDS.indexOf('example');
export const DICTIONARY = KINDS.indexOf('dictionary');
export const GLOSSARY = KINDS.indexOf('glossary');
export const PATTERN = KINDS.indexOf('pattern');

/** The examples from `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

export type PackedCorpus = { source: PackedSide; target: PackedSide; kinds: Uint8Array; rows: Int32Array };

/** A bank's examples in packed form, oldest first. An example is known here by its index. */
export class Corpus {
  readonly sides: readonly [Side, Side];
  /** Each example's index in `KINDS`. */
  kinds: Uint8Array;
  /** Each example's row in the store, ascending. */
  rows: Int32Array;

  constructor(packed?: PackedCorpus) {
    this.sides = [new Side(packed?.source), new Side(packed?.target)];
    this.kinds = packed?.kinds ?? new Uint8Array(0);
    this.rows = packed?.rows ?? new Int32Array(0);
  }

  get size(): number {
    return this.sides[0].size;
  }

  /** Completes the example whose sentences were just added to both sides, and returns its index. */
  close(kind: Kind, row: number): number {
    const example = this.size - 1;
    this.kinds = withRoom(this.kinds, this.size);
    this.rows = withRoom(this.rows, this.size);
    this.kinds[example] = KINDS.indexOf(kind);
    this.rows[example] = row;
    return example;
  }

  /** A window on an example's unit numbers. */
  linking(example: number): Linking {
    return [this.sides[0].slice('unit', example), this.sides[1].slice('unit', example)];
  }

  link(example: number, linking: Linking): void {
    for (const side of SIDES) this.sides[side].unit.set(linking[side], this.sides[side].starts[example]);
  }

  /** The example that a row holds, or -1. */
  exampleOf(row: number): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.rows[middle] < row) low = middle + 1;
      else high = middle;
    }
    return low < this.size && this.rows[low] === row ? low : -1;
  }

  /** The indexes of the whole sentences in a range, without dictionary and glossary entries. */
  sentences({ from, to }: Range = { from: 0, to: this.size }): number[] {
    const found: number[] = [];
    for (let example = from; example < to; example++) if (this.kinds[example] === EXAMPLE) found.push(example);
    return found;
  }

  pack(): PackedCorpus {
    const [source, target] = this.sides.map((side) => side.pack());
    return { source, target, kinds: this.kinds.slice(0, this.size), rows: this.rows.slice(0, this.size) };
  }
}
