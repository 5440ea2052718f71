import type { Scores } from '../tree/reply.js';
import type { Near } from './layers/layer.js';
import { derive } from './output/derivation.js';
import { type Linearised, linearise } from './output/linearise.js';
import type { PatternMatch } from './patterns/match.js';
import type { Problem } from './problem.js';
import type { Fluency } from './scoring/fluency.js';
import { SCORE_NAMES } from './scoring/scores.js';
import type { Hypothesis } from './search/beam.js';
import type { Phrase } from './search/phrase.js';

/** The result of one search. It is read from the translator's working memory, so it lasts until the next. */
export class Outcome {
  constructor(
    readonly problem: Problem,
    private readonly fluency: Fluency,
    readonly neighbours: Near[],
    /** Best first. */
    readonly candidates: Hypothesis[],
    /** The written patterns that fit the input. */
    readonly patterns: readonly PatternMatch[],
  ) {}

  render({ phrase }: Hypothesis): Linearised {
    return linearise(this.problem, derive(this.problem, phrase as Phrase));
  }

  /** Each model's value for a candidate's words; after a traced search, for all of it. */
  values({ phrase, structure }: Hypothesis): Float64Array {
    return this.fluency.measureSentence((phrase as Phrase).words).include(structure).values as Float64Array;
  }

  scores(candidate: Hypothesis): Scores {
    const { weights } = this.problem.scale;
    const shares = Array.from(this.values(candidate), (value, model) => [
      SCORE_NAMES[model],
      Math.round(1000 * value * weights[model]) / 1000,
    ]);
    return Object.fromEntries(shares.filter(([, share]) => share));
  }
}
