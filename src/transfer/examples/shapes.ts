/**
 * Makes the search's objects with all their fields, in one order. A spread gives each copy a layout of its own, and V8
 * then compiles the search again and again, and reads every field the slow way.
 */
import type { Frame, NucleusWord } from '../../language/grammar.js';
import type { Token } from '../../tree/sentence.js';
import type { Piece, Stem } from './pieces.js';

export const asToken = ({ form, lemma, upos, xpos, feats }: Token): Token => ({ form, lemma, upos, xpos, feats });

export function asWord(word: NucleusWord, type: { token: Token }): NucleusWord {
  const { part, zone, deprel, isLight = false, origin, side, copies } = word;
  return { token: type.token, part, zone, deprel, isLight, origin, side, copies, type };
}

export function asFrame(frame: Frame, words: readonly NucleusWord[]): Frame {
  const { inflection, features, relation, zone, flags, subjectZone } = frame;
  return { words, inflection, features, relation, zone, flags, subjectZone };
}

export function asStem(stem: Stem): Stem {
  const { words, category, lemma, flags, person, citation, isCopied = false, isUntranslated = false } = stem;
  return { words, category, lemma, flags, person, citation, isCopied, isUntranslated };
}

export function asPiece({
  stem,
  framework,
  marks,
  dependents,
  site,
  sources,
  isLinked,
  isTwin,
  isBound,
}: Piece): Piece {
  return { stem, framework, marks, dependents, site, sources, isLinked, isTwin, isBound };
}
