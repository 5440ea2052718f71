/** The concordance: the examples that hold a word or phrase, and how each translates it. */

import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import type { Corpus } from '../corpus/corpus.js';
import { languageFor } from '../language/index.js';
import { tokenTester } from '../query/packed-graph.js';
import type { Test } from '../query/request.js';
import { type PackedBank, type StackedBank, sideIn } from '../translate/stack.js';
import { type Example, otherSide, PARTS, SIDES, type SideIndex, type SideName } from '../tree/example.js';
import { baseRelation, UPOS } from '../tree/sentence.js';
import { UNLINKED } from '../tree/units.js';
import { checkedText, Finder, folded } from './finder.js';
import { checkPaging, type Paging } from './listing.js';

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
  /** In a stack: the name of its bank. */
  bank?: string;
  /** The side on which it was found. It is the result's, unless either language was searched. */
  side: SideName;
  /** The 0-based positions of the words found, among the nodes of that side. */
  hits: number[];
  /** The positions of the other side's words that are linked to them. */
  linked: number[];
}

export interface SearchResult {
  /** The language that was searched, and which side of the stored examples is in it. */
  lang: string;
  side: SideName;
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

function concordanceOn(side: SideIndex, { corpus, removed, setup }: PackedBank, query: SearchQuery): Concordance {
  const [words, lang] = [corpus.sides[side], setup.langs[side]];
  const conditions = testsOf(query).map((test) => tokenTester(words, lang, test));
  const finder = new Finder(words, languageFor(lang).spaced, checkedText('text', query.text ?? ''), conditions);
  const examples: number[] = [];
  for (let example = corpus.size - 1; example >= 0; example--) {
    if (finder.has(example) && !removed.has(example)) examples.push(example);
  }
  return { side, finder, examples };
}

/** For each side of the first bank that a query may mean, the likelier first, the examples that answer it in each bank. */
function concordances(
  bank: Bank,
  banks: readonly Pick<StackedBank, 'snapshot' | 'isReversed'>[],
  query: SearchQuery,
): Concordance[][] {
  const { lang, text, lemma } = query;
  const sides = lang && lang !== EITHER ? [bank.sideOf(lang, banks[0].snapshot().setup.langs)] : SIDES;
  const count = (found: Concordance[]): number => found.reduce((sum, { examples }) => sum + examples.length, 0);
  // Any language may have a word class or a relation, so only for words does the number found tell which is meant.
  const weight = (found: Concordance[]): number => (text || lemma ? count(found) : Math.sign(count(found)));
  return sides
    .map((side) => banks.map((each) => concordanceOn(sideIn(each, side), each.snapshot(), query)))
    .sort((a, b) => weight(b) - weight(a));
}

/** The examples of one bank that answer a query, on the side that it most likely means. */
export function concordance(bank: Bank, snapshot: PackedBank, query: SearchQuery): Concordance {
  return concordances(bank, [{ snapshot: () => snapshot, isReversed: false }], query)[0][0];
}

/** The positions of the words that translate some words of one side. */
export function linkedTo(corpus: Corpus, side: SideIndex, example: number, positions: readonly number[]): number[] {
  const linking = corpus.linking(example);
  const units = new Set(positions.map((position) => linking[side][position]));
  units.delete(UNLINKED);
  return [...linking[otherSide(side)]].flatMap((unit, position) => (units.has(unit) ? [position] : []));
}

/** Each example once, with the first concordance that has it. Shortest first, and of equally short ones the newest. */
function inOrder(corpus: Corpus, found: readonly Concordance[]): { examples: number[]; foundIn: Concordance[] } {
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
  return { examples: byLength.flat(), foundIn };
}

/** A stack is listed bank by bank, and the shortest examples first. An empty query lists every example, newest first. */
export function search(bank: Bank, query: SearchQuery = {}): SearchResult {
  const { limit, offset } = checkPaging(query);
  return bank.inspectStack((stack) => {
    const found = concordances(bank, stack.banks, query).slice(0, query.lang === EITHER ? SIDES.length : 1);
    let total = 0;
    const results = stack.banks.flatMap((each, depth) => {
      const { corpus } = each.snapshot();
      const { examples, foundIn } = inOrder(
        corpus,
        found.map((bySide) => bySide[depth]),
      );
      const page = examples.slice(Math.max(0, offset - total), Math.max(0, offset + limit - total));
      total += examples.length;
      return page.map((example): SearchHit => {
        const { side, finder } = foundIn[example];
        const hits = finder.positions(example);
        const linked = linkedTo(corpus, side, example, hits);
        return {
          example: stack.exampleAt(each, example),
          ...stack.placeOf(each),
          side: PARTS[sideIn(each, side)],
          hits,
          linked,
        };
      });
    });
    const { side } = found[0][0];
    return { lang: stack.banks[0].snapshot().setup.langs[side], side: PARTS[side], total, results };
  });
}
