/** A linked pair as one graph of words, which is all that matching sees. */
import type { MultiDirectedGraph } from 'graphology';
import type { LinkedPair, SideName } from '../tree/example.js';
import { pairGraph } from '../tree/graph.js';
import type { Word } from '../tree/sentence.js';
import { featureOf, metadataOf } from './features.js';

/** It shows one pair after another, so a request is compiled only once. Words are always listed in order, source first. */
export interface WordGraph<Node> {
  words(): readonly Node[];
  head(word: Node): Node | undefined;
  dependents(word: Node): readonly Node[];
  /** The other side's words in the same Snode unit. */
  partners(word: Node): readonly Node[];
  side(word: Node): SideName;
  position(word: Node): number;
  /** A function from a word to what follows from one of its features. */
  reader<Result>(feature: string, derive: (value: string | undefined) => Result): (word: Node) => Result;
  metadata(name: string): string[];
}

/** Any pair, on its graphology graph. */
export class PairGraph implements WordGraph<string> {
  private pair!: LinkedPair;
  private graph!: MultiDirectedGraph;

  show(pair: LinkedPair): void {
    this.pair = pair;
    // No request asks about Stree units, which would be most of the graph.
    this.graph = pairGraph({ ...pair, units: { ...pair.units, stree: [] } });
  }

  words(): string[] {
    return this.graph.filterNodes((_, { kind }) => kind === 'word');
  }

  head(word: string): string | undefined {
    return this.graph.findInNeighbor(word, (_, { kind }) => kind === 'word');
  }

  dependents(word: string): string[] {
    return this.graph.outNeighbors(word);
  }

  partners(word: string): string[] {
    const unit = this.graph.findInNeighbor(word, (_, { kind }) => kind === 'snode');
    const others = unit ? this.graph.filterOutNeighbors(unit, (_, { tree }) => tree !== this.side(word)) : [];
    return others.sort((a, b) => this.position(a) - this.position(b));
  }

  side(word: string): SideName {
    return this.graph.getNodeAttribute(word, 'tree');
  }

  position(word: string): number {
    return this.graph.getNodeAttribute(word, 'position');
  }

  reader<Result>(feature: string, derive: (value: string | undefined) => Result): (word: string) => Result {
    return (word) => {
      const attributes = this.graph.getNodeAttributes(word);
      return derive(featureOf(attributes as Word, attributes.lang, feature));
    };
  }

  metadata(name: string): string[] {
    return metadataOf(this.pair, name);
  }
}
