/** What a correction changed, judged by the links that the banks under it know. */
import { STEM } from '../../corpus/side.js';
import { CONTENT } from '../../corpus/traits.js';
import { Bond } from '../examples/pair.js';
import type { Component } from './component.js';
import type { Mixture } from './mixture.js';

/** More new links and unlinked words than this make a free translation, whose new links are often wrong. */
const MOST_CHANGES = 2;

export class Changes {
  /** The bank of the corrections, and those below it. */
  readonly banks: readonly Component[];

  constructor(
    mixture: Mixture,
    private readonly corrections: Component,
  ) {
    this.banks = mixture.banks.filter(({ layer }) => layer.depth >= corrections.layer.depth);
  }

  /** A count over those banks, without what the corrections themselves add to it. */
  beyond(count: (component: Component) => number): number {
    return this.banks.reduce((sum, bank) => sum + count(bank), -count(this.corrections));
  }

  /** How often other examples link a source nucleus of a correction to its translation there. */
  attestations(example: number, original: number): number {
    const pair = this.corrections.problem.direction.cutter.pair.load(example);
    const own = pair.sourceSide.text(pair.sourceSide.starts[example] + pair.source.word[original], STEM);
    const other = pair.targetSide.text(pair.targetSide.starts[example] + pair.target.word[pair.into[original]], STEM);
    return this.beyond(({ direction: { source, target, lexicon, from } }) => {
      const [left, right] = [source.strings.find(own), target.strings.find(other)];
      return left < 0 || right < 0 ? 0 : from ? lexicon.links(right, left) : lexicon.links(left, right);
    });
  }

  /** Whether the banks explain all of a correction but a word or two, which are then what it was made for. */
  areFew(example: number): boolean {
    const { source, target, into, absorber, bond, group } =
      this.corrections.problem.direction.cutter.pair.load(example);
    let changes = 0;
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      if (!(source.words.traits[source.word[nucleus]] & CONTENT) || group[nucleus] !== nucleus) continue;
      if (into[nucleus] < 0 ? absorber[nucleus] < 0 : this.attestations(example, nucleus) <= 0) changes++;
    }
    for (let nucleus = 0; nucleus < target.size; nucleus++)
      if (target.words.traits[target.word[nucleus]] & CONTENT && bond[nucleus] === Bond.Loose) changes++;
    return changes <= MOST_CHANGES;
  }
}
