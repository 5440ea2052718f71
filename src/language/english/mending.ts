/** Mends the arcs that parsers of English often get wrong, where the words themselves show which is right. */
import { Part } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { opaqueKind } from '../placeholders.js';
import { wordSet } from '../word-table.js';
import { find, has, QUESTION_WORDS, relationOf } from './clauses.js';
import { lookUp, NounClass, nounClass, TWO_OBJECTS } from './lexicon.js';
import { titleOf } from './names.js';
import { freeParticle, readParticle } from './particles.js';

const RESULTATIVE = wordSet('make keep leave drive paint');
/** As in `the day that I told him`. */
const ADVERBIAL_NOUNS = [NounClass.Time, NounClass.Location, NounClass.Motive, NounClass.Attribute];
const ASKS_CIRCUMSTANCE = wordSet('why where how when');

/** A placeholder straight after a noun names it, as in `file "%s"`. */
function attachLabel(tree: NucleusTree, label: Node): void {
  if (label.word.upos !== 'SYM' || !opaqueKind(label.word.form)) return;
  const start = Math.min(
    label.position,
    tree.family(label).find(({ part }) => part === Part.Stem)?.position ?? Infinity,
  );
  const before = tree.nodes[start - 1];
  const noun = before && /^["'“‘]$/.test(before.word.form) ? tree.nodes[start - 2] : before;
  if (
    !noun ||
    !isHead(noun) ||
    noun.word.upos !== 'NOUN' ||
    (label.parent > label.position && /^(?:nummod|compound|nsubj)/.test(label.relation))
  )
    return;
  let above: Node | undefined = noun;
  while (above && above !== label) above = tree.governor(above);
  if (noun.parent === label.position) tree.promote(noun, 'appos', () => true);
  else if (!above) tree.hang(label, noun, 'appos');
}

/** A title depends on the name after it, whichever the parser chose. */
function attachTitle(tree: NucleusTree, title: Node): void {
  const name = titleOf(title.word) && tree.nodes[title.position + 1];
  if (name && name.word.upos === 'PROPN' && name.parent === title.position) tree.promote(name, 'nmod', () => true);
}

/** An `of` straight after a noun completes that noun, and hardly ever the verb. */
function attachOf(tree: NucleusTree, head: Node): void {
  const marker = relationOf(head) === 'obl' ? find(tree, head, 'case') : undefined;
  const noun = marker?.word.lemma === 'of' ? tree.nodes[marker.position - 1] : undefined;
  if (noun?.word.upos === 'NOUN' && relationOf(noun) === 'obl' && noun.parent === head.parent)
    tree.hang(head, noun, 'nmod');
}

/** After the object of `make` or `keep`, an adjective says what the object becomes. */
function raiseResult(tree: NucleusTree, adjective: Node): void {
  const object =
    adjective.relation === 'amod' && adjective.position > adjective.parent ? tree.governor(adjective) : undefined;
  const verb = object?.relation === 'obj' ? tree.governor(object) : undefined;
  if (verb && RESULTATIVE.has(verb.word.lemma) && !/thing$/.test(object?.word.lemma ?? ''))
    tree.hang(adjective, verb, 'xcomp');
}

/** Where `to` names the recipient, the one object is what is given. */
function readGift(tree: NucleusTree, object: Node): void {
  const verb = object.relation === 'iobj' ? tree.governor(object) : undefined;
  if (!verb || find(tree, verb, 'obj', 'ccomp', 'xcomp')) return;
  if (tree.family(verb).some((node) => relationOf(node) === 'obl' && has(tree, node, 'to'))) object.relation = 'obj';
}

/** In `show Tom this camera` the second phrase, which has no preposition, is the thing shown. */
function readSecondObject(tree: NucleusTree, thing: Node): void {
  const isBare = relationOf(thing) === 'obl' && thing.word.upos === 'NOUN' && !find(tree, thing, 'case');
  const verb = isBare && nounClass(thing.word) !== NounClass.Time ? tree.governor(thing) : undefined;
  const person = verb && lookUp(verb.word.lemma, 'frames') & TWO_OBJECTS ? find(tree, verb, 'obj') : undefined;
  if (!person || person.position > thing.position || nounClass(person.word) !== NounClass.Person) return;
  [person.relation, thing.relation] = ['iobj', 'obj'];
}

/** Where the thing given stands before the clause, the one object left in it is the recipient. */
function readRecipient(tree: NucleusTree, verb: Node): void {
  const object = tree.family(verb).find(({ relation, position }) => relation === 'obj' && position > verb.position);
  const subject = object && tree.family(verb).findLast((node) => relationOf(node) === 'nsubj');
  if (
    !object ||
    !subject ||
    find(tree, verb, 'iobj') ||
    QUESTION_WORDS.has(subject.word.lemma) ||
    subject.word.lemma === 'that'
  )
    return;
  const isFronted = (node: Node): boolean =>
    node.position < subject.position && node.word.upos === 'NOUN' && !find(tree, node, 'case');
  const isRelative =
    verb.relation === 'acl:relcl' &&
    !tree.family(verb).some(({ word }) => /^(?:where|when|why|whose)$/.test(word.lemma) || word.upos === 'ADP');
  const thing = isRelative ? tree.governor(verb) : tree.family(verb).find(isFronted);
  if (!thing || ADVERBIAL_NOUNS.includes(nounClass(thing.word))) return;
  const isHandedOver = nounClass(thing.word) === NounClass.Artifact && nounClass(object.word) === NounClass.Person;
  if (isHandedOver || lookUp(verb.word.lemma, 'frames') & TWO_OBJECTS) object.relation = 'iobj';
}

/** Only `it` leaves the place of the subject to a clause, so in `I am glad to see you` the clause is a complement. */
function readComplement(tree: NucleusTree, clause: Node): void {
  const predicate =
    relationOf(clause) === 'csubj' && clause.position > clause.parent ? tree.governor(clause) : undefined;
  const subject = predicate && find(tree, predicate, 'nsubj');
  if (subject?.word.lemma === 'it') subject.relation = 'expl';
  else if (subject) clause.relation = has(tree, clause, 'to') ? 'xcomp' : 'ccomp';
}

/** In `I know why he left` the clause is what is known, and `why` is part of it. */
function lowerQuestionWord(tree: NucleusTree, word: Node): void {
  const isAsked = ASKS_CIRCUMSTANCE.has(word.word.lemma) && /^(?:obj|ccomp|advmod)$/.test(word.relation);
  const clause =
    isAsked && word.parent < word.position
      ? tree.family(word).find(({ relation }) => relation.endsWith(':relcl'))
      : undefined;
  if (!clause) return;
  if (word.relation !== 'advmod' || word.word.lemma === 'why' || word.word.lemma === 'how') word.relation = 'ccomp';
  else word.relation = 'advcl';
  tree.promote(clause, 'advmod', () => false);
}

/** A modifier cannot come before its noun's copula, so in `How much is that hat?` it is the predicate. */
function promotePredicate(tree: NucleusTree, noun: Node): void {
  const copula = find(tree, noun, 'cop');
  const modifier = copula && find(tree, noun, 'amod');
  if (!modifier || !copula || modifier.position > copula.position || copula.position > noun.position) return;
  if (!find(tree, noun, 'nsubj')) tree.promote(modifier, 'nsubj', ({ position }) => position <= copula.position);
}

/** In `Whose book is this?` it is the phrase that asks which is the predicate, whatever the parser made of the rest. */
function lowerSubject(tree: NucleusTree, noun: Node): void {
  const asks = noun.parent < 0 && tree.family(noun).some(({ word }) => QUESTION_WORDS.has(word.lemma));
  const rest =
    asks && noun.word.upos === 'NOUN' && !find(tree, noun, 'cop')
      ? tree.family(noun).find((node) => node.position > noun.position && find(tree, node, 'cop'))
      : undefined;
  const copula = rest && !find(tree, rest, 'nsubj', 'cc') ? find(tree, rest, 'cop') : undefined;
  if (!rest || !copula) return;
  tree.hang(copula, noun);
  rest.relation = 'nsubj';
}

/** What asks is the predicate of `Whose bag is this?`, though it comes first. */
function raiseAsked(tree: NucleusTree, noun: Node): void {
  const predicate = noun.relation === 'nsubj' && has(tree, noun, 'whose') ? tree.governor(noun) : undefined;
  if (predicate?.word.upos === 'PRON' && find(tree, predicate, 'cop'))
    tree.promote(noun, 'nsubj', ({ position }) => position < predicate.position);
}

export function mend(tree: NucleusTree): void {
  tree.apply([
    attachLabel,
    attachTitle,
    freeParticle,
    readParticle,
    attachOf,
    raiseResult,
    readGift,
    readSecondObject,
    readRecipient,
    readComplement,
    lowerQuestionWord,
    promotePredicate,
    lowerSubject,
    raiseAsked,
  ]);
}
