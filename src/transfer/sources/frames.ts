/** Offers frames for a stem, with their punctuation. Each is written out only when the search may want it. */

import { mix } from '../../base/hash.js';
import { sortFew } from '../../base/lists.js';
import { type Category, Feature, RELATIONS, Zone } from '../../corpus/grammar.js';
import { isSubjectFrame, roleZone } from '../../language/grammar.js';
import type { Framework, Marks, Stem } from '../examples/pieces.js';
import { Level } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { measureMeaning, mistakesFocus } from '../scoring/meaning.js';
import { type Measure, S, type Tally } from '../scoring/scores.js';
import { FrameChances, type FrameVote, placeOf, ROLES_TRIED } from './frame-chances.js';
import { type MarksOption, marksFor } from './marks.js';
import type { Fragment, FrameSource, Framing } from './source.js';

const OFFERED = 8;
/** The chance of a frame that nothing but a near example, or the fragment's own, speaks for. */
const LEAST_CHANCE = 0.002;
const IDIOM_CHANCE = 0.3;
/** A bank whose `handful` is above this has too few examples to outvote any one of them. */
const MOSTLY = 0.5;

/** A frame that is ranked, but not yet known to fit its stem. */
interface Candidate {
  framework: Framework;
  absorbed: number;
  chance: number;
  isAttested: boolean;
  /** All but its chance. */
  measure: Measure;
  score: number;
}

/** The frames for one stem. The first `tried` candidates gave `framings`, in `frames` frames. */
interface Offer {
  candidates: Candidate[];
  tried: number;
  frames: number;
  framings: Framing[];
  /** The score of the first that fits. */
  best: number;
  /** The index of the last candidate that translates a dependent too, and so is not to be judged by its score. */
  lastAbsorbing: number;
}

const logChance = (chance: number): number => Math.log(chance + LEAST_CHANCE);
const byScore = (a: Framing, b: Framing): number => b.measure.score - a.measure.score;
const byRank = (a: Candidate, b: Candidate): number => b.score - a.score;

export class Framer implements FrameSource {
  private readonly chances: FrameChances;
  private readonly offers = new Map<number, Offer>();
  private readonly absorbers = new Map<number, Candidate[]>();
  private readonly meanings = new Map<number, Map<Framework, Measure>>();
  private readonly marks = new Map<number, MarksOption[]>();

  constructor(
    private readonly problem: Problem,
    private readonly votes: readonly FrameVote[],
  ) {
    this.chances = new FrameChances(problem, votes);
  }

  framingsFor(fragment: Fragment, lag = Infinity): readonly Framing[] {
    const { template, top, inputs, keepsFrame } = fragment;
    const nucleus = inputs[template.root];
    const isKept = keepsFrame && this.problem.direction.writer.write(top.stem, top.framework);
    const isAllowed = ({ framework, absorbed }: Framing): boolean =>
      !inputs.includes(absorbed) &&
      !(template.isNominalised && framework.frame.features & Feature.Clause) &&
      !(isKept && framework.identity === top.framework.identity);
    const others = template.needsOwnFrame
      ? []
      : this.framings(nucleus, top.stem, template.shift, lag).filter(isAllowed);
    if (isKept)
      return sortFew(
        this.ownFrames(fragment)
          .flatMap((own) => this.ownFramings(fragment, own))
          .concat(others),
        byScore,
      );
    return others.length || lag === Infinity ? others : this.framingsFor(fragment);
  }

  /** The best frames that a stem can take as the translation of a nucleus. There is always one. */
  framings(nucleus: number, stem: Stem, shift: number, lag = Infinity): readonly Framing[] {
    const { input, direction, scale } = this.problem;
    const offer = this.offerFor(nucleus, stem, shift);
    const { candidates, framings } = offer;
    const known = framings.length;
    for (; offer.tried < candidates.length && offer.frames < OFFERED; offer.tried++) {
      const { framework, absorbed, chance, isAttested, measure, score } = candidates[offer.tried];
      if (score < offer.best - lag && !(lag && offer.tried <= offer.lastAbsorbing)) break;
      if (!direction.writer.write(stem, framework)) continue;
      if (!offer.frames++) offer.best = score;
      const tally = scale.tally().include(measure).add(S.frame, logChance(chance));
      this.punctuate(nucleus, framework, absorbed, tally.add(S.builtFrame, isAttested ? 0 : 1), framings);
    }
    if (!framings.length) {
      const bare = direction.writer.bare(RELATIONS[input.nuclei.relation(nucleus)], stem);
      this.punctuate(nucleus, bare, -1, this.measure(nucleus, shift, bare).add(S.frame, logChance(0)), framings);
    }
    return framings.length > known ? sortFew(framings, byScore) : framings;
  }

  marksFor(nucleus: number, framework: Framework): MarksOption[] {
    const zone = roleZone(framework.frame);
    const key = mix(mix(nucleus + 1, framework.relation), Number(zone < Zone.Stem));
    let options = this.marks.get(key);
    if (options) return options;
    options = marksFor(this.problem, nucleus, framework, zone);
    this.marks.set(key, options);
    return options;
  }

  /** The frame that a fragment had in its example, and the same with a subject if the input has none. */
  private ownFrames({ template, top, inputs }: Fragment): Framework[] {
    const { input, direction } = this.problem;
    const mayLack = !top.dependents.some(({ framework }) => isSubjectFrame(framework.frame));
    const setting = input.nuclei.setting[inputs[template.root]];
    const completed = mayLack && direction.writer.withSubject(top.framework, setting);
    return completed ? [top.framework, completed] : [top.framework];
  }

  private ownFramings({ template, top, inputs }: Fragment, framework: Framework): Framing[] {
    const { input, direction } = this.problem;
    const { nuclei } = input;
    const nucleus = inputs[template.root];
    const known = this.offerFor(nucleus, top.stem, template.shift).candidates.find(
      (each) => each.absorbed < 0 && each.framework.identity === framework.identity,
    );
    // An example that is all there is to go by, or that makes a clause of what was parsed as none, shows an idiom.
    const isIdiom =
      direction.handful > MOSTLY ||
      (inputs.length > 1 &&
        !(nuclei.features[nucleus] & Feature.Clause) &&
        (framework.frame.features & Feature.Clause) !== 0);
    const shift = isIdiom ? nuclei.meaning(nucleus) ^ framework.frame.features : template.shift;
    const chance = isIdiom ? IDIOM_CHANCE : (known?.chance ?? 0);
    const tally = this.measure(nucleus, shift, framework).add(S.frame, logChance(chance));
    const isSetPhrase = inputs.length > 1 || isIdiom;
    if (isSetPhrase) tally.add(S.ownFrame, 1);
    const keepsMarks = isSetPhrase && nuclei.marks[nucleus] === template.originals[template.root].marks;
    if (isIdiom && keepsMarks) return [{ framework, marks: top.marks, absorbed: -1, measure: tally, shift }];
    const framings: Framing[] = [];
    this.punctuate(nucleus, framework, -1, tally, framings, keepsMarks ? top.marks : undefined);
    for (const framing of framings) framing.shift = shift;
    return framings;
  }

  private offerFor(nucleus: number, stem: Stem, shift: number): Offer {
    const place = mix(placeOf(this.problem, nucleus), shift);
    const key = mix(mix(place, stem.lemma), stem.category | stem.flags);
    let offer = this.offers.get(key);
    if (offer) return offer;
    const meanings = this.meanings.get(place) ?? new Map<Framework, Measure>();
    this.meanings.set(place, meanings);
    const candidates: Candidate[] = [];
    for (const { item, chance, isAttested } of this.chances.outcomes(nucleus, stem, shift)) {
      if (!meanings.has(item)) meanings.set(item, this.measure(nucleus, shift, item));
      candidates.push(this.candidateOf(item, -1, chance, isAttested, meanings.get(item) as Measure));
    }
    if (!shift) candidates.push(...this.absorbing(nucleus, stem.category));
    const lastAbsorbing = sortFew(candidates, byRank).findLastIndex(({ absorbed }) => absorbed >= 0);
    offer = { candidates, tried: 0, frames: 0, framings: [], best: -Infinity, lastAbsorbing };
    this.offers.set(key, offer);
    return offer;
  }

  private candidateOf(
    framework: Framework,
    absorbed: number,
    chance: number,
    isAttested: boolean,
    measure: Measure,
  ): Candidate {
    const { weights } = this.problem.scale;
    const score = measure.score + weights[S.frame] * logChance(chance) + (isAttested ? 0 : weights[S.builtFrame]);
    return { framework, absorbed, chance, isAttested, measure, score };
  }

  private punctuate(
    nucleus: number,
    framework: Framework,
    absorbed: number,
    tally: Tally,
    into: Framing[],
    own?: Marks,
  ): void {
    const options = this.marksFor(nucleus, framework);
    const isNew = own && !options.some(({ marks }) => marks.identity === own.identity);
    for (const { marks, chance } of isNew ? [...options, { marks: own, chance: 0 }] : options) {
      const measure = this.problem.scale.tally().include(tally).add(S.punctuation, logChance(chance));
      into.push({
        framework,
        marks: marks.identity === own?.identity ? own : marks,
        absorbed,
        measure,
        shift: undefined,
      });
    }
  }

  /** What a frame changes of the meaning, and how the near examples vote on it. */
  private measure(nucleus: number, shift: number, framework: Framework): Tally {
    const { problem } = this;
    const tally = problem.scale.tally();
    measureMeaning(problem, nucleus, problem.input.nuclei.meaning(nucleus) ^ shift, framework, tally);
    let strength = 0;
    for (const vote of this.votes)
      if (vote.nucleus === nucleus && vote.framework.identity === framework.identity)
        strength += vote.strength * (1 - strength);
    return tally.add(S.votedFrame, strength);
  }

  /** Frames that also translate a dependent, as だけ does `only`. */
  private absorbing(nucleus: number, category: Category): Candidate[] {
    const { input } = this.problem;
    const { nuclei } = input;
    const key = mix(placeOf(this.problem, nucleus), category);
    const known = this.absorbers.get(key);
    if (known) return known;
    const found: Candidate[] = [];
    const features = nuclei.meaning(nucleus);
    for (let below = nuclei.firstDependent[nucleus]; below >= 0; below = nuclei.nextSibling[below]) {
      if (!nuclei.isLeaf(below) || nuclei.marks[below]) continue;
      const focus = !(features & Feature.Clause) && input.focusOf(below);
      for (const { item, chance } of focus ? this.chances.built(nucleus, category, features, focus).outcomes : [])
        found.push(this.candidateOf(item, below, chance, true, this.measure(nucleus, 0, item)));
      const entries = this.chances.entries(
        nucleus,
        Level.Features,
        features,
        category,
        (own) => own.input.nuclei.lemma[below],
      );
      for (const { item, count, total } of entries.slice(0, ROLES_TRIED)) {
        if (item.absorbedCost === undefined || item.absorbedCost === Infinity) continue;
        if (focus && mistakesFocus(this.problem, item, focus)) continue;
        const tally = this.measure(nucleus, 0, item).add(S.absorbed, 1).add(S.lexicalBackward, -item.absorbedCost);
        found.push(
          this.candidateOf(item, below, count / (total + 1), true, tally.add(S.seenOnce, Number(count === 1))),
        );
      }
    }
    this.absorbers.set(key, found);
    return found;
  }
}
