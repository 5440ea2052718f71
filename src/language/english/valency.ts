/** Which dependents an English head can take, and which it needs. */

import {
  ARTICLE,
  CAUSEE,
  Category,
  DETERMINATION,
  Feature,
  Flag,
  frameCategory,
  VOICE,
  Zone,
} from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { isSubject, isSubjectFrame, type Member } from '../grammar.js';
import { type ValueKind, valueIn } from '../values.js';
import { wordSet } from '../word-table.js';
import { lookUp, NounClass, nounClass } from './lexicon.js';
import { isCountable } from './paradigm.js';

const OF_NOUNS = new Set(['det', 'det:predet', 'nmod:poss', 'amod', 'nummod', 'acl', 'acl:relcl']);
const OF_CLAUSES = new Set(['nsubj', 'csubj', 'expl', 'obj', 'iobj', 'ccomp']);
const RELATIVE_SUBJECT = /^(?:who|which|that)$/;

const isNominal = ({ category }: Member): boolean =>
  frameCategory(category) === Category.Noun || category === Category.Numeral;
const isDeterminer = ({ frame }: Member): boolean => (frame.flags & Flag.Determiner) !== 0;
const isPersonal = ({ head }: Member): boolean => head.xpos === 'PRP';
const isFronted = ({ frame }: Member): boolean => frame.zone < Zone.Stem;
const takesCausee = ({ frame }: Member): boolean => (frame.features & VOICE) === Feature.Causative;

const COMPARING = wordSet('more less other rather different');
const INTRANSITIVE =
  wordSet(`appear arise arrive belong complain depend die differ disappear exist fall happen laugh listen
  occur participate rain remain rise sleep smile snow vanish`);
const takesObject = ({ category, head }: Member): boolean =>
  category === Category.Verb && !INTRANSITIVE.has(head.lemma);

const TAKES_EMPTY_OBJECT = /^(?:find|make|think|take|consider|see)$/;
const DAY = /^(?:yesterday|today|tonight|tomorrow)$/;
const WEEKDAY = /^(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day$/;
const OF_VALUES: Partial<Record<ValueKind, string>> = { Date: 'on', Month: 'in', Time: 'at', Share: 'by' };
/** These need no preposition. */
const MEASURES = [NounClass.Quantity, NounClass.Time];

export const needsNegation = ({ lemma }: Token): boolean =>
  /^(?:any(?:one|body|thing|where|more)?|ever|either)$/.test(lemma);

const namesLanguage = ({ lemma }: Token): boolean =>
  /(?:ish|ese|ench)$/i.test(lemma) && lookUp(lemma.toLowerCase(), 'capitalised') > 0;

function isPlural({ frame, head, dependents }: Member): boolean {
  const isJoined = dependents.some(({ markers, frame }) => frame.relation === 'conj' && markers === 'and');
  return isJoined || (frame.features & Feature.Plural) !== 0 || /^(?:we|they)$/.test(head.lemma);
}

function clashesAsSubject(head: Member, subject: Member, others: readonly Member[]): boolean {
  const { features, subjectZone } = head.frame;
  if (subject.asks && features & Feature.Question && subjectZone === Zone.Subject) return true;
  if (features & Feature.Negative && needsNegation(subject.head)) return true;
  if (head.category === Category.Verb && DAY.test(subject.head.lemma)) return true;
  const isOne =
    head.category === Category.Noun && !(features & Feature.Plural) && nounClass(head.head) === NounClass.Person;
  if ((features & Feature.Indefinite || isOne) && isPlural(subject)) return true;
  return others.some(isSubject) || head.markers === 'who' || !(features & Feature.Tensed || head.markers === 'forto');
}

/** Whether a phrase lacks the preposition or conjunction that its place calls for, or has the wrong one. */
function isUnmarked({ frame, markers, head, category, asks }: Member): boolean {
  const { relation, features } = frame;
  const usual = OF_VALUES[valueIn(head)?.kind ?? 'Figures'];
  if (usual)
    return (
      (features & DETERMINATION) !== 0 ||
      ((/^(?:obl|advmod)$/.test(relation) || (relation === 'obj' && usual === 'at')) &&
        /^(?:in|on|at|)$/.test(markers) &&
        markers !== usual)
    );
  if (WEEKDAY.test(head.lemma) && relation === 'obl')
    return markers === 'in' || markers === 'at' || (features & Feature.Definite) !== 0;
  if (markers || asks) return false;
  if (features & Feature.Tensed) return relation === 'csubj' || isSubjectFrame(frame);
  if (relation !== 'obl' && relation !== 'nmod') return false;
  if (category === Category.Name || head.xpos === 'PRP') return true;
  const sense = nounClass(head);
  return (
    category === Category.Noun &&
    !(features & Feature.Clause) &&
    sense > 0 &&
    !MEASURES.includes(sense) &&
    head.lemma !== 'way'
  );
}

/** A conjunct may lack a tense only after an auxiliary that it shares. */
function isOutOfStep({ frame }: Member, { frame: { features, zone } }: Member): boolean {
  if (!(frame.features & Feature.Tensed) || !(features & Feature.Clause) || features & Feature.Tensed) return false;
  return zone <= Zone.Subject || !frame.words.some(({ token }) => token.upos === 'AUX' || token.upos === 'VERB');
}

export function clashes(head: Member, dependent: Member, others: readonly Member[]): boolean {
  const { features } = head.frame;
  const { relation } = dependent.frame;
  if (relation === CAUSEE) return !takesCausee(head) || others.some(({ frame }) => frame.relation === CAUSEE);
  if (OF_NOUNS.has(relation) && !isNominal(head)) return true;
  if (isPersonal(head) && (OF_NOUNS.has(relation) || relation === 'nmod' || relation === 'compound')) return true;
  if (features & Feature.Definite && (dependent.head.lemma === 'such' || dependent.head.xpos === 'PRP$')) return true;
  // `Tomorrow morning` takes neither an article nor a preposition.
  const isDated = relation === 'compound' && DAY.test(dependent.head.lemma);
  if (isDated && (features & ARTICLE || /^(?:in|on|at)$/.test(head.markers))) return true;
  if (OF_CLAUSES.has(relation) && !(features & Feature.Clause)) return true;
  if (isUnmarked(dependent)) return true;
  if (isSubject(dependent)) return clashesAsSubject(head, dependent, others);
  if (relation === 'conj' && isOutOfStep(head, dependent)) return true;
  const { zone } = dependent.frame;
  const isInner = zone > Zone.Front && zone < Zone.Stem && relation !== 'conj';
  if (
    isInner &&
    (/^(?:advcl|ccomp|xcomp|acl|obl|obj|nmod$|parataxis)/.test(relation) || dependent.frame.features & Feature.Tensed)
  )
    return true;
  // What follows a modifier would come between it and its noun.
  if (zone === Zone.Modifier && dependent.dependents.some((below) => !isFronted(below) && below.markers)) return true;
  if (isDeterminer(dependent)) {
    const followsCopula = features & Feature.Question && head.frame.subjectZone < Zone.Stem;
    return (features & ARTICLE) !== 0 || others.some(isDeterminer) || (dependent.asks && Boolean(followsCopula));
  }
  if (
    dependent.asks &&
    !(dependent.frame.features & Feature.Clause) &&
    !isFronted(dependent) &&
    features & Feature.Clause
  )
    return true;
  // Only `there` leaves the place of the subject to another.
  if (relation === 'nsubj') {
    // `There is no milk` needs the full `not` to make its `no` of.
    const isContracted =
      head.frame.words.some(({ token }) => token.form === "n't") &&
      !dependent.dependents.length &&
      dependent.category === Category.Noun;
    const isDenied = features & Feature.Negative && (dependent.frame.features & Feature.Indefinite || isContracted);
    return Boolean(isDenied) || others.some(({ frame }) => frame.relation === 'nsubj');
  }
  // Only a few verbs let `it` hold the place of a clause that follows.
  if (
    relation === 'ccomp' &&
    !TAKES_EMPTY_OBJECT.test(head.head.lemma) &&
    others.some(({ frame, head }) => frame.relation === 'obj' && head.lemma === 'it')
  )
    return true;
  if (relation === 'obj' || relation === 'iobj')
    return !takesObject(head) || others.some(({ frame }) => frame.relation === relation);
  if (relation === 'nummod') return (features & Feature.Indefinite) !== 0;
  return relation === 'nmod' && head.category === Category.Verb;
}

export function lacksSubject({ frame, markers }: Member, dependents: readonly Member[]): boolean {
  const isShared = frame.relation === 'conj' && frame.zone >= Zone.Subject;
  return (
    (frame.features & Feature.Tensed) !== 0 &&
    !dependents.some(isSubject) &&
    !isShared &&
    !RELATIVE_SUBJECT.test(markers)
  );
}

export function lacks(head: Member, dependents: readonly Member[]): number {
  const has = (wanted: string): boolean => dependents.some(({ frame }) => frame.relation === wanted);
  let missing = Number(lacksSubject(head, dependents));
  if (head.markers === 'forto' && !dependents.some(isSubject)) missing++;
  // Without it the sentence is not just odd: it says that another acts.
  if (takesCausee(head) && !has(CAUSEE)) missing += 2;
  if (has('iobj') && !has('obj') && !has('ccomp') && !has('xcomp')) missing++;
  const isPlain = head.category === Category.Adjective && !(head.frame.features & Feature.Comparative);
  const compares = ({ head: { lemma } }: Member): boolean => COMPARING.has(lemma);
  if (isPlain && dependents.some(({ markers }) => markers.startsWith('than')) && ![head, ...dependents].some(compares))
    missing++;
  const hasThere = dependents.some(({ head: { lemma }, frame }) => lemma === 'there' && frame.relation === 'expl');
  if (hasThere !== dependents.some((member) => member.frame.relation === 'nsubj' && !isSubject(member))) missing++;
  return missing;
}

/** Whether a countable noun stands in the singular with nothing to determine it, or a mass noun with `a`, as only headings and idioms have them. */
export function isBare({ category, head, frame }: Member, dependents: readonly Member[]): boolean {
  // An adjective with an article is no noun.
  if (category === Category.Adjective) return (frame.features & (ARTICLE | Feature.Superlative)) === Feature.Definite;
  // Nor does the name of a language take one.
  if (frame.features & Feature.Definite && !dependents.length && namesLanguage(head)) return true;
  if (category !== Category.Noun || head.upos !== 'NOUN' || valueIn(head)) return false;
  if (frame.features & Feature.Indefinite) return !dependents.length && lookUp(head.lemma, 'uncountable') > 0;
  if (frame.features & DETERMINATION) return false;
  if (
    frame.relation === 'compound' ||
    dependents.some((member) => isDeterminer(member) || member.frame.relation === 'nummod')
  )
    return false;
  return isCountable(head.lemma);
}
