/** Estimates the chance that a translation needs no edit. */

import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { CONTENT } from '../corpus/traits.js';
import { isWithin } from '../terms/wording.js';
import type { Outcome } from './outcome.js';
import type { OutputWord } from './output/derivation.js';
import { S } from './scoring/scores.js';
import type { Hypothesis } from './search/beam.js';

/** The coefficients of a logistic regression on `evidenceOf`, which `src/build/tune.ts` fits. */
const CONFIDENCE_FILE = 'models/confidence.json';

let coefficients: Record<string, number> | undefined;

/** The score difference that makes a rival count for 1/e as much. */
const RIVALRY = 1.4;

/** The chance that a written pattern is right where it fits, and that a content word in one of its slots is. Neither is fitted. */
const [PATTERN_CHANCE, FILLER_CHANCE] = [0.9, 0.8];

/** The logarithm of a candidate's share among all, by their scores: near 0 when it has no close rival. */
function leadOf({ candidates }: Outcome, { score }: Hypothesis): number {
  return -Math.log(candidates.reduce((sum, rival) => sum + Math.exp((rival.score - score) / RIVALRY), 0));
}

export function evidenceOf(outcome: Outcome, candidate: Hypothesis, words: readonly OutputWord[]) {
  const values = outcome.values(candidate);
  const { size } = outcome.problem.input;
  const perWord = (feature: number): number => values[feature] / (words.length + 1);
  const [nearest, second] = outcome.neighbours;
  return {
    constant: 1,
    nearest: nearest?.similarity ?? 0,
    secondNearest: second?.similarity ?? 0,
    votedTrigrams: perWord(S.votedTrigrams),
    networkWord: perWord(S.networkWord),
    networkPlace: perWord(S.networkPlace),
    languageModel: perWord(S.languageModel),
    expectedWords: perWord(S.expectedWords),
    score: candidate.score / size,
    grafts: new Set(words.map(({ citation }) => citation?.example)).size / size,
    untranslated: words.filter(({ isUntranslated }) => isUntranslated).length / size,
    lead: leadOf(outcome, candidate),
    length: Math.log(size),
  };
}

/** With a handful of examples the learnt models know nothing, and the nearest example's likeness counts. */
function byExamples(outcome: Outcome, candidate: Hypothesis, words: readonly OutputWord[]): number {
  coefficients ??= JSON.parse(readFileSync(assetPath(CONFIDENCE_FILE), 'utf8')) as Record<string, number>;
  const evidence = evidenceOf(outcome, candidate, words);
  let odds = 0;
  for (const [name, value] of Object.entries(evidence)) odds += value * coefficients[name];
  const { handful } = outcome.problem.direction;
  return (1 - handful) / (1 + Math.exp(-odds)) + handful * evidence.nearest * (1 - evidence.untranslated);
}

/** From 0 to 1. The models have never seen a written pattern's words, so they judge only the input that none covers. */
export function confidenceOf(outcome: Outcome, candidate: Hypothesis, words: readonly OutputWord[]): number {
  const learnt = byExamples(outcome, candidate, words);
  const used = outcome.patterns.filter(({ pattern, problem }) =>
    words.some(
      ({ citation, source }) => citation?.example === pattern.example && source?.side === problem.direction.target,
    ),
  );
  if (!used.length || words.some(({ isUntranslated }) => isUntranslated)) return learnt;
  const { traits, size } = outcome.problem.input;
  const positions = [...traits.subarray(0, size).keys()];
  const covered = positions.filter((word) => used.some((match) => isWithin(match, word)));
  const content = positions.filter((word) => traits[word] & CONTENT && !used.some(({ fixed }) => fixed.includes(word)));
  const fillers = content.filter((word) => covered.includes(word));
  const share = covered.length / (covered.length + content.length - fillers.length);
  return Math.max(learnt, learnt + share * (PATTERN_CHANCE * FILLER_CHANCE ** fillers.length - learnt));
}
