/** Which nuclei of the input a translation may leave out: function words, and pronouns that it can do without. */
import { Feature, Flag, isThirdParty, PARTICLE, Person } from '../../corpus/grammar.js';
import { isMinor } from '../examples/pair.js';
import type { Problem } from '../problem.js';
import { type Measure, S } from '../scoring/scores.js';

/** The examples must leave a word out this often. */
const LEAST_SHARE = 0.12;
/** Leaving out a subject that would be mistaken counts as this many other arguments. */
const MISTAKEN = 5;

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
  const isPerson = person !== Person.None && person !== Person.Thing;
  // Without its subject, `when I came` would be said of the subject above.
  const isMistaken = nuclei.isSubject(nucleus) && isThirdParty(nuclei.topic(nucleus)) && !nuclei.isRepeated(nucleus);
  const isArgument = !(nuclei.layout[nucleus] & (Flag.Subject | Flag.Determiner));
  return scale
    .tally()
    .add(S.omitted, 1)
    .add(S.networkUnlinked, unlinkedOdds[nucleus])
    .add(S.omittedArgument, isPerson ? (isMistaken ? MISTAKEN : Number(isArgument)) : 0)
    .add(S.droppedContent, Number(nuclei.relation(nucleus) === PARTICLE));
}
