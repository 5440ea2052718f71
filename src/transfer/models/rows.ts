import { startKernel } from '../../base/kernels.js';

/** See `kernel.as.ts`. */
export interface Kernel {
  configure(width: number, listAddress: number, squaresAddress: number): void;
  dot(first: number, second: number): number;
  add(target: number, source: number, factor: number): void;
  sum(target: number, first: number, count: number, factor: number): void;
  step(gradient: number, first: number, count: number, rate: number): void;
  activate(first: number, second: number, third: number): void;
  predict(
    summed: number,
    count: number,
    second: number,
    third: number,
    firstOutput: number,
    secondOutput: number,
  ): void;
  learn(output: number, label: number, offset: number, rate: number): void;
  learnAgainst(first: number, count: number, offset: number, rate: number): void;
  spread(first: number, second: number, third: number): void;
}

/** The row that `activate` fills. The next holds its gradient. */
export const HIDDEN = 0;
/** A model's own working rows start here. */
export const FIRST_WORKING_ROW = 2;

/** Parameters at a byte each, with a scale for each row. */
export type PackedRows = { values: Int8Array; scales: Float32Array };

const LIST_ROOM = 1 << 14;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const LARGEST_BYTE = 127;

/**
 * A model's parameter rows in the kernel's memory, after its working rows. A parameter enters on first use, from the
 * packed model that threads share or as random numbers, so only the rows in use take memory.
 */
export class Rows {
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  /** Row numbers for `sum` and `step`. */
  readonly list: Int32Array;
  private readonly rowOf: Int32Array;
  private used: number;

  constructor(
    readonly width: number,
    workingRows: number,
    parameters: number,
    private readonly start: PackedRows | (() => number),
  ) {
    const rows = workingRows + parameters;
    const listAddress = rows * width * BYTES;
    const squaresAddress = listAddress + LIST_ROOM * BYTES;
    const { kernel, buffer } = startKernel<Kernel>('model', squaresAddress + rows * BYTES);
    this.kernel = kernel;
    this.kernel.configure(width, listAddress, squaresAddress);
    this.floats = new Float32Array(buffer, 0, rows * width);
    this.list = new Int32Array(buffer, listAddress, LIST_ROOM);
    this.rowOf = new Int32Array(parameters);
    this.used = workingRows;
  }

  row(parameter: number): number {
    return this.rowOf[parameter] || this.enter(parameter);
  }

  pack(): PackedRows {
    const { width, floats, rowOf } = this;
    const values = new Int8Array(rowOf.length * width);
    const scales = new Float32Array(rowOf.length);
    rowOf.forEach((row, parameter) => {
      let largest = 0;
      for (let unit = 0; row && unit < width; unit++) largest = Math.max(largest, Math.abs(floats[row * width + unit]));
      scales[parameter] = largest / LARGEST_BYTE;
      for (let unit = 0; largest && unit < width; unit++) {
        values[parameter * width + unit] = Math.round(floats[row * width + unit] / scales[parameter]);
      }
    });
    return { values, scales };
  }

  private enter(parameter: number): number {
    const { width, floats, start } = this;
    const offset = this.used * width;
    if (typeof start === 'function') for (let unit = 0; unit < width; unit++) floats[offset + unit] = start();
    else {
      const { values } = start;
      const scale = start.scales[parameter];
      for (let unit = 0; unit < width; unit++) floats[offset + unit] = values[parameter * width + unit] * scale;
    }
    this.rowOf[parameter] = this.used;
    return this.used++;
  }
}
