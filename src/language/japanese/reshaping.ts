/** Joins the words of a Japanese dependency tree into nuclei, and hangs those as transfer wants them. */

import { Category, Feature, Flag, Part, Person, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordRecord, wordSet } from '../word-table.js';
import { endingOf, isPredicate, isStandard, QUESTION_WORDS, spell } from './clauses.js';
import { conjugationOf } from './conjugation.js';
import { COUNTER_TAG } from './numbers.js';
import { isAnimate, personOfNoun, personOfPronoun } from './persons.js';

const FUNCTION_CLASSES = wordSet('ADP AUX PART SCONJ CCONJ');
/** Nouns that say where or when, and stand for a preposition after の. */
const RELATIONAL = wordSet(
  '中 なか 上 下 前 後 後ろ あと 横 そば 側 隣 となり 近く 間 あいだ 外 周り まわり 最中 向こう ため 代わり おかげ せい',
);
/** Nouns that stand for a conjunction after a clause, and those that are part of its ending. */
const CONJUNCTIVE = wordSet('前 後 あと 間 あいだ うち 時 とき ころ 頃 際 場合 ため たび 度');
const MODAL = wordSet('つもり はず');
/** These are part of an ending only before a copula. */
const BEFORE_COPULA = wordSet('よう みたい ところ');
const EXISTS = wordSet('ある ない');
const WISHES = wordSet('ほしい 欲しい');
const MEALS = wordSet('飯 ご飯 御飯 ごはん');
const MOTION = /^(?:くる|来る|いく|行く)$/;
const GRADERS = wordRecord<number>({
  一番: Feature.Superlative,
  いちばん: Feature.Superlative,
  最も: Feature.Superlative,
  もっとも: Feature.Superlative,
  もっと: Feature.Comparative,
});
/** Adverbs of manner, which have degrees as adjectives do. */
const MANNERS = wordSet('ゆっくり はっきり よく しっかり 早く 速く');
const PLURAL_SUFFIXES = wordSet('たち 達 ら 等 ども がた');
/** Words that only complete the ending before them, by the end of that ending. */
const LIGHT_HEADS: [lemmas: ReadonlySet<string>, ending: RegExp][] = [
  [wordSet('できる 出来る'), /(?:こと|事)[がはも]$/],
  [EXISTS, /はず[がは]$|[ただ](?:こと|事)[がはも]$|(?:では|じゃ|でも)$/],
  [wordSet('いい よい 良い かまう 構う'), /[てで]も$|(?:ほう|方)が$/],
  [wordSet('する'), /うと[はも]?$|ように$/],
  [wordSet('なる'), /(?:こと|よう)に$|(?:なければ|なきゃ|なくちゃ|なくては|ては|では|ねば)$/],
  [wordSet('いける 行ける'), /(?:なければ|なきゃ|なくちゃ|なくては|ないと|ては|では)$/],
  [wordSet('くださる 下さる いただける いる'), /^[てで]は?$|ないで$/],
  [wordSet('しれる 知れる'), /かも$/],
];
const MAY_BE_LIGHT = new Set(
  [RELATIONAL, CONJUNCTIVE, MODAL, BEFORE_COPULA, ...LIGHT_HEADS.map(([lemmas]) => lemmas)].flatMap((lemmas) => [
    ...lemmas,
  ]),
);

/** The last conjunct heads a coordination, since the particle that follows it is for all. */
function turnCoordination(tree: NucleusTree, first: Node): void {
  const conjuncts = tree
    .family(first)
    .filter(({ relation, position }) => relation === 'conj' && position > first.position);
  const last = conjuncts.at(-1);
  if (!last) return;
  tree.promote(last, 'conj', ({ position }) => position >= conjuncts[0].position);
  // In 母と駅に行く a person is not joined with a thing, but goes along.
  const verb = tree.governor(last);
  const isPerson = ({ word }: Node): boolean =>
    word.upos === 'PRON'
      ? personOfPronoun(word.lemma) !== Person.Thing
      : personOfNoun(word, false) !== Person.Thing || isAnimate(word);
  const isCompany =
    conjuncts.length === 1 && tree.nodes[first.position + 1].word.form === 'と' && isPerson(first) && !isPerson(last);
  if (isCompany && last.word.upos === 'NOUN' && verb?.word.upos === 'VERB' && /^(?:obl|obj)$/.test(last.relation))
    tree.hang(first, verb, 'obl');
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
    // By itself, as a dictionary has it, 誰か asks nothing.
    const isLast =
      tree.nodes[node.position + 1]?.word.upos === 'PUNCT' ||
      (node.position + 1 === tree.nodes.length && node.position > 1);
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
  const { lemma } = node.word;
  if (!before || before.part > Part.Marker || !MAY_BE_LIGHT.has(lemma)) return;
  const host = tree.headOf(before);
  // In ことにする the words before are its own stem's.
  if (host === node) return;
  const ending = spell(endingOf(tree, host));
  const isRelational = ending === 'の' && RELATIONAL.has(lemma) && !isPredicate(host);
  const adverbial = host.word.upos === 'ADJ' ? host.word.form.slice(-1) + ending : ending.replace(/^.*た/, '');
  const deniesAdjective = EXISTS.has(lemma) && isPredicate(host) && /^く[はも]?$/.test(adverbial);
  const isConjunction =
    CONJUNCTIVE.has(lemma) &&
    host.relation === 'acl' &&
    /^(?:obl|advcl|advmod|nsubj)$/.test(node.relation) &&
    /^(?:[にで]?[はも]?|まで|から)$/.test(spell(endingOf(tree, node))) &&
    tree.family(node).every((member) => member === host || member.position > node.position);
  const isBeforeCopula =
    BEFORE_COPULA.has(lemma) && /^(?:だ|だっ|です|でし)$/.test(tree.nodes[node.position + 1]?.word.form ?? '');
  const isModal =
    (MODAL.has(lemma) || isBeforeCopula) && (host.relation === 'acl' || (isBeforeCopula && ending === 'の'));
  if ((isConjunction || isModal) && host.parent === node.position) {
    tree.join(node, host, Part.Marker, Zone.Ending);
    if (isConjunction) host.relation = 'advcl';
    if (node.word.upos === 'NOUN') node.flags |= Flag.Light;
    return;
  }
  const completes = deniesAdjective || LIGHT_HEADS.some(([light, after]) => light.has(lemma) && after.test(ending));
  const isCopula = EXISTS.has(lemma) && !ending.includes('こと');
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
  const wishes = WISHES.has(lemma) && /^[てで]$/.test(before(1)?.word.form ?? '');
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
  if (node.relation !== 'obl' && node.relation !== 'advmod') return;
  const ending = endingOf(tree, node);
  const isClassified = ending.length === 1 && ending[0].word.xpos === COUNTER_TAG;
  const isCount = isClassified || (node.word.upos === 'NUM' && !ending.length && node.word.form.endsWith('つ'));
  if (!(isCount || (!ending.length && node.word.lemma === 'たくさん'))) return;
  const before = tree.nodes[node.position - 1];
  const noun = before?.part === Part.Marker && /^[がをは]$/.test(before.word.form) ? tree.headOf(before) : undefined;
  if (noun?.parent === node.parent && noun.category === Category.Noun) tree.hang(node, noun, 'nummod');
}

/** In 何か冷たいもの the pronoun is part of the noun's phrase. */
function attachIndefinite(tree: NucleusTree, node: Node): void {
  const [ka, adjective] = [tree.nodes[node.position + 1], tree.nodes[node.position + 2]];
  if (!/^(?:何|なに)$/.test(node.word.form) || ka?.word.form !== 'か' || ka.part !== Part.Stem) return;
  const noun = adjective?.word.upos === 'ADJ' && isHead(adjective) ? tree.governor(adjective) : undefined;
  if (noun?.word.upos === 'NOUN' && /^(?:amod|acl)$/.test(adjective.relation)) tree.hang(node, noun, 'det');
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
  const verb = isStandard(spell(endingOf(tree, node))) ? tree.governor(node) : undefined;
  const next =
    verb?.word.upos === 'VERB'
      ? tree.family(verb).find((member) => isHead(member) && member.position > node.position)
      : undefined;
  if (next?.word.upos === 'ADJ' && next.position < node.parent) tree.hang(node, next);
}

/** かどうか is one conjunction. */
function joinWhether(tree: NucleusTree, node: Node): void {
  const ka = node.word.form === 'どうか' ? tree.nodes[node.position - 1] : undefined;
  if (ka?.word.form === 'か' && ka.part === Part.Marker) tree.join(node, tree.headOf(ka), Part.Marker, Zone.Ending);
}

/** A month is one word, as it is in other languages. */
function joinMonth(tree: NucleusTree, node: Node): void {
  const next = tree.nodes[node.position + 1];
  if (node.word.upos === 'NUM' && next?.word.form === '月' && isHead(next)) tree.join(node, next, Part.Stem, Zone.Stem);
}

/** 朝ご飯 is breakfast, and not rice in the morning. */
function joinMeal(tree: NucleusTree, node: Node): void {
  const next = tree.nodes[node.position + 1];
  if (MEALS.has(next?.word.form) && /^(?:お?昼|[朝晩夕夜])$/.test(node.word.form) && isHead(next))
    tree.join(node, next, Part.Stem, Zone.Stem);
}

function joinGrader(tree: NucleusTree, node: Node): void {
  const degree = GRADERS[node.word.lemma];
  const next = degree && !tree.family(node).length ? tree.nodes[node.position + 1] : undefined;
  if (!degree || !next || !isHead(next) || !(next.word.upos === 'ADJ' || MANNERS.has(next.word.lemma))) return;
  tree.join(node, next, Part.Inflection, Zone.Modifier);
  next.features |= degree;
}

export function reshape(tree: NucleusTree): void {
  tree.apply([
    turnCoordination,
    turnCompoundVerb,
    joinMonth,
    joinMeal,
    raiseEnding,
    joinFunctionWord,
    joinLightHead,
    joinWhether,
    joinGrader,
    attachQuantity,
    attachIndefinite,
    raiseAttribute,
    attachStandard,
  ]);
}
