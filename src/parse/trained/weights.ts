import { startKernel } from '../../base/kernels.js';

/** The bytes after the weights, for `reserve`. */
const WORKING_SPACE = 1 << 16;
const ALIGNMENT = 16;
/** The most classes that a row may have. A table has this many bytes beyond the start of its last row. */
export const MAX_CLASSES = 112;

/** See `kernel.as.ts`. */
interface Kernel {
  locate(templates: number, count: number, rows: number, size: number): void;
  sum(rows: number, count: number, first: number, scores: number): void;
}

const CELL = Int32Array.BYTES_PER_ELEMENT;

/** A table of weights, a byte each, in the memory of a kernel of its own. A page of working space follows it. */
export class Weights {
  readonly kernel: Kernel;
  readonly cells: Int8Array;
  private free: number;

  constructor(initial: Int8Array) {
    this.free = Math.ceil(initial.length / ALIGNMENT) * ALIGNMENT;
    const { kernel, buffer } = startKernel<Kernel>('parser', this.free + WORKING_SPACE);
    this.kernel = kernel;
    this.cells = new Int8Array(buffer, 0, initial.length);
    this.cells.set(initial);
  }

  /** Integers that the kernel can reach, at their `byteOffset`. */
  reserve(count: number): Int32Array {
    const reserved = new Int32Array(this.cells.buffer, this.free, count);
    this.free += count * CELL;
    return reserved;
  }
}
