import { mix } from '../../base/hash.js';
import { powerOfTwo } from '../../base/packed.js';

const MAX_WEIGHTS = 1 << 20;
const WEIGHTS_PER_EXAMPLE = 64;
const MAX_FEATURES = 32;

export type PackedLinear = { weights: Float32Array };

export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** A linear model over hashed features, trained by AdaGrad. List a case's features, then sum them or move them. */
export class Linear {
  private readonly features = new Int32Array(MAX_FEATURES);
  private count = 0;
  private squares: Float32Array | undefined;

  constructor(readonly packed: PackedLinear) {}

  static untrained(examples: number): Linear {
    return new Linear({
      weights: new Float32Array(Math.min(MAX_WEIGHTS, powerOfTwo(1024 + examples * WEIGHTS_PER_EXAMPLE))),
    });
  }

  clear(): void {
    this.count = 0;
  }

  /** A feature is told from others by its values and by its place in the list. */
  note(first: number, second: number, third = 0): void {
    this.features[this.count] = mix(mix(mix(this.count, first), second), third) & (this.packed.weights.length - 1);
    this.count++;
  }

  sum(): number {
    const { weights } = this.packed;
    let sum = 0;
    for (let index = 0; index < this.count; index++) sum += weights[this.features[index]];
    return sum;
  }

  step(error: number, rate: number): void {
    const { weights } = this.packed;
    this.squares ??= new Float32Array(weights.length).fill(1);
    const { squares, features } = this;
    for (let index = 0; index < this.count; index++) {
      squares[features[index]] += error * error;
      weights[features[index]] += (rate * error) / Math.sqrt(squares[features[index]]);
    }
  }
}
