/** One linked pair, or one derivation, as a graphology graph. A word's key is its tree's name and its position. */
import { MultiDirectedGraph } from 'graphology';
import type { Link, LinkedPair } from './example.js';
import { facing } from './facing.js';
import { type Intervals, positionsOf } from './intervals.js';
import type { Reply } from './reply.js';
import type { Sentence } from './sentence.js';

/** Which of the words that a graft took from one side of an example stands for which word of the input or output. */
export function graftLinks(example: Sentence, taken: Intervals, sentence: Sentence, covered: Intervals): Link[] {
  const [from, to] = [positionsOf(taken), positionsOf(covered)];
  if (from.length === to.length) return from.map((position, index) => [position, to[index]]);
  return from.flatMap((position) =>
    to
      .filter((other) => sentence.nodes[other].lemma === example.nodes[position].lemma)
      .map((other): Link => [position, other]),
  );
}

function addTree(graph: MultiDirectedGraph, tree: string, { lang, nodes }: Sentence): void {
  for (const [position, node] of nodes.entries()) {
    graph.addNode(`${tree}:${position}`, { ...node, kind: 'word', label: node.form, tree, lang, position });
  }
  for (const [position, { head, deprel }] of nodes.entries()) {
    if (head) graph.addEdge(`${tree}:${head - 1}`, `${tree}:${position}`, { kind: 'dependency', label: deprel });
  }
}

/** A unit may link many words to many, so it is a node with an edge to each. */
function addMembers(graph: MultiDirectedGraph, node: string, tree: string, intervals: Intervals): void {
  for (const position of positionsOf(intervals)) graph.addEdge(node, `${tree}:${position}`, { kind: 'member' });
}

function addPair(graph: MultiDirectedGraph, prefix: string, pair: LinkedPair): void {
  addTree(graph, `${prefix}source`, pair.source);
  addTree(graph, `${prefix}target`, pair.target);
  for (const kind of ['snode', 'stree'] as const) {
    for (const [index, [source, target]] of pair.units[kind].entries()) {
      const unit = graph.addNode(`${prefix}${kind}:${index}`, { kind, label: `${source}/${target}`, source, target });
      addMembers(graph, unit, `${prefix}source`, source);
      addMembers(graph, unit, `${prefix}target`, target);
    }
  }
}

/** Both trees of a pair with their Snode and Stree units. */
export function pairGraph(pair: LinkedPair): MultiDirectedGraph {
  const graph = new MultiDirectedGraph();
  graph.replaceAttributes({ source: pair.source.text, target: pair.target.text });
  addPair(graph, '', pair);
  return graph;
}

/** An explained reply: its linked pair, each cited example (keys `ID/source:0`…), the grafts and the edits. */
export function derivationGraph(reply: Reply): MultiDirectedGraph {
  const graph = pairGraph(reply);
  graph.setAttribute('confidence', reply.confidence);
  const examples = reply.examples ?? [];
  for (const example of examples) addPair(graph, `${example.id}/`, facing(example, reply.source.lang));
  const cited = new Set(examples.map(({ id }) => id));
  for (const [index, graft] of reply.grafts.entries()) {
    const node = graph.addNode(`graft:${index}`, { ...graft, kind: 'graft', label: `graft ${index + 1}` });
    addMembers(graph, node, 'source', graft.input);
    addMembers(graph, node, 'target', graft.output);
    if (!cited.has(graft.example)) continue;
    addMembers(graph, node, `${graft.example}/source`, graft.source);
    addMembers(graph, node, `${graft.example}/target`, graft.target);
  }
  for (const match of reply.matches.filter(({ example }) => cited.has(example))) {
    for (const { op, input, example, cost } of match.edits) {
      if (!input || !example) continue;
      const attributes = { kind: 'edit', label: op, cost };
      graph.addEdge(`${match.example}/source:${example.position}`, `source:${input.position}`, attributes);
    }
  }
  return graph;
}
