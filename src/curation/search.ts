/** The concordance: the examples that hold a word or phrase, and how each translates it. */

import type { Bank } from '../bank/bank.js';
import type { Snapshot } from '../bank/snapshot.js';
import { InputError } from '../base/errors.js';
import type { Corpus } from '../corpus/corpus.js';
import { languageFor } from '../language/index.js';
import { tokenTester } from '../query/packed-graph.js';
import type { Test } from '../query/request.js';
import type { Example } from '../tree/example.js';
import { otherSide, PARTS, SIDES, type SideIndex } from '../tree/example.js';
import { baseRelation, UPOS } from '../tree/sentence.js';
import { UNLINKED } from '../tree/units.js';
import { checkedText, Finder, folded } from './finder.js';
import { type Paging, pageOf, storedExample } from './listing.js';

/** As a query's language, finds the examples that answer it on one side or the other. */
export const EITHER = 'either';

/** All that is given must hold of one word. With a phrase, that is any one of its words. */
export interface SearchQuery extends Paging {
  /** A word or phrase. In a language written without spaces, any part of a sentence. */
  text?: string;
  lemma?: string;
  /** A Universal Dependencies word class, such as `NOUN`. */
  upos?: string;
  /** A relation. `nsubj` finds `nsubj:pass` too. */
  deprel?: string;
  /** The language of the query, or `either`. Unless given, it is the one in which more examples are found. */
  lang?: string;
}

export interface SearchHit {
  example: Example;
  /** The side on which it was found. It is the result's, unless either language was searched. */
  side: 'source' | 'target';
  /** The 0-based positions of the words found, among the nodes of that side. */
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

function checkedClass(upos: string): string {
  if ((UPOS as readonly string[]).includes(upos.toUpperCase())) return upos.toUpperCase();
  const cause = `"${upos}" is not a word class; use one of ${UPOS.toSorted().join(', ')}`;
  throw new InputError(cause, { code: 'bad_request' });
}

/** A search's conditions are a request for one word, as in `W [lemma=buy, upos=VERB]`, in any case and width. */
function testsOf(query: SearchQuery): Test[] {
  const [lemma, upos, deprel] = (['lemma', 'upos', 'deprel'] as const).map((name) =>
    checkedText(name, query[name] ?? ''),
  );
  const isLemma = (stored: string): boolean => folded(stored) === folded(lemma);
  const isRelation = (stored: string): boolean => [stored, baseRelation(stored)].map(folded).includes(folded(deprel));
  return [
    upos && { feature: 'upos', values: [checkedClass(upos)] },
    lemma && { feature: 'lemma', values: [{ test: isLemma }] },
    deprel && { feature: 'deprel', values: [{ test: isRelation }] },
  ].filter((test) => test !== '');
}

function concordanceOn(side: SideIndex, { corpus, removed, setup }: Snapshot, query: SearchQuery): Concordance {
  const [words, lang] = [corpus.sides[side], setup.langs[side]];
  const conditions = testsOf(query).map((test) => tokenTester(words, lang, test));
  const finder = new Finder(words, languageFor(lang).spaced, checkedText('text', query.text ?? ''), conditions);
  const examples: number[] = [];
  for (let example = corpus.size - 1; example >= 0; example--) {
    if (finder.has(example) && !removed.has(example)) examples.push(example);
  }
  return { side, finder, examples };
}

/** The examples that answer a query on each side that it may mean. The likelier side is first. */
function concordances(bank: Bank, snapshot: Snapshot, query: SearchQuery): Concordance[] {
  const { lang, text, lemma } = query;
  const sides = lang && lang !== EITHER ? [bank.sideOf(lang, snapshot.setup.langs)] : SIDES;
  // Any language may have a word class or a relation, so only for words does the number found tell which is meant.
  const weight = ({ examples }: Concordance): number => (text || lemma ? examples.length : Math.sign(examples.length));
  return sides.map((side) => concordanceOn(side, snapshot, query)).sort((a, b) => weight(b) - weight(a));
}

/** The examples that answer a query, on the side that it most likely means. */
export function concordance(bank: Bank, snapshot: Snapshot, query: SearchQuery): Concordance {
  return concordances(bank, snapshot, query)[0];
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
    const found = concordances(bank, snapshot, query).slice(0, query.lang === EITHER ? SIDES.length : 1);
    const foundIn: Concordance[] = new Array(corpus.size);
    for (const each of found) for (const example of each.examples) foundIn[example] ??= each;
    const byLength: number[][] = [];
    for (let example = corpus.size - 1; example >= 0; example--) {
      if (!foundIn[example]) continue;
      const { side, finder } = foundIn[example];
      const length = finder.isOpen ? 0 : corpus.sides[side].length(example);
      byLength[length] ??= [];
      byLength[length].push(example);
    }
    const examples = byLength.flat();
    const results = pageOf(examples, query).map((example): SearchHit => {
      const { side, finder } = foundIn[example];
      const hits = finder.positions(example);
      const linked = linkedTo(corpus, side, example, hits);
      return { example: storedExample(snapshot, store, example), side: PARTS[side], hits, linked };
    });
    return { lang: setup.langs[found[0].side], side: PARTS[found[0].side], total: examples.length, results };
  });
}
