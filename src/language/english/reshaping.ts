/** Turns an English dependency tree into the shape that transfer wants, which is nearer to that of other languages. */
import { CAUSEE, Category, Feature, Flag, Part, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { opaqueKind } from '../placeholders.js';
import { wordRecord, wordSet } from '../word-table.js';
import { find, has, isFiniteVerb, QUESTION_WORDS, relationOf } from './clauses.js';
import { lookUp, NounClass, nounClass, TWO_OBJECTS } from './lexicon.js';
import { titleOf } from './names.js';
import { freeParticle, readParticle } from './particles.js';

/** Verbs and adjectives that only add a feature to the infinitive after them. */
const LIGHT_HEADS = wordRecord<number>({
  want: Feature.Want,
  have: Feature.Must,
  try: Feature.Try,
  seem: Feature.Seem,
  appear: Feature.Seem,
  able: Feature.Can,
  unable: Feature.Can | Feature.Negative,
  ought: Feature.Should,
});
const RELATIONAL = wordSet('front top spite place behalf case favor favour');
const RESULTATIVE = wordSet('make keep leave drive paint');
/** As in `the day that I told him`. */
const ADVERBIAL_NOUNS = [NounClass.Time, NounClass.Location, NounClass.Motive, NounClass.Attribute];
const POINTERS = wordSet('this that which');
const PAIRS = new Map([
  ['no', wordSet('one')],
  ['how', wordSet('many much')],
]);
const ASKS_CIRCUMSTANCE = wordSet('why where how when');
const CLAUSE_LEVEL = wordSet('nsubj csubj expl aux cop mark');

/** What a head adds to its infinitive, if that is all that it does. */
function lightFeatures(tree: NucleusTree, head: Node, verb: Node): number | undefined {
  const { lemma, form } = head.word;
  const object = find(tree, head, 'obj', 'iobj');
  if (lemma === 'let')
    return object?.word.lemma === 'we' && !find(tree, head, 'nsubj') ? Feature.Suggestion : undefined;
  if (!has(tree, verb, 'to') || (object && object.position > head.position)) return undefined;
  if (lemma === 'like' || lemma === 'love') return has(tree, head, 'would') ? Feature.Want : undefined;
  if (lemma === 'go') return /^go(?:ing|n)$/.test(form) && has(tree, head, 'be') ? Feature.Future : undefined;
  if (lemma === 'get') return form === 'got' && has(tree, head, 'have') ? Feature.Must : undefined;
  if (lemma === 'use') return form === 'used' && !has(tree, head, 'be') ? 0 : undefined;
  return LIGHT_HEADS[lemma];
}

function joinLightHead(tree: NucleusTree, head: Node): void {
  const isComplement = (node: Node): boolean => relationOf(node) === 'xcomp' || relationOf(node) === 'ccomp';
  const verb = tree.family(head).find((node) => node.position > head.position && isComplement(node));
  const features = verb && isHead(verb) ? lightFeatures(tree, head, verb) : undefined;
  if (!verb || features === undefined) return;
  for (const node of [...tree.family(verb), ...tree.family(head)]) {
    const isOwn = node.word.lemma === 'to' || (features === Feature.Suggestion && node.word.lemma === 'we');
    if (isOwn && node.position > head.position && node.position < verb.position)
      tree.join(node, verb, Part.Inflection, Zone.Auxiliary);
  }
  verb.features |= features | head.features;
  tree.join(head, verb, Part.Inflection, Zone.Auxiliary);
  head.flags |= Flag.Light;
}

/** In `make him wait`, `make` is the causative of `wait`. */
function joinCausative(tree: NucleusTree, head: Node): void {
  const { lemma } = head.word;
  const verb = lemma === 'make' || lemma === 'let' ? find(tree, head, 'xcomp', 'ccomp') : undefined;
  if (verb?.word.upos !== 'VERB' || verb.position < head.position || verb.word.form !== verb.word.lemma) return;
  const causee = find(tree, head, 'obj') ?? find(tree, verb, 'nsubj');
  const marker = find(tree, verb, 'mark', 'aux');
  const isPassive = !causee && head.word.form === 'made' && has(tree, head, 'be') && marker?.word.lemma === 'to';
  if (isPassive) tree.join(marker, verb, Part.Inflection, Zone.Auxiliary);
  else if (marker || !causee || causee.position < head.position || causee.position > verb.position) return;
  else tree.hang(causee, verb, CAUSEE);
  verb.features |= Feature.Causative | head.features;
  tree.join(head, verb, Part.Inflection, Zone.Auxiliary);
  head.flags |= Flag.Light;
}

/** `Only` or `even` before a subject and `also` after it single out the subject, as a particle does in other languages. */
function attachFocus(tree: NucleusTree, adverb: Node): void {
  const { lemma } = adverb.word;
  const verb = adverb.relation === 'advmod' && /^(?:only|also|even)$/.test(lemma) ? tree.governor(adverb) : undefined;
  if (!verb) return;
  const counted = verb.relation === 'nummod' && lemma === 'only' ? tree.governor(verb) : undefined;
  if (counted) tree.hang(adverb, counted);
  const family = tree.family(verb);
  const subject = family[family.indexOf(adverb) + (lemma === 'also' ? -1 : 1)];
  if (subject && isHead(subject) && relationOf(subject) === 'nsubj') tree.hang(adverb, subject);
}

/** A title depends on the name after it, whichever the parser chose. */
function attachTitle(tree: NucleusTree, title: Node): void {
  const name = titleOf(title.word) && tree.nodes[title.position + 1];
  if (name && name.word.upos === 'PROPN' && name.parent === title.position) tree.promote(name, 'nmod', () => true);
}

/** In `How many books are there?` nothing is said to be in a place. */
function joinThere(tree: NucleusTree, there: Node): void {
  const copula = there.word.lemma === 'there' ? find(tree, there, 'cop') : undefined;
  const subject = copula && find(tree, there, 'nsubj');
  if (!copula || !subject || !tree.family(subject).some(({ word }) => /^(?:many|much)$/.test(word.lemma))) return;
  tree.join(there, copula, Part.Inflection, Zone.Complement);
}

/** Before a preposition, `be` tells where something is, and most languages have a verb for that. */
function promoteCopula(tree: NucleusTree, head: Node): void {
  const copula = find(tree, head, 'cop');
  const preposition =
    copula && tree.family(head).find(({ relation, word }) => relation === 'case' && word.upos === 'ADP');
  if (!copula || !preposition || !isHead(copula) || copula.position > preposition.position) return;
  const isOuter = (node: Node): boolean =>
    node.position < preposition.position ||
    (node.position > head.position && /^(?:obl|advcl|advmod|parataxis|discourse)/.test(node.relation));
  tree.promote(copula, 'obl', isOuter);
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
      ? find(tree, noun, 'conj', 'parataxis', 'acl', 'appos')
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

/** `No one`, `how many` and `how much` are each one word in other languages. */
function joinPair(tree: NucleusTree, first: Node): void {
  const next = tree.nodes[first.position + 1];
  if (!next || !isHead(next) || !PAIRS.get(first.word.lemma)?.has(next.word.lemma)) return;
  tree.join(first, next, Part.Stem, Zone.Stem);
  if (first.word.lemma === 'how') next.flags |= Flag.Asks;
  else next.category = Category.Pronoun;
}

/** `This one` says no more than `this`, which is a pronoun of its own in other languages. */
function joinPropWord(tree: NucleusTree, one: Node): void {
  const before = one.word.lemma === 'one' ? tree.nodes[one.position - 1] : undefined;
  if (before?.parent !== one.position || !isHead(before) || !POINTERS.has(before.word.lemma)) return;
  tree.join(one, before, Part.Inflection, Zone.Ending);
  before.category = Category.Pronoun;
}

/** An `of` straight after a noun completes that noun, and hardly ever the verb. */
function attachOf(tree: NucleusTree, head: Node): void {
  const marker = relationOf(head) === 'obl' ? find(tree, head, 'case') : undefined;
  const noun = marker?.word.lemma === 'of' ? tree.nodes[marker.position - 1] : undefined;
  if (noun?.word.upos === 'NOUN' && relationOf(noun) === 'obl' && noun.parent === head.parent)
    tree.hang(head, noun, 'nmod');
}

/** A noun with no article between two prepositions makes one with them, as in `in front of`. */
function joinPreposition(tree: NucleusTree, noun: Node): void {
  if (!RELATIONAL.has(noun.word.lemma)) return;
  const [before, after] = [tree.nodes[noun.position - 1], tree.nodes[noun.position + 1]];
  if (before?.relation !== 'case' || after?.word.lemma !== 'of') return;
  const object = tree.governor(after);
  if (object?.parent === noun.position && before.parent === noun.position)
    tree.join(noun, object, Part.Marker, Zone.Marker);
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

/** `Thank you` has no subject, and is one word of greeting. */
function joinThanks(tree: NucleusTree, verb: Node): void {
  const next = tree.nodes[verb.position + 1];
  if (
    next?.word.lemma !== 'you' ||
    verb.word.form.toLowerCase() !== 'thank' ||
    !isHead(next) ||
    find(tree, verb, 'nsubj', 'mark', 'aux')
  )
    return;
  tree.join(next, verb, Part.Stem, Zone.Stem);
}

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

/** In `I was tired, so I slept`, `so` is a conjunction. */
function readSo(tree: NucleusTree, clause: Node): void {
  const isListed = clause.relation === 'parataxis' || clause.relation === 'conj';
  if (!isListed || clause.parent < 0 || clause.position < clause.parent) return;
  const first = tree.family(clause).find(isHead);
  if (first?.word.lemma !== 'so' || first.relation !== 'advmod' || !find(tree, clause, 'nsubj')) return;
  [clause.relation, first.relation] = ['conj', 'cc'];
}

/** The last conjunct takes over, as in a head-final language, with all that the conjuncts share. */
function turnCoordination(tree: NucleusTree, first: Node): void {
  const conjuncts = tree
    .family(first)
    .filter((node) => isHead(node) && node.relation === 'conj' && node.position > first.position);
  const last = conjuncts.at(-1);
  if (!last) return;
  const hasTense = isFiniteVerb(last) || find(tree, last, 'aux', 'cop') !== undefined;
  const isShared = (node: Node): boolean => {
    const relation = relationOf(node);
    if (relation === 'aux' || relation === 'cop') return !hasTense && (relation === 'aux' || last.word.upos !== 'VERB');
    return (relation === 'case' || CLAUSE_LEVEL.has(relation)) && !find(tree, last, relation);
  };
  const hasSubject = find(tree, last, 'nsubj', 'expl') !== undefined;
  const shared = tree.family(first).findLast((node) => node.position < first.position && isShared(node));
  const edge = shared && (!hasSubject || relationOf(shared) === 'mark') ? shared.position : -1;
  const takesAuxiliaries = edge >= 0 && /^(?:aux|cop)/.test(tree.nodes[edge].relation);
  const moves = (node: Node): boolean =>
    node.position <= edge || node.position >= conjuncts[0].position || (takesAuxiliaries && node.word.lemma === 'not');
  tree.promote(last, 'conj', moves);
  for (const [index, conjunct] of conjuncts.entries()) {
    const conjunction = tree.dependent(conjunct, 'cc');
    if (conjunction && conjunction.position < conjunct.position)
      tree.join(conjunction, conjuncts[index - 1] ?? first, Part.Marker, Zone.Last);
  }
}

export function reshape(tree: NucleusTree): void {
  tree.apply([
    attachLabel,
    attachTitle,
    freeParticle,
    readParticle,
    joinThere,
    attachOf,
    joinPreposition,
    raiseResult,
    readGift,
    readSecondObject,
    readRecipient,
    lowerQuestionWord,
    promotePredicate,
    lowerSubject,
    raiseAsked,
    joinPair,
    joinPropWord,
    joinThanks,
    joinLightHead,
    joinCausative,
    attachFocus,
    promoteCopula,
    readSo,
    turnCoordination,
  ]);
}
