/** Settles who does what in a Japanese clause, where the particles alone do not say. Each nucleus has been read by then. */
import { ADDRESS, CAUSEE, Category, Feature, Flag, Part, Person, VOICE } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';
import { endingOf, spell } from './clauses.js';
import { isNegation } from './negation.js';
import { isAnimate } from './persons.js';

/** With any other verb, 何も is the object. */
const SAID_OF_THINGS = wordSet('ある 起こる 起きる 変わる 見える 聞こえる 残る 見つかる 始まる 出る 入る なる');
const LIKING = wordSet('好き 大好き 嫌い 大嫌い きらい ほしい 欲しい');
const THINKS = wordSet('思う おもう');
const SAYS = wordSet('言う いう 答える');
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

/** A subject that may be the object, since its predicate has none. */
const loneSubject = (tree: NucleusTree, predicate: Node): Node | undefined =>
  tree.dependent(predicate, 'obj') ? undefined : tree.dependent(predicate, 'nsubj');

function makeObject(subject: Node): void {
  subject.relation = 'obj';
  subject.flags &= ~Flag.Subject;
}

/** No particle shows the object in 何も食べない, and が does in 水が飲みたい. */
function findObject(tree: NucleusTree, verb: Node): void {
  const noun = verb.category === Category.Verb && loneSubject(tree, verb);
  if (!noun) return;
  const isNothing = /^(?:何|なに)$/.test(noun.word.form) && tree.words[noun.position + 1]?.form === 'も';
  const isWanted =
    verb.features & Feature.Want &&
    noun.person === Person.Thing &&
    !isAnimate(noun.word) &&
    spell(endingOf(tree, noun)) === 'が';
  if (isWanted || (isNothing && !SAID_OF_THINGS.has(verb.word.lemma))) makeObject(noun);
}

/** A thing that is liked or wanted does not like or want, whatever its particle. */
function findLiked(tree: NucleusTree, adjective: Node): void {
  const noun = LIKING.has(adjective.word.lemma) && loneSubject(tree, adjective);
  if (!noun || noun.category !== Category.Noun || noun.person !== Person.Thing || noun.flags & Flag.Asks) return;
  makeObject(noun);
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

/** In 彼は来ると言った it is he who spoke. */
function raiseTopic(tree: NucleusTree, head: Node): void {
  const said =
    SAYS.has(head.word.lemma) && !(head.features & (Feature.Passive | ADDRESS)) && tree.dependent(head, 'ccomp');
  const topic = said && !tree.dependent(head, 'nsubj') ? tree.family(said).find(isHead) : undefined;
  if (!topic || !(topic.flags & Flag.Subject) || !topic.person || topic.person === Person.Thing) return;
  const isQuoted = tree.words.slice(0, topic.position).some(({ form }) => form === '「');
  if (!isQuoted && /^(?:さん|たち|達)?[はも]$/.test(spell(endingOf(tree, topic)))) tree.hang(topic, head, 'nsubj');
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

export function readArguments(tree: NucleusTree): void {
  tree.apply([findObject, findLiked, lowerTopic, raiseTopic, raiseClause, rereadClause, findCausee, bindReflexive]);
}
