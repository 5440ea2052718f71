/** Japanese nuclei: a word with the auxiliaries, particles and light heads that follow it. */

import { CAUSEE, Category, Feature, Flag, Part, Person, VOICE, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';
import { endingOf, isPredicate, isStandard, QUESTION_WORDS, spell } from './clauses.js';
import { conjugationOf, inflectionOf } from './conjugation.js';
import { readEnding } from './endings.js';
import { isNegation } from './negation.js';
import { COUNTER_TAG, valueOfNumeral } from './numbers.js';
import { isAnimate, isOwnKin, personOfNoun, personOfPronoun } from './persons.js';
import { reshape } from './reshaping.js';
import { isLater, isRelativeTime } from './times.js';

const MANY = wordSet('たくさん 多く これら それら これらの それらの あれらの 大勢 多数 数 いろいろ');
const WEATHER = wordSet('暑い 寒い 暖かい 涼しい 蒸し暑い 肌寒い');
/** With any other verb, 何も is the object. */
const SAID_OF_THINGS = wordSet('ある 起こる 起きる 変わる 見える 聞こえる 残る 見つかる 始まる 出る 入る なる');
const THINKS = wordSet('思う おもう');
const THESE = wordSet('これら それら あれら これらの それらの あれらの');
/** These negate with the verb that they go with. */
const CONCORD = /^(?:[誰何]|だれ|なに|どこ|どれ|どちら)も$|^(?:決して|けっして)$/;

/** Readings of an ending that depend on the rest of its clause. */
function rereadClause(tree: NucleusTree, head: Node): void {
  if (!(head.features & (Feature.Negative | Feature.Passive))) return;
  const dependents = tree.family(head).filter(isHead);
  const endings = dependents.map((below) => spell(endingOf(tree, below)));
  const subject = dependents.find(({ flags }) => flags & Flag.Subject);
  const own = endingOf(tree, head);
  if (head.features & Feature.Negative) {
    if (endings.some((ending) => ending.endsWith('しか'))) head.features ^= Feature.Negative | Feature.Restricted;
    // 行きませんか invites.
    else if (
      head.features & Feature.Question &&
      head.category === Category.Verb &&
      !subject &&
      !own.some(({ position }) => isNegation(tree.words, position))
    )
      head.features ^= Feature.Negative | Feature.Suggestion;
    else
      for (const below of dependents) {
        const stem = tree.family(below).filter(({ part }) => part === Part.Stem);
        const last = endingOf(tree, below).at(-1)?.word.form === 'も' && below.flags & Flag.Asks ? 'も' : '';
        if (CONCORD.test(below.word.lemma + spell(stem) + last)) below.flags = (below.flags & ~Flag.Asks) | Flag.Denies;
      }
  }
  // られる is also the potential, which is the likelier where someone fails to act and no agent is named.
  const isPotential =
    own[0]?.word.lemma === 'られる' &&
    (head.features & Feature.Negative || /^(?:来る|くる)$/.test(head.word.lemma)) &&
    !(head.features & Feature.Progressive) &&
    subject?.person !== Person.Thing &&
    !endings.some((ending) => /^(?:に|によって|から)[はも]?$/.test(ending));
  if (isPotential) head.features = (head.features & ~Feature.Passive) | Feature.Can;
}

/** Whoever is made to act takes に, or を where there is no other object. */
function findCausee(tree: NucleusTree, head: Node): void {
  if ((head.features & VOICE) !== Feature.Causative) return;
  const people = tree
    .family(head)
    .filter((below) => isHead(below) && (below.person === Person.Thing ? isAnimate(below.word) : below.person));
  const marked = (particle: RegExp): Node | undefined =>
    people.find((below) => particle.test(spell(endingOf(tree, below))));
  const causee = marked(/^(?:たち|達)?に[はも]?$/) ?? marked(/を$/);
  if (causee) causee.relation = CAUSEE;
}

/** 自分 is whoever the subject is. */
function bindReflexive(tree: NucleusTree, node: Node): void {
  if (node.word.lemma !== '自分') return;
  for (let above = tree.governor(node); above && !node.person; above = tree.governor(above)) {
    const subject = tree
      .family(above)
      .find((member) => member !== node && isHead(member) && member.flags & Flag.Subject);
    node.person = subject?.person ?? Person.None;
  }
}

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
  else if (WEATHER.has(word.lemma)) head.person = Person.Thing;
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

/** No particle shows the object in 何も食べない, and が does in 水が飲みたい. */
function findObject(tree: NucleusTree, verb: Node): void {
  const noun = verb.category === Category.Verb && !tree.dependent(verb, 'obj') && tree.dependent(verb, 'nsubj');
  if (!noun) return;
  const isNothing = /^(?:何|なに)$/.test(noun.word.form) && tree.nodes[noun.position + 1].word.form === 'も';
  const isWanted =
    verb.features & Feature.Want &&
    noun.person === Person.Thing &&
    !isAnimate(noun.word) &&
    spell(endingOf(tree, noun)) === 'が';
  if (!isWanted && !(isNothing && !SAID_OF_THINGS.has(verb.word.lemma))) return;
  noun.relation = 'obj';
  noun.flags &= ~Flag.Subject;
}

/** Only the speaker can be said to 思う just now, so any other topic belongs to the thought. */
function lowerTopic(tree: NucleusTree, head: Node): void {
  if (!THINKS.has(head.word.lemma) || head.features & (Feature.Past | Feature.Progressive | Feature.Question)) return;
  const [topic, thought] = [tree.dependent(head, 'nsubj'), tree.dependent(head, 'ccomp')];
  if (!topic || !thought || topic.position > thought.position || tree.dependent(thought, 'nsubj')) return;
  if (topic.person === Person.Speaker || topic.person === Person.Speakers) return;
  for (const node of tree.family(head))
    if (isHead(node) && node.position >= topic.position && node.position < thought.position) tree.hang(node, thought);
}

/** A clause with a tense gives no reason for a bare adjective before a noun, but for the predicate above that noun. */
function raiseClause(tree: NucleusTree, clause: Node): void {
  const adjective = clause.relation === 'advcl' && clause.features & Feature.Tensed ? tree.governor(clause) : undefined;
  const isAttribute =
    adjective?.word.upos === 'ADJ' &&
    /^(?:acl|amod)$/.test(adjective.relation) &&
    adjective.parent === adjective.position + 1;
  const predicate = isAttribute ? tree.governor(tree.headOf(tree.nodes[adjective.parent])) : undefined;
  if (predicate && predicate.features & Feature.Clause) tree.hang(clause, predicate);
}

export function readJapanese(tree: NucleusTree): void {
  reshape(tree);
  tree.apply([readNucleus, findObject, lowerTopic, raiseClause, rereadClause, findCausee, bindReflexive]);
}
