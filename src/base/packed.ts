/** Packed data is named typed arrays: what a bank stores beside its examples, and what worker threads share. */

export const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array } as const;

export type NumberArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array;

export interface Packed {
  [name: string]: NumberArray | Packed;
}

type Maker<T> = new (source: number | ArrayBufferLike) => T;

/** The array itself if it holds `length` numbers, else a longer copy. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as Maker<T>)(Math.max(length, Math.ceil(array.length * 1.5)));
  grown.set(array);
  return grown;
}

/** Sets the first numbers of an array. For as few as one sentence has, calling `fill` takes longer than this. */
export function fillInts(array: Int32Array, value: number, count: number): void {
  for (let index = 0; index < count; index++) array[index] = value;
}

/** The same data in shared memory, so that posting it to a thread copies nothing. */
export function shared<T extends Packed>(packed: T): T {
  const copy = (value: NumberArray | Packed): NumberArray | Packed => {
    if (!ArrayBuffer.isView(value)) return shared(value);
    if (value.buffer instanceof SharedArrayBuffer) return value;
    const array = new (value.constructor as Maker<NumberArray>)(new SharedArrayBuffer(value.byteLength));
    array.set(value);
    return array;
  };
  return Object.fromEntries(Object.entries(packed).map(([name, value]) => [name, copy(value)])) as T;
}

/** Turns counts, held one place to the right, into the offsets at which each group starts. */
export function accumulate(counts: Int32Array): Int32Array {
  for (let index = 1; index < counts.length; index++) counts[index] += counts[index - 1];
  return counts;
}

/** The smallest power of two that is at least `size`. */
export function powerOfTwo(size: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(size, 2)));
}
