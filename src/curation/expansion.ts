/**
 * Cross-language search. Each query word stands for its weighted translations, whose frequencies are summed as if they
 * were one term (a probabilistic structured query), and the other language's sentences are ranked by BM25.
 */

import type { Bank } from '../bank/bank.js';
import type { Snapshot } from '../bank/snapshot.js';
import { InputError } from '../base/errors.js';
import { tally } from '../base/maps.js';
import { type Side, STEM, TRAITS, VALUE } from '../corpus/side.js';
import { UNKNOWN } from '../corpus/strings.js';
import { CARRIED, type Description, GRAMMATICAL, PUNCTUATION } from '../corpus/traits.js';
import { contextsOf, describe } from '../language/describe.js';
import { languageFor } from '../language/index.js';
import { otherSide, PARTS, SIDES, type SideIndex } from '../tree/example.js';
import { LinkCounts } from './counts.js';
import { checkedText, folded } from './finder.js';
import { isClassName, type Paging, pageOf, rounded, storedExample } from './listing.js';
import { linkedTo, type SearchHit, type SearchResult } from './search.js';

const TRANSLATIONS_TRIED = 30;
const MAX_TRANSLATIONS = 6;
/** A translation is kept if it is at least this strong beside the word's best. */
const WEAKEST = 0.1;
/** BM25's k1 and b. */
const [SATURATION, LENGTH_WEIGHT] = [1.2, 0.75];

export interface ExpandQuery extends Paging {
  text: string;
  /** The language of the query. Unless given, it is the one in which the bank knows its words better. */
  lang?: string;
}

export interface Expansion {
  word: string;
  /** Strongest first; the weights add up to 1. Empty for a word that the bank cannot translate. */
  translations: { lemma: string; weight: number }[];
}

/** `lang` and `side` are those of the ranked sentences, and `hits` are the translations found in them. */
export interface ExpandResult extends SearchResult {
  /** The language of the query. */
  from: string;
  expansions: Expansion[];
  results: (SearchHit & { score: number })[];
}

/** For each string id of the other side that translates a query word, its weight. */
type Weights = Map<number, number>;

/** What a word is looked up by: a number, code or placeholder by its value, not by its class. */
const termOf = (side: Side, token: number): number =>
  side.field(token, side.field(token, TRAITS) & CARRIED ? VALUE : STEM);

/** The words that are worth looking for, each once. */
function wordsOf(bank: Bank, { corpus, lexicon, setup }: Snapshot, side: SideIndex, text: string): Description[] {
  const language = languageFor(setup.langs[side]);
  const { nodes } = bank.parse(text, language.code);
  const contexts = contextsOf(nodes, language);
  const words = nodes.map((node, position) => {
    const word = describe(node, contexts[position], language);
    if (word.traits & CARRIED) return { ...word, stem: word.value };
    // Keywords are no sentence, so the lemma may be a bad guess.
    const isKnown = lexicon.occurrences(side, corpus.sides[side].strings.find(word.stem)) > 0;
    return isKnown ? word : { ...word, stem: folded(node.form) };
  });
  const telling = words.filter(({ traits }) => !(traits & (GRAMMATICAL | PUNCTUATION)));
  return [...new Map((telling.length ? telling : words).map((word) => [word.stem, word])).values()];
}

function familiarity({ corpus, lexicon }: Snapshot, side: SideIndex, words: Description[]): number {
  const { strings } = corpus.sides[side];
  return words.reduce(
    (sum, { stem }) => sum + stem.length * Math.log1p(lexicon.occurrences(side, strings.find(stem))),
    0,
  );
}

/** Weighs by Dice's coefficient, which keeps out the particles that go with every word. `gone` counts removed examples. */
function weightsOf({ corpus, lexicon }: Snapshot, gone: LinkCounts, side: SideIndex, text: string): Weights {
  const other = otherSide(side);
  const { strings } = corpus.sides[other];
  const stem = corpus.sides[side].strings.find(text);
  const occurrences = (index: SideIndex, id: number): number =>
    lexicon.occurrences(index, id) - gone.occurrences[index][id];
  const ranked = (stem === UNKNOWN ? [] : lexicon.translations(side, stem, TRANSLATIONS_TRIED))
    .map(({ stem: partner, count }) => ({ partner, links: count - gone.links(side, stem, partner) }))
    .filter(({ partner, links }) => links > 0 && !isClassName(strings.text(partner)))
    .map(({ partner, links }) => ({ partner, dice: links / (occurrences(side, stem) + occurrences(other, partner)) }))
    .sort((a, b) => b.dice - a.dice);
  // Names, codes and numbers are often written alike in both languages.
  if (!ranked.length) return new Map(strings.find(text) === UNKNOWN ? [] : [[strings.find(text), 1]]);
  const kept = ranked.filter(({ dice }) => dice >= WEAKEST * ranked[0].dice).slice(0, MAX_TRANSLATIONS);
  const total = kept.reduce((sum, { dice }) => sum + dice, 0);
  return new Map(kept.map(({ partner, dice }) => [partner, dice / total]));
}

/** The BM25 score of each sentence that holds a translation. */
function scoresOf(side: Side, removed: Set<number>, words: Weights[]): Map<number, number> {
  const users: (number[] | undefined)[] = new Array(side.strings.size).fill(undefined);
  for (const [word, weights] of words.entries())
    for (const term of weights.keys()) users[term] = [...(users[term] ?? []), word];
  const frequencies = words.map(() => new Map<number, number>());
  for (let sentence = 0; sentence < side.size; sentence++) {
    for (let token = side.starts[sentence]; token < side.starts[sentence + 1]; token++) {
      const term = termOf(side, token);
      const wanting = users[term];
      if (!wanting || removed.has(sentence)) continue;
      for (const word of wanting) tally(frequencies[word], sentence, words[word].get(term) as number);
    }
  }
  const meanLength = side.tokenCount / side.size;
  const scores = new Map<number, number>();
  for (const found of frequencies) {
    let holders = 0;
    for (const frequency of found.values()) holders += Math.min(1, frequency);
    const rarity = Math.log(1 + (side.size - holders + 0.5) / (holders + 0.5));
    for (const [sentence, frequency] of found) {
      const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * side.length(sentence)) / meanLength);
      const score = (rarity * frequency * (SATURATION + 1)) / (frequency + damping);
      tally(scores, sentence, score);
    }
  }
  return scores;
}

/** Translates a query word by word with the bank's lexicon, and ranks the other language's sentences by the result. */
export function searchAcross(bank: Bank, query: ExpandQuery): ExpandResult {
  const text = checkedText('text', query.text);
  if (!text) throw new InputError('there are no words to expand', { code: 'bad_request' });
  return bank.inspect((snapshot, store) => {
    const { corpus, removed, setup } = snapshot;
    const { from, words } = (query.lang ? [bank.sideOf(query.lang)] : SIDES)
      .map((side) => ({ from: side, words: wordsOf(bank, snapshot, side, text) }))
      .sort((a, b) => familiarity(snapshot, b.from, b.words) - familiarity(snapshot, a.from, a.words))[0];
    const to = otherSide(from);
    const side = corpus.sides[to];
    const gone = new LinkCounts(corpus, removed);
    const weights = words.map(({ stem }) => weightsOf(snapshot, gone, from, stem));
    const ranked = [...scoresOf(side, removed, weights)].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    const results = pageOf(ranked, query).map(([example, score]) => {
      const hits = Array.from({ length: side.length(example) }, (_, position) => position).filter((position) =>
        weights.some((terms) => terms.has(termOf(side, side.starts[example] + position))),
      );
      const linked = linkedTo(corpus, to, example, hits);
      return { example: storedExample(snapshot, store, example), side: PARTS[to], hits, linked, score: rounded(score) };
    });
    const expansions = words.map(({ stem }, word) => ({
      word: stem.trim(),
      translations: [...weights[word]].map(([id, weight]) => ({
        lemma: side.strings.text(id),
        weight: rounded(weight),
      })),
    }));
    const { langs } = setup;
    return { from: langs[from], expansions, lang: langs[to], side: PARTS[to], total: ranked.length, results };
  });
}
