/** What the phrases that are still to be attached to a tree can add to its score. */
import { Feature } from '../../corpus/grammar.js';
import { isSubject, isSubjectFrame } from '../../language/grammar.js';
import type { Framework } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import type { Phrase } from './phrase.js';
import type { Opening } from './planting.js';

/** Words usually score better once their neighbours are known. */
export const OPTIMISM = 0.5;

/** A finished translation of a phrase. It has no tree if the phrase is left out. */
interface Filler {
  phrase: Phrase | undefined;
  score: number;
}

export const mayLackSubject = ({ frame, adherents, isElliptical }: Framework): boolean =>
  (frame.features & Feature.Tensed) !== 0 &&
  !isElliptical &&
  !adherents.some(({ framework }) => isSubjectFrame(framework.frame));

export class Outlook {
  /** `cells` has the translations of each input nucleus, best first. */
  constructor(
    private readonly problem: Problem,
    private readonly cells: readonly (readonly Filler[])[],
  ) {}

  /** The best that one phrase can score. There is none at -1. */
  of(nucleus: number): number {
    return nucleus < 0 ? 0 : this.cells[nucleus][0].score + OPTIMISM;
  }

  ofAll(openings: readonly Opening[]): number {
    let sum = 0;
    for (const { nucleus } of openings) sum += this.of(nucleus);
    return sum;
  }

  /**
   * What a clause must still lose for want of a subject: the penalty, or less if an open phrase can become one. Without
   * this, clauses that will never have one would fill the beam, and be found out only at the end.
   */
  debtOf(phrase: Phrase, openings: readonly Opening[]): number {
    const { direction, scale } = this.problem;
    if (phrase.nucleus.framework.isElliptical || !direction.grammar?.lacksSubject?.(phrase, phrase.dependents))
      return 0;
    let debt = scale.weights[S.lacks];
    for (const { nucleus } of openings) {
      const fillers = this.cells[nucleus];
      const subject = fillers.find((filler) => filler.phrase && isSubject(filler.phrase));
      if (subject) debt = Math.max(debt, subject.score - fillers[0].score);
    }
    return debt;
  }
}
