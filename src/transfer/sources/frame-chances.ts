/** How likely each frame is for a stem: those that translate the input's in the examples, and those that the grammar builds. */

import { mix } from '../../base/hash.js';
import { ARTICLE, Category, Feature, Flag, frameCategory, Part, RELATIONS } from '../../corpus/grammar.js';
import { COST_STEP } from '../../corpus/lexicon.js';
import { Setting } from '../../corpus/nuclei.js';
import { isPrecise } from '../../language/senses.js';
import type { Framework, Stem } from '../examples/pieces.js';
import { stemCost } from '../examples/selection.js';
import type { Entry, Reader } from '../examples/shelves.js';
import { absorbedBy } from '../examples/table/extract.js';
import { frameKey, Level } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { Distribution, type Possibility } from './distribution.js';
import { headOf } from './fit.js';
import { lookUp } from './lookup.js';

const TRIED = 8;
export const ROLES_TRIED = 4;
/** Of the frames that are built for one role, each is this much less likely than the one before. */
const FALL = 0.7;
/** The least chance of the grammar's own markers for a precise sense. */
const SENSE_CHANCE = 0.1;
const CAPITAL = /^\p{Lu}/u;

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

/** A nucleus with all that its frames depend on, which another reading of the input may change. */
export function placeOf({ input }: Problem, nucleus: number): number {
  const { governor, setting, firstDependent, nextSibling } = input.nuclei;
  let hash = mix(mix(nucleus + 1, governor[nucleus]), setting[nucleus]);
  for (let below = firstDependent[nucleus]; below >= 0; below = nextSibling[below]) hash = mix(hash, below);
  return hash;
}

export class FrameChances {
  private readonly general = new Map<number, Distribution<Framework>>();

  constructor(
    private readonly problem: Problem,
    private readonly votes: readonly FrameVote[],
  ) {}

  outcomes(nucleus: number, stem: Stem, shift: number): Possibility<Framework>[] {
    const { nuclei } = this.problem.input;
    const own = nuclei.meaning(nucleus);
    // A stem that negates takes a frame that does not.
    const features = (own ^ shift) & ~(stem.flags & Flag.Denies && own & Feature.Clause ? Feature.Negative : 0);
    const general = this.distribution(nucleus, stem.category, features);
    const lexical = this.entries(nucleus, Level.Lexical, own, stem.category, ({ direction }) =>
      direction.lemmaOf(stem),
    );
    let outcomes = (lexical.length ? general.copy().refine(lexical) : general).outcomes;
    // So may a dependent, as `nobody` does, where the verb does not then negate too.
    const isDenied = features & Feature.Negative && nuclei.setting[nucleus] & Setting.Denied;
    if (isDenied && this.problem.direction.grammar?.hasConcord === false)
      outcomes = [...outcomes, ...this.distribution(nucleus, stem.category, features & ~Feature.Negative).outcomes];
    if (nuclei.setting[nucleus] & Setting.Counted)
      outcomes = outcomes.filter(({ item }) => !(item.frame.features & Feature.Indefinite));
    // A name has an article only if the examples give this very name one.
    if (!lexical.length && nuclei.category(nucleus) === Category.Name && CAPITAL.test(headOf(stem).token.lemma))
      outcomes = outcomes.filter(({ item }) => !(item.frame.features & ARTICLE));
    return outcomes;
  }

  private distribution(nucleus: number, category: Category, features: number): Distribution<Framework> {
    const key = mix(mix(placeOf(this.problem, nucleus), category), features);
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
  built(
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

  entries(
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
