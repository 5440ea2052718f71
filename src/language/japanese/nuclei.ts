/** Japanese nuclei: a word with the auxiliaries, particles and light heads that follow it. */

import { Category, Feature, Flag, Part, Person, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { conjugationOf, inflectionOf } from './conjugation.js';
import { readEnding } from './endings.js';
import { isNegation } from './negation.js';
import { valueOfNumeral } from './numbers.js';
import { isOwnKin, personOfNoun, personOfPronoun } from './persons.js';
import { isLater, isRelativeTime } from './times.js';

const words = (list: string): Set<string> => new Set(list.split(' '));
const FUNCTION_CLASSES = words('ADP AUX PART SCONJ CCONJ');
const QUESTION_WORDS = words(
  '何 なに なん 誰 だれ どなた どこ 何処 いつ なぜ 何故 どう どうして どれ どの どちら どっち どんな どういう いくら いくつ いかが 何時',
);
const MANY = words('たくさん 多く これら それら これらの それらの あれらの 大勢 多数 数 いろいろ');
/** Nouns that say where or when, and stand for a preposition after の. */
const RELATIONAL = words(
  '中 なか 上 下 前 後 後ろ あと 横 そば 側 隣 となり 近く 間 あいだ 外 周り まわり 最中 向こう ため 代わり おかげ せい',
);
/** Nouns that stand for a conjunction after a clause, and those that are part of its ending. */
const CONJUNCTIVE = words('前 後 あと 間 あいだ うち 時 とき ころ 頃 際 場合 ため たび 度');
const MODAL = words('つもり はず');
/** These negate with the verb that they go with. */
const CONCORD = /^(?:[誰何]|だれ|なに|どこ|どれ|どちら)も$|^(?:決して|けっして)$/;
const MOTION = /^(?:くる|来る|いく|行く)$/;
const SUPERLATIVE = words('一番 いちばん 最も もっとも');
const PLURAL_SUFFIXES = words('たち 達 ら 等 ども がた');
/** Words that only complete the ending before them, by the end of that ending. */
const LIGHT_HEADS: [lemma: RegExp, ending: RegExp][] = [
  [/^(?:できる|出来る)$/, /(?:こと|事)[がはも]$/],
  [/^(?:ある|ない)$/, /はず[がは]$|[ただ](?:こと|事)[がはも]$|(?:では|じゃ|でも)$/],
  [/^(?:いい|よい|良い|かまう|構う)$/, /[てで]も$|(?:ほう|方)が$/],
  [/^する$/, /うと[はも]?$|ように$/],
  [/^なる$/, /(?:こと|よう)に$|(?:なければ|なきゃ|なくちゃ|なくては|ては|では|ねば)$/],
  [/^(?:いける|行ける)$/, /(?:なければ|なきゃ|なくちゃ|なくては|ないと|ては|では)$/],
  [/^(?:くださる|下さる|いただける|いる)$/, /^[てで]は?$|ないで$/],
  [/^(?:しれる|知れる)$/, /かも$/],
];

const isPredicate = ({ word }: Node): boolean => word.upos === 'VERB' || word.upos === 'ADJ';

const spell = (nodes: readonly Node[]): string => nodes.map(({ word }) => word.form).join('');

function endingOf(tree: NucleusTree, head: Node): Node[] {
  return tree
    .family(head)
    .filter(({ part, position }) => position > head.position && (part === Part.Inflection || part === Part.Marker));
}

/** The last conjunct heads a coordination, since the particle that follows it is for all. */
function turnCoordination(tree: NucleusTree, first: Node): void {
  const conjuncts = tree
    .family(first)
    .filter(({ relation, position }) => relation === 'conj' && position > first.position);
  const last = conjuncts.at(-1);
  if (last) tree.promote(last, 'conj', ({ position }) => position >= conjuncts[0].position);
}

/** The second verb of 食べ始める is the main one. */
function turnCompoundVerb(tree: NucleusTree, node: Node): void {
  const head = tree.governor(node);
  if (!head || head.position > node.position || node.relation !== 'compound' || FUNCTION_CLASSES.has(node.word.upos))
    return;
  const edge = tree.dependent(head, 'nsubj')?.position ?? -1;
  tree.promote(
    node,
    isPredicate(node) ? 'xcomp' : 'compound',
    ({ position }) => position > node.position || position <= edge,
  );
}

function isStemWord(tree: NucleusTree, node: Node, head: Node): boolean {
  const { lemma, xpos = '' } = node.word;
  const before = tree.nodes[node.position - 1];
  if (tree.headOf(before) !== head || before.part > Part.Stem) return false;
  if (head.word.upos === 'VERB' && before === head && !conjugationOf(head.word))
    return /^(?:する|いたす|致す)$/.test(lemma);
  // 持ってくる and 持っていく are verbs of their own.
  const isMoving = (te: Node | undefined): boolean =>
    te?.word.xpos === '助詞-接続助詞' &&
    /^[てで]$/.test(te.word.form) &&
    MOTION.test(tree.nodes[te.position + 1]?.word.lemma ?? '') &&
    tree.nodes[te.position + 1].word.upos === 'AUX';
  if (head.word.upos === 'VERB' && (isMoving(node) || isMoving(before))) return true;
  if (QUESTION_WORDS.has(head.word.lemma) && before === head) {
    const isLast = tree.nodes[node.position + 1]?.word.upos === 'PUNCT' || node.position + 1 === tree.nodes.length;
    if (/^(?:も|でも)$/.test(lemma) || (lemma === 'か' && !isLast)) return true;
  }
  if (!xpos.startsWith('名詞-接尾') || node.word.upos !== 'PART') return false;
  if (PLURAL_SUFFIXES.has(lemma)) return head.word.upos === 'PRON';
  return !/助数詞|人名|副詞可能/.test(xpos) && !/^(?:ごと|毎|ずつ|用|間|内)$/.test(lemma);
}

function joinFunctionWord(tree: NucleusTree, node: Node): void {
  const head = tree.governor(node);
  if (!head || !FUNCTION_CLASSES.has(node.word.upos) || node.category !== Category.Other) return;
  if (head.position < node.position) {
    const owner = tree.headOf(head);
    if (isStemWord(tree, node, owner)) tree.join(node, owner, Part.Stem, Zone.Stem);
    else tree.join(node, owner, Part.Marker, Zone.Ending);
  } else if (node.word.xpos?.startsWith('接頭詞-名詞') && isHead(tree.nodes[node.position + 1])) {
    tree.join(node, tree.nodes[node.position + 1], Part.Stem, Zone.Stem);
  } else if (node.relation !== 'cc' && node.position > 0 && tree.nodes[node.position - 1].part < Part.Punctuation) {
    // A formal noun that the parser gave a bunsetsu of its own, as in 以下のように.
    const owner = tree.headOf(tree.nodes[node.position - 1]);
    if (owner.parent === node.position && owner.word.upos !== 'DET') tree.join(node, owner, Part.Marker, Zone.Ending);
  }
}

function joinLightHead(tree: NucleusTree, node: Node): void {
  const before = tree.nodes[node.position - 1];
  if (!before || before.part > Part.Marker) return;
  const host = tree.headOf(before);
  const ending = spell(endingOf(tree, host));
  const { lemma } = node.word;
  const isRelational = ending === 'の' && RELATIONAL.has(lemma) && !isPredicate(host);
  const adverbial = host.word.upos === 'ADJ' ? host.word.form.slice(-1) + ending : ending.replace(/^.*た/, '');
  const deniesAdjective = /^(?:ある|ない)$/.test(lemma) && isPredicate(host) && /^く[はも]?$/.test(adverbial);
  const isConjunction =
    CONJUNCTIVE.has(lemma) &&
    host.relation === 'acl' &&
    /^(?:obl|advcl|advmod|nsubj)$/.test(node.relation) &&
    /^(?:[にで]?[はも]?|まで|から)$/.test(spell(endingOf(tree, node))) &&
    tree.family(node).every((member) => member === host || member.position > node.position);
  const seems =
    /^(?:よう|みたい)$/.test(lemma) && /^(?:だ|だっ|です|でし)$/.test(tree.nodes[node.position + 1]?.word.form ?? '');
  const isModal = (MODAL.has(lemma) || seems) && (host.relation === 'acl' || (seems && ending === 'の'));
  if ((isConjunction || isModal) && host.parent === node.position) {
    tree.join(node, host, Part.Marker, Zone.Ending);
    if (isConjunction) host.relation = 'advcl';
    if (node.word.upos === 'NOUN') node.flags |= Flag.Light;
    return;
  }
  const completes = deniesAdjective || LIGHT_HEADS.some(([light, after]) => light.test(lemma) && after.test(ending));
  const isCopula = /^(?:ある|ない)$/.test(lemma) && !ending.includes('こと');
  if (!isRelational && !(completes && (isPredicate(host) || isCopula || ending.length > 3))) return;
  if (host.parent !== node.position) {
    if (!isRelational && host.parent > node.position) tree.hang(host, node);
    else return;
  }
  tree.join(node, host, Part.Marker, Zone.Ending);
  if (node.word.upos !== 'AUX' && !deniesAdjective) node.flags |= Flag.Light;
}

/** Makes a head of what ends a verb but says as much as one: ほしい in 読んでほしい, and ことにする. */
function raiseEnding(tree: NucleusTree, node: Node): void {
  const { lemma } = node.word;
  const before = (back: number): Node | undefined => tree.nodes[node.position - back];
  const wishes = /^(?:ほしい|欲しい)$/.test(lemma) && /^[てで]$/.test(before(1)?.word.form ?? '');
  const decides = lemma === 'する' && before(1)?.word.form === 'に' && before(2)?.word.lemma === 'こと';
  const verb = tree.governor(node);
  if (decides) for (const back of [1, 2]) tree.join(before(back) as Node, node, Part.Stem, Zone.Stem);
  if (!wishes) return;
  node.category = Category.Adjective;
  if (!verb || verb.position > node.position) return;
  const isOuter = (member: Node): boolean =>
    member.position > node.position ||
    member.relation === 'nsubj' ||
    tree.family(member).some(({ word }) => word.form === 'に' && member.word.upos === 'PRON');
  const edge =
    tree.family(verb).findLast((member) => member.position < verb.position && isOuter(member))?.position ?? -1;
  tree.promote(node, 'xcomp', ({ position }) => position > node.position || position <= edge);
}

/** In 本を三冊買う the number is that of the books, as it is in 三冊の本. */
function attachQuantity(tree: NucleusTree, node: Node): void {
  const ending = endingOf(tree, node);
  const isClassified = ending.length === 1 && ending[0].word.xpos === '名詞-接尾-助数詞';
  const isCount = isClassified || (node.word.upos === 'NUM' && !ending.length && node.word.form.endsWith('つ'));
  if (!/^(?:obl|advmod)$/.test(node.relation) || !(isCount || (!ending.length && node.word.lemma === 'たくさん')))
    return;
  const before = tree.nodes[node.position - 1];
  const noun = before?.part === Part.Marker && /^[がを]$/.test(before.word.form) ? tree.headOf(before) : undefined;
  if (noun?.parent === node.parent && noun.category === Category.Noun) tree.hang(node, noun, 'nummod');
}

/** A phrase with の, or the range of a superlative, belongs to the noun and not to the adjective before it. */
function raiseAttribute(tree: NucleusTree, node: Node): void {
  const adjective = tree.governor(node);
  const noun =
    adjective?.word.upos === 'ADJ' && /^(?:acl|amod)$/.test(adjective.relation) ? tree.governor(adjective) : undefined;
  if (!adjective || !noun || tree.family(adjective).find(isHead) !== node) return;
  const ending = spell(endingOf(tree, node));
  const isRange = adjective.features & Feature.Superlative && ending.endsWith('で');
  if (!isRange && !(ending.length > 1 && ending.endsWith('の'))) return;
  tree.hang(node, noun, 'nmod');
  if (!tree.family(adjective).some(isHead)) adjective.relation = 'amod';
}

/** In 私より速く走る, it is the speed that is compared. */
function attachStandard(tree: NucleusTree, node: Node): void {
  const verb = /^より[はも]?$/.test(spell(endingOf(tree, node))) ? tree.governor(node) : undefined;
  const next =
    verb?.word.upos === 'VERB'
      ? tree.family(verb).find((member) => isHead(member) && member.position > node.position)
      : undefined;
  if (next?.word.upos === 'ADJ' && next.position < node.parent) tree.hang(node, next);
}

/** Readings of an ending that depend on the rest of its clause. */
function rereadClause(tree: NucleusTree, head: Node): void {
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
  if (word.upos === 'PRON' && endingOf(tree, head)[0]?.word.xpos === '名詞-接尾-助数詞') return Category.Numeral;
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
      .some(
        (below) => isHead(below) && /^[こそあ]れらの?$/.test(below.word.lemma) && /^(?:det|nmod)/.test(below.relation),
      )
  )
    head.features |= Feature.Plural;
  const isOwner = head.category === Category.Pronoun && markers === 'の';
  if (word.upos === 'DET' || isOwner) head.flags |= Flag.Determiner;
  const spelling = word.lemma + stem.map(({ word }) => word.lemma).join('');
  if (head.category === Category.Pronoun) head.person = personOfPronoun(spelling);
  else if (head.category === Category.Noun || head.category === Category.Name)
    head.person = personOfNoun(word, (head.features & Feature.Plural) !== 0);
  if (QUESTION_WORDS.has(spelling)) head.flags |= Flag.Asks;
  if (isLater(word.form)) head.flags |= Flag.Later;
  if (isOwnKin(word.lemma) && !tree.dependent(head, 'nmod', 'det', 'compound', 'acl') && head.relation !== 'compound')
    head.flags |= Flag.Kin;
  if (/^より[はも]?$/.test(markers)) head.flags |= Flag.Standard;
  if (MANY.has(word.lemma) || (word.upos === 'NUM' && (valueOfNumeral(word.form) ?? '1') !== '1'))
    head.flags |= Flag.Counts;
  const isClassified = ending[0]?.word.xpos === '名詞-接尾-助数詞' || (word.upos === 'NUM' && word.form.endsWith('つ'));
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

/** A month is one word, as it is in other languages. */
function joinMonth(tree: NucleusTree, node: Node): void {
  const next = tree.nodes[node.position + 1];
  if (node.word.upos === 'NUM' && next?.word.form === '月' && isHead(next)) tree.join(node, next, Part.Stem, Zone.Stem);
}

/** 朝ご飯 is breakfast, and not rice in the morning. */
function joinMeal(tree: NucleusTree, node: Node): void {
  const next = tree.nodes[node.position + 1];
  if (
    /^(?:お?昼|[朝晩夕夜])$/.test(node.word.form) &&
    /^(?:[ご御]?飯|ごはん)$/.test(next?.word.form ?? '') &&
    isHead(next)
  )
    tree.join(node, next, Part.Stem, Zone.Stem);
}

function joinSuperlative(tree: NucleusTree, node: Node): void {
  const next = tree.nodes[node.position + 1];
  if (!SUPERLATIVE.has(node.word.lemma) || tree.family(node).length || next?.word.upos !== 'ADJ' || !isHead(next))
    return;
  tree.join(node, next, Part.Inflection, Zone.Modifier);
  next.features |= Feature.Superlative;
}

/** Only the speaker can be said to 思う just now, so any other topic belongs to the thought. */
function lowerTopic(tree: NucleusTree, head: Node): void {
  const [topic, thought] = [tree.dependent(head, 'nsubj'), tree.dependent(head, 'ccomp')];
  const isOwnThought =
    /^(?:思う|おもう)$/.test(head.word.lemma) &&
    !(head.features & (Feature.Past | Feature.Progressive | Feature.Question));
  if (!isOwnThought || !topic || !thought || topic.position > thought.position || tree.dependent(thought, 'nsubj'))
    return;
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
  for (const step of [
    turnCoordination,
    turnCompoundVerb,
    joinMonth,
    joinMeal,
    raiseEnding,
    joinFunctionWord,
    joinLightHead,
    joinSuperlative,
    attachQuantity,
    raiseAttribute,
    attachStandard,
  ])
    for (const node of tree.nodes) if (isHead(node)) step(tree, node);
  for (const head of tree.nodes) if (isHead(head)) readNucleus(tree, head);
  for (const step of [lowerTopic, raiseClause, rereadClause, bindReflexive])
    for (const head of tree.nodes) if (isHead(head)) step(tree, head);
}
