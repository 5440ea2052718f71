/** The frames that a written pattern gives its fillers and its top. */
import {
  ADDRESS,
  ARTICLE,
  ASPECT,
  Category,
  DETERMINATION,
  Feature,
  Flag,
  frameCategory,
  isVerbOrCopula,
  MODALITY,
  Part,
  partOf,
  VOICE,
} from '../../corpus/grammar.js';
import { Setting, wordsOf } from '../../corpus/nuclei.js';
import { type Frame, inZoneOrder } from '../../language/grammar.js';
import type { Framework, Marks, Piece, Stem } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import type { Measure } from '../scoring/scores.js';
import type { Framer } from '../sources/frames.js';
import type { Framing } from '../sources/source.js';
import type { Filler, PatternMatch } from './match.js';
import { framesLike, isRegular } from './target.js';

export interface SlotFrame {
  framework: Framework;
  measure: Measure;
}

/** What a clause says beside its verb. */
const SAID = Feature.Negative | Feature.Past | Feature.Future | VOICE | ASPECT | MODALITY;
const MOOD = Feature.Question | ADDRESS;
/** A clause cannot stand right before these. */
const ARGUMENT_MARKER = /^[はがをもにで]/;
const OPENING_MARK = /^[\p{Ps}\p{Pi}"']$/u;

export class PatternFrames {
  constructor(
    private readonly problem: Problem,
    private readonly framer: Framer,
  ) {}

  /** A slot's frame, with what its filler says by itself: an article, a number, or a tense and a negation. */
  inSlot(slot: Piece, stem: Stem, shift: number, filler: Filler, match: PatternMatch): SlotFrame[] {
    const { input, direction, scale } = this.problem;
    const { nuclei } = input;
    const { grammar } = direction;
    const { frame } = slot.framework;
    const free = (frameworks: Framework[]): SlotFrame[] =>
      frameworks.map((framework) => ({ framework, measure: scale.tally() }));
    const isClause = (nuclei.features[filler.root] & Feature.Clause) !== 0;
    if (!grammar) return free([slot.framework]);
    // What the root says is the whole pattern's, and so is what its fixed words do.
    const isSpokenFor = filler.root === match.root || this.fixedWords(filler.root, match, Part.Inflection).length > 0;
    const said = isClause && !isSpokenFor ? (nuclei.meaning(filler.root) ^ shift) & SAID : 0;
    if (isSpokenFor && this.hasAuxiliaries(filler)) return [];
    if (slot.stem.category === Category.Verb || frame.features & Feature.Clause) {
      const isVerb = isVerbOrCopula(stem.category);
      if (!said && isVerb === (slot.stem.category === Category.Verb)) return this.determined(slot, stem, filler.root);
      if (!isRegular(grammar, frame, slot.stem.category)) return [];
      return free(this.built(slot, frame, stem, frame.features | said, filler.root));
    }
    if (!(stem.category === Category.Verb || (isClause && !isSpokenFor)))
      return this.determined(slot, stem, filler.root);
    if (!grammar.needsSubject && ARGUMENT_MARKER.test(slot.framework.markers))
      return free(this.nominalised(slot, stem, Feature.Clause | Feature.Tensed | said));
    if (frame.words.some(({ part }) => part !== Part.Marker)) return [];
    const isTensed = !grammar.needsSubject || (nuclei.setting[filler.root] & Setting.HasSubject && !isSpokenFor);
    const features = Feature.Clause | (isTensed ? Feature.Tensed : 0);
    return free(this.built(slot, { ...frame, features, inflection: 'gerund' }, stem, features | said, filler.root));
  }

  /** The quotation marks of a filler stay with it. */
  marksInSlot(slot: Piece, framework: Framework, { start, root }: Filler): Marks {
    const { nuclei, sentence } = this.problem.input;
    const isQuoted = nuclei.owner[start] === root && OPENING_MARK.test(sentence.nodes[start].form);
    if (!isQuoted || slot.marks.words.length) return slot.marks;
    const { marks } = this.framer.marksFor(root, framework)[0];
    return {
      ...marks,
      asks: false,
      words: marks.words.filter(({ token }) => /[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"']/u.test(token.form)),
    };
  }

  /** The features that the top is to express: its own, changed as the input differs from the pattern's source. */
  wanted({ framework: { frame }, marks }: Piece, match: PatternMatch): number | undefined {
    const { nuclei } = this.problem.input;
    const { root, pattern, isVerbatim, fillers } = match;
    const own = frame.features | (marks.asks ? Feature.Question : 0);
    const isInflected =
      fillers.some((filler) => filler.root === root) && !this.fixedWords(root, match, Part.Inflection).length;
    const varies = !isVerbatim || (isInflected && pattern.meaning & Feature.Clause);
    const change = varies
      ? (nuclei.meaning(root) ^ pattern.meaning) & (SAID | MOOD)
      : nuclei.meaning(root) & ~pattern.meaning & Feature.Question;
    // A pattern that turns a negation into a word says nothing about the opposite.
    return change & (own ^ pattern.meaning) & SAID ? undefined : own ^ change;
  }

  /** The frames of a pattern's top, or nothing if any that the examples and the grammar have for the input's will do. */
  atTop(top: Piece, written: Piece, inflects: boolean, match: PatternMatch): Framing[] | undefined {
    const { input, direction, style, isStyleAsked } = this.problem;
    const { root } = match;
    const { frame } = written.framework;
    const isSentence = root === input.nuclei.root;
    const shift = input.nuclei.meaning(root) ^ frame.features;
    const framed = (frames: SlotFrame[]): Framing[] =>
      frames.map((each) => ({ ...each, marks: this.marksAtTop(written, each.framework, match), absorbed: -1, shift }));
    if (!(frame.features & Feature.Clause)) {
      const isOpen = top.stem !== written.stem && !frame.words.length;
      if (!isOpen && isSentence && match.pattern.closingMark)
        return match.isVerbatim ? framed(this.determined(written, top.stem, root)) : [];
      return frame.words.every(({ token }) => token.upos === 'DET')
        ? undefined
        : framed(this.inRoles(written, top.stem, match));
    }
    const wanted = this.wanted(written, match);
    if (wanted === undefined) return [];
    const register =
      isStyleAsked && direction.grammar?.hasRegisters ? (style === 'polite' ? Feature.Polite : 0) : frame.features;
    const features = (wanted & ~Feature.Polite) | (register & Feature.Polite);
    const change = (features ^ frame.features) & ~(written.marks.asks ? Feature.Question : 0);
    const isSameKind =
      frameCategory(top.stem.category) === frameCategory(written.stem.category) ||
      written.stem.category !== Category.Verb;
    if (isSentence && isSameKind && !(inflects ? change : change & ~(Feature.Polite | Feature.Question)))
      return framed(this.determined(written, top.stem, root));
    if (!inflects) return [];
    if (!isSentence) {
      // A noun that ends a clause needs its copula there too.
      const others = this.framings(root, top.stem, (wanted ^ input.nuclei.meaning(root)) & SAID);
      const isPredicate = ({ framework }: Framing): boolean =>
        (framework.frame.features & Feature.Clause) !== 0 &&
        (top.stem.category !== Category.Noun || framework.frame.words.some(({ token }) => token.upos === 'AUX'));
      return others.filter(isPredicate);
    }
    const measure = this.problem.scale.tally();
    return framed(
      this.built(written, frame, top.stem, features, root).map((framework) => ({ framework, measure })),
    ).map((framing) => ({ ...framing, shift: input.nuclei.meaning(root) ^ features }));
  }

  /** A phrase's own frame in each role that the input's may have, with that role's markers unless the pattern has the input's. */
  private inRoles(piece: Piece, stem: Stem, match: PatternMatch): SlotFrame[] {
    const { frame } = piece.framework;
    const isMarked = this.fixedWords(match.root, match, Part.Marker).length > 0;
    const roles = new Map<number, SlotFrame[]>();
    for (const { framework, measure } of this.framings(match.root, stem)) {
      if (roles.has(framework.role)) continue;
      const { relation, zone, flags, words } = framework.frame;
      const markers = words.filter(({ part }) => part === Part.Marker && !isMarked);
      const all = inZoneOrder(
        frame.words,
        markers.map((word) => ({ ...word, origin: undefined })),
      );
      const own = this.frameworkOf(piece, { ...frame, relation, zone, flags: isMarked ? 0 : flags, words: all });
      const frames = this.determined({ ...piece, framework: own }, stem, match.root);
      roles.set(framework.role, frames.length > 1 ? frames : [{ ...frames[0], measure }]);
    }
    return [...roles.values()].flat();
  }

  /** A clause as a subject or an object: the grammar's frame for that, with the slot's markers in place of its last. */
  private nominalised(slot: Piece, { category }: Stem, features: number): Framework[] {
    const { frame } = slot.framework;
    const request = { category, features, setting: 0, relation: 'obj', style: 'plain' } as const;
    return (this.problem.direction.grammar?.build(request) ?? []).map((built) =>
      this.frameworkOf(slot, {
        ...built,
        relation: frame.relation,
        flags: frame.flags,
        words: [...built.words.slice(0, -1), ...frame.words],
      }),
    );
  }

  /** Those that translate no dependent as well. */
  private framings(nucleus: number, stem: Stem, shift = 0): Framing[] {
    return this.framer.framings(nucleus, stem, shift).filter(({ absorbed }) => absorbed < 0);
  }

  private marksAtTop({ marks }: Piece, framework: Framework, { root, pattern }: PatternMatch): Marks {
    const { nuclei, sentence } = this.problem.input;
    const own = wordsOf(nuclei, [root], Part.Punctuation, Part.Punctuation).map((word) => sentence.nodes[word].form);
    const isSame = own.at(-1) === pattern.closingMark && own.length <= marks.words.length + 1;
    return isSame && root === nuclei.root ? marks : this.framer.marksFor(root, framework)[0].marks;
  }

  private fixedWords(nucleus: number, { fixed }: PatternMatch, part: Part): number[] {
    const { nuclei, layout } = this.problem.input;
    return fixed.filter((word) => nuclei.owner[word] === nucleus && partOf(layout[word]) === part);
  }

  private hasAuxiliaries({ start, end, root }: Filler): boolean {
    const { nuclei, sentence } = this.problem.input;
    return (
      (nuclei.features[root] & Feature.Clause) !== 0 &&
      wordsOf(nuclei, [root], Part.Inflection, Part.Inflection).some(
        (word) => word >= start && word < end && sentence.nodes[word].upos !== 'DET',
      )
    );
  }

  private frameworkOf({ framework }: Piece, frame: Frame, adherents: Framework['adherents'] = []): Framework {
    return this.problem.direction.cutter.frameworkOf(frame, adherents, false, framework.citation);
  }

  private built(piece: Piece, model: Frame, { category }: Stem, features: number, nucleus: number): Framework[] {
    const { direction, input } = this.problem;
    const frames = direction.grammar
      ? framesLike(direction.grammar, model, category, features, input.nuclei.setting[nucleus])
      : [];
    const article = model.features & ARTICLE;
    return frames
      .filter((frame) => !article || frame.features & article)
      .map((frame) => this.frameworkOf(piece, frame));
  }

  /** A piece's frame with each article, number and possessor that its noun may have, where the pattern gives none. */
  private determined(piece: Piece, stem: Stem, nucleus: number): SlotFrame[] {
    const { direction, scale } = this.problem;
    const { frame } = piece.framework;
    const isSettled =
      !direction.grammar?.needsSubject ||
      stem === piece.stem ||
      frameCategory(stem.category) !== Category.Noun ||
      frame.features & ARTICLE ||
      frame.relation === 'compound' ||
      piece.dependents.some(({ framework }) => framework.frame.flags & Flag.Determiner);
    const found = new Map<number, SlotFrame>();
    for (const { framework, measure } of isSettled ? [] : this.framings(nucleus, stem)) {
      const determination = framework.frame.features & DETERMINATION;
      if (found.has(determination)) continue;
      // The frame is cited as the pattern's, which has no article.
      const articles = framework.frame.words.flatMap((word) =>
        word.token.upos === 'DET' ? { ...word, origin: undefined } : [],
      );
      const words = inZoneOrder(frame.words, articles);
      const possessors = framework.adherents.filter((adherent) => adherent.framework.frame.flags & Flag.Determiner);
      const own = { ...frame, words, features: frame.features | determination };
      found.set(determination, { framework: this.frameworkOf(piece, own, possessors), measure });
    }
    return found.size ? [...found.values()] : [{ framework: piece.framework, measure: scale.tally() }];
  }
}
