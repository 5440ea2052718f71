/** The nearest correction, if it is similar enough, is a precedent: its frames and its wording gain over any others. */
import { Feature, frameCategory } from '../../corpus/grammar.js';
import type { Piece } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import type { Framer, FrameVote } from '../sources/frames.js';
import type { Fragment, FrameSource, Framing } from '../sources/source.js';
import type { Near } from './layer.js';

const LEAST_SIMILARITY = 0.5;
/** A word that the correction adds counts for this much of one that it translates. */
const ADDITION = 0.5;

export function precedentAmong(neighbours: readonly Near[]): Near | undefined {
  return neighbours.find(({ layer, similarity }) => layer?.kind === 'corrections' && similarity >= LEAST_SIMILARITY);
}

const additionsIn = ({ isLinked, dependents }: Piece): number =>
  dependents.reduce((sum, below) => sum + additionsIn(below), Number(!isLinked));

export class Precedent implements FrameSource {
  /** `isSame` tells the nuclei whose stem the correction has in their place. `votes` are its frames. */
  constructor(
    private readonly problem: Problem,
    private readonly framer: Framer,
    private readonly isSame: readonly boolean[],
    private readonly votes: readonly FrameVote[],
  ) {}

  /** The gain of a piece of the correction: as much as its frames would have one by one, and more for what it adds. */
  gainOf({ inputs, template, top }: Fragment): number {
    const inner = inputs.filter((nucleus, index) => index !== template.root && this.isGoverned(nucleus));
    return (
      inner.length + (inputs.every((nucleus) => this.isSame[nucleus]) || inner.length ? ADDITION * additionsIn(top) : 0)
    );
  }

  framingsFor(fragment: Fragment): readonly Framing[] {
    const { template, top, inputs } = fragment;
    const { input, direction, scale } = this.problem;
    const nucleus = inputs[template.root];
    const framings = this.framer.framingsFor(fragment);
    const vote = this.votes.find((each) => each.nucleus === nucleus);
    if (!vote || !framings.length || template.shift || !this.isGoverned(nucleus)) return framings;
    const { framework } = vote;
    const gaining = (framing: Framing): Framing => ({
      ...framing,
      measure: scale.tally().include(framing.measure).add(S.corrected, 1),
    });
    const isRoot = nucleus === input.nuclei.root;
    // Another noun may need another article, and another verb does not inherit a change of tense.
    const keepsTense = !((framework.frame.features ^ input.nuclei.meaning(nucleus)) & Feature.Past);
    const isWhole = this.isSame[nucleus] || (isRoot && keepsTense);
    const isFollowed = (framing: Framing): boolean =>
      isWhole
        ? framing.framework.identity === framework.identity
        : !isRoot && framing.framework.role === framework.role;
    const canTake =
      isWhole &&
      !template.needsOwnFrame &&
      frameCategory(vote.category) === frameCategory(top.stem.category) &&
      direction.writer.write(top.stem, framework);
    // The correction vouches for its frame, so that is as good as the best.
    const { measure } = framings[0];
    const vouched = canTake
      ? [{ framework, marks: this.framer.marksFor(nucleus, framework)[0].marks, absorbed: -1, measure }]
      : [];
    return [...vouched, ...framings]
      .map((framing) => (isFollowed(framing) ? gaining(framing) : framing))
      .sort((a, b) => b.measure.score - a.measure.score);
  }

  /** A dependent's frame is chosen by its head, so it carries over only under the same one. */
  private isGoverned(nucleus: number): boolean {
    const above = this.problem.input.nuclei.governor[nucleus];
    return above < 0 || this.isSame[above];
  }
}
