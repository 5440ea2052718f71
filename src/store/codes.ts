/** Ways to store an array in fewer bytes. Each is undone about as fast as the bytes that it saves would be read. */
import type { NumberArray } from '../base/packed.js';
import { ListReader, ListWriter, type PackedLists } from '../base/packed-lists.js';
import { PairTable } from '../base/pair-table.js';

interface Code {
  /** Nothing for an array that it does not suit. */
  shrink(array: NumberArray): NumberArray[] | undefined;
  /** `into` holds zeros. */
  expand(parts: NumberArray[], into: NumberArray): void;
}

/** Arrays are expanded in runs of this length. V8 compiles a function that is called often sooner than one long loop. */
const RUN = 4096;

const narrow: Code = {
  shrink(array) {
    if (!(array instanceof Int32Array || array instanceof Int16Array)) return undefined;
    let [lowest, highest] = [0, 0];
    for (let index = 0; index < array.length && highest <= 0xffff; index++) {
      lowest = Math.min(lowest, array[index]);
      highest = Math.max(highest, array[index]);
    }
    if (lowest >= -0x80 && highest < 0x80) return [new Int8Array(array)];
    return lowest === 0 && highest <= 0xffff ? [new Uint16Array(array)] : undefined;
  },
  expand([values], into) {
    // Widening straight into shared memory is several times slower.
    const wide = into.slice(0, RUN);
    for (let start = 0; start < into.length; start += RUN) {
      wide.set(values.subarray(start, start + RUN));
      into.set(wide.subarray(0, into.length - start), start);
    }
  },
};

const PALETTE_SIZE = 1 << 16;

function lookUpRun(values: NumberArray, indexes: NumberArray, into: NumberArray, start: number): void {
  const end = Math.min(into.length, start + RUN);
  for (let index = start; index < end; index++) into[index] = values[indexes[index]];
}

const palette: Code = {
  shrink(array) {
    if (!(array instanceof Int32Array)) return undefined;
    const [seen, values, indexes] = [new PairTable(), new Int32Array(PALETTE_SIZE), new Uint16Array(array.length)];
    for (let index = 0; index < array.length; index++) {
      indexes[index] = seen.intern(array[index], 0);
      if (seen.size > PALETTE_SIZE) return undefined;
      values[indexes[index]] = array[index];
    }
    return [values.slice(0, seen.size), indexes];
  },
  expand([values, indexes], into) {
    for (let start = 0; start < into.length; start += RUN) lookUpRun(values, indexes, into, start);
  },
};

function sumRun(steps: ListReader, into: NumberArray, start: number): void {
  const end = Math.min(into.length, start + RUN);
  for (let index = start, sum = start ? into[start - 1] : 0; index < end; index++) {
    sum = (sum + steps.next()) | 0;
    into[index] = sum;
  }
}

/** Each number as its difference from the one before, which suits offsets. */
const steps: Code = {
  shrink(array) {
    if (!(array instanceof Int32Array) || array.some((number, index) => index > 0 && number < array[index - 1]))
      return undefined;
    const writer = new ListWriter();
    const { starts, digits } = writer.pack(1, () => {
      for (let index = 0; index < array.length; index++) writer.add(array[index] - (index ? array[index - 1] : 0));
    });
    return [starts, digits];
  },
  expand([starts, digits], into) {
    const reader = new ListReader({ starts, digits } as PackedLists).open(0);
    for (let start = 0; start < into.length; start += RUN) sumRun(reader, into, start);
  },
};

const BLOCK = 64;

/** Without its blocks of zeros, such as the rows of a model that were never used. */
const blocks: Code = {
  shrink(array) {
    if (!(array instanceof Int8Array)) return undefined;
    const [starts, values] = [[] as number[], new Int8Array(array.length)];
    let size = 0;
    for (let start = 0; start < array.length; start += BLOCK) {
      const block = array.subarray(start, start + BLOCK);
      if (!block.some(Boolean)) continue;
      values.set(block, size);
      size += block.length;
      starts.push(start);
    }
    return [Int32Array.from(starts), values.subarray(0, size)];
  },
  expand([starts, values], into) {
    for (let first = 0, last = 0; first < starts.length; first = ++last) {
      while (starts[last + 1] === starts[last] + BLOCK) last++;
      into.set(values.subarray(first * BLOCK, (last + 1) * BLOCK), starts[first]);
    }
  },
};

/** The fastest first. Banks store these names. */
export const CODES = { narrow, blocks, palette, steps };
export type CodeName = keyof typeof CODES;

const SMALLEST = 1024;
/** A code must leave at most this share of the bytes; and one that leaves this few needs no rival. */
const [WORTHWHILE, ENOUGH] = [0.8, 0.55];

interface Shrunk {
  code: CodeName;
  parts: NumberArray[];
}

/** The code that suits an array, if any does, and what it makes of it. */
export function shrunk(array: NumberArray): Shrunk | undefined {
  if (array.length < SMALLEST) return undefined;
  let best: Shrunk | undefined;
  let fewest = WORTHWHILE * array.byteLength;
  for (const code of Object.keys(CODES) as CodeName[]) {
    const parts = CODES[code].shrink(array);
    const bytes = parts?.reduce((sum, { byteLength }) => sum + byteLength, 0) ?? Infinity;
    if (parts && bytes < fewest) [best, fewest] = [{ code, parts }, bytes];
    if (fewest <= ENOUGH * array.byteLength) break;
  }
  return best;
}
