/**
 * The search. It goes up the input's tree. At each nucleus it plants the fragments that start there, each in its best
 * frames, and then grafts the translations of their open phrases on, one at a time and keeping the best few trees.
 * Candidates are ranked by a guess made from their parts, and only the best are written out and scored for fluency.
 */

import { mix } from '../../base/hash.js';
import { mapList, sortFew } from '../../base/lists.js';
import { DETERMINATION, Feature, type Zone } from '../../corpus/grammar.js';
import { isSubject } from '../../language/grammar.js';
import type { Problem } from '../problem.js';
import type { Fluency } from '../scoring/fluency.js';
import type { Measure, Tally } from '../scoring/scores.js';
import { omissionOf } from '../sources/omission.js';
import type { Fragment, FragmentSource, FrameSource, Framing } from '../sources/source.js';
import { mayLackSubject, OPTIMISM, Outlook } from './outlook.js';
import { type Phrase, UNRANKED } from './phrase.js';
import { type Opening, openingsOf, Planter } from './planting.js';
import type { Scorer } from './scorer.js';
import { Shortlist } from './shortlist.js';

/** For each tree that is kept, this many candidates are scored. */
const EFFORT = 2;
const SENTENCE_BEAM = 2;
/** A candidate this far behind the best is not worth scoring. */
const MARGIN = 7;
/** A join, or a place, seldom adds more to a score than this. */
const JOIN_GAIN = 1;
/** In a long row of dependents, only this many places at each end are tried. */
const NEAR_END = 3;
/** A dependent that is still to come may rule out a frame with one of these, or without. */
const DECISIVE = Feature.Tensed | Feature.Negative | DETERMINATION;

/** A fragment in a frame, with some of its open phrases attached. */
export interface Hypothesis {
  /** None if the phrase is left out. */
  phrase: Phrase | undefined;
  /** Everything but fluency. */
  structure: Measure;
  /** With fluency. */
  score: number;
  /** With the best that the phrases still to be attached can score. */
  outlook: number;
  openings: readonly Opening[];
  shift: number;
}

/** By input nucleus: the translations of its phrase, best first. */
export type Cells = (Hypothesis[] | undefined)[];

export interface Parts {
  fragments: FragmentSource;
  /** The last resort, where no fragment can stand in any frame. */
  copies: FragmentSource;
  frames: FrameSource;
  scorers: readonly Scorer[];
  fluency: Fluency;
}

/** How wide to search. */
export interface Breadth {
  beam: number;
  /** Scales the margin. */
  leeway: number;
}

interface Seeding {
  fragment: Fragment;
  framing: Framing;
  openings: readonly Opening[];
  guess: number;
}

interface Graft {
  hypothesis: Hypothesis;
  filler: Hypothesis;
  host: Phrase;
  position: number;
  guess: number;
}

const byOutlook = (a: Hypothesis, b: Hypothesis): number => b.outlook - a.outlook;
const byGuess = (a: { guess: number }, b: { guess: number }): number => b.guess - a.guess;

/** The first of a head's dependents that lies in a zone or past it. */
function startOf(host: Phrase, zone: Zone): number {
  const { dependents } = host;
  let first = 0;
  while (first < dependents.length && host.zoneOf(dependents[first]) < zone) first++;
  return first;
}

class Search {
  private readonly planter: Planter;
  private readonly outlook: Outlook;
  private readonly margin: number;

  constructor(
    private readonly problem: Problem,
    private readonly parts: Parts,
    private readonly breadth: Breadth,
    private readonly cells: Hypothesis[][],
  ) {
    this.planter = new Planter(problem, parts.fluency.words);
    this.outlook = new Outlook(problem, cells);
    this.margin = MARGIN * breadth.leeway;
  }

  run(): Hypothesis[] {
    const { nuclei } = this.problem.input;
    for (const nucleus of nuclei.upwards.subarray(0, nuclei.size)) this.cells[nucleus] ??= this.translate(nucleus);
    return this.cells[nuclei.root];
  }

  private translate(nucleus: number): Hypothesis[] {
    const isRoot = nucleus === this.problem.input.nuclei.root;
    const width = this.breadth.beam * (isRoot ? SENTENCE_BEAM : 1);
    const finished: Hypothesis[] = [];
    let hypotheses = this.seeds(this.parts.fragments, nucleus, width);
    if (!hypotheses.length) hypotheses = this.seeds(this.parts.copies, nucleus, width);
    while (hypotheses.length) {
      const open: Hypothesis[] = [];
      for (const hypothesis of hypotheses) (hypothesis.openings.length ? open : finished).push(hypothesis);
      hypotheses = this.extend(nucleus, this.best(open, width, false), width);
    }
    const kept = this.best(finished, isRoot ? Infinity : width, !isRoot);
    const omission = omissionOf(this.problem, nucleus);
    if (omission)
      kept.push({
        phrase: undefined,
        structure: omission,
        score: omission.score,
        outlook: omission.score,
        openings: [],
        shift: 0,
      });
    return sortFew(kept, byOutlook);
  }

  /** Each fragment is scored in its best frame, and that tells which others are worth scoring. */
  private seeds(fragments: FragmentSource, nucleus: number, width: number): Hypothesis[] {
    const { frames } = this.parts;
    const seeds: Hypothesis[] = [];
    const planted: (Seeding & { debt: number })[] = [];
    const offers = fragments.fragmentsAt(nucleus).map((fragment) => {
      const openings = openingsOf(this.problem, fragment);
      return { fragment, openings, guess: fragment.measure.score + this.outlook.ofAll(openings) };
    });
    let best = -Infinity;
    for (const { fragment, openings } of sortFew(offers, byGuess)) {
      if (seeds.length >= EFFORT * width) break;
      const framing = frames.framingsFor(fragment, 0).at(0);
      const seed = framing && this.seed(nucleus, fragment, framing, openings);
      if (!seed) continue;
      seeds.push(seed);
      const debt = seed.openings.length ? this.outlook.subjectDebt(seed.phrase as Phrase, seed.openings) : 0;
      planted.push({ fragment, framing, openings, guess: seed.score + this.outlook.ofAll(seed.openings), debt });
      best = Math.max(best, seed.outlook);
    }
    const floor = best - this.margin;
    const others = new Shortlist<Seeding>(EFFORT * width, Infinity);
    for (const { fragment, framing: first, openings, guess: outlook, debt } of planted) {
      if (outlook < floor - this.margin) continue;
      const base = outlook - first.measure.score + this.outlook.of(first.absorbed);
      for (const framing of frames.framingsFor(fragment, Math.max(outlook - floor, Number.MIN_VALUE))) {
        const { framework } = framing;
        const owed = (debt && mayLackSubject(framework) ? debt : 0) + this.outlook.denialDebt(framework, openings);
        const guess = base + framing.measure.score + owed - this.outlook.of(framing.absorbed);
        const isFirst =
          framework === first.framework && framing.marks === first.marks && framing.absorbed === first.absorbed;
        if (guess >= floor && !isFirst) others.add({ fragment, framing, openings, guess });
      }
    }
    for (const { fragment, framing, openings } of others.items) {
      const seed = this.seed(nucleus, fragment, framing, openings);
      if (seed) seeds.push(seed);
    }
    return seeds;
  }

  private seed(
    nucleus: number,
    fragment: Fragment,
    framing: Framing,
    openings: readonly Opening[],
  ): Hypothesis | undefined {
    const phrase = this.planter.plant(fragment, framing);
    const left = framing.absorbed < 0 ? openings : openings.filter((opening) => opening.nucleus !== framing.absorbed);
    const structure = this.problem.scale.tally().include(fragment.measure).include(framing.measure);
    if (phrase?.dependents.length && framing.framework !== fragment.top.framework)
      for (const scorer of this.parts.scorers) scorer.plant?.(phrase, structure);
    return phrase && this.scored(nucleus, phrase, structure, left, framing.shift ?? fragment.template.shift);
  }

  private extend(nucleus: number, hypotheses: readonly Hypothesis[], width: number): Hypothesis[] {
    const grafts = new Shortlist<Graft>(EFFORT * width, this.margin);
    const floor = (hypotheses[0]?.outlook ?? 0) - 2 * this.margin;
    for (const hypothesis of hypotheses) this.propose(hypothesis, floor, grafts);
    return mapList(grafts.items, (graft) => this.grafted(nucleus, graft));
  }

  /** Lists the ways to attach a hypothesis's next open phrase. */
  private propose(hypothesis: Hypothesis, floor: number, grafts: Shortlist<Graft>): void {
    const { scale } = this.problem;
    const opening = hypothesis.openings[0];
    const top = hypothesis.phrase as Phrase;
    const host = top.find(opening.site) ?? top;
    const later = hypothesis.openings.slice(1);
    const base = hypothesis.score + this.outlook.ofAll(later);
    const debt = this.outlook.debtOf(top, later);
    const subjectDebt = debt && this.outlook.subjectDebt(top, later);
    let hasProposed = false;
    for (const filler of this.cells[opening.nucleus]) {
      const { phrase } = filler;
      if (base + filler.score < floor && hasProposed) break;
      if (base + filler.score + JOIN_GAIN < grafts.best - this.margin) break;
      if (!phrase) {
        grafts.add({ hypothesis, filler, host, position: 0, guess: base + filler.score + debt });
        hasProposed = true;
        continue;
      }
      const doubling =
        phrase.frame.features & Feature.Clause ? 0 : this.outlook.doubling(top.nucleus.framework, phrase);
      const owed = doubling + (host === top && isSubject(phrase) ? debt - subjectDebt : debt);
      const joined = base + filler.score + OPTIMISM + owed + this.join(host, phrase, opening, scale.sketch()).score;
      if (joined + JOIN_GAIN < grafts.best - this.margin) continue;
      hasProposed = true;
      if (joined < grafts.bar) continue;
      const zone = host.zoneOf(phrase);
      const [first, last] = [startOf(host, zone), startOf(host, zone + 1)];
      for (let position = first; position <= last; position++) {
        if (position - first >= NEAR_END && last - position >= NEAR_END) continue;
        const guess = joined + this.place(host, phrase, opening, position, scale.sketch()).score;
        if (guess >= grafts.bar) grafts.add({ hypothesis, filler, host, position, guess });
      }
    }
  }

  private grafted(nucleus: number, { hypothesis, filler, host, position }: Graft): Hypothesis {
    const [opening, openings] = [hypothesis.openings[0], hypothesis.openings.slice(1)];
    const structure = this.problem.scale.tally().include(hypothesis.structure).include(filler.structure);
    let phrase = hypothesis.phrase as Phrase;
    if (filler.phrase) {
      this.place(host, filler.phrase, opening, position, this.join(host, filler.phrase, opening, structure));
      phrase = phrase.graft(host, position, filler.phrase.sealed(opening.slot?.rank ?? UNRANKED));
    }
    return this.scored(nucleus, phrase, structure, openings, hypothesis.shift);
  }

  private scored(
    nucleus: number,
    phrase: Phrase,
    structure: Tally,
    openings: readonly Opening[],
    shift: number,
  ): Hypothesis {
    const { scorers, fluency } = this.parts;
    if (!openings.length) for (const scorer of scorers) scorer.close?.(phrase, nucleus, shift, structure);
    const isRoot = nucleus === this.problem.input.nuclei.root;
    const score = structure.score + fluency.scorePhrase(phrase.words, isRoot && !openings.length, isRoot);
    const rest = openings.length ? this.outlook.ofAll(openings) + this.outlook.debtOf(phrase, openings) : 0;
    return { phrase, structure, score, outlook: score + rest, openings, shift };
  }

  private join(host: Phrase, dependent: Phrase, opening: Opening, tally: Tally): Tally {
    for (const scorer of this.parts.scorers) scorer.join?.(host, dependent, opening, tally);
    return tally;
  }

  private place(host: Phrase, dependent: Phrase, opening: Opening, position: number, tally: Tally): Tally {
    for (const scorer of this.parts.scorers) scorer.place?.(host, dependent, opening, position, tally);
    return tally;
  }

  /**
   * The best hypotheses that differ in their words or in what is left to do. The best in each role come before the rest, since
   * it is the dependents to come, or with `varied` the governor, that choose among roles.
   */
  private best(hypotheses: Hypothesis[], width: number, varied: boolean): Hypothesis[] {
    const { fluency } = this.parts;
    const [seen, roles] = [new Set<number>(), new Set<number>()];
    const [first, rest]: Hypothesis[][] = [[], []];
    for (const hypothesis of sortFew(hypotheses, byOutlook)) {
      const phrase = hypothesis.phrase as Phrase;
      const role = mix(phrase.role, phrase.denials + (phrase.frame.features & (varied ? Feature.Tensed : DECISIVE)));
      const isNewRole = (varied || hypothesis.openings.length > 0) && !roles.has(role);
      if (hypothesis.outlook < hypotheses[0].outlook - this.margin * (isNewRole ? 2 : 1)) continue;
      // A noun and a verb that are spelt alike take different dependents.
      const kind = hypothesis.openings.length && mix(phrase.category + 1, phrase.frame.features);
      let state = mix(fluency.spelling(phrase.words), varied ? role : kind);
      for (const { nucleus, site } of hypothesis.openings) state = mix(mix(state, nucleus), site);
      if (seen.size === seen.add(state).size) continue;
      roles.add(role);
      (isNewRole && first.length < width / 2 ? first : rest).push(hypothesis);
    }
    return [...first, ...rest].slice(0, width);
  }
}

/** The translations of the whole sentence, best first. It fills in the `cells` that are empty. */
export function search(problem: Problem, parts: Parts, breadth: Breadth, cells: Cells = []): Hypothesis[] {
  return new Search(problem, parts, breadth, cells as Hypothesis[][]).run();
}
