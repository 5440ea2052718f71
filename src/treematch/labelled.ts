/** The library's tree edit distance, between trees whose nodes carry one label each. */

import { InputError } from '../base/errors.js';
import { sum } from '../base/lists.js';
import { headsOf, type Sentence, type Word } from '../tree/sentence.js';
import { lastMapping, shapeDistance, unitDistance } from './distance.js';
import { Shape } from './shape.js';

export const MAX_TREE_SIZE = 10_000;

export interface LabelledTree {
  label: string;
  children?: readonly LabelledTree[];
}

/** The costs of turning the first tree into the second; each defaults to 1. Equal labels always match for nothing. */
export interface EditCosts {
  insert?: number | ((label: string) => number);
  delete?: number | ((label: string) => number);
  /** `Infinity` forbids the substitution. */
  substitute?: number | ((from: string, to: string) => number);
}

/** A tree made ready for any number of comparisons. */
export interface PreparedTree {
  readonly labels: readonly string[];
  /** @internal The labels as numbers, good while `numbering` is the current one. */
  readonly numbers: Int32Array;
  /** @internal */
  numbering: number;
  /** @internal */
  readonly shape: Shape;
}

/** Labels are numbered afresh once there are this many, so that a long-lived process does not keep them all. */
const MAX_LABELS = 250_000;
const labelNumbers = new Map<string, number>();
let numbering = 1;

function numberLabels(tree: PreparedTree): void {
  for (const [word, label] of tree.labels.entries()) {
    if (!labelNumbers.has(label)) labelNumbers.set(label, labelNumbers.size);
    tree.numbers[word] = labelNumbers.get(label) as number;
  }
  tree.numbering = numbering;
}

function checkSize(size: number): void {
  if (size > MAX_TREE_SIZE) throw new InputError(`a tree may have at most ${MAX_TREE_SIZE} nodes`);
}

function prepare(labels: string[], heads: number[]): PreparedTree {
  checkSize(labels.length);
  const unlabelled = labels.findIndex((label) => typeof label !== 'string');
  if (unlabelled >= 0) throw new InputError(`a node's label must be a string, not ${labels[unlabelled]}`);
  return {
    labels,
    numbers: new Int32Array(labels.length),
    numbering: 0,
    shape: new Shape().load(heads, 0, heads.length),
  };
}

/** Takes a sentence, its words (labelled by lemma, dependents in sentence order) or a plain tree. */
export function prepareTree(tree: Pick<Sentence, 'nodes'> | readonly Word[] | LabelledTree): PreparedTree {
  if (typeof tree !== 'object' || tree === null) throw new InputError(`a tree must be an object, not ${tree}`);
  if ('nodes' in tree) return prepareTree(tree.nodes);
  if ('length' in tree) {
    const lemmas = tree.map((word) => word.lemma);
    return prepare(lemmas, headsOf(tree));
  }
  const nodes = [tree];
  const heads = [-1];
  for (const [position, node] of nodes.entries()) {
    for (const child of node.children ?? []) {
      checkSize(nodes.push(child));
      heads.push(position);
    }
  }
  const labels = nodes.map((node) => node.label);
  return prepare(labels, heads);
}

function costOf(costs: EditCosts, operation: keyof EditCosts, label: string, other = ''): number {
  const given = costs[operation] ?? 1;
  const cost = typeof given === 'function' ? given(label, other) : given;
  if (cost >= 0 && (Number.isFinite(cost) || (cost === Infinity && operation === 'substitute'))) return cost;
  throw new InputError(`the cost to ${operation} "${label}" must be a number from 0 up, not ${cost}`);
}

/** Deleting one tree and inserting the other is scaled to at most this, the range of a `CostTable` with room to round. */
const SCALED_TOTAL = 2 ** 29;

/** Finds the mapping on costs scaled to integers by a power of two, then adds up its real costs. */
function weightedDistance(a: PreparedTree, b: PreparedTree, costs: EditCosts): number {
  const deletions = a.labels.map((label) => costOf(costs, 'delete', label));
  const insertions = b.labels.map((label) => costOf(costs, 'insert', label));
  const substitution = (from: string, to: string): number => (from === to ? 0 : costOf(costs, 'substitute', from, to));
  const total = sum([...deletions, ...insertions]);
  if (!total) return 0;
  const scale = 2 ** Math.floor(Math.log2(SCALED_TOTAL / total));
  const scaled = (cost: number): number => Math.min(Math.round(cost * scale), 2 * SCALED_TOTAL);
  const substitute = new Int32Array(a.labels.length * b.labels.length);
  let pair = 0;
  for (const from of a.labels) for (const to of b.labels) substitute[pair++] = scaled(substitution(from, to));
  const table = { onlyA: Int32Array.from(deletions, scaled), onlyB: Int32Array.from(insertions, scaled), substitute };
  shapeDistance(a.shape, b.shape, table);
  for (const [i, j] of lastMapping().entries()) {
    if (j < 0) continue;
    deletions[i] = substitution(a.labels[i], b.labels[j]);
    insertions[j] = 0;
  }
  return sum([...deletions, ...insertions]);
}

/** The least total cost of deletions, insertions and substitutions of nodes that turn `a` into `b`. */
export function treeEditDistance(a: PreparedTree, b: PreparedTree, costs?: EditCosts): number {
  if (!a?.shape || !b?.shape) throw new InputError('treeEditDistance takes two trees made by prepareTree');
  if (costs) return weightedDistance(a, b, costs);
  if (labelNumbers.size > MAX_LABELS) {
    labelNumbers.clear();
    numbering++;
  }
  if (a.numbering !== numbering) numberLabels(a);
  if (b.numbering !== numbering) numberLabels(b);
  return unitDistance(a.shape, a.numbers, b.shape, b.numbers);
}
