/** Offers written patterns, with the other sources' fragments in their slots. Where one fits, it is all that is offered. */

import { ascending } from '../../base/lists.js';
import { Category, Feature, isVerbOrCopula } from '../../corpus/grammar.js';
import { isWithin } from '../../terms/wording.js';
import { NO_CONCEPT } from '../../treematch/thesaurus.js';
import { NO_SITE, type Original, type Piece, piecesOf, type Slot, type Stem } from '../examples/pieces.js';
import { SHIFTING } from '../examples/selection.js';
import { PatternFrames, type SlotFrame } from '../patterns/frames.js';
import { type Filler, isNested, matchPatterns, type PatternMatch } from '../patterns/match.js';
import { patternsFor } from '../patterns/pattern.js';
import { FILLER_SITES, type Target, targetOf } from '../patterns/target.js';
import type { Problem } from '../problem.js';
import { headOf, mapPieces } from './fit.js';
import type { Framer } from './frames.js';
import { originalOf, templateOf } from './generated.js';
import type { Fragment, FragmentSource, FrameSource, Framing } from './source.js';

/** How many translations of one nucleus and of several are tried in a slot, and in how many frames each. */
const [WORDS_TRIED, PHRASES_TRIED, FRAMES_TRIED] = [4, 3, 3];
const MOST_OFFERED = 40;

/** A translation in a slot. Without a frame, the slot is the top. */
interface Filling {
  filler: Filler;
  site: number;
  fragment: Fragment;
  stem: Stem;
  frame: SlotFrame | undefined;
  score: number;
}

const scoreOf = (fillings: readonly Filling[]): number => fillings.reduce((sum, { score }) => sum + score, 0);

/** Finds the patterns of every layer in the input, and hangs its tree so that each is one piece of it. */
export function settlePatterns(problem: Problem): PatternMatch[] {
  const { input, mixture, policy } = problem;
  if (policy.stored !== 'treelets') return [];
  const problems = mixture?.banks.map((bank) => bank.problem) ?? [problem];
  const matches = matchPatterns(
    problems.map((own) => ({ problem: own, patterns: patternsFor(own.direction, input.descriptions) })),
  );
  const moves = matches.flatMap((match) => match.moves);
  for (const [nucleus, governor] of moves)
    if (!input.nuclei.isWithin(governor, nucleus)) input.nuclei.governor[nucleus] = governor;
  if (moves.length) input.nuclei.link();
  return matches;
}

export class Patterns implements FragmentSource, FrameSource {
  private readonly frames: PatternFrames;
  private readonly offers = new Map<PatternMatch, Fragment[]>();
  /** The frames of the fragments that may not take just any. */
  private readonly own = new Map<Fragment, Framing[]>();
  /** Those that cannot take any other. */
  private readonly rigid = new Set<Fragment>();

  constructor(
    private readonly problem: Problem,
    private readonly matches: readonly PatternMatch[],
    private readonly others: { fragments: FragmentSource; frames: FrameSource },
    framer: Framer,
  ) {
    this.frames = new PatternFrames(problem, framer);
  }

  /** With `outer`, only what can stand in one of its slots. */
  fragmentsAt(nucleus: number, outer?: PatternMatch): readonly Fragment[] {
    const matches = this.matches.filter((match) => !outer || isNested(match, outer));
    const fitting = (match: PatternMatch): Fragment[] =>
      this.offersOf(match).filter((each) => !outer || !this.rigid.has(each));
    const [outermost] = matches
      .filter((match) => match.root === nucleus && fitting(match).length)
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    if (outermost) return fitting(outermost);
    const cutsInto = ({ inputs }: Fragment): boolean =>
      matches.some((match) => match.root !== nucleus && inputs.includes(match.root) && this.offersOf(match).length);
    return this.others.fragments.fragmentsAt(nucleus).filter((fragment) => !cutsInto(fragment));
  }

  framingsFor(fragment: Fragment): readonly Framing[] {
    return this.own.get(fragment) ?? this.others.frames.framingsFor(fragment);
  }

  private offersOf(match: PatternMatch): Fragment[] {
    const offers = this.offers.get(match) ?? this.fill(match);
    this.offers.set(match, offers);
    return offers;
  }

  private fill(match: PatternMatch): Fragment[] {
    const target = targetOf(match.problem.direction, match.pattern.example, match.fillers.length);
    if (!target) return [];
    let choices: Filling[][] = [[]];
    for (const slot of piecesOf(target.top)) {
      const filler = match.fillers.find(({ variable }) => variable.name === target.slots.get(slot.site));
      if (!filler) continue;
      const fillings = this.fillingsOf(slot, filler, match, slot === target.top);
      choices = choices
        .flatMap((others) => fillings.map((filling) => [...others, filling]))
        .sort((a, b) => scoreOf(b) - scoreOf(a))
        .slice(0, MOST_OFFERED);
    }
    return choices.flatMap((fillings) => this.framed(this.compose(match, target, fillings), target, match) ?? []);
  }

  private fillingsOf(slot: Piece, filler: Filler, match: PatternMatch, isTop: boolean): Filling[] {
    const { input, direction } = this.problem;
    const isClause = (input.nuclei.features[filler.root] & Feature.Clause) !== 0;
    const all = this.fragmentsAt(filler.root, match)
      .filter(
        ({ inputs, template }) => inputs.every((nucleus) => this.isIn(filler, nucleus)) && !template.needsOwnFrame,
      )
      .filter(({ template }) => !template.shift || (isClause && !isTop && filler.root !== match.root))
      .flatMap((fragment) => {
        const stem = this.inCategoryOf(slot, fragment.top.stem, filler);
        const frames = !stem
          ? []
          : isTop
            ? [undefined]
            : this.frames.inSlot(slot, stem, fragment.template.shift, filler, match);
        const fitting = frames.filter((frame) => !frame || direction.writer.write(stem as Stem, frame.framework));
        return fitting.length ? { fragment, stem: stem as Stem, frames: fitting.slice(0, FRAMES_TRIED) } : [];
      })
      .sort((a, b) => b.fragment.measure.score - a.fragment.measure.score);
    const tried = [true, false].flatMap((isWord) =>
      all
        .filter(({ fragment }) => (fragment.inputs.length === 1) === isWord)
        .slice(0, isWord ? WORDS_TRIED : PHRASES_TRIED),
    );
    return tried.flatMap(({ fragment, stem, frames }) =>
      frames.map((frame) => ({
        filler,
        site: slot.site,
        fragment,
        stem,
        frame,
        score: fragment.measure.score + (frame?.measure.score ?? 0),
      })),
    );
  }

  /** A verb in a verb's slot stays one, though its translation be a headword such as 追加 that is a noun too. */
  private inCategoryOf(slot: Piece, stem: Stem, { root }: Filler): Stem | undefined {
    const { direction, input } = this.problem;
    const isVerb = isVerbOrCopula(stem.category);
    const isPredicate = input.nuclei.category(root) !== Category.Verb && input.nuclei.features[root] & Feature.Clause;
    if (!direction.grammar || slot.stem.category !== Category.Verb || isVerb || isPredicate) return stem;
    return direction.grammar.categories(headOf(stem).token).includes(Category.Verb)
      ? { ...stem, category: Category.Verb }
      : undefined;
  }

  private compose(match: PatternMatch, target: Target, fillings: readonly Filling[]): Fragment {
    const { problem } = this;
    const { nuclei, sentence } = problem.input;
    const inputs = [...new Set([...match.members, ...fillings.flatMap(({ fragment }) => fragment.inputs)])];
    const root = inputs.indexOf(match.root);
    const originals = inputs.map((nucleus): Original => ({ ...originalOf(problem, nucleus), host: target.host }));
    const isMark = (nucleus: number): boolean => sentence.nodes[nuclei.word[nucleus]].upos === 'PUNCT';
    const isFixed = (nucleus: number): boolean => !match.fillers.some((filler) => filler.root === nucleus);
    const [words, marks] = [false, true].map((wanted) =>
      match.members.flatMap((nucleus, index) => (isFixed(nucleus) && isMark(nucleus) === wanted ? index : [])),
    );
    const hasWords = piecesOf(target.top).some(({ site }) => !target.slots.has(site) && site !== target.closingMark);
    const closes = match.fixed.includes(match.end);
    const slots: Slot[] = [];
    const measure = problem.scale.tally();
    let nextSite = FILLER_SITES;
    const top = mapPieces(target.top, (own) => {
      const piece = { ...own, dependents: own.dependents.filter(({ site }) => closes || site !== target.closingMark) };
      const filling = fillings.find(({ site }) => site === piece.site);
      const sources = piece.site === target.closingMark ? marks : words;
      if (!filling) return { ...piece, sources: sources.length ? sources : [root], isLinked: sources.length > 0 };
      const { filler, fragment, stem, frame } = filling;
      const { template } = fragment;
      const used = [
        ...new Set([...piecesOf(fragment.top).map(({ site }) => site), ...template.slots.map(({ rank }) => rank)]),
      ].sort(ascending);
      const first = nextSite;
      nextSite += used.length;
      const siteOf = (site: number): number =>
        site === fragment.top.site || !used.includes(site) ? piece.site : first + used.indexOf(site);
      const indexOf = (index: number): number => inputs.indexOf(fragment.inputs[index]);
      for (const [index, original] of template.originals.entries())
        originals[indexOf(index)] = { ...original, host: siteOf(original.host) };
      slots.push(...this.outerSlots(match, filler, root, target, piece.site));
      slots.push(
        ...template.slots.map((slot) => ({
          ...slot,
          governor: indexOf(slot.governor),
          site: siteOf(slot.site),
          rank: first + used.indexOf(slot.rank),
        })),
      );
      if (!problem.direction.grammar) slots.push(...this.innerSlots(filler, inputs, piece.site));
      measure.include(fragment.measure);
      if (frame) measure.include(frame.measure);
      const placed = mapPieces(fragment.top, (each) => ({
        ...each,
        site: each.site === NO_SITE ? NO_SITE : siteOf(each.site),
        sources: each.sources.map(indexOf),
      })) as Piece;
      return {
        ...placed,
        stem,
        site: piece.site,
        framework: frame?.framework ?? piece.framework,
        marks: frame ? this.frames.marksInSlot(piece, frame.framework, filler) : piece.marks,
        dependents: [...placed.dependents, ...piece.dependents],
        sources: own.site === target.top.site && !hasWords ? [...placed.sources, ...words] : placed.sources,
      };
    }) as Piece;
    const wanted = target.inflects ? this.frames.wanted(target.top, match) : undefined;
    const shift = wanted === undefined ? 0 : (wanted ^ nuclei.meaning(match.root)) & (SHIFTING | Feature.Past);
    const template = { ...templateOf(top, originals, root, shift), top, slots };
    return { template, top, inputs, keepsFrame: false, measure };
  }

  /** What hangs on a filler from outside its slot goes with the whole pattern. */
  private outerSlots({ root }: PatternMatch, filler: Filler, governor: number, { host }: Target, site: number): Slot[] {
    if (filler.root !== root || site === host) return [];
    return this.dependentsOf(root)
      .filter((below) => !this.isIn(filler, below))
      .map((below) => this.slotFor(below, governor, host, 0));
  }

  /** Without a grammar to judge the order, a filler's words are asked to stay together, and in the input's. */
  private innerSlots(filler: Filler, inputs: readonly number[], site: number): Slot[] {
    return this.dependentsOf(filler.root)
      .filter((below) => this.isIn(filler, below))
      .map((below) => this.slotFor(below, inputs.indexOf(filler.root), site, FILLER_SITES + below));
  }

  private isIn(filler: Filler, nucleus: number): boolean {
    return isWithin(filler, this.problem.input.nuclei.word[nucleus]);
  }

  private dependentsOf(nucleus: number): number[] {
    const { governor, size } = this.problem.input.nuclei;
    return [...governor.subarray(0, size).keys()].filter((below) => governor[below] === nucleus);
  }

  private slotFor(nucleus: number, governor: number, site: number, rank: number): Slot {
    const { nuclei } = this.problem.input;
    return {
      governor,
      relation: nuclei.relation(nucleus),
      marker: nuclei.marker[nucleus],
      concept: NO_CONCEPT,
      site,
      role: 0,
      rank,
    };
  }

  /** Nothing comes of a pattern whose top cannot say what the input's root does. */
  private framed(fragment: Fragment, target: Target, match: PatternMatch): Fragment | undefined {
    const { top } = fragment;
    const framings = this.frames.atTop(top, target.top, target.inflects, match);
    if (!framings) return fragment;
    const fitting = framings.filter(({ framework }) => this.problem.direction.writer.write(top.stem, framework));
    this.own.set(fragment, fitting);
    if (!target.inflects) this.rigid.add(fragment);
    return fitting.length ? fragment : undefined;
  }
}
