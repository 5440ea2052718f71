/** Predicts how close a translation is to what a person would write. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { F } from './features.js';
import { NO_EXAMPLE } from './fragments/fragment.js';
import type { Derivation } from './output/output-word.js';
import type { Candidate } from './search/rerank.js';
import type { Outcome } from './translator.js';

/** The coefficients of a logistic regression of sentence scores on `evidenceOf`, which `src/build/tune.ts` fits. */
export const CONFIDENCE_FILE = 'models/confidence.json';

let coefficients: Record<string, number> | undefined;

/** The score difference that makes a rival count for 1/e as much. */
const RIVALRY = 1.4;

/** The logarithm of a candidate's share among all, by their scores: near 0 when it has no close rival. */
function leadOf({ candidates }: Outcome, { score }: Candidate): number {
  return -Math.log(candidates.reduce((sum, rival) => sum + Math.exp((rival.score - score) / RIVALRY), 0));
}

export function evidenceOf(outcome: Outcome, candidate: Candidate, { parts, words }: Derivation) {
  const values = outcome.values(candidate);
  const { size } = outcome.context.input;
  const perWord = (feature: number): number => values[feature] / (words.length + 1);
  const [nearest, second] = outcome.neighbours;
  return {
    constant: 1,
    nearest: nearest?.similarity ?? 0,
    secondNearest: second?.similarity ?? 0,
    votedTrigrams: perWord(F.votedTrigrams),
    networkWord: perWord(F.networkWord),
    networkPlace: perWord(F.networkPlace),
    languageModel: perWord(F.languageModel),
    expectedWords: perWord(F.expectedWords),
    forward: perWord(F.forward),
    backward: perWord(F.backward),
    dropped: values[F.droppedContent] / size,
    grafts: parts.filter(({ example }) => example !== NO_EXAMPLE).length / size,
    untranslated: parts.filter(({ untranslated }) => untranslated).length / size,
    lead: leadOf(outcome, candidate),
    length: Math.log(size),
  };
}

/** From 0 to 1. With a handful of examples the learnt models know nothing, and the nearest example's likeness counts. */
export function confidenceOf(outcome: Outcome, candidate: Candidate, derivation: Derivation): number {
  coefficients ??= JSON.parse(readFileSync(assetPath(CONFIDENCE_FILE), 'utf8')) as Record<string, number>;
  const evidence = evidenceOf(outcome, candidate, derivation);
  let odds = 0;
  for (const [name, value] of Object.entries(evidence)) odds += value * coefficients[name];
  const { handful } = outcome.context.direction;
  return (1 - handful) / (1 + Math.exp(-odds)) + handful * evidence.nearest * (1 - evidence.untranslated);
}
