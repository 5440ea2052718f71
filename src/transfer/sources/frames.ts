/** Offers frames for a stem: those that translate the input's in the examples, and those that the grammar builds. */

import { mix } from '../../base/hash.js';
import { ARTICLE, Category, Feature, Flag, frameCategory, Part, RELATIONS, Zone } from '../../corpus/grammar.js';
import { COST_STEP } from '../../corpus/lexicon.js';
import { Setting } from '../../corpus/nuclei.js';
import { isPrecise } from '../../language/senses.js';
import type { Framework, Marks, Stem } from '../examples/pieces.js';
import { stemCost } from '../examples/selection.js';
import type { Entry, Reader } from '../examples/shelves.js';
import { absorbedBy } from '../examples/table/extract.js';
import { frameKey, Level } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { measureMeaning } from '../scoring/meaning.js';
import { S, type Tally } from '../scoring/scores.js';
import { Distribution, type Outcome } from './distribution.js';
import { headOf } from './fit.js';
import { lookUp } from './lookup.js';
import { type MarksOption, marksFor } from './marks.js';
import type { Fragment, FrameSource, Framing } from './source.js';

const TRIED = 8;
const ROLES_TRIED = 4;
const OFFERED = 8;
/** The chance of a frame that nothing but a near example, or the fragment's own, speaks for. */
const LEAST_CHANCE = 0.002;
/** Of the frames that are built for one role, each is this much less likely than the one before. */
const FALL = 0.7;
/** The least chance of the grammar's own markers for a precise sense. */
const SENSE_CHANCE = 0.1;
const IDIOM_CHANCE = 0.3;
const CAPITAL = /^\p{Lu}/u;
const MOSTLY = 0.5;

const FRAMES: Reader<Framework> = {
  read(cutter, [nucleus]) {
    const { pair } = cutter;
    const absorbed = absorbedBy(pair, nucleus, pair.into[nucleus]);
    const framework = cutter.framework(
      pair.into[nucleus],
      cutter.cite('frame', [nucleus], Part.Inflection, Part.Marker),
    );
    if (absorbed >= 0)
      framework.absorbedCost = stemCost(pair.sourceSide, pair.example, pair.source, absorbed) * COST_STEP;
    return framework;
  },
  identity: ({ identity }) => identity,
};
const roleIdentity = ({ role, frame }: Framework): number =>
  mix(role, frame.features & (Feature.Clause | Feature.Tensed));
const ROLES: Reader<Framework> = { read: FRAMES.read, identity: roleIdentity };

/** A frame that a near example has for a nucleus like one of the input. */
export interface FrameVote {
  nucleus: number;
  category: Category;
  framework: Framework;
  strength: number;
}

export class Framer implements FrameSource {
  private readonly general = new Map<number, Distribution<Framework>>();
  private readonly particular = new Map<number, Outcome<Framework>[]>();
  private readonly offered = new Map<number, Framing[]>();
  private readonly marks = new Map<number, MarksOption[]>();

  constructor(
    private readonly problem: Problem,
    private readonly votes: readonly FrameVote[],
  ) {}

  framingsFor({ template, top, inputs, keepsFrame }: Fragment): readonly Framing[] {
    const { nuclei } = this.problem.input;
    const nucleus = inputs[template.root];
    const free = template.needsOwnFrame
      ? []
      : this.framings(nucleus, top.stem, template.shift).filter(({ absorbed }) => !inputs.includes(absorbed));
    const others = template.isNominalised
      ? free.filter(({ framework }) => !(framework.frame.features & Feature.Clause))
      : free;
    if (!keepsFrame || !this.problem.direction.writer.write(top.stem, top.framework)) return others;
    const { framework } = top;
    const known = this.outcomes(nucleus, top.stem, template.shift).find(
      ({ identity }) => identity === framework.identity,
    );
    // An example that is all there is to go by, or that makes a clause of what was parsed as none, shows an idiom.
    const isIdiom =
      this.problem.direction.handful > MOSTLY ||
      (inputs.length > 1 &&
        !(nuclei.features[nucleus] & Feature.Clause) &&
        (framework.frame.features & Feature.Clause) !== 0);
    const shift = isIdiom ? nuclei.meaning(nucleus) ^ framework.frame.features : template.shift;
    const tally = this.measure(nucleus, shift, framework, isIdiom ? IDIOM_CHANCE : (known?.chance ?? 0));
    if (inputs.length > 1 || isIdiom) tally.add(S.ownFrame, 1);
    const keepsMarks =
      (inputs.length > 1 || isIdiom) && nuclei.marks[nucleus] === template.originals[template.root].marks;
    const own =
      isIdiom && keepsMarks
        ? [{ framework, marks: top.marks, absorbed: -1, measure: tally, shift }]
        : this.punctuated(nucleus, framework, -1, tally, keepsMarks ? top.marks : undefined).map((framing) => ({
            ...framing,
            shift,
          }));
    return [...own, ...others.filter((other) => other.framework.identity !== framework.identity)].sort(byScore);
  }

  /** The best frames that a stem can take as the translation of a nucleus. There is always one. */
  framings(nucleus: number, stem: Stem, shift: number): readonly Framing[] {
    const key = this.keyOf(nucleus, stem, shift);
    let framings = this.offered.get(key);
    if (framings) return framings;
    const { writer } = this.problem.direction;
    const tallies = this.outcomes(nucleus, stem, shift).map(({ item, chance, isAttested }) => ({
      framework: item,
      absorbed: -1,
      tally: this.measure(nucleus, shift, item, chance).add(S.builtFrame, isAttested ? 0 : 1),
    }));
    if (!shift) tallies.push(...this.absorbing(nucleus, stem.category));
    framings = [];
    let frames = 0;
    for (const { framework, absorbed, tally } of tallies.sort((a, b) => b.tally.score - a.tally.score)) {
      if (!writer.write(stem, framework)) continue;
      framings.push(...this.punctuated(nucleus, framework, absorbed, tally));
      if (++frames === OFFERED) break;
    }
    if (!framings.length) {
      const bare = writer.bare(RELATIONS[this.problem.input.nuclei.relation(nucleus)], stem);
      framings = this.punctuated(nucleus, bare, -1, this.measure(nucleus, shift, bare, 0));
    }
    this.offered.set(key, framings.sort(byScore));
    return framings;
  }

  marksFor(nucleus: number, framework: Framework): MarksOption[] {
    const zone = framework.frame.flags & Flag.Subject ? Zone.Subject : framework.frame.zone;
    const key = mix(mix(nucleus + 1, RELATIONS.indexOf(framework.frame.relation)), Number(zone < Zone.Stem));
    const options = this.marks.get(key) ?? marksFor(this.problem, nucleus, framework, zone);
    this.marks.set(key, options);
    return options;
  }

  private keyOf(nucleus: number, { lemma, category, flags }: Stem, shift: number): number {
    return mix(mix(mix(this.placeOf(nucleus), lemma), category | flags), shift);
  }

  /** A nucleus with all that its frames depend on, which another reading of the input may change. */
  private placeOf(nucleus: number): number {
    const { governor, setting, firstDependent, nextSibling } = this.problem.input.nuclei;
    let hash = mix(mix(nucleus + 1, governor[nucleus]), setting[nucleus]);
    for (let below = firstDependent[nucleus]; below >= 0; below = nextSibling[below]) hash = mix(hash, below);
    return hash;
  }

  private punctuated(nucleus: number, framework: Framework, absorbed: number, tally: Tally, own?: Marks): Framing[] {
    const options = this.marksFor(nucleus, framework);
    const all =
      own && !options.some(({ marks }) => marks.identity === own.identity)
        ? [...options, { marks: own, chance: 0 }]
        : options;
    return all.map(({ marks, chance }) => {
      const measure = this.problem.scale
        .tally()
        .include(tally)
        .add(S.punctuation, Math.log(chance + LEAST_CHANCE));
      return { framework, marks: marks.identity === own?.identity ? own : marks, absorbed, measure };
    });
  }

  private measure(nucleus: number, shift: number, framework: Framework, chance: number): Tally {
    const { problem } = this;
    const tally = problem.scale.tally().add(S.frame, Math.log(chance + LEAST_CHANCE));
    measureMeaning(problem, nucleus, problem.input.nuclei.meaning(nucleus) ^ shift, framework, tally);
    let strength = 0;
    for (const vote of this.votes)
      if (vote.nucleus === nucleus && vote.framework.identity === framework.identity)
        strength += vote.strength * (1 - strength);
    return tally.add(S.votedFrame, strength);
  }

  private outcomes(nucleus: number, stem: Stem, shift: number): Outcome<Framework>[] {
    const key = this.keyOf(nucleus, stem, shift);
    let outcomes = this.particular.get(key);
    if (outcomes) return outcomes;
    const own = this.problem.input.nuclei.meaning(nucleus);
    // A stem that negates takes a frame that does not.
    const features = (own ^ shift) & ~(stem.flags & Flag.Denies && own & Feature.Clause ? Feature.Negative : 0);
    const general = this.distribution(nucleus, stem.category, features);
    const lexical = this.entries(nucleus, Level.Lexical, own, stem.category, ({ direction }) =>
      direction.lemmaOf(stem),
    );
    outcomes = (lexical.length ? general.copy().refine(lexical) : general).outcomes;
    // So may a dependent, as `nobody` does, where the verb does not then negate too.
    const isDenied = features & Feature.Negative && this.problem.input.nuclei.setting[nucleus] & Setting.Denied;
    if (isDenied && this.problem.direction.grammar?.hasConcord === false)
      outcomes = [...outcomes, ...this.distribution(nucleus, stem.category, features & ~Feature.Negative).outcomes];
    if (this.problem.input.nuclei.setting[nucleus] & Setting.Counted)
      outcomes = outcomes.filter(({ item }) => !(item.frame.features & Feature.Indefinite));
    // A name has an article only if the examples give this very name one.
    if (
      !lexical.length &&
      this.problem.input.nuclei.category(nucleus) === Category.Name &&
      CAPITAL.test(headOf(stem).token.lemma)
    )
      outcomes = outcomes.filter(({ item }) => !(item.frame.features & ARTICLE));
    this.particular.set(key, outcomes);
    return outcomes;
  }

  private distribution(nucleus: number, category: Category, features: number): Distribution<Framework> {
    const key = mix(mix(this.placeOf(nucleus), category), features);
    let chances = this.general.get(key);
    if (chances) return chances;
    const { nuclei } = this.problem.input;
    chances = this.built(nucleus, category, features);
    for (const level of [Level.Features, Level.Words, Level.Governed])
      if (level !== Level.Governed || nucleus !== nuclei.root)
        chances.refine(this.entries(nucleus, level, features, category));
    if (features === nuclei.meaning(nucleus))
      for (const vote of this.votes)
        if (vote.nucleus === nucleus && frameCategory(vote.category) === frameCategory(category))
          chances.add(vote.framework, 0, true);
    this.general.set(key, chances);
    return chances;
  }

  /** The grammar's frames for the features, in each role that the examples give the input's markers. */
  private built(
    nucleus: number,
    category: Category,
    features: number,
    focus = this.problem.input.foci[nucleus],
  ): Distribution<Framework> {
    const { input, direction, style } = this.problem;
    const { nuclei, senses } = input;
    const roles = new Distribution(roleIdentity);
    if (nuclei.marker[nucleus]) roles.refine(this.entries(nucleus, Level.Markers, features, category));
    roles.refine(this.entries(nucleus, Level.Role, features, category));
    if (nucleus !== nuclei.root) roles.refine(this.entries(nucleus, Level.Governed, features, category));
    const request = {
      category,
      features,
      setting: nuclei.setting[nucleus],
      relation: RELATIONS[nuclei.relation(nucleus)],
      style,
      sense: senses[nucleus]?.main,
      focus,
    };
    const isLeft = nucleus < nuclei.governor[nucleus];
    const chances = new Distribution(FRAMES.identity);
    const offer = (model: Framework | undefined, chance: number): void => {
      const frameworks = direction.writer.build(request, isLeft, model);
      for (const [rank, framework] of frameworks.entries())
        chances.add(framework, (chance * FALL ** rank) / Math.sqrt(frameworks.length));
    };
    let rest = 1;
    for (const { item, chance } of roles.ranked().slice(0, ROLES_TRIED)) {
      offer(item, chance);
      rest -= chance;
    }
    // The relation's usual markers would lose what the input's own mean, so they come last.
    const own = senses[nucleus];
    const isSaid = own && (isPrecise(own) || own.isSettled);
    offer(
      undefined,
      isSaid ? Math.max(rest, SENSE_CHANCE) : nuclei.marker[nucleus] && chances.outcomes.length ? 0 : rest,
    );
    return chances;
  }

  /** Frames that also translate a dependent, as だけ does `only`. */
  private absorbing(nucleus: number, category: Category): { framework: Framework; absorbed: number; tally: Tally }[] {
    const { nuclei, language, sentence, hasFrames } = this.problem.input;
    const found = [];
    for (let below = nuclei.firstDependent[nucleus]; below >= 0; below = nuclei.nextSibling[below]) {
      if (!nuclei.isLeaf(below) || nuclei.marks[below]) continue;
      const focus =
        hasFrames &&
        !(nuclei.features[nucleus] & Feature.Clause) &&
        language.grammar?.focusOf?.(sentence.nodes[nuclei.word[below]]);
      for (const { item, chance } of focus
        ? this.built(nucleus, category, nuclei.meaning(nucleus), focus).outcomes
        : [])
        found.push({ framework: item, absorbed: below, tally: this.measure(nucleus, 0, item, chance) });
      for (const { item, count, total } of this.entries(
        nucleus,
        Level.Features,
        nuclei.meaning(nucleus),
        category,
        ({ input }) => input.nuclei.lemma[below],
      ).slice(0, ROLES_TRIED)) {
        const tally = this.measure(nucleus, 0, item, count / (total + 1))
          .add(S.absorbed, 1)
          .add(S.lexicalBackward, -(item.absorbedCost ?? Infinity));
        if (count === 1) tally.add(S.seenOnce, 1);
        if (item.absorbedCost !== undefined && item.absorbedCost < Infinity)
          found.push({ framework: item, absorbed: below, tally });
      }
    }
    return found;
  }

  private entries(
    nucleus: number,
    level: Level,
    features: number,
    category: Category,
    extra?: (own: Problem) => number,
  ): readonly Entry<Framework>[] {
    const keyOf = (own: Problem): number =>
      frameKey(own.input.nuclei, nucleus, level, features, category, extra?.(own));
    return level <= Level.Role
      ? lookUp(this.problem, keyOf, ROLES, ROLES_TRIED)
      : lookUp(this.problem, keyOf, FRAMES, TRIED);
  }
}

const byScore = (a: Framing, b: Framing): number => b.measure.score - a.measure.score;
