/** The concordance: the examples that hold a word or phrase, and how each translates it. */

import type { Bank } from '../bank/bank.js';
import type { Snapshot } from '../bank/snapshot.js';
import type { Corpus } from '../corpus/corpus.js';
import { languageFor } from '../language/index.js';
import type { Example } from '../tree/example.js';
import { otherSide, PARTS, SIDES, type SideIndex } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';
import { type Criteria, Finder } from './finder.js';
import { type Paging, pageOf, storedExample } from './listing.js';

export interface SearchQuery extends Criteria, Paging {
  /** The language of the query. Unless given, it is the one in which more examples are found. */
  lang?: string;
}

export interface SearchHit {
  example: Example;
  /** The 0-based positions of the words found, among the nodes of the side that was searched. */
  hits: number[];
  /** The positions of the other side's words that are linked to them. */
  linked: number[];
}

export interface SearchResult {
  /** The language that was searched, and which side of the stored examples is in it. */
  lang: string;
  side: 'source' | 'target';
  /** How many examples were found, whatever the limit. */
  total: number;
  results: SearchHit[];
}

export interface Concordance {
  side: SideIndex;
  finder: Finder;
  /** Newest first. */
  examples: number[];
}

/** The examples that answer a query, on the side where there are more. */
export function concordance(bank: Bank, { corpus, removed, setup }: Snapshot, query: SearchQuery): Concordance {
  // Every language has every word class and relation, so only words tell which is meant.
  const guessed: readonly SideIndex[] = query.text || query.lemma ? SIDES : [0];
  const sides = query.lang ? [bank.sideOf(query.lang, setup.langs)] : guessed;
  const found = sides.map((side): Concordance => {
    const finder = new Finder(corpus.sides[side], languageFor(setup.langs[side]).spaced, query);
    const examples: number[] = [];
    for (let example = corpus.size - 1; example >= 0; example--) {
      if (finder.has(example) && !removed.has(example)) examples.push(example);
    }
    return { side, finder, examples };
  });
  return found.reduce((best, next) => (next.examples.length > best.examples.length ? next : best));
}

/** The positions of the words that translate some words of one side. */
export function linkedTo(corpus: Corpus, side: SideIndex, example: number, positions: readonly number[]): number[] {
  const linking = corpus.linking(example);
  const units = new Set(positions.map((position) => linking[side][position]));
  units.delete(UNLINKED);
  return [...linking[otherSide(side)]].flatMap((unit, position) => (units.has(unit) ? [position] : []));
}

/** Shortest first, and of equally short examples the newest. An empty query lists every example, newest first. */
export function search(bank: Bank, query: SearchQuery = {}): SearchResult {
  return bank.inspect((snapshot, store) => {
    const { corpus, setup } = snapshot;
    const { side, finder, examples } = concordance(bank, snapshot, query);
    const byLength: number[][] = [];
    for (const example of examples) {
      const length = finder.isOpen ? 0 : corpus.sides[side].length(example);
      byLength[length] ??= [];
      byLength[length].push(example);
    }
    const results = pageOf(byLength.flat(), query).map((example): SearchHit => {
      const hits = finder.positions(example);
      return { example: storedExample(snapshot, store, example), hits, linked: linkedTo(corpus, side, example, hits) };
    });
    return { lang: setup.langs[side], side: PARTS[side], total: examples.length, results };
  });
}
