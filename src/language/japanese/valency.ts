/** Which dependents a Japanese head can take. It needs hardly any. */

import { Category, Feature, Flag, Zone } from '../../corpus/grammar.js';
import type { Member } from '../grammar.js';
import { isAnimate } from './persons.js';

const ADNOMINAL = new Set(['det', 'amod', 'acl', 'nmod', 'compound', 'nummod']);
const ADVERBIAL = new Set(['nsubj', 'csubj', 'obj', 'obl', 'ccomp', 'advcl']);

const isSubject = ({ frame }: Member): boolean => (frame.flags & Flag.Subject) !== 0;
const isObject = ({ markers }: Member): boolean => markers.endsWith('を');
const areRivals = (dependent: Member, other: Member): boolean =>
  isSubject(other) &&
  other.markers.at(-1) === dependent.markers.at(-1) &&
  (isSubject(dependent) || other.head.lemma === dependent.head.lemma);

export function clashes(head: Member, dependent: Member, others: readonly Member[]): boolean {
  const { relation, zone, features } = dependent.frame;
  const conjugates = head.category === Category.Verb || head.category === Category.Adjective;
  if (zone >= Zone.Stem) return conjugates && zone < Zone.Ending;
  if (ADNOMINAL.has(relation)) return conjugates && relation !== 'compound' && relation !== 'nummod';
  const isPredicate = conjugates || head.category === Category.AdjectivalNoun || head.frame.features & Feature.Clause;
  if (ADVERBIAL.has(relation) && !isPredicate && head.frame.relation !== 'root') return true;
  // A polite clause does not lead into a plain one.
  if (
    features & Feature.Polite &&
    relation === 'advcl' &&
    head.frame.relation === 'root' &&
    !(head.frame.features & Feature.Polite)
  )
    return true;
  const { markers } = dependent;
  // A topic belongs to a main clause, and a clause that is a subject leaves no room for another.
  if (markers === 'は' && head.frame.relation === 'acl' && !head.markers) return true;
  if (markers === 'は' && dependent.asks && !(features & Feature.Clause)) return true;
  if (markers.endsWith('しか') && !(head.frame.features & Feature.Restricted)) return true;
  if (relation === 'nsubj' && head.head.lemma === 'ある' && isAnimate(dependent.head)) return true;
  // What is liked or wanted takes が as well.
  const takesTwo =
    markers === 'が' && (head.category === Category.AdjectivalNoun || head.category === Category.Adjective);
  if (!takesTwo) for (const other of others) if (areRivals(dependent, other)) return true;
  if (!isObject(dependent)) return false;
  return (head.category !== Category.Verb && (head.frame.features & Feature.Clause) !== 0) || others.some(isObject);
}

export function lacks({ frame, head }: Member, dependents: readonly Member[]): number {
  // A particle that stands by itself lacks its noun.
  if (head.xpos === '助詞-副助詞') return 1;
  return Number(
    (frame.features & Feature.Restricted) !== 0 && !dependents.some(({ markers }) => markers.endsWith('しか')),
  );
}

/** An adjective goes with the nearest noun, so in 赤い箱の上の本 it is the box that is red. */
export function misleads(first: Member, second: Member): boolean {
  const isAdjective = first.category === Category.Adjective || first.category === Category.AdjectivalNoun;
  return (
    isAdjective && ADNOMINAL.has(first.frame.relation) && second.frame.relation === 'nmod' && second.markers.length > 1
  );
}
