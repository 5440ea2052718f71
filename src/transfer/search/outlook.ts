/** What the phrases that are still to be attached to a tree can add to its score. */
import { ARTICLE, Feature, Flag } from '../../corpus/grammar.js';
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

  /** What a clause must still lose. Without this, doomed clauses would fill the beam, and be found out only at the end. */
  debtOf(phrase: Phrase, openings: readonly Opening[]): number {
    const { framework } = phrase.nucleus;
    const denial = this.doubling(framework, phrase) || this.denialDebt(framework, openings);
    return this.subjectDebt(phrase, openings) + denial + this.determinerDebt(phrase, openings);
  }

  /** For an article before a determiner that is still to come, as in `the this door`. */
  private determinerDebt(phrase: Phrase, openings: readonly Opening[]): number {
    const { input, scale } = this.problem;
    for (const { nucleus, site } of openings) {
      if (
        !(input.nuclei.layout[nucleus] & Flag.Determiner) ||
        !((phrase.find(site) ?? phrase).frame.features & ARTICLE)
      )
        continue;
      const fillers = this.cells[nucleus];
      const other = fillers.find((filler) => !(filler.phrase && filler.phrase.frame.flags & Flag.Determiner));
      return Math.max(scale.weights[S.clashes], (other?.score ?? -Infinity) - fillers[0].score);
    }
    return 0;
  }

  /** The penalty for negating twice, as in `nobody did not come`, if a phrase does that in a frame. */
  doubling(framework: Framework, phrase: Phrase | undefined): number {
    return phrase?.denials && this.negatesAlone(framework) ? this.problem.scale.weights[S.negationChanged] : 0;
  }

  private negatesAlone({ frame }: Framework): boolean {
    return (frame.features & Feature.Negative) !== 0 && this.problem.direction.grammar?.hasConcord === false;
  }

  /** The same for an open phrase, or less if that can do without. No subject can: `anyone did not come`. */
  denialDebt(framework: Framework, openings: readonly Opening[]): number {
    if (!this.negatesAlone(framework)) return 0;
    for (const { nucleus } of openings) {
      if (this.problem.input.nuclei.features[nucleus] & Feature.Clause) continue;
      const fillers = this.cells[nucleus];
      const debt = this.doubling(framework, fillers[0].phrase);
      if (!debt) continue;
      const other = fillers.find(({ phrase }) => !(phrase && (phrase.denials || isSubject(phrase))));
      return other ? Math.max(debt, other.score - fillers[0].score) : debt;
    }
    return 0;
  }

  /** For want of a subject: the penalty, or less if an open phrase can become one. */
  subjectDebt(phrase: Phrase, openings: readonly Opening[]): number {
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
