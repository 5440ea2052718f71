/** Scores finished translations by the models that need the whole sentence, and ranks them. */

import { mapList } from '../../base/lists.js';
import { CONTENT, NEGATION } from '../../corpus/traits.js';
import type { View } from '../../corpus/view.js';
import { F, noValues } from '../features.js';
import type { Context } from './context.js';
import { measureFillers, measureFit } from './grafting.js';
import type { Hypothesis } from './hypothesis.js';

export interface Candidate {
  hypothesis: Hypothesis;
  score: number;
}

const isRepeatedInInput = ({ size, stem }: View, place: number, other: number): boolean =>
  place < size && other < size && stem[place] === stem[other];

function measureSentence({ input, words, tally }: Context, sentence: readonly number[]): void {
  let traits = 0;
  let repeatedContent = 0;
  for (let position = 0; position < sentence.length; position++) {
    const word = sentence[position];
    traits |= words.traits[word];
    if (!(words.traits[word] & CONTENT)) continue;
    let earlier = position - 1;
    while (earlier >= 0 && words.spelling[sentence[earlier]] !== words.spelling[word]) earlier--;
    if (earlier >= 0 && !isRepeatedInInput(input, words.place[word], words.place[sentence[earlier]])) repeatedContent++;
  }
  const negations = (traits & NEGATION ? 1 : 0) - (input.isNegated ? 1 : 0);
  tally.add(F.repeatedContent, repeatedContent);
  tally.add(F.negationAdded, negations > 0 ? 1 : 0);
  tally.add(F.negationLost, negations < 0 ? 1 : 0);
}

/** Adds to the tally's values everything that the search added up for a hypothesis, but for fluency. */
function measureDerivation(context: Context, hypothesis: Hypothesis): void {
  hypothesis.fragment.values?.forEach((value, feature) => {
    context.tally.add(feature, value);
  });
  measureFit(context, hypothesis.cell, hypothesis.fragment, hypothesis.offer.fillers);
  measureFillers(context, hypothesis);
  for (let slot = 0; slot < hypothesis.offer.fillers.length; slot++)
    measureDerivation(context, hypothesis.filler(slot));
}

/** Each model's value for a candidate's output words; with `tracing`, for all of it. */
export function valuesOf(context: Context, { hypothesis }: Candidate): Float64Array {
  const values = noValues();
  context.tally.start(values);
  context.fluency.measureSentence(hypothesis.words, values);
  measureSentence(context, hypothesis.words);
  measureDerivation(context, hypothesis);
  return values;
}

export function rerank(context: Context, hypotheses: readonly Hypothesis[]): Candidate[] {
  const { tally } = context;
  const candidates = mapList(hypotheses, (hypothesis): Candidate => {
    tally.start();
    measureSentence(context, hypothesis.words);
    return { hypothesis, score: hypothesis.score + tally.score };
  });
  return candidates.sort((a, b) => b.score - a.score);
}
