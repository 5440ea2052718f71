import { shuffled } from '../../base/hash.js';
import type { Features } from './features.js';
import { MAX_CLASSES, Weights } from './weights.js';

const LARGEST_WEIGHT = 127;
/** In epochs. */
const LONGEST_RUN = 5;

/** An averaged perceptron that learns in the bytes that it ships in. A step is several units, so the average keeps fractions. */
export class Perceptron {
  readonly weights: Weights;
  /** For each weight, the sum of its changes, each times the moment that it was made. */
  private readonly history: Float32Array;
  private time = 1;

  constructor(
    size: number,
    private readonly step: number,
  ) {
    this.weights = new Weights(new Int8Array(size + MAX_CLASSES));
    this.history = new Float32Array(this.weights.cells.length);
  }

  /** Rewards (1) or punishes (-1) a class at the rows last located. */
  update({ rows, count }: Features, label: number, sign: 1 | -1): void {
    const { history, time } = this;
    const weights = this.weights.cells;
    const change = sign * this.step;
    for (let index = 0; index < count; index++) {
      const cell = rows[index] + label;
      if (Math.abs(weights[cell] + change) > LARGEST_WEIGHT) continue;
      weights[cell] += change;
      history[cell] += change * time;
    }
  }

  /** Learns from the classes last scored, unless the right one already wins by the margin. */
  teach(features: Features, classes: readonly number[], right: number, margin: number): void {
    const rival = features.best(classes, right);
    if (!classes.includes(right) || features.scores[right] - features.scores[rival] >= margin) return;
    this.update(features, right, 1);
    this.update(features, rival, -1);
  }

  /**
   * Shows `learn` every example in each epoch, in a new order, and gives the averaged weights. A perceptron soon starts
   * to overfit, so further epochs go to fresh runs, whose mean is better than any one of them.
   */
  train<Example>(examples: readonly Example[], schedule: Schedule, learn: (example: Example) => void): Int8Array {
    const { cells } = this.weights;
    const mean = new Float32Array(cells.length);
    const runs = Math.ceil(schedule.epochs / LONGEST_RUN);
    for (let run = 0; run < runs; run++) {
      cells.fill(0);
      this.history.fill(0);
      this.time = 1;
      for (let epoch = run; epoch < schedule.epochs; epoch += runs) {
        for (const index of shuffled(examples.length, schedule.random)) {
          learn(examples[index]);
          this.time++;
        }
        schedule.onEpoch();
      }
      for (let cell = 0; cell < cells.length; cell++)
        mean[cell] += (cells[cell] - this.history[cell] / this.time) / runs;
    }
    return cells.map((_, cell) => Math.round(mean[cell]));
  }
}

export interface Schedule {
  epochs: number;
  /** The number of rows in the table of weights. */
  size: number;
  random(): number;
  onEpoch(): void;
}
