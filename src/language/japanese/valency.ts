/** Which dependents a Japanese head can take. It needs hardly any. */

import { Category, Feature, Person, Zone } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { isSubject, type Member } from '../grammar.js';
import { wordSet } from '../word-table.js';
import { COUNTER_TAG } from './numbers.js';
import { isAnimal, isAnimate, isOwnKin, personOfPronoun } from './persons.js';

const GIVES_AWAY = wordSet('あげる やる 差し上げる');
const [COUNTERS_OF_PEOPLE, COUNTERS_OF_ANIMALS] = ['人 名', '匹 頭 羽'].map(wordSet);
const SMALL_AMOUNTS = wordSet('今 少し 少数 少量 一部 一瞬 わずか 子供');
const SUBORDINATING = /^(?:時|とき|たら|ば|前|後|間|まで)[にで]?$/;
const ADNOMINAL = new Set(['det', 'amod', 'acl', 'nmod', 'compound', 'nummod']);
const ADVERBIAL = new Set(['nsubj', 'csubj', 'obj', 'obl', 'ccomp', 'advcl']);

/** Without its しか, a negative form is not just odd: it says the opposite. That counts as this many lacks. */
const REVERSAL = 3;

const isSpeaker = ({ head }: Member): boolean => personOfPronoun(head.lemma) === Person.Speaker;
const isTopic = (member: Member): boolean => member.markers === 'は' && isSubject(member);
const hasOwnTopic = ({ markers, dependents }: Member): boolean =>
  SUBORDINATING.test(markers) && dependents.some(isTopic);
const isNumeral = ({ category, dependents }: Member): boolean =>
  category === Category.Numeral || dependents.some(isNumeral);
/** These say `only` of a quantity, and of nothing else. */
const belittles = ({ head: { lemma } }: Member): boolean => lemma === 'たった' || lemma === 'ほんの';
const isObject = ({ markers }: Member): boolean => markers.endsWith('を');
const areRivals = (dependent: Member, other: Member): boolean =>
  isSubject(other) &&
  other.markers.at(-1) === dependent.markers.at(-1) &&
  (isSubject(dependent) || other.head.lemma === dependent.head.lemma);

/** People and animals are counted with a counter, and each with one of their own. */
function isMiscounted({ head }: Member, { frame, head: number }: Member): boolean {
  const isHuman = isOwnKin(head.lemma) || (isAnimate(head) && !isAnimal(head));
  if (!isHuman && !isAnimal(head)) return false;
  const [first, second] = frame.words.map(({ token }) => token);
  if (first?.xpos !== COUNTER_TAG)
    return (!first || first.lemma === 'の') && head.lemma !== '人' && number.upos === 'NUM';
  return second?.lemma !== '目' && !(isHuman ? COUNTERS_OF_PEOPLE : COUNTERS_OF_ANIMALS).has(first.lemma);
}

export function clashes(head: Member, dependent: Member, others: readonly Member[]): boolean {
  const { relation, zone, features } = dependent.frame;
  const conjugates = head.category === Category.Verb || head.category === Category.Adjective;
  if (dependent.category === Category.Numeral && /^n(?:um)?mod$/.test(relation) && isMiscounted(head, dependent))
    return true;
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
  // Under a topic, a clause of time or condition has none of its own.
  if (isTopic(dependent) ? others.some(hasOwnTopic) : hasOwnTopic(dependent) && others.some(isTopic)) return true;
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

export function lacks({ frame, head, category }: Member, dependents: readonly Member[]): number {
  // A particle that stands by itself lacks its noun.
  if (head.xpos === '助詞-副助詞') return 1;
  const isQuantity = category === Category.Numeral || category === Category.Adverb || SMALL_AMOUNTS.has(head.lemma);
  if (!isQuantity && dependents.some(belittles) && !dependents.some(isNumeral)) return 1;
  const isRestricted = dependents.some(({ markers }) => markers.endsWith('しか'));
  return frame.features & Feature.Restricted && !isRestricted ? REVERSAL : 0;
}

/** Whether a noun that is no unit has a number without a counter: 3切符. */
export function isBare({ head }: Member, dependents: readonly Member[]): boolean {
  const isCounted = ({ frame, head: number }: Member): boolean =>
    frame.relation === 'nummod' && !frame.words.length && number.upos === 'NUM' && !number.form.endsWith('つ');
  return head.xpos === '名詞-一般' && head.lemma !== '人' && dependents.some(isCounted);
}

/** Each of these has a partner that takes an object, where English has one verb for both. */
const INTRANSITIVE =
  wordSet(`始まる 閉まる 止まる 壊れる 割れる 折れる 切れる 消える 落ちる 変わる 決まる 増える 減る 集まる 下がる
  続く 治る 直る 動く 育つ 建つ 燃える 汚れる 倒れる 広がる 溶ける 沸く 冷える 乾く`);

export const isIntransitive = ({ lemma }: Token): boolean => INTRANSITIVE.has(lemma);

/** An adjective goes with the nearest noun, so in 赤い箱の上の本 it is the box that is red. */
export function misleads(first: Member, second: Member): boolean {
  const isAdjective = first.category === Category.Adjective || first.category === Category.AdjectivalNoun;
  return (
    isAdjective && ADNOMINAL.has(first.frame.relation) && second.frame.relation === 'nmod' && second.markers.length > 1
  );
}
