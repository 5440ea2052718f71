/**
 * Dependencies as arcs over the sentence. Labels cannot collide: arcs that share a stretch are on different levels,
 * and the words move apart until each arc is wider than its label.
 */

import { arcLevels, type FigureWord } from './figure.js';
import { type Point, path, type Shape, type Step } from './shapes.js';
import { arcGroup, type Outward, RELATION_HEIGHT, relationLabel, relationWidth, type Structure } from './structure.js';

const LEVEL = 20;
const PORT = 7;
const CORNER = 6;
const ARROW = { length: 7, half: 3.2 };

/** Where each arc meets its head and its dependent, from their centres; ordered so that nested arcs do not cross. */
function portsOf(words: readonly FigureWord[]): { atHead: number[]; atDependent: number[]; widths: number[] } {
  const ends = words.map(({ head }, arc) => [{ arc, reach: head ? head - 1 - arc : 0 }]);
  for (const [arc, { head }] of words.entries()) if (head) ends[head - 1].push({ arc, reach: arc - (head - 1) });
  const [atHead, atDependent]: number[][] = [[], []];
  for (const [position, meeting] of ends.entries()) {
    meeting.sort((a, b) => Math.sign(a.reach) - Math.sign(b.reach) || b.reach - a.reach);
    for (const [index, { arc }] of meeting.entries()) {
      (arc === position ? atDependent : atHead)[arc] = (index - (meeting.length - 1) / 2) * PORT;
    }
  }
  return { atHead, atDependent, widths: ends.map((meeting) => (meeting.length + 1) * PORT) };
}

function drawArc(word: FigureWord, from: number, to: number, edge: number, y: number, outward: Outward): Shape[] {
  const end = edge + outward * ARROW.length;
  const turn = Math.sign(to - from) * CORNER;
  const bend = y - outward * CORNER;
  const rise: (Point | Step)[] = [
    [from, edge],
    [from, bend],
    { corner: [from, y], to: [from + turn, y] },
    [to - turn, y],
    { corner: [to, y], to: [to, bend] },
  ];
  return [
    path('line', [...(word.head ? rise : [[to, y] as Point]), [to, end]]),
    path('tip', [
      [to, edge],
      [to - ARROW.half, end],
      [to + ARROW.half, end],
    ]),
    ...relationLabel(word, (from + to) / 2, y),
  ];
}

export function arcs(words: readonly FigureWord[]): Structure {
  const levels = arcLevels(words);
  const { atHead, atDependent, widths } = portsOf(words);
  const clearances: Structure['clearances'] = words.map(() => []);
  for (const [position, word] of words.entries()) {
    const head = word.head - 1;
    if (head < 0) {
      widths[position] = Math.max(widths[position], relationWidth(word) + 2 * Math.abs(atDependent[position]));
      continue;
    }
    const inset = (atHead[position] - atDependent[position]) * Math.sign(position - head);
    const distance = relationWidth(word) + 2 * CORNER + inset;
    clearances[Math.max(head, position)].push({ from: Math.min(head, position), distance });
  }
  // Higher arcs come first, so that where one crosses a lower arc's label, the label hides it.
  const order = [...words.keys()].sort((a, b) => levels[b] - levels[a]);
  return {
    height: (levels[order[0]] ?? 0) * LEVEL + RELATION_HEIGHT / 2,
    widths,
    clearances,
    draw: (xs, edge, outward) =>
      order.map((position) => {
        const word = words[position];
        const to = xs[position] + atDependent[position];
        const from = word.head ? xs[word.head - 1] + atHead[position] : to;
        return arcGroup(
          word,
          position,
          drawArc(word, from, to, edge, edge + outward * levels[position] * LEVEL, outward),
        );
      }),
  };
}
