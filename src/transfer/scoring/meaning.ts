/** What a frame changes of what the input says, and of the register that it is to be in. */

import {
  ADDRESS,
  ASPECT,
  Category,
  DEGREE,
  Feature,
  isThirdParty,
  MODALITY,
  Person,
  RELATIONS,
  VOICE,
} from '../../corpus/grammar.js';
import { type Nuclei, Setting } from '../../corpus/nuclei.js';
import type { Frame } from '../../language/grammar.js';
import { type Focus, isPrecise } from '../../language/senses.js';
import type { Framework } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { S, type Tally } from './scores.js';

/** A comparative often has no mark in Japanese. Any other change of degree counts this many times more. */
const PLAIN_CHANGE = 3;
/** What a guessed `I` counts for in a bank that is full of them. */
const USUAL_GUESS = 0.5;
/** What a change of aspect counts for where it is only the perfect's. */
const PERFECT_CHANGE = 0.3;

/** `Only`, `even`, and an `also` that can mean nothing else, count this many times more than one that may just stress. */
export const PLAIN_FOCUS = 9;

/** も also serves a negation, a quantity, or one of a pair. */
function isPlainlyAdded(nuclei: Nuclei, nucleus: number): boolean {
  const above = nuclei.governor[nucleus];
  const isArgument = above >= 0 && /^(?:nsubj|obj)$/.test(RELATIONS[nuclei.relation(nucleus)]);
  return isArgument && nuclei.isLeaf(nucleus) && !(nuclei.features[above] & Feature.Negative);
}

function countBits(bits: number): number {
  let found = 0;
  for (let rest = bits; rest; rest &= rest - 1) found++;
  return found;
}

const hasCopula = ({ words }: Frame): boolean => words.some(({ deprel }) => deprel === 'cop');

/** How far a frame names people that its source does not. A third person counts twice, and so does all where the source names someone. */
export function strangersIn({ input }: Problem, { adherents, frame }: Framework): number {
  let count = 0;
  for (const { isBound, stem } of adherents) {
    // An empty `it` goes with a copula, and with few other verbs.
    const isEmpty = stem.person === Person.Thing && hasCopula(frame);
    if (!isBound && stem.person !== Person.None && !isEmpty) count += isThirdParty(stem.person) ? 2 : 1;
  }
  return count && input.nuclei.hasPerson ? 2 * count : count;
}

/** A language that can do without a subject does not say the same one twice, least of all in what that one says. */
export function measureRepetition({ input: { nuclei }, direction }: Problem, nucleus: number, tally: Tally): void {
  const isPronoun = nuclei.isSubject(nucleus) && nuclei.category(nucleus) === Category.Pronoun;
  if (isPronoun && direction.grammar?.needsSubject === false && nuclei.isRepeated(nucleus))
    tally.add(S.repeatedPronoun, RELATIONS[nuclei.relation(nuclei.governor[nucleus])] === 'ccomp' ? 2 : 1);
}

/** Whether an adherent translates part of the source's frame. */
const isHelped = ({ adherents }: Framework): boolean => adherents.some(({ isLinked }) => isLinked);

export function losesSense({ input: { senses } }: Problem, nucleus: number, framework: Framework): boolean {
  const [wanted, found] = [senses[nucleus], framework.senses];
  return Boolean(wanted && found && isPrecise(wanted) && !(wanted.all & found.all)) && !isHelped(framework);
}

/** What it counts for if a translation loses the `only`, `also` or `even` of a nucleus's markers. */
export function focusWeight({ input: { foci, nuclei } }: Problem, nucleus: number): number {
  if (!foci[nucleus]) return 0;
  return foci[nucleus] !== 'also' || isPlainlyAdded(nuclei, nucleus) ? PLAIN_FOCUS : 1;
}

export const hasAdverb = (framework: Framework): boolean =>
  isHelped(framework) || framework.frame.words.some(({ token }) => token.upos === 'ADV');

/** Whether a frame that an example links to a word such as `only` says another such word or, for `only`, none. */
export function mistakesFocus({ direction }: Problem, framework: Framework, focus: Focus): boolean {
  const { markers, frame } = framework;
  const said = direction.grammar?.focus?.({ markers, relation: frame.relation, features: 0 });
  return said ? said !== focus : focus === 'only' && !hasAdverb(framework);
}

/** Whether a frame's markers mean what the input's do. An adherent may say that in their place, as `ago` does. */
function measureSenses(problem: Problem, nucleus: number, framework: Framework, tally: Tally): void {
  const [wanted, found] = [problem.input.senses[nucleus], framework.senses];
  const focus = focusWeight(problem, nucleus);
  if (focus && !hasAdverb(framework)) tally.add(S.focusLost, focus);
  if (!wanted || !found || wanted.all & found.all || isHelped(framework)) return;
  if (isPrecise(wanted)) tally.add(S.senseLost, 1);
  else if (wanted.isSettled) tally.add(S.senseMissed, isPrecise(found) ? 2 : 1);
  else tally.add(isPrecise(found) && framework.absorbedCost === undefined ? S.senseAdded : S.senseShifted, 1);
}

/** Japanese marks a comparative only where nothing else shows that two things are compared. */
function degreeChange({ input, direction }: Problem, nucleus: number, changed: number, features: number): number {
  const { nuclei, senses } = input;
  if (changed & (Feature.Superlative | features) & DEGREE) return PLAIN_CHANGE;
  if (direction.grammar?.needsSubject) return nuclei.features[nucleus] & Feature.Comparative ? PLAIN_CHANGE : 1;
  const hasRival = senses.some(
    (sense, other) => other < nuclei.size && (sense?.main === 'Than' || sense?.main === 'Or'),
  );
  return hasRival || nuclei.setting[nuclei.root] & Setting.Asks ? 0 : PLAIN_CHANGE;
}

/** `wanted` are the features to express: the input's, but for any that the stem shifts. */
export function measureMeaning(
  problem: Problem,
  nucleus: number,
  wanted: number,
  framework: Framework,
  tally: Tally,
): void {
  const { input, direction, style, isStyleVoted } = problem;
  const { nuclei } = input;
  const { features } = framework.frame;
  const needsSubject = direction.grammar?.needsSubject ?? false;
  const changed = wanted ^ features;
  measureSenses(problem, nucleus, framework, tally);
  const isRoot = nucleus === nuclei.root;
  for (const { isLinked, isBound, stem } of framework.adherents) {
    if (!isLinked) tally.add(S.addedFunction, 1);
    const isGuess = (stem.person === Person.Speaker || isBound) && features & Feature.Tensed;
    if (isGuess && !nuclei.hasPerson && !nuclei.isImpersonal(nucleus))
      tally.add(S.guessedSubject, (problem.mixture?.banks[0].direction ?? direction).isPersonal ? USUAL_GUESS : 1);
  }
  tally.add(S.addedPerson, strangersIn(problem, framework));
  if (
    needsSubject &&
    nuclei.setting[nucleus] & Setting.Kin &&
    !framework.adherents.some(({ stem, isBound }) => isBound || stem.person === nuclei.topic(nucleus))
  )
    tally.add(S.possessorLost, 1);
  if (framework.isElliptical && !framework.adherents.length) tally.add(S.elliptical, 1);
  if (changed & DEGREE) tally.add(S.degreeChanged, degreeChange(problem, nucleus, changed, features));
  if (!((wanted | features) & Feature.Clause)) {
    if (changed & Feature.Negative) tally.add(S.negationChanged, 1);
    return;
  }
  // A label or a heading is no statement.
  const isLabel = isRoot && !(wanted & Feature.Clause) && !nuclei.marks[nucleus];
  if (isLabel && hasCopula(framework.frame)) tally.add(S.moodChanged, 1);
  const isPerfect = (wanted | features) & Feature.Perfect;
  // English tells what was said or thought in the past, where Japanese keeps the tense that it had.
  const inSequence = needsSubject && nuclei.setting[nucleus] & Setting.UnderPast && features & Feature.Tensed;
  if (inSequence) tally.add(S.outOfSequence, features & Feature.Past ? 0 : 1);
  else if (changed & Feature.Past && !isPerfect && (isRoot || wanted & features & Feature.Tensed))
    tally.add(isRoot ? S.tenseChanged : S.innerTenseChanged, 1);
  if (changed & Feature.Future && (needsSubject || features & Feature.Future)) tally.add(S.futureChanged, 1);
  if (changed & features & Feature.Nuance) tally.add(S.addedNuance, 1);
  if (changed & ASPECT) tally.add(S.aspectChanged, wanted & Feature.Progressive || !isPerfect ? 1 : PERFECT_CHANGE);
  tally.add(S.modalityChanged, countBits(changed & MODALITY)).add(S.voiceChanged, countBits(changed & VOICE));
  const asksByOrder = !(needsSubject && nuclei.setting[nucleus] & Setting.SubjectAsks) && features & Feature.Clause;
  tally.add(S.moodChanged, countBits(changed & (asksByOrder ? ADDRESS | Feature.Question : ADDRESS)));
  if (wanted & features & Feature.Command) {
    if (changed & Feature.Polite && (needsSubject || wanted & Feature.Polite)) tally.add(S.styleOutvoted, 1);
    if (wanted & Feature.Polite) return;
  }
  const isPolite = (features & Feature.Polite) !== 0;
  if (
    direction.grammar?.hasRegisters &&
    features & Feature.Clause &&
    (isRoot ? isPolite !== (style === 'polite') : isPolite && style === 'plain')
  )
    tally.add(isStyleVoted ? S.styleOutvoted : S.styleChanged, 1);
}
