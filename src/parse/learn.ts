/** Learns a language's analysis from a bank's sentences. */

import { tally } from '../base/maps.js';
import { primarySubtag } from '../base/subtag.js';
import { languageFor } from '../language/index.js';
import { splitWords } from '../language/words.js';
import type { DraftSide } from '../tree/example.js';
import type { Sentence } from '../tree/sentence.js';
import { isOpenWord } from './markers/index.js';
import { followingMarkers, learnMarkers, Usages } from './markers/learn.js';
import { markerKey, shippedMarkers } from './markers/list.js';
import type { Analysis } from './parser.js';
import { digestOf, type Wordforms } from './wordforms/index.js';
import { learnLetters } from './wordforms/letters.js';
import { learnMorphology } from './wordforms/morphology.js';
import { learnTreebank } from './wordforms/treebank.js';

function stamped(wordforms: Omit<Wordforms, 'digest'>): Wordforms {
  return { ...wordforms, digest: digestOf(wordforms) };
}

function countWords(texts: readonly string[], split: (text: string) => string[]): Map<string, number> {
  const [runs, words] = [new Map<string, number>(), new Map<string, number>()];
  for (const text of texts) for (const run of text.split(/\s+/)) tally(runs, run);
  for (const [run, count] of runs) for (const word of split(run)) tally(words, word, count);
  return words;
}

/** Completes what a user has `chosen`. Of the `sides`, those with nodes came with their trees. */
export function learnAnalysis(lang: string, chosen: Analysis, sides: readonly DraftSide[]): Analysis {
  const code = primarySubtag(lang);
  const texts = sides.map(({ text }) => text);
  const trees = sides.filter((side): side is Sentence => side.nodes !== undefined);
  const letters = learnLetters(texts);
  const treebank = trees.length ? learnTreebank(trees) : undefined;
  if (chosen.model) return { ...chosen, wordforms: stamped({ letters, treebank }) };
  const split = (text: string): string[] => splitWords(text, code, letters);
  const shipped = chosen.markers ? undefined : shippedMarkers(code);
  const usages = new Usages(shipped ? [] : texts, split);
  const markers = chosen.markers ?? shipped ?? learnMarkers(usages);
  const inflectable = (run: string): string[] =>
    split(run).filter((form) => isOpenWord(form) && !Object.hasOwn(markers, markerKey(form)));
  const morphology = languageFor(code).spaced ? learnMorphology(countWords(texts, inflectable)) : undefined;
  const isUntagged = !(chosen.markers || shipped || 2 * trees.length > sides.length);
  const following = followingMarkers(markers, usages);
  return {
    markers: shipped ? undefined : markers,
    wordforms: stamped({ letters, morphology, following, treebank, isUntagged }),
  };
}
