/** Makes the frames and the wording of a mixture's precedent gain over any others. */
import { type Category, Feature, frameCategory, MODALITY } from '../../corpus/grammar.js';
import type { Framework } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { type Measure, S } from '../scoring/scores.js';
import type { FrameVote } from '../sources/frame-chances.js';
import type { Framer } from '../sources/frames.js';
import type { Fragment, FrameSource, Framing } from '../sources/source.js';

/** What following a higher bank's example gains, beside following a correction. */
const BANK_AUTHORITY = 0.6;

export class Precedent implements FrameSource {
  /** The frames that its own pieces came with. */
  private readonly own = new Set<Framework>();

  /** `isSame` tells the nuclei whose stem the precedent has in their place. `votes` are its frames. */
  constructor(
    private readonly problem: Problem,
    private readonly framer: Framer,
    private readonly isCorrection: boolean,
    private readonly isSame: readonly boolean[],
    private readonly votes: readonly FrameVote[],
  ) {}

  /** A piece of the precedent gains as much as its frames would one by one. */
  favoured(fragment: Fragment): Fragment {
    const { inputs, template, top, measure } = fragment;
    const inner = inputs.filter((nucleus, index) => index !== template.root && this.isGoverned(nucleus));
    this.own.add(top.framework);
    return {
      ...fragment,
      measure: this.gaining(measure, inner.length),
    };
  }

  framingsFor(fragment: Fragment): readonly Framing[] {
    const { template, top, inputs } = fragment;
    const nucleus = inputs[template.root];
    const framings = this.framer.framingsFor(fragment);
    const vote = this.votes.find((each) => each.nucleus === nucleus);
    const isOwn = fragment.keepsFrame && this.own.has(top.framework);
    const framework = isOwn ? top.framework : template.shift ? undefined : vote?.framework;
    if (!framework || !framings.length || !this.isGoverned(nucleus)) return framings;
    const isWhole = this.takesWhole(nucleus, framework);
    const isRoot = nucleus === this.problem.input.nuclei.root;
    const isFollowed = (framing: Framing): boolean =>
      isWhole
        ? framing.framework.identity === framework.identity
        : !isRoot && framing.framework.role === framework.role;
    const fits =
      isOwn ||
      (!template.needsOwnFrame && frameCategory(vote?.category as Category) === frameCategory(top.stem.category));
    const isVouched = this.isCorrection && isWhole && fits && this.problem.direction.writer.write(top.stem, framework);
    // A correction vouches for its frame, so that is as good as the best.
    const [{ marks }, { measure }] = [this.framer.marksFor(nucleus, framework)[0], framings[0]];
    return [...(isVouched ? [{ framework, marks, absorbed: -1, measure }] : []), ...framings]
      .map((framing) => (isFollowed(framing) ? { ...framing, measure: this.gaining(framing.measure, 1) } : framing))
      .sort((a, b) => b.measure.score - a.measure.score);
  }

  /** Another noun may need another article, and a plain tense that changes goes with its verb, as in 疲れた for `am tired`. */
  private takesWhole(nucleus: number, { frame }: Framework): boolean {
    const { nuclei } = this.problem.input;
    const meaning = nuclei.meaning(nucleus);
    const isLexical = (frame.features ^ meaning) & Feature.Past && !(meaning & MODALITY);
    // Without a grammar, nothing tells what of a verb's company is its frame.
    return this.isSame[nucleus] || (nucleus === nuclei.root && !isLexical && this.problem.input.hasFrames);
  }

  private gaining(measure: Measure, gain: number): Measure {
    return this.problem.scale
      .tally()
      .include(measure)
      .add(S.corrected, gain * (this.isCorrection ? 1 : BANK_AUTHORITY));
  }

  /** A dependent's frame is chosen by its head, so it carries over only under the same one. */
  private isGoverned(nucleus: number): boolean {
    const above = this.problem.input.nuclei.governor[nucleus];
    return above < 0 || this.isSame[above];
  }
}
