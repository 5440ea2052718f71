/** Which dependents an English head can take, and which it needs. */
import { ARTICLE, Category, Feature, Flag, frameCategory, Zone } from '../../corpus/grammar.js';
import type { Member } from '../grammar.js';
import { isCountable } from './paradigm.js';

const OF_NOUNS = new Set(['det', 'det:predet', 'nmod:poss', 'amod', 'nummod', 'acl', 'acl:relcl']);
const OF_CLAUSES = new Set(['nsubj', 'csubj', 'expl', 'obj', 'iobj', 'ccomp']);
const RELATIVE_SUBJECT = /^(?:who|which|that)$/;

const isNominal = ({ category }: Member): boolean =>
  frameCategory(category) === Category.Noun || category === Category.Numeral;
const isSubject = ({ frame }: Member): boolean => (frame.flags & Flag.Subject) !== 0;
const isDeterminer = ({ frame }: Member): boolean => (frame.flags & Flag.Determiner) !== 0;
const isPersonal = ({ head }: Member): boolean => head.xpos === 'PRP';
const isFronted = ({ frame }: Member): boolean => frame.zone < Zone.Stem;

export function clashes(head: Member, dependent: Member, others: readonly Member[]): boolean {
  const { features } = head.frame;
  const { relation } = dependent.frame;
  if (OF_NOUNS.has(relation) && (!isNominal(head) || isPersonal(head))) return true;
  if (OF_CLAUSES.has(relation) && !(features & Feature.Clause)) return true;
  if (isSubject(dependent)) {
    const isInverted = (features & Feature.Question) !== 0 && head.frame.subjectZone === Zone.Subject;
    if (dependent.asks && isInverted) return true;
    return others.some(isSubject) || head.markers === 'who' || !(features & Feature.Tensed || head.markers === 'forto');
  }
  const { zone } = dependent.frame;
  const isInner = zone > Zone.Front && zone < Zone.Stem && relation !== 'conj';
  if (
    isInner &&
    (/^(?:advcl|ccomp|xcomp|acl|obl|obj|nmod$|parataxis)/.test(relation) || dependent.frame.features & Feature.Tensed)
  )
    return true;
  const isNamed = dependent.category === Category.Name || isPersonal(dependent);
  if (isNamed && !dependent.markers && (relation === 'obl' || relation === 'nmod')) return true;
  if (isDeterminer(dependent)) return (features & ARTICLE) !== 0 || others.some(isDeterminer);
  if (
    dependent.asks &&
    !(dependent.frame.features & Feature.Clause) &&
    !isFronted(dependent) &&
    features & Feature.Clause
  )
    return true;
  // Only `there` leaves the place of the subject to another.
  if (relation === 'nsubj') return others.some(({ frame }) => frame.relation === 'nsubj');
  if (relation === 'iobj')
    return head.category !== Category.Verb || others.some(({ frame }) => frame.relation === 'iobj');
  if (relation === 'obj')
    return head.category !== Category.Verb || others.some(({ frame }) => frame.relation === 'obj');
  if (relation === 'nummod') return (features & Feature.Indefinite) !== 0;
  return relation === 'nmod' && !isNominal(head) && head.category === Category.Verb;
}

export function lacks(head: Member, dependents: readonly Member[]): number {
  const { features, relation } = head.frame;
  const has = (wanted: string): boolean => dependents.some(({ frame }) => frame.relation === wanted);
  let missing = 0;
  if (
    features & Feature.Tensed &&
    !dependents.some(isSubject) &&
    relation !== 'conj' &&
    !RELATIVE_SUBJECT.test(head.markers)
  )
    missing++;
  if (has('iobj') && !has('obj') && !has('ccomp') && !has('xcomp')) missing++;
  const hasThere = dependents.some(({ head: { lemma }, frame }) => lemma === 'there' && frame.relation === 'expl');
  if (hasThere !== dependents.some((member) => member.frame.relation === 'nsubj' && !isSubject(member))) missing++;
  return missing;
}

/** Whether a countable noun stands in the singular with nothing to determine it, as only headings and idioms have it. */
export function isBare({ category, head, frame }: Member, dependents: readonly Member[]): boolean {
  if (category !== Category.Noun || head.upos !== 'NOUN' || frame.features & (ARTICLE | Feature.Plural)) return false;
  if (
    frame.relation === 'compound' ||
    dependents.some((member) => isDeterminer(member) || member.frame.relation === 'nummod')
  )
    return false;
  return isCountable(head.lemma);
}
