/**
 * Exact ordered tree edit distance (Zhang and Shasha 1989), turned round to maximise what a mapping saves over deleting
 * one tree and inserting the other. Mapping word i to word j saves onlyA[i] + onlyB[j] - substitute[i][j], so for two
 * forests with last roots i and j:
 *
 *     best(F, G) = max(best(F - i, G), best(F, G - j), best(F - subtree i, G - subtree j) + saving(i, j))
 *
 * where saving(i, j) includes the best of the two words' dependents. In this form the inner loop adds no costs, a leaf
 * needs no table of its own, and one row can run across all the forests of the second tree.
 */

import { InputError } from '../base/errors.js';
import { startKernel } from '../base/kernels.js';
import { type Forests, forestBelow, runStart } from './forests.js';
import { CONTINUES, EMPTY, FIELDS, LAST_ROOT, NO_WORD, REST } from './records.js';
import { FORWARD, MIRRORED, type Shape } from './shape.js';

/** Non-negative integers by word position. All of `onlyA` and `onlyB` together must add up to less than 2^30. */
export interface CostTable {
  /** Leaving a word of the first tree unmapped. */
  onlyA: Int32Array;
  onlyB: Int32Array;
  /** Mapping word i of the first tree to word j of the second, at `i * b.size + j`. */
  substitute: Int32Array;
}

/** A pair is refused past these: about ten seconds, and 512 MB. */
const MAX_STEPS = 1e10;
const MAX_CELLS = 2 ** 27;

interface Kernel {
  fill(...addressesAndCounts: number[]): number;
  setUnitSavings(labelsA: number, sizeA: number, labelsB: number, sizeB: number): void;
}

const CELL = Int32Array.BYTES_PER_ELEMENT;
/** The kernel may read or write this many cells past the end of an array. */
const OVERRUN = 4;

let kernel: Kernel;
/** The kernel's memory. It starts with the savings: at `i * b.size + j`, what mapping i to j saves. */
let heap = new Int32Array(0);

// The pair in hand, and where its parts are in the heap.
let rows: Forests;
let columns: Forests;
let countA = 0;
let countB = 0;
let sizeA = 0;
let sizeB = 0;
let rowsAt = 0;
let columnsAt = 0;
let ownedAt = 0;
/** A row for `EMPTY` and each forest of the first tree's current run; a column for each forest of the second tree. */
let tableAt = 0;

function growHeap(cells: number): void {
  const started = startKernel<Kernel>('tree', cells * CELL);
  kernel = started.kernel;
  heap = new Int32Array(started.buffer);
}

/** Takes a pair in hand. Its savings are then to be set, before calling `bestSaving`. */
function take(a: Shape, b: Shape): void {
  const forward = a.forestCount(FORWARD) * b.forestCount(FORWARD);
  const mirrored = a.forestCount(MIRRORED) * b.forestCount(MIRRORED);
  const direction = mirrored < forward ? MIRRORED : FORWARD;
  countA = a.forestCount(direction);
  countB = b.forestCount(direction);
  const cells = (a.size + 1) * (countB + 1);
  if (cells > MAX_CELLS || countA * countB > MAX_STEPS) {
    throw new InputError(`trees of ${a.size} and ${b.size} nodes are too large and deeply nested to compare`);
  }
  rows = a.forests(direction);
  columns = b.forests(direction);
  sizeA = a.size;
  sizeB = b.size;
  rowsAt = a.size * sizeB + OVERRUN;
  columnsAt = rowsAt + rows.length;
  ownedAt = columnsAt + columns.length;
  tableAt = ownedAt + sizeB + 1;
  if (heap.length < tableAt + cells + OVERRUN) growHeap(tableAt + cells + OVERRUN);
  heap.set(rows, rowsAt);
  heap.set(columns, columnsAt);
}

/** `owned` is 0 when the savings already include the dependents. */
function fill(firstA: number, lastA: number, firstB: number, lastB: number, owned: number): number {
  return kernel.fill(
    rowsAt * CELL,
    firstA,
    lastA,
    columnsAt * CELL,
    firstB,
    lastB,
    sizeB,
    tableAt * CELL,
    owned * CELL,
  );
}

/** The most that any mapping of the pair in hand saves. */
function bestSaving(): number {
  return fill(1, countA, 1, countB, ownedAt);
}

/** The distance when every edit costs 1, given a number for each word's label. */
export function unitDistance(a: Shape, labelsA: Int32Array, b: Shape, labelsB: Int32Array): number {
  take(a, b);
  // The table is not in use yet, and has room for both.
  heap.set(labelsA, tableAt);
  heap.set(labelsB, tableAt + a.size);
  kernel.setUnitSavings(tableAt * CELL, a.size, (tableAt + a.size) * CELL, b.size);
  return a.size + b.size - bestSaving();
}

export function shapeDistance(a: Shape, b: Shape, { onlyA, onlyB, substitute }: CostTable): number {
  take(a, b);
  const savings = heap;
  const { size } = b;
  let total = 0;
  for (let j = 0; j < size; j++) total += onlyB[j];
  for (let i = 0, pair = 0; i < a.size; i++) {
    const alone = onlyA[i];
    total += alone;
    for (let j = 0; j < size; j++, pair++) savings[pair] = alone + onlyB[j] - substitute[pair];
  }
  return total - bestSaving();
}

/** Mapped words of the first tree whose dependents are still to be traced. */
let waiting = new Int32Array(0);
let waitingCount = 0;

/** Walks back through the filled table of two forests, and records the outermost mapped words. */
function trace(lastA: number, lastB: number, partners: number[]): void {
  const width = lastB + 1;
  const firstA = runStart(rows, lastA);
  for (let forestA = lastA, forestB = lastB; forestA !== EMPTY && forestB !== EMPTY; ) {
    const i = rows[forestA * FIELDS + LAST_ROOT];
    const j = columns[forestB * FIELDS + LAST_ROOT];
    const restA = rows[forestA * FIELDS + REST];
    const restB = columns[forestB * FIELDS + REST];
    const cell = tableAt + (forestA - firstA + 1) * width + forestB;
    const rest = restA === EMPTY ? 0 : heap[tableAt + (restA - firstA + 1) * width + restB];
    if (heap[cell] === rest + heap[i * sizeB + j]) {
      partners[i] = j;
      waiting[waitingCount++] = i;
      forestA = restA;
      forestB = restB;
    } else if (heap[cell] === heap[cell - width]) forestA = (forestA - 1) & rows[forestA * FIELDS + CONTINUES];
    else forestB = (forestB - 1) & columns[forestB * FIELDS + CONTINUES];
  }
}

/** For each word of the first tree that `shapeDistance` last took, the position that it is mapped to, or -1. Call it once. */
export function lastMapping(): number[] {
  const partners: number[] = [];
  for (let word = 0; word < sizeA; word++) partners.push(NO_WORD);
  if (!sizeA) return partners;
  if (waiting.length < sizeA) waiting = new Int32Array(sizeA);
  // The table still holds the run of the whole trees. Those of dependents have to be filled again.
  trace(countA, countB, partners);
  while (waitingCount) {
    const word = waiting[--waitingCount];
    const lastA = forestBelow(rows, countA, word);
    const lastB = lastA && forestBelow(columns, countB, partners[word]);
    if (lastB === EMPTY) continue;
    fill(runStart(rows, lastA), lastA, runStart(columns, lastB), lastB, 0);
    trace(lastA, lastB, partners);
  }
  return partners;
}
