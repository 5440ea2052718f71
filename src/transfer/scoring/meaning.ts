/** What a frame changes of what the input says, and of the register that it is to be in. */
import { ASPECT, DEGREE, Feature, MODALITY, Person, VOICE } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import type { Framework } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { S, type Tally } from './scores.js';

const ADDRESS = Feature.Command | Feature.Suggestion;

function count(bits: number): number {
  let found = 0;
  for (let rest = bits; rest; rest &= rest - 1) found++;
  return found;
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
  const isRoot = nucleus === nuclei.root;
  for (const { isLinked, isBound, stem } of framework.adherents) {
    if (!isLinked) tally.add(S.addedFunction, 1);
    // An empty `it` goes with a copula, and with few other verbs.
    const isEmpty = stem.person === Person.Thing && framework.frame.words.some(({ deprel }) => deprel === 'cop');
    if (!isBound && stem.person !== Person.None && !isEmpty)
      tally.add(S.addedPerson, stem.person >= Person.Male && stem.person !== Person.Thing ? 2 : 1);
  }
  if (
    needsSubject &&
    nuclei.setting[nucleus] & Setting.Kin &&
    !framework.adherents.some(({ stem }) => stem.person === Person.Speaker)
  )
    tally.add(S.possessorLost, 1);
  if (framework.isElliptical && !framework.adherents.length) tally.add(S.elliptical, 1);
  if (changed & (needsSubject ? DEGREE : Feature.Superlative)) tally.add(S.degreeChanged, 1);
  if (!((wanted | features) & Feature.Clause)) {
    if (changed & Feature.Negative) tally.add(S.negationChanged, 1);
    return;
  }
  const isPerfect = (wanted | features) & Feature.Perfect;
  if (changed & Feature.Past && !isPerfect && (isRoot || wanted & features & Feature.Tensed))
    tally.add(isRoot ? S.tenseChanged : S.innerTenseChanged, 1);
  if (changed & Feature.Future && (needsSubject || features & Feature.Future)) tally.add(S.futureChanged, 1);
  if (changed & features & Feature.Nuance) tally.add(S.addedNuance, 1);
  if (changed & ASPECT) tally.add(S.aspectChanged, wanted & Feature.Progressive || !isPerfect ? 1 : 0.3);
  tally.add(S.modalityChanged, count(changed & MODALITY)).add(S.voiceChanged, count(changed & VOICE));
  const asksByOrder = !(needsSubject && nuclei.setting[nucleus] & Setting.SubjectAsks) && features & Feature.Clause;
  tally.add(S.moodChanged, count(changed & (asksByOrder ? ADDRESS | Feature.Question : ADDRESS)));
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
