import { expect, it } from 'vitest';
import { seededRandom } from '../../src/base/hash.js';
import { WIDTH } from '../../src/transfer/models/network/layout.js';
import { FIRST_WORKING_ROW, HIDDEN, Rows } from '../../src/transfer/models/rows.js';

const GRADIENTS = [0, 1, 2].map((index) => FIRST_WORKING_ROW + index);
const NUDGE = 1e-3;

it.each([0, 1])('passes back the slope of the log likelihood of label %i to every input', (label) => {
  const random = seededRandom(label + 5);
  // Three odd numbers never add up to 0, where the activation has no slope.
  const rows = new Rows(WIDTH, FIRST_WORKING_ROW + GRADIENTS.length, 4, () => (2 * Math.floor(8 * random()) - 7) / 32);
  const { kernel, floats } = rows;
  const [output, ...inputs] = [0, 1, 2, 3].map((parameter) => rows.row(parameter));
  const likelihood = () => {
    kernel.activate(...inputs);
    return -Math.log1p(Math.exp((label ? -1 : 1) * kernel.dot(HIDDEN, output)));
  };
  const slopesOf = (row) =>
    Array.from({ length: WIDTH }, (_, unit) => {
      const [cell, value] = [row * WIDTH + unit, floats[row * WIDTH + unit]];
      const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
        floats[cell] = value + nudge;
        return likelihood();
      });
      floats[cell] = value;
      return (above - below) / (2 * NUDGE);
    });
  const slopes = inputs.map(slopesOf);
  const before = likelihood();
  kernel.learn(output, label, 0, 0);
  kernel.spread(...GRADIENTS);
  for (const [index, row] of GRADIENTS.entries()) {
    expect(Math.max(...slopes[index].map(Math.abs))).toBeGreaterThan(0.05);
    for (const [unit, slope] of slopes[index].entries()) expect(floats[row * WIDTH + unit]).toBeCloseTo(slope, 2);
  }
  rows.list.set(inputs);
  kernel.step(GRADIENTS[0], 0, inputs.length, 0.01);
  expect(likelihood()).toBeGreaterThan(before);
});
