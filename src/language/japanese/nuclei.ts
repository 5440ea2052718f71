/** Japanese nuclei: a word with the auxiliaries, particles and light heads that follow it. */

import { Category, Feature, Flag, Part, Person, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';
import { readArguments } from './arguments.js';
import { endingOf, isPredicate, isStandard, QUESTION_WORDS, spell } from './clauses.js';
import { conjugationOf, inflectionOf } from './conjugation.js';
import { readEnding } from './endings.js';
import { COUNTER_TAG, valueOfNumeral } from './numbers.js';
import { isOwnKin, personOfNoun, personOfPronoun } from './persons.js';
import { reshape } from './reshaping.js';
import { isLater, isRelativeTime } from './times.js';

const MANY = wordSet('たくさん 多く これら それら これらの それらの あれらの 大勢 多数 数 いろいろ');
const WEATHER = wordSet('暑い 寒い 暖かい 涼しい 蒸し暑い 肌寒い');
const THESE = wordSet('これら それら あれら これらの それらの あれらの');

function categoryOf(tree: NucleusTree, head: Node): Category {
  const { word } = head;
  if (word.lemma === '自分') return Category.Pronoun;
  if (word.upos === 'PRON' && endingOf(tree, head)[0]?.word.xpos === COUNTER_TAG) return Category.Numeral;
  const last = tree.family(head).findLast(({ part, position }) => part === Part.Stem && position > head.position);
  if (last?.word.upos === 'PART' && isPredicate(head))
    return last.word.xpos?.includes('形容動詞') ? Category.AdjectivalNoun : Category.Noun;
  if (last?.word.xpos?.includes('形容動詞語幹')) return Category.AdjectivalNoun;
  if (word.upos === 'VERB') return Category.Verb;
  if (word.upos !== 'ADJ') return word.upos === 'AUX' && word.xpos?.startsWith('動詞') ? Category.Verb : head.category;
  return conjugationOf(word)
    ? Category.Adjective
    : word.xpos === '連体詞'
      ? Category.Determiner
      : Category.AdjectivalNoun;
}

/** 寒くなる and 暗くなる are said of no one. */
function turnsWeather({ words }: NucleusTree, { word, position }: Node): boolean {
  const before = words[position - 1]?.lemma ?? '';
  return word.lemma === 'なる' && (WEATHER.has(before) || before === '暗い' || before === '明るい');
}

function readNucleus(tree: NucleusTree, head: Node): void {
  const { word } = head;
  const ending = endingOf(tree, head);
  head.category = categoryOf(tree, head);
  const stem = tree.family(head).filter(({ part, position }) => part === Part.Stem && position > head.position);
  const isAttribute = head.relation === 'amod' || head.relation === 'advmod';
  const inflects =
    head.category === Category.Verb ||
    ((head.category === Category.Adjective || head.category === Category.AdjectivalNoun) && !isAttribute);
  head.features |= readEnding(ending, {
    isPredicate: inflects || (head.parent < 0 && ending.some(({ word }) => word.upos === 'PART')),
    isLast: head.parent < head.position,
    slot: inflectionOf((stem.at(-1) ?? head).word),
  });
  const markers = spell(ending.filter(({ part }) => part === Part.Marker));
  if (head.relation === 'nsubj' || head.relation === 'nsubj:outer' || head.relation === 'csubj')
    head.flags |= Flag.Subject;
  if (
    tree
      .family(head)
      .some((below) => isHead(below) && THESE.has(below.word.lemma) && /^(?:det|nmod)/.test(below.relation))
  )
    head.features |= Feature.Plural;
  const isOwner = head.category === Category.Pronoun && markers === 'の';
  if (word.upos === 'DET' || isOwner) head.flags |= Flag.Determiner;
  const spelling = word.lemma + stem.map(({ word }) => word.lemma).join('');
  if (head.category === Category.Pronoun) head.person = personOfPronoun(spelling);
  else if (head.category === Category.Noun || head.category === Category.Name)
    head.person = personOfNoun(word, (head.features & Feature.Plural) !== 0);
  else if (WEATHER.has(word.lemma) || turnsWeather(tree, head)) head.person = Person.Thing;
  if (QUESTION_WORDS.has(spelling)) head.flags |= Flag.Asks;
  if (isLater(word.form)) head.flags |= Flag.Later;
  if (isOwnKin(word.lemma) && !tree.dependent(head, 'nmod', 'det', 'compound', 'acl') && head.relation !== 'compound')
    head.flags |= Flag.Kin;
  if (isStandard(markers)) head.flags |= Flag.Standard;
  if (MANY.has(word.lemma) || (word.upos === 'NUM' && (valueOfNumeral(word.form) ?? '1') !== '1'))
    head.flags |= Flag.Counts;
  const isClassified = ending[0]?.word.xpos === COUNTER_TAG || (word.upos === 'NUM' && word.form.endsWith('つ'));
  if (isClassified && !markers.includes('目')) head.features |= Feature.Cardinal;
  if (head.features & Feature.Clause && head.relation === 'obl') head.relation = 'advcl';
  if (head.position > head.parent) {
    const governor = tree.governor(head);
    const isBeforeEnding = governor && endingOf(tree, governor).some(({ position }) => position > head.position);
    head.zone = isBeforeEnding ? Zone.Stem : Zone.Ending;
  } else if (head.relation === 'compound' || (head.relation === 'nummod' && !markers)) head.zone = Zone.Modifier;
  else {
    head.zone = Zone.Front;
    if (!/^(?:det|amod|acl|conj)/.test(head.relation) && !markers.endsWith('の') && markers !== 'を')
      head.flags |= Flag.DoubtfulReach;
    const next = tree.nodes[head.position + 1];
    const mayCompound =
      head.relation === 'obl' && word.upos === 'NOUN' && next.word.upos === 'NOUN' && !isRelativeTime(word.form);
    const isOfNoun = isAttribute || /^(?:nmod|acl|det)$/.test(head.relation);
    if (mayCompound || (isOfNoun && head.relation !== 'advmod' && tree.nodes[head.parent].word.upos === 'NOUN'))
      head.flags |= Flag.DoubtfulClass;
  }
}

export function readJapanese(tree: NucleusTree): void {
  reshape(tree);
  tree.apply([readNucleus]);
  readArguments(tree);
}
