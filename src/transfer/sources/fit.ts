/** Fits a template to the input, and scores what it says by itself. */

import { Category, Feature, Flag, frameCategory, isThirdParty, PARTICLE, Part, Person } from '../../corpus/grammar.js';
import { Setting, wordsOf } from '../../corpus/nuclei.js';
import { CARRIED, CONTENT, NUMBER } from '../../corpus/traits.js';
import { numberStyle } from '../../language/describe.js';
import { isSubjectFrame, type NucleusWord } from '../../language/grammar.js';
import { opaqueKind } from '../../language/placeholders.js';
import type { Focus } from '../../language/senses.js';
import type { Original, Piece, Stem, Template } from '../examples/pieces.js';
import { asPiece, asStem } from '../examples/shapes.js';
import type { Problem } from '../problem.js';
import {
  focusWeight,
  hasAdverb,
  losesSense,
  measureRepetition,
  mistakesFocus,
  PLAIN_FOCUS,
  strangersIn,
} from '../scoring/meaning.js';
import { S, type Tally } from '../scoring/scores.js';
import { byValue, valuedWord } from './generated.js';
import type { Fragment } from './source.js';

const NAMED_PERSONS = [
  Person.Speaker,
  Person.Speakers,
  Person.Hearer,
  Person.Male,
  Person.Female,
  Person.Others,
].reduce((bits, person) => bits | (1 << person), 0);

export const headOf = ({ words }: Stem): NucleusWord => words.find(({ part }) => part === Part.Head) as NucleusWord;

export const isOrdinal = (stem: Stem): boolean => numberStyle(headOf(stem).token).endsWith('ordinal');

/** A placeholder that was joined to another word's stem would be written with nothing in the input to stand for. */
const hidesPlaceholder = ({ words }: Stem): boolean =>
  words.length > 1 && words.some(({ token }) => token.upos === 'SYM' && opaqueKind(token.form) !== undefined);

/** Whether any piece has a word that could say `only` or `also`. */
const mayFocus = ({ stem, framework, dependents }: Piece): boolean =>
  stem.category === Category.Adverb || hasAdverb(framework) || dependents.some(mayFocus);

/** Whether a template leaves out an original such as `only`, or links it to a frame that does not say that. */
function losesFocus(
  problem: Problem,
  { top, originals, needsOwnFrame }: Template,
  index: number,
  focus: Focus,
): boolean {
  const isInFrame = needsOwnFrame && top.sources.indexOf(index) > 0;
  return !originals[index].isLinked || (isInFrame && mistakesFocus(problem, top.framework, focus));
}

/** Where the target says `only` or `also` of a noun with a particle, a word of its own seldom means the same. */
function belongsInFrame({ input, direction }: Problem, nucleus: number): boolean {
  const { nuclei } = input;
  const noun = nuclei.governor[nucleus];
  if (!direction.grammar?.focus || noun < 0 || !nuclei.isNominal(noun) || nuclei.setting[noun] & Setting.Counted)
    return false;
  const focus = input.focusOf(nucleus);
  return (focus === 'only' || focus === 'also') && !(nuclei.features[noun] & Feature.Clause);
}

/** What the words around a nucleus have against translating it by itself with a stem. */
function measureAlone(problem: Problem, nucleus: number, stem: Stem, tally: Tally): void {
  const {
    input: { nuclei },
    direction: { grammar },
  } = problem;
  if (nuclei.setting[nucleus] & Setting.HasObject && grammar?.isIntransitive?.(headOf(stem).token))
    tally.add(S.clashes, 1);
  // A particle by itself means as little as one that is left out.
  if (nuclei.relation(nucleus) === PARTICLE) tally.add(S.droppedContent, 1);
  if (belongsInFrame(problem, nucleus)) tally.add(S.focusLost, PLAIN_FOCUS / 2);
}

/** A tree of pieces with each one changed, from the leaves up. What does not change is shared. */
export function mapPieces(piece: Piece, change: (piece: Piece) => Piece | undefined): Piece | undefined {
  let dependents: Piece[] | undefined;
  for (let index = 0; index < piece.dependents.length; index++) {
    const changed = mapPieces(piece.dependents[index], change);
    if (!changed) return undefined;
    if (changed === piece.dependents[index]) continue;
    dependents ??= [...piece.dependents];
    dependents[index] = changed;
  }
  const result = change(dependents ? asPiece({ ...piece, dependents }) : piece);
  return result && result !== piece ? asPiece(result) : result;
}

/** Whether an input nucleus has the frame of an original, and the same place in its tree. */
export function hasFrameOf({ input: { nuclei } }: Problem, nucleus: number, original: Original): boolean {
  return (
    nuclei.frame[nucleus] === original.frame &&
    nuclei.relation(nucleus) === original.relation &&
    nuclei.meaning(nucleus) === original.meaning
  );
}

/** A number or placeholder takes its value from the input, and its style from the example. */
function withValue(problem: Problem, piece: Piece, nucleus: number, original: Original): Piece | undefined {
  const { nuclei, traits } = problem.input;
  if (nuclei.lemma[nucleus] === original.lemma && !(traits[nuclei.word[nucleus]] & CARRIED)) return piece;
  const { token } = headOf(piece.stem);
  const stems = byValue(problem, nucleus, token.form);
  // A sign stands before its number, where the name of another currency cannot.
  if (/^\p{Sc}$/u.test(token.form)) return undefined;
  const style = numberStyle(token);
  const stem = stems.find((each) => numberStyle(headOf(each).token) === style) ?? stems[0];
  return stem && { ...piece, stem: asStem({ ...stem, category: piece.stem.category }) };
}

/** The subject that came with an idiom gives way to one that the input has besides, as in 私は頭が痛い. */
function withoutRivalSubject(
  { input: { nuclei } }: Problem,
  top: Piece,
  inputs: readonly number[],
  root: number,
): Piece {
  const subject = inputs.length > 1 ? nuclei.subject(root) : -1;
  if (subject < 0 || inputs.includes(subject)) return top;
  const isStandIn = ({ isLinked, stem, framework }: Piece): boolean =>
    !isLinked && stem.category === Category.Pronoun && isSubjectFrame(framework.frame);
  return top.dependents.some(isStandIn)
    ? asPiece({ ...top, dependents: top.dependents.filter((below) => !isStandIn(below)) })
    : top;
}

/** Nothing comes of a template whose shift of features the input does not allow, or whose frame is needed and does not fit. */
export function fitTemplate(
  problem: Problem,
  template: Template,
  inputs: readonly number[],
  tally: Tally,
): Fragment | undefined {
  const { input, direction, unlinkedOdds } = problem;
  const { nuclei } = input;
  const { originals, root, shift } = template;
  const nucleus = inputs[root];
  const keepsFrame = template.hasOwnFrame && hasFrameOf(problem, nucleus, originals[root]);
  if ((nuclei.meaning(nucleus) ^ originals[root].meaning) & shift || (template.needsOwnFrame && !keepsFrame))
    return undefined;
  if (template.isNominalised && nucleus === nuclei.root && !keepsFrame) return undefined;
  if (shift && !(nuclei.features[nucleus] & Feature.Clause)) return undefined;
  // `Slide` is 滑らせる only where it has an object.
  if (shift & ~nuclei.meaning(nucleus) & Feature.Causative && !nuclei.isTransitive(nucleus)) return undefined;
  let [unmatchedNumbers, unmatchedQuestions, unmatchedDenials, persons] = [0, 0, 0, 0];
  const literals = new Set<string>();
  for (const word of input.hasLiterals ? wordsOf(nuclei, inputs, Part.Head, Part.Stem) : [])
    if (input.isLiteral(word)) literals.add(input.descriptions[word].key.toLowerCase());
  for (let index = 0; index < inputs.length; index++) {
    const word = nuclei.word[inputs[index]];
    if (input.traits[word] & NUMBER) unmatchedNumbers++;
    if (nuclei.layout[inputs[index]] & Flag.Asks) unmatchedQuestions++;
    if (nuclei.layout[inputs[index]] & Flag.Denies && nuclei.isNominal(inputs[index]) && !(shift & Feature.Negative))
      unmatchedDenials++;
    if (nuclei.category(inputs[index]) === Category.Pronoun) persons |= 1 << nuclei.person(inputs[index]);
    const focus = input.focusOf(inputs[index]);
    if (focus && losesFocus(problem, template, index, focus)) tally.add(S.focusLost, PLAIN_FOCUS);
    if (originals[index].isLinked) continue;
    const isMinor = originals[index].isMinor && !isThirdParty(nuclei.person(inputs[index]));
    tally.add(isMinor ? S.droppedFunction : S.droppedContent, 1);
    tally.add(S.networkUnlinked, unlinkedOdds[inputs[index]]);
  }
  const top = mapPieces(withoutRivalSubject(problem, template.top, inputs, nucleus), (piece) => {
    const { traits } = direction.cutter.types.of(headOf(piece.stem));
    if (!piece.isLinked) tally.add(traits & CONTENT ? S.addedContent : S.addedFunction, 1);
    if (piece.stem.flags & Flag.Asks) unmatchedQuestions--;
    if (piece.stem.flags & Flag.Denies || direction.grammar?.needsNegation?.(headOf(piece.stem).token))
      unmatchedDenials--;
    if (literals.size) for (const { token } of piece.stem.words) literals.delete(token.form.toLowerCase());
    persons &= ~(1 << piece.stem.person);
    const [source] = piece.sources;
    if (piece.site !== template.top.site) {
      tally.add(S.addedPerson, strangersIn(problem, piece.framework));
      if (piece.isLinked && source !== root && losesSense(problem, inputs[source], piece.framework))
        tally.add(S.innerSenseLost, 1);
    }
    if (piece.stem.person && piece.isLinked) measureRepetition(problem, inputs[source], tally);
    // A number that is a noun is a rank or a fraction: `a third`.
    const isRank = traits & NUMBER && (isOrdinal(piece.stem) || headOf(piece.stem).token.upos === 'NOUN');
    if (isRank && nuclei.features[inputs[source]] & Feature.Cardinal) return undefined;
    if (!piece.isTwin) unmatchedNumbers += traits & NUMBER ? 1 : 0;
    else if (input.traits[nuclei.word[inputs[source]]] & NUMBER) unmatchedNumbers--;
    if (piece.isTwin && valuedWord(problem, inputs[source]) >= 0)
      return withValue(problem, piece, inputs[source], originals[source]);
    return hidesPlaceholder(piece.stem) ? undefined : piece;
  });
  if (!top) return undefined;
  for (const inner of inputs)
    if (inner !== nucleus && input.foci[inner] && !mayFocus(top)) tally.add(S.focusLost, focusWeight(problem, inner));
  const above = nuclei.governor[nucleus];
  if (inputs.length === 1 && !shift) measureAlone(problem, nucleus, top.stem, tally);
  tally.add(S.fragments, 1).add(S.numberChanged, unmatchedNumbers);
  tally.add(S.lexicalForward, -template.forwardCost).add(S.lexicalBackward, -template.backwardCost);
  if (input.hasFrames)
    tally
      .add(S.questionWordChanged, Math.abs(unmatchedQuestions) + Math.max(0, unmatchedDenials))
      .add(S.personChanged, persons & NAMED_PERSONS ? 1 : 0);
  tally.add(S.literalLost, literals.size);
  if (template.isStree) tally.add(S.strees, 1);
  if (above >= 0 && nuclei.lemma[above] === template.governor) tally.add(S.sameContext, 1);
  if (frameCategory(top.stem.category) === frameCategory(nuclei.category(nucleus))) tally.add(S.sameClass, 1);
  if (shift) {
    // A shift that was seen in one tense may not hold in another: `sells` is 売っている, but `sold` is 売った.
    const times = (nuclei.meaning(nucleus) ^ originals[root].meaning) & Feature.Past ? 2 : 1;
    tally.add(shift & Feature.Negative ? S.shiftedPolarity : S.shiftedFeatures, times);
  }
  return { template, top, inputs, keepsFrame, measure: tally };
}
