/** Dependencies as a top-down hierarchy. Each node stands in its word's column, so labels cannot collide. */

import type { FigureWord } from './figure.js';
import { label, path } from './shapes.js';
import { arcGroup, RELATION_HEIGHT, relationLabel, relationWidth, type Structure } from './structure.js';
import { box, formWidth, wordGroup } from './words.js';

const NODE = { height: 26, baseline: 18.5 };
const BRANCH = 28;
const STOREY = RELATION_HEIGHT + NODE.height + BRANCH;

/** Each word's distance from its root. A half-built tree may have a cycle, which is cut where it is met. */
function depthsOf(words: readonly FigureWord[]): number[] {
  const depths: number[] = [];
  for (const start of words.keys()) {
    const path: number[] = [];
    let word = start;
    for (; word >= 0 && depths[word] === undefined; word = words[word].head - 1) {
      depths[word] = -1;
      path.push(word);
    }
    let depth = depths[word] ?? -1;
    for (const below of path.reverse()) depths[below] = ++depth;
  }
  return depths;
}

export function hierarchy(words: readonly FigureWord[]): Structure {
  const depths = depthsOf(words);
  const height = (depths.reduce((most, depth) => Math.max(most, depth), 0) + 1) * STOREY;
  return {
    height,
    widths: words.map(relationWidth),
    clearances: words.map(() => []),
    draw(xs, edge, outward) {
      const topOf = (position: number): number =>
        (outward < 0 ? edge - height : edge + BRANCH) + depths[position] * STOREY;
      const bottomOf = (position: number): number => topOf(position) + RELATION_HEIGHT + NODE.height;
      return words.flatMap((word, position) => {
        const [x, top, head] = [xs[position], topOf(position), word.head - 1];
        const branch =
          head < 0
            ? []
            : [
                path('line', [
                  [xs[head], bottomOf(head)],
                  [x, top],
                ]),
              ];
        const nodeTop = top + RELATION_HEIGHT;
        return [
          path('projection', [
            [x, edge],
            [x, outward < 0 ? bottomOf(position) : top],
          ]),
          arcGroup(word, position, [...branch, ...relationLabel(word, x, top + RELATION_HEIGHT / 2 - 1)]),
          wordGroup(word, position, 'node', [
            box(x, nodeTop, formWidth(word), NODE.height),
            label('form', x, nodeTop + NODE.baseline, word.form),
          ]),
        ];
      });
    },
  };
}
