/** Which dependents a Japanese head can take. It needs hardly any. */

import { Category, Feature, Person, Zone } from '../../corpus/grammar.js';
import { isSubject, type Member } from '../grammar.js';
import { wordSet } from '../word-table.js';
import { isAnimate, isOwnKin, personOfPronoun } from './persons.js';

const GIVES_AWAY = wordSet('あげる やる 差し上げる');
const COUNTERS_OF_THINGS = wordSet('匹 頭 羽 本 枚 冊 台 個 杯');
const ADNOMINAL = new Set(['det', 'amod', 'acl', 'nmod', 'compound', 'nummod']);
const ADVERBIAL = new Set(['nsubj', 'csubj', 'obj', 'obl', 'ccomp', 'advcl']);

const isSpeaker = ({ head }: Member): boolean => personOfPronoun(head.lemma) === Person.Speaker;
const isObject = ({ markers }: Member): boolean => markers.endsWith('を');
const areRivals = (dependent: Member, other: Member): boolean =>
  isSubject(other) &&
  other.markers.at(-1) === dependent.markers.at(-1) &&
  (isSubject(dependent) || other.head.lemma === dependent.head.lemma);

/** People and animals are counted with a counter, and people not with one for things. */
function isMiscounted({ head }: Member, { frame, head: number }: Member): boolean {
  const isKin = isOwnKin(head.lemma);
  if (frame.words.length) return isKin && COUNTERS_OF_THINGS.has(frame.words[0].token.lemma);
  return (isKin || isAnimate(head)) && head.lemma !== '人' && number.upos === 'NUM' && !number.form.endsWith('つ');
}

export function clashes(head: Member, dependent: Member, others: readonly Member[]): boolean {
  const { relation, zone, features } = dependent.frame;
  const conjugates = head.category === Category.Verb || head.category === Category.Adjective;
  if (dependent.category === Category.Numeral && relation === 'nummod' && isMiscounted(head, dependent)) return true;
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
  // One is given things with くれる.
  if (markers === 'に' && GIVES_AWAY.has(head.head.lemma) && isSpeaker(dependent)) return true;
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
