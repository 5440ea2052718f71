/** Personal pronouns. As in the treebanks, `me` has the lemma `I`, while `my` and `myself` are lemmas themselves. */
import { Person } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';

const PERSONS: [Person, forms: string, feats: string][] = [
  [Person.Speaker, 'I me my', 'Number=Sing|Person=1'],
  [Person.Speakers, 'we us our', 'Number=Plur|Person=1'],
  [Person.Hearer, 'you you your', 'Person=2'],
  [Person.Male, 'he him his', 'Gender=Masc|Number=Sing|Person=3'],
  [Person.Female, 'she her her', 'Gender=Fem|Number=Sing|Person=3'],
  [Person.Thing, 'it it its', 'Gender=Neut|Number=Sing|Person=3'],
  [Person.Others, 'they them their', 'Number=Plur|Person=3'],
];

export interface Pronoun {
  person: Person;
  subject: Token;
  object: Token;
  possessive: Token;
}

const ALL = PERSONS.map(([person, forms, feats]): Pronoun => {
  const [lemma, object, own] = forms.split(' ');
  const inCase = (form: string, name: string): Token => {
    return { form, lemma, upos: 'PRON', xpos: 'PRP', feats: `Case=${name}|${feats}|PronType=Prs` };
  };
  const possessive = {
    form: own,
    lemma: own,
    upos: 'PRON',
    xpos: 'PRP$',
    feats: `Case=Gen|${feats}|Poss=Yes|PronType=Prs`,
  };
  return { person, subject: inCase(lemma, 'Nom'), object: inCase(object, 'Acc'), possessive };
});

/** By the lemma of any of its forms. */
export const PRONOUNS = new Map(
  ALL.flatMap((pronoun) => [pronoun.subject, pronoun.possessive].map(({ lemma }) => [lemma, pronoun] as const)),
);

/** The pronoun of each lower-case form; `you` and `it` come as subjects. */
export const PRONOUN_FORMS = new Map(
  ALL.flatMap(({ subject, object }) => [object, subject].map((word) => [word.form.toLowerCase(), word] as const)),
);

const REFLEXIVE = /sel(?:f|ves)$/;

export function personOfPronoun(lemma: string): Person {
  const plain = lemma.replace(REFLEXIVE, '');
  return (PRONOUNS.get(plain) ?? PRONOUNS.get(PRONOUN_FORMS.get(plain)?.lemma ?? ''))?.person ?? Person.None;
}

export const pronounOf = (person: Person): Token =>
  (ALL.find((pronoun) => pronoun.person === person) ?? ALL[0]).subject;
