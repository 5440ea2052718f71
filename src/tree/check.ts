import { createRequire } from 'node:module';
import type { DirectedGraph } from 'graphology';
import { tally } from '../base/maps.js';
import type { LinkedPair, Unit } from './example.js';
import { boundsOf, positionsOf } from './intervals.js';
import type { Word } from './sentence.js';

// Most runs check no supplied tree, so graphology loads on first use.
const require = createRequire(import.meta.url);

const NO_UNIT = -1;
/** How much of faulty intervals a message quotes. */
const SHOWN = 40;

/** Why the words' heads do not make one tree, if they do not. */
export function treeFault(nodes: readonly Pick<Word, 'head'>[]): string | undefined {
  const graph: DirectedGraph = new (require('graphology').DirectedGraph)();
  for (let number = 0; number <= nodes.length; number++) graph.addNode(number);
  for (const [position, { head }] of nodes.entries()) {
    if (!graph.hasNode(head)) return `word ${position + 1} has head ${head}, but there are ${nodes.length} words`;
    graph.addEdge(head, position + 1);
  }
  if (nodes.length && graph.outDegree(0) !== 1) return `the tree has ${graph.outDegree(0)} roots instead of one`;
  const reached = new Set(['0']);
  for (const node of reached) for (const dependent of graph.outNeighbors(node)) reached.add(dependent);
  const stray = graph.findNode((node) => !reached.has(node));
  return stray && `the heads above word ${stray} form a cycle`;
}

function boundsFault(unit: Unit, sizes: number[]): string | undefined {
  for (const [side, intervals] of unit.entries()) {
    let words = 0;
    for (const [start, end] of boundsOf(intervals)) {
      if (start >= end || end > sizes[side])
        return `interval ${start}-${end} does not fit a sentence of ${sizes[side]} words`;
      words += end - start;
    }
    if (words > sizes[side] || new Set(positionsOf(intervals)).size < words)
      return `the pieces of ${intervals.slice(0, SHOWN)} overlap`;
  }
  return undefined;
}

/** Whether some words are one word with all that hang on it, or none. */
function isSubtree(nodes: readonly Word[], positions: readonly number[]): boolean {
  const members = new Set(positions);
  const roots = positions.filter((position) => !members.has(nodes[position].head - 1));
  return roots.length <= 1 && nodes.every(({ head }, position) => members.has(position) || !members.has(head - 1));
}

/** Why a pair's units break the rules of `Units`, if they do. */
export function unitsFault({ source, target, units: { snode, stree } }: LinkedPair): string | undefined {
  const sizes = [source.nodes.length, target.nodes.length];
  const most = sizes[0] + sizes[1] + 1;
  if (Math.max(snode.length, stree.length) > most) return 'there are more units of a kind than words';
  for (const unit of [...snode, ...stree]) {
    const fault = boundsFault(unit, sizes);
    if (fault) return fault;
  }
  // Words are numbered through both sides.
  const wordsOf = ([left, right]: Unit): number[] => [
    ...positionsOf(left),
    ...positionsOf(right).map((word) => word + sizes[0]),
  ];
  const owners = new Int32Array(most).fill(NO_UNIT);
  const lengths: number[] = [];
  for (const [index, unit] of snode.entries()) {
    const words = wordsOf(unit);
    const taken = words.find((word) => owners[word] !== NO_UNIT);
    if (taken !== undefined) return `a ${taken < sizes[0] ? 'source' : 'target'} word is in two Snode units`;
    for (const word of words) owners[word] = index;
    lengths.push(words.length);
  }
  let hasWhole = false;
  for (const unit of stree) {
    const broken = [source, target].findIndex(({ nodes }, side) => !isSubtree(nodes, positionsOf(unit[side])));
    if (broken >= 0)
      return `the ${broken ? 'target' : 'source'} words ${unit[broken].slice(0, SHOWN)} of an Stree unit are not a subtree`;
    const words = wordsOf(unit);
    hasWhole ||= words.length === sizes[0] + sizes[1];
    const held = new Map<number, number>();
    for (const word of words) tally(held, owners[word]);
    for (const [owner, count] of held) {
      if (owner !== NO_UNIT && count < lengths[owner] && snode[owner].every(Boolean))
        return `Snode unit ${snode[owner].join('/')} straddles Stree unit ${unit.join('/')}`;
    }
  }
  return hasWhole ? undefined : 'no Stree unit links the two whole trees';
}
