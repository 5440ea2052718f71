/** Trains a tagger, lemmatizer and parser on any Universal Dependencies treebank. The same input gives the same bytes. */

import { InputError } from '../base/errors.js';
import { seededRandom } from '../base/hash.js';
import { tally } from '../base/maps.js';
import { memoize } from '../base/memo.js';
import { primarySubtag } from '../base/subtag.js';
import { treeFault } from '../tree/check.js';
import { headsOf, type Sentence, UPOS, type Word } from '../tree/sentence.js';
import { grammarFor, openingOf } from './trained/grammar.js';
import { candidatesOf, Labeller } from './trained/labeller.js';
import { trainLemmatizer } from './trained/lemmatizer.js';
import { encodeModel } from './trained/model.js';
import type { Schedule } from './trained/perceptron.js';
import { buildVocabulary, profileOf } from './trained/profile.js';
import { MAX_WORDS } from './trained/states.js';
import { CHOICES, Tagger } from './trained/tagger.js';
import { chooseTags, classesOf, verbsOf } from './trained/tagset.js';
import { trainBeam } from './trained/train-beam.js';
import { MAX_CLASSES, Weights } from './trained/weights.js';

export interface TrainingOptions {
  lang: string;
  /** The parser's passes over the treebank. */
  epochs?: number;
  /** Called after each pass of any of the models. */
  onProgress?(done: number, total: number): void;
}

export const DEFAULT_EPOCHS = 15;
const MAX_EPOCHS = 1000;
/** The taggers of the folds need no more passes than this, and the final tagger and labeller no more than the default. */
const FOLD_EPOCHS = 4;
const SEED = 0x2545f491;
const FOLDS = 5;
/** Neighbouring sentences share their rare words, so a fold takes a run of them, of at most this many. */
const LONGEST_RUN = 25;
/** The rows of each table of weights, for a treebank of `FULL_SIZE` words or more. A smaller one gets its share. */
const ROWS = { tagger: 1_500_000, parser: 5_500_000, labeller: 700_000 };
const FULL_SIZE = 50_000;

function usableTrees(sentences: readonly Sentence[]): Word[][] {
  const classes = new Set<string>(UPOS);
  for (const [index, { nodes }] of sentences.entries()) {
    const stray = nodes.find(({ upos }) => !classes.has(upos));
    const fault = stray ? `"${stray.form}" has no universal word class, but "${stray.upos}"` : treeFault(nodes);
    if (fault) throw new InputError(`sentence ${index + 1}: ${fault}`);
  }
  const trees = sentences.map(({ nodes }) => nodes).filter(({ length }) => length > 0 && length <= MAX_WORDS);
  if (!trees.length) throw new InputError(`there is no sentence of 1 to ${MAX_WORDS} words to train on`);
  return trees;
}

/** The relations of words that have heads, the commonest first. */
function relationsOf(words: readonly Word[]): string[] {
  const counts = new Map<string, number>();
  for (const { head, deprel } of words) if (head) tally(counts, deprel);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, MAX_CLASSES).map(([relation]) => relation);
}

export function trainModel(
  sentences: Sentence[],
  { lang, epochs = DEFAULT_EPOCHS, onProgress }: TrainingOptions,
): Uint8Array {
  if (!Number.isInteger(epochs) || epochs < 1 || epochs > MAX_EPOCHS) {
    throw new InputError(`epochs must be a whole number from 1 to ${MAX_EPOCHS}, not ${epochs}`);
  }
  const code = primarySubtag(lang);
  const grammar = grammarFor(code);
  const trees = usableTrees(sentences);
  const { tags, tagOf } = chooseTags(trees.flat());
  const run = Math.min(LONGEST_RUN, Math.ceil(trees.length / FOLDS ** 2));
  const foldOf = (index: number): number => Math.floor(index / run) % FOLDS;
  const tagged = trees.map((nodes, index) => nodes.map((word) => ({ ...word, tag: tagOf(word), fold: foldOf(index) })));
  for (const [first, second] of tagged) first.form = openingOf(first.form, second?.form, grammar);
  const words = tagged.flat();
  const relations = relationsOf(words);

  const foldEpochs = Math.min(epochs, FOLD_EPOCHS);
  const finalEpochs = Math.min(epochs, DEFAULT_EPOCHS);
  const share = Math.min(1, words.length / FULL_SIZE);
  const random = seededRandom(SEED);
  let done = 0;
  const schedule = (part: keyof typeof ROWS, passes: number): Schedule => ({
    epochs: passes,
    size: Math.ceil(share * ROWS[part]),
    random,
    onEpoch: () => {
      done++;
      onProgress?.(done, epochs + FOLDS * foldEpochs + 2 * finalEpochs);
    },
  });

  // Jackknifing: each fold gets its vocabulary and its tags from the others, so training meets as many unknown words
  // and wrong tags as parsing will.
  const folds = Array.from({ length: FOLDS }, (_, fold) => fold);
  const profilers = folds.map((fold) => {
    const vocabulary = buildVocabulary(words.filter((word) => word.fold !== fold));
    return memoize((form) => profileOf(form, vocabulary, grammar));
  });
  const gold = tagged.map((nodes) => ({
    profiles: nodes.map(({ form, fold }) => profilers[fold](form)),
    tags: nodes.map(({ tag }) => tag),
    heads: headsOf(nodes),
    deprels: nodes.map(({ deprel }) => deprel),
    relations: nodes.map(({ deprel }) => relations.indexOf(deprel)),
  }));
  const isVerb = verbsOf(tags);
  const taggers = folds.map((fold) => {
    const others = gold.filter((_, index) => foldOf(index) !== fold);
    return new Tagger(new Weights(Tagger.train(others, isVerb, schedule('tagger', foldEpochs))), isVerb);
  });
  const guessed = gold.map((tree, index) => ({ ...tree, tagging: taggers[foldOf(index)].tag(tree.profiles) }));
  const retagged = guessed.map((tree) => ({
    ...tree,
    tags: tree.tagging.tags.filter((_, cell) => cell % CHOICES === 0),
  }));
  const candidates = candidatesOf(retagged, classesOf(tags));

  return encodeModel({
    lang: code,
    tags,
    relations,
    candidates,
    vocabulary: buildVocabulary(words),
    ...trainLemmatizer(words),
    tagger: Tagger.train(gold, isVerb, schedule('tagger', finalEpochs)),
    labeller: Labeller.train(retagged, classesOf(tags), candidates, schedule('labeller', finalEpochs)),
    parser: trainBeam(guessed, tags, schedule('parser', epochs)),
  });
}
