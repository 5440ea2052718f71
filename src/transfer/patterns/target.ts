/** The target side of a written pattern, as a tree of pieces in which each slot is a stem by itself. */
import { Category, Feature, Part, Zone } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import { FORM } from '../../corpus/side.js';
import { type Frame, type Grammar, inZoneOrder, type NucleusWord } from '../../language/grammar.js';
import { slotOf } from '../../patterns/slots.js';
import type { Direction } from '../direction.js';
import { type Framework, NO_MARKS, type Piece } from '../examples/pieces.js';
import { mapPieces } from '../sources/fit.js';
import { CLOSING_MARK, loadPattern } from './pattern.js';

export interface Target {
  top: Piece;
  /** By site: the name of the slot that is there. */
  slots: Map<number, string>;
  /** The site that takes what the input has around the pattern. */
  host: number;
  /** Whether the grammar can write the top's frame, and so can write it in another tense. */
  inflects: boolean;
  /** Without frames: the site of the mark at its end. */
  closingMark: number | undefined;
}

/** Sites also order siblings. A filler's own come between those before their head and those after it. */
export const [FILLER_SITES, LATER_SITES] = [1000, 1_000_000];
const ENDING_FEATURES =
  Feature.Clause | Feature.Tensed | Feature.Past | Feature.Polite | Feature.Question | Feature.Command;

/** Frames with the markers and the role of one, that say some features. */
export function framesLike(
  grammar: Grammar,
  model: Frame,
  category: Category,
  features: number,
  setting: number,
): Frame[] {
  const style = features & Feature.Polite ? 'polite' : 'plain';
  // After しか the verb is negative in form.
  const written = features & Feature.Restricted ? features | Feature.Negative : features;
  return grammar.build({ category, features: written, setting, relation: model.relation, model, style });
}

/** Whether a frame says no more than its features do. */
export function isRegular(grammar: Grammar, frame: Frame, category: Category): boolean {
  const spelt = ({ words }: Frame): string =>
    words.flatMap(({ token }) => (token.upos === 'DET' ? [] : grammar.stemOf(token, token.lemma))).join(' ');
  return framesLike(grammar, frame, category, frame.features, Setting.HasSubject).some(
    (built) => spelt(built) === spelt(frame),
  );
}

/** The suffix of `[X]さん` belongs to the pattern, so it goes into the frame. The する of `[X]する` only marks a verb. */
function asSlot({ cutter }: Direction, piece: Piece, slot: NucleusWord): Piece {
  const { words, category } = piece.stem;
  const at = words.indexOf(slot);
  const own = words
    .map((word, index) => ({ ...word, part: Part.Inflection, zone: index < at ? Zone.Modifier : Zone.Stem }))
    .filter(({ token }, index) => index !== at && !(category === Category.Verb && token.lemma === 'する'));
  const { frame, citation } = piece.framework;
  const all = inZoneOrder(own, frame.words);
  // Standing alone, `[X]殿` reads as a sentence with a final particle.
  const isPhrase =
    category !== Category.Verb && !piece.marks.words.length && all.every(({ token }) => token.upos !== 'AUX');
  const features = isPhrase ? frame.features & ~ENDING_FEATURES : frame.features;
  return { ...piece, framework: cutter.frameworkOf({ ...frame, words: all, features }, [], false, citation) };
}

/**
 * An ending such as ところです says more than any feature, so the grammar cannot write it. But it can write です: the word
 * before that becomes a stem, and what was the top depends on it.
 */
function withEndingSplit({ cutter, writer }: Direction, grammar: Grammar, top: Piece, site: number): Piece | undefined {
  const { frame, citation } = top.framework;
  const frameworkOf = (own: Frame): Framework => cutter.frameworkOf(own, [], false, citation);
  for (const [index, word] of frame.words.entries()) {
    if (word.zone < Zone.Stem || word.token.upos === 'ADP' || /^(?:だ|です|ます|た|て)$/.test(word.token.lemma))
      continue;
    const words = frame.words.slice(index + 1).map((each) => ({ ...each, part: Part.Inflection }));
    const inflection = cutter.types.language.inflectionOf(word.token);
    for (const category of [Category.Noun, Category.Verb, Category.Adjective])
      for (const polarity of [0, Feature.Negative]) {
        const ending = { ...frame, words, inflection, features: (frame.features & ENDING_FEATURES) | polarity };
        const bare = { ...ending, words: [] };
        const head = { ...word, part: Part.Head, zone: Zone.Stem, isLight: false };
        const spelt = (all: readonly NucleusWord[] = []): string => all.map(({ token }) => token.form).join('');
        const isSame = (built: Frame): boolean =>
          spelt(grammar.write([head], category, built)) === spelt([head, ...words]);
        if (!framesLike(grammar, bare, category, ending.features, 0).some(isSame)) continue;
        const stem = { ...writer.stemOf([word.token], category), words: [head], citation: top.stem.citation };
        const inner = { ...frame, words: frame.words.slice(0, index), relation: 'acl', zone: Zone.Modifier, flags: 0 };
        const features = Feature.Clause | Feature.Tensed;
        const below = { ...top, framework: frameworkOf({ ...inner, features }), marks: NO_MARKS };
        return { ...top, stem, framework: { ...frameworkOf(ending), ownStem: stem }, dependents: [below], site };
      }
  }
  return undefined;
}

/** Nothing comes of a pattern that was parsed with two slots in one nucleus, or with one in a frame. */
export function targetOf(direction: Direction, example: number, slotCount: number): Target | undefined {
  const { cutter, target: side, grammar } = direction;
  const { source, target } = loadPattern(cutter.pair, example);
  const formOf = ({ origin }: NucleusWord): string => side.text(origin as number, FORM);
  const citation = {
    example,
    kind: 'fragment',
    source: Array.from({ length: source.words.size }, (_, word) => word),
  } as const;
  const slots = new Map<number, string>();
  let closingMark: number | undefined;
  const whole = mapPieces(cutter.whole(citation), (cut) => {
    const isLater = cut.site !== target.root && cut.site > target.governor[cut.site];
    const site = cut.site + (isLater ? LATER_SITES : 0);
    // A pattern's subject is a slot or is the input's.
    const framework = { ...cut.framework, isElliptical: false, citation: { ...citation, kind: 'frame' as const } };
    const marks = { ...cut.marks, citation: { ...citation, kind: 'punctuation' as const } };
    const piece = { ...cut, site, framework, marks };
    if (cut.site === target.size - 1 && CLOSING_MARK.test(formOf(cut.stem.words[0]))) closingMark = site;
    const slot = cut.stem.words.find((word) => slotOf(formOf(word)));
    if (!slot) return piece;
    slots.set(site, slotOf(formOf(slot))?.name as string);
    return asSlot(direction, piece, slot);
  }) as Piece;
  if (slots.size < slotCount) return undefined;
  const { frame } = whole.framework;
  const isClause = grammar && frame.features & Feature.Clause;
  const inflects = Boolean(isClause && isRegular(grammar, frame, whole.stem.category));
  const split = isClause && !inflects ? withEndingSplit(direction, grammar, whole, FILLER_SITES - 1) : undefined;
  return { top: split ?? whole, slots, host: whole.site, inflects: inflects || Boolean(split), closingMark };
}
