/**
 * Translation by analogy (Nagao 1984): offers pieces of a near example, of any size, with the edits made that lead to
 * the input. A phrase that the input changes or adds is translated by itself, a stem that it changes above others is
 * a variable, and what it lacks is deleted with its translation.
 */
import { mix } from '../../base/hash.js';
import { ascending, sortFew } from '../../base/lists.js';
import { append } from '../../base/maps.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { CARRIED, NUMBER } from '../../corpus/traits.js';
import { Bond, type Pair } from '../examples/pair.js';
import type { Template } from '../examples/pieces.js';
import { Additions } from '../examples/selection.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { fitTemplate } from './fit.js';
import type { Fragment } from './source.js';
import { templateIdentity } from './stored.js';
import type { Variables } from './variables.js';

interface Analogy {
  template: Template;
  inputs: number[];
  /** Indexes into `inputs`. */
  variables: number[];
  similarity: number;
  deletions: number;
}

/** One example beside the input. */
class Comparison {
  private readonly input: Nuclei;

  /** `partners` are from `correspondence`. */
  constructor(
    private readonly problem: Problem,
    private readonly pair: Pair,
    private readonly partners: readonly number[],
  ) {
    this.input = problem.input.nuclei;
  }

  isSame(nucleus: number): boolean {
    return this.partners[nucleus] >= 0 && this.input.lemma[nucleus] === this.pair.source.lemma[this.partners[nucleus]];
  }

  /** The largest connected set of nuclei under a root that the example translates by themselves. `isLiteral` leaves out those that it does not translate. */
  members(root: number, isLiteral: boolean): number[] {
    const barred = new Set<number>();
    for (;;) {
      const members = sortFew(this.grow(root, barred, isLiteral), ascending);
      const size = barred.size;
      for (const member of members) if (!this.isClosed(member, members)) barred.add(member);
      if (barred.size === size) return members;
    }
  }

  private grow(nucleus: number, barred: Set<number>, isLiteral: boolean): number[] {
    const { input, pair, partners } = this;
    const partner = partners[nucleus];
    if (partner < 0 || barred.has(nucleus)) return [];
    const members: number[] = [];
    for (let below = input.firstDependent[nucleus]; below >= 0; below = input.nextSibling[below])
      if (partners[below] >= 0 && this.hangsAlike(below)) members.push(...this.grow(below, barred, isLiteral));
    const isLinked = pair.into[partner] >= 0 || pair.absorber[partner] >= 0;
    if (this.isSame(nucleus)) return isLinked || members.length || !isLiteral ? [nucleus, ...members] : [];
    const isVariable =
      pair.into[partner] >= 0 && (members.length > 0 || this.isHeld(partner) || this.isCarried(nucleus, partner));
    return isVariable && this.problem.policy.analogies !== 'invariable' ? [nucleus, ...members] : [];
  }

  /** A placeholder or a figure simply takes the place of another. */
  private isCarried(nucleus: number, partner: number): boolean {
    const { input } = this;
    const { source } = this.pair;
    return (
      (input.words.traits[input.word[nucleus]] & source.words.traits[source.word[partner]] & (CARRIED | NUMBER)) !== 0
    );
  }

  /** Whether the rest of the translation hangs on that of an original, or shares a word with it. */
  private isHeld(original: number): boolean {
    const { source, target, into, absorber, group, from, bond } = this.pair;
    for (let other = 0; other < source.size; other++)
      if (
        other !== original &&
        (group[other] === group[original] || absorber[other] === into[original]) &&
        !source.isWithin(other, original)
      )
        return true;
    for (let below = target.firstDependent[into[original]]; below >= 0; below = target.nextSibling[below])
      if (bond[below] === Bond.Stem && !source.isWithin(from[below], original)) return true;
    return false;
  }

  /** Whether a nucleus has its partner's role, or at least its marker and its neighbours, since two parses of the same words may differ. */
  private hangsAlike(nucleus: number): boolean {
    const { input, partners } = this;
    const { source } = this.pair;
    const partner = partners[nucleus];
    if (input.marker[nucleus] !== source.marker[partner]) return false;
    if (
      partners[input.governor[nucleus]] === source.governor[partner] &&
      input.relation(nucleus) === source.relation(partner)
    )
      return true;
    const isBeside = (step: number): boolean =>
      (partners[nucleus + step] ?? -1) === (partner + step < source.size ? partner + step : -1);
    return (this.isSame(nucleus) || this.isCarried(nucleus, partner)) && isBeside(-1) && isBeside(1);
  }

  /** Whether all that the example translates together with a member is there, unchanged but for a number. */
  private isClosed(member: number, members: readonly number[]): boolean {
    const { partners, input } = this;
    const { source, group, absorber, from } = this.pair;
    const partner = partners[member];
    const isThere = (original: number): boolean => members.some((other) => partners[other] === original);
    if (absorber[partner] >= 0 && !isThere(from[absorber[partner]])) return false;
    const isValued = this.problem.input.descriptions[input.word[member]].value !== '';
    for (let other = 0; other < source.size; other++)
      if (
        other !== partner &&
        group[other] === group[partner] &&
        !(isThere(other) && (this.isSame(member) || isValued))
      )
        return false;
    return true;
  }
}

export class Analogies {
  private readonly byRoot = new Map<number, Analogy[]>();
  private readonly offered = new Set<number>();
  constructor(private readonly problem: Problem) {}

  /** Takes the example that the direction's pair holds as a model. Nearer ones come first, and no piece is taken twice. */
  study(partners: readonly number[], similarity: number): void {
    const { input, direction, policy } = this.problem;
    const { nuclei } = input;
    const comparison = new Comparison(this.problem, direction.cutter.pair, partners);
    for (let root = 0; root < nuclei.size; root++) {
      if (nuclei.isLeaf(root) || (policy.analogies === 'whole' && root !== nuclei.root)) continue;
      for (const isLiteral of [false, true]) {
        const members = comparison.members(root, isLiteral);
        if (members.length > 1 && members.some((member) => comparison.isSame(member)))
          this.cut(comparison, partners, members, root, isLiteral, similarity);
      }
    }
  }

  fragmentsAt(nucleus: number, filler: Variables): Fragment[] {
    const { problem } = this;
    return (this.byRoot.get(nucleus) ?? []).flatMap(({ template, inputs, variables, similarity, deletions }) => {
      const kept = inputs.length - variables.length;
      const tally = problem.scale
        .tally()
        .add(S.analogies, 1)
        .add(S.analogyWords, kept)
        .add(S.analogySimilarity, similarity * kept);
      const fragment = fitTemplate(problem, template, inputs, tally.add(S.deletions, deletions));
      return fragment ? filler.fill(fragment, variables) : [];
    });
  }

  private cut(
    comparison: Comparison,
    partners: readonly number[],
    members: number[],
    root: number,
    isLiteral: boolean,
    similarity: number,
  ): void {
    const { input, direction, policy } = this.problem;
    const { cutter } = direction;
    const { source } = cutter.pair;
    const originals = members.map((member) => partners[member]);
    const keepsFrame = input.nuclei.frame[root] === source.frame[partners[root]];
    const template = cutter.template(originals, partners[root], isLiteral ? Additions.None : Additions.All, keepsFrame);
    if (!template || (policy.analogies === 'strees' && !template.isStree)) return;
    const twins = new Set<number>();
    for (const pieces = [template.top]; pieces.length; ) {
      const { isTwin, sources, dependents } = pieces.pop() as Template['top'];
      if (isTwin && input.descriptions[input.nuclei.word[members[sources[0]]]].value) twins.add(sources[0]);
      pieces.push(...dependents);
    }
    const variables = [...members.keys()].filter((index) => !comparison.isSame(members[index]) && !twins.has(index));
    const identity = members.reduce(mix, mix(templateIdentity(template), template.top.framework.identity));
    if (this.offered.size === this.offered.add(identity).size) return;
    let deletions = 0;
    for (let other = 0; other < source.size; other++)
      if (originals.includes(source.governor[other]) && !partners.includes(other)) deletions++;
    append(this.byRoot, root, { template, inputs: members, variables, similarity, deletions });
  }
}
