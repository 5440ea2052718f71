/** Turns an English dependency tree into the shape that transfer wants, which is nearer to that of other languages. */
import { CAUSEE, Category, Feature, Flag, Part, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordRecord, wordSet } from '../word-table.js';
import { find, has, isFiniteVerb, relationOf } from './clauses.js';
import { mend } from './mending.js';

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
const POINTERS = wordSet('this that which');
const PAIRS = new Map([
  ['no', wordSet('one')],
  ['how', wordSet('many much')],
]);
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
  // `Let me know if` sets a condition, and asks nothing.
  const condition = find(tree, verb, 'ccomp');
  if (condition && has(tree, condition, 'if')) condition.relation = 'advcl';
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

/** A noun with no article between two prepositions makes one with them, as in `in front of`. */
function joinPreposition(tree: NucleusTree, noun: Node): void {
  if (!RELATIONAL.has(noun.word.lemma)) return;
  const [before, after] = [tree.nodes[noun.position - 1], tree.nodes[noun.position + 1]];
  if (before?.relation !== 'case' || after?.word.lemma !== 'of') return;
  const object = tree.governor(after);
  if (object?.parent === noun.position && before.parent === noun.position)
    tree.join(noun, object, Part.Marker, Zone.Marker);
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
  mend(tree);
  tree.apply([
    joinThere,
    joinPreposition,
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
