/** Which nuclei of the input a translation may leave out: function words, and pronouns that it can do without. */
import { Feature, Flag, isThirdParty, PARTICLE, Person } from '../../corpus/grammar.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { isMinor } from '../examples/pair.js';
import type { Problem } from '../problem.js';
import { type Measure, S } from '../scoring/scores.js';

/** The examples must leave a word out this often. */
const LEAST_SHARE = 0.12;
/** Leaving out a subject that would be mistaken counts as this many other arguments. */
const MISTAKEN = 5;

/** How many arguments leaving a pronoun out counts as. */
function argumentWeight(nuclei: Nuclei, nucleus: number): number {
  const person = nuclei.pronounPerson(nucleus);
  if (person === Person.None || person === Person.Thing) return 0;
  if (!nuclei.isSubject(nucleus)) return nuclei.layout[nucleus] & Flag.Determiner ? 0 : 1;
  // Without its subject, `when I came` would be said of the subject above.
  return isThirdParty(nuclei.topic(nucleus)) && !nuclei.isRepeated(nucleus) ? MISTAKEN : 0;
}

/** What leaving a nucleus out scores, if it may be. */
export function omissionOf({ input, direction, scale, unlinkedOdds }: Problem, nucleus: number): Measure | undefined {
  const { nuclei } = input;
  if (nucleus === nuclei.root) return undefined;
  // The clause above answers for the negation.
  const onlyDenies =
    nuclei.layout[nucleus] & Flag.Denies &&
    nuclei.isLeaf(nucleus) &&
    !nuclei.isNominal(nucleus) &&
    !(nuclei.features[nucleus] & Feature.Clause);
  if (onlyDenies && input.hasFrames)
    return scale.tally().add(S.omitted, 1).add(S.networkUnlinked, unlinkedOdds[nucleus]);
  if (!isMinor(nuclei, nucleus)) return undefined;
  const { lexicon, from } = direction;
  const stem = input.stem[nuclei.word[nucleus]];
  const occurrences = lexicon.occurrences(from, stem);
  const person = nuclei.pronounPerson(nucleus);
  const isUnderstood =
    person === Person.None || person === Person.Speaker || person === Person.Hearer || person === Person.Thing;
  if (!isUnderstood && !nuclei.isRepeated(nucleus)) return undefined;
  if (!occurrences || (isUnderstood && input.hasFrames && lexicon.unlinked(from, stem) < LEAST_SHARE * occurrences))
    return undefined;
  return scale
    .tally()
    .add(S.omitted, 1)
    .add(S.networkUnlinked, unlinkedOdds[nucleus])
    .add(S.omittedArgument, argumentWeight(nuclei, nucleus))
    .add(S.droppedContent, Number(nuclei.relation(nucleus) === PARTICLE));
}
