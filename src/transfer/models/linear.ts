import { mix } from '../../base/hash.js';
import { powerOfTwo } from '../../base/packed.js';

const MAX_WEIGHTS = 1 << 20;
const WEIGHTS_PER_EXAMPLE = 64;
const MAX_FEATURES = 32;

/** Weights at a byte each, in steps of `STEP`. */
export type PackedLinear = { weights: Int8Array };

const LARGEST_BYTE = 127;
/** The few weights past this are cut down to it, so that the others keep a fine step. */
const LARGEST_WEIGHT = 4;
const STEP = LARGEST_WEIGHT / LARGEST_BYTE;

export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** A linear model over hashed features, trained by AdaGrad. List a case's features, then sum them or move them. */
export class Linear {
  private readonly features = new Int32Array(MAX_FEATURES);
  private count = 0;
  private squares: Float32Array | undefined;

  private constructor(
    private readonly weights: Float32Array | Int8Array,
    private readonly scale: number,
  ) {}

  static untrained(examples: number): Linear {
    return new Linear(new Float32Array(Math.min(MAX_WEIGHTS, powerOfTwo(1024 + examples * WEIGHTS_PER_EXAMPLE))), 1);
  }

  static of({ weights }: PackedLinear): Linear {
    return new Linear(weights, STEP);
  }

  pack(): PackedLinear {
    const weights = new Int8Array(this.weights.length);
    for (let index = 0; index < weights.length; index++)
      weights[index] = Math.max(-LARGEST_BYTE, Math.min(LARGEST_BYTE, Math.round(this.weights[index] / STEP)));
    return { weights };
  }

  clear(): void {
    this.count = 0;
  }

  /** A feature is told from others by its values and by its place in the list. */
  note(first: number, second: number, third = 0): void {
    this.features[this.count] = mix(mix(mix(this.count, first), second), third) & (this.weights.length - 1);
    this.count++;
  }

  sum(): number {
    const { weights } = this;
    let sum = 0;
    for (let index = 0; index < this.count; index++) sum += weights[this.features[index]];
    return sum * this.scale;
  }

  step(error: number, rate: number): void {
    const { weights } = this;
    this.squares ??= new Float32Array(weights.length).fill(1);
    const { squares, features } = this;
    for (let index = 0; index < this.count; index++) {
      squares[features[index]] += error * error;
      weights[features[index]] += (rate * error) / Math.sqrt(squares[features[index]]);
    }
  }
}

/** A model that keeps all that it has learnt in one `Linear`. */
export abstract class LinearModel {
  constructor(protected readonly linear: Linear) {}
}
