/** The stems that all the layers have for each nucleus, as far as the higher layers and the glossaries allow them. */

import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { generate } from '../sources/generated.js';
import { bestFirst, type Fragment, type FragmentSource } from '../sources/source.js';
import type { Variables } from '../sources/variables.js';
import { Vocabulary } from '../sources/vocabulary.js';
import type { Component } from './component.js';
import { type Mixture, sharesOf } from './mixture.js';
import { follows, isIdiomatic, type Ruling, rulingOfBank, rulingOfCorrections } from './rulings.js';

/** How many sightings of a word the layers below are worth. */
const WORD_PRIOR = 0.5;
/** A word that the banks translate less often than this is looked up in the dictionaries below them. */
const WELL_KNOWN = 2;

interface Offer {
  by: Component;
  fragment: Fragment;
}

interface Translations {
  fragments: Fragment[];
  /** The banks whose glossary gives way here to a higher one. */
  overruled: Component[];
}

const isSingle = ({ inputs }: Fragment): boolean => inputs.length === 1;

export class PooledVocabulary implements FragmentSource {
  private readonly vocabularies = new Map<Component, Vocabulary>();
  private readonly words: (Translations | undefined)[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly mixture: Mixture,
  ) {}

  /** Best first. There is always one. */
  fragmentsAt(nucleus: number): readonly Fragment[] {
    return this.wordAt(nucleus).fragments;
  }

  rulingAt(nucleus: number): Ruling | undefined {
    this.wordAt(nucleus);
    return this.mixture.rulings[nucleus];
  }

  /** Whether a fragment respects the glossaries. */
  allows(fragment: Fragment): boolean {
    const givesWay = (bank: Component): boolean =>
      fragment.inputs.some((nucleus) => this.wordAt(nucleus).overruled.includes(bank));
    return this.mixture.banks.every((bank) => this.vocabularyOf(bank).allows(fragment) || givesWay(bank));
  }

  /** A layer's fragment of several nuclei, ready for the search. Where a higher layer rules, its word is put in. */
  admit(by: Component, fragment: Fragment, variables: Variables): Fragment[] {
    const broken = (each: Fragment): number[] =>
      [...each.inputs.keys()].filter((index) =>
        this.breaks({ by, fragment: each }, each.inputs[index], this.rulingAt(each.inputs[index])),
      );
    const places = broken(fragment);
    const mended = places.length ? variables.fill(fragment, places).filter((each) => !broken(each).length) : [fragment];
    return mended.map((each) => this.discounted({ by, fragment: each }, by.weight));
  }

  private breaks({ by, fragment }: Offer, nucleus: number, ruling: Ruling | undefined): boolean {
    if (!ruling || follows(fragment, ruling)) return false;
    const { components } = this.mixture;
    const isSubject =
      components.indexOf(by) > components.indexOf(ruling.by) || (by === ruling.by && by.layer.kind === 'corrections');
    return isSubject && (ruling.isFirm || isSingle(fragment) || !isIdiomatic(fragment, nucleus));
  }

  private discounted({ by, fragment }: Offer, share: number): Fragment {
    const handed = by.handOver(fragment);
    if (share === 1) return handed;
    return {
      ...handed,
      measure: this.problem.scale.tally().include(fragment.measure).add(S.layer, Math.log(share)),
    };
  }

  private vocabularyOf(component: Component): Vocabulary {
    const vocabulary = this.vocabularies.get(component) ?? new Vocabulary(component.problem);
    this.vocabularies.set(component, vocabulary);
    return vocabulary;
  }

  private wordAt(nucleus: number): Translations {
    this.words[nucleus] ??= this.find(nucleus);
    return this.words[nucleus];
  }

  private find(nucleus: number): Translations {
    const { banks, reserves, rulings } = this.mixture;
    const { allowed, overruled } = this.underGlossaries(this.offersOf(banks, nucleus));
    const isAllowed = (fragment: Fragment): boolean =>
      banks.every((bank) => overruled.includes(bank) || this.vocabularyOf(bank).allows(fragment));
    const ruling = this.rule(nucleus, allowed, isAllowed);
    rulings[nucleus] = ruling;
    const consulted = ruling || this.isKnown(nucleus, allowed) ? [] : reserves;
    const offers = [...allowed, ...this.offersOf(consulted, nucleus).filter(({ fragment }) => isAllowed(fragment))];
    const kept = offers.filter((offer) => !this.breaks(offer, nucleus, ruling));
    const fragments = this.weighed([...banks, ...consulted], kept, nucleus);
    if (ruling?.by.layer.kind === 'corrections') fragments.push(ruling.by.handOver(ruling.fragments[0]));
    const made = generate(this.problem, nucleus, fragments.some(isSingle));
    const fitting = made.filter((fragment) => isAllowed(fragment) && (!ruling || follows(fragment, ruling)));
    fragments.push(...(fragments.length ? fitting : made));
    return { fragments: fragments.sort(bestFirst), overruled };
  }

  private offersOf(banks: readonly Component[], nucleus: number): Offer[] {
    return banks.flatMap((by) =>
      this.vocabularyOf(by)
        .fragmentsAt(nucleus)
        .map((fragment) => ({ by, fragment })),
    );
  }

  /** Each glossary in turn narrows the offers, unless it allows none of what the higher ones left. */
  private underGlossaries(offers: Offer[]): { allowed: Offer[]; overruled: Component[] } {
    const overruled: Component[] = [];
    let allowed = offers;
    for (const bank of this.mixture.banks) {
      const left = allowed.filter(({ fragment }) => this.vocabularyOf(bank).allows(fragment));
      if (left.length || allowed.length === offers.length) allowed = left;
      else overruled.push(bank);
    }
    return { allowed, overruled };
  }

  private isKnown(nucleus: number, offers: readonly Offer[]): boolean {
    const isShown = offers.some(({ fragment }) => isSingle(fragment));
    const sightings = this.mixture.banks.reduce((sum, bank) => sum + bank.evidence(nucleus), 0);
    return (isShown && sightings >= WELL_KNOWN) || generate(this.problem, nucleus, true).length > 0;
  }

  private weighed(banks: readonly Component[], offers: readonly Offer[], nucleus: number): Fragment[] {
    const sightings = banks.map((bank) => (offers.some(({ by }) => by === bank) ? bank.evidence(nucleus) || 1 : 0));
    const shares = sharesOf(banks, sightings, WORD_PRIOR);
    return offers.map((offer) => this.discounted(offer, shares[banks.indexOf(offer.by)] / Math.max(...shares)));
  }

  /** The highest layer's ruling that the glossaries allow. */
  private rule(
    nucleus: number,
    offers: readonly Offer[],
    isAllowed: (fragment: Fragment) => boolean,
  ): Ruling | undefined {
    const { mixture } = this;
    for (const component of mixture.components) {
      const own = offers.flatMap(({ by, fragment }) => (by === component ? fragment : []));
      const isContested = own.length > 0 && offers.at(-1)?.by !== component;
      const ruling =
        component.layer.kind === 'corrections'
          ? rulingOfCorrections(mixture, component, nucleus)
          : rulingOfBank(mixture, component, nucleus, isContested ? own : []);
      if (ruling?.fragments.every(isAllowed)) return ruling;
    }
    return undefined;
  }
}
