/** English nuclei: a word with its auxiliaries, light verbs, article, prepositions and conjunctions. */

import { Category, Feature, Flag, Part, Person, Zone } from '../../corpus/grammar.js';
import { baseRelation } from '../../tree/sentence.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { opaqueKind } from '../placeholders.js';
import { lookUp, NounClass, nounClass, TWO_OBJECTS } from './lexicon.js';
import { numberValue } from './numbers.js';
import { personOfPronoun } from './pronouns.js';
import { tagOf } from './tags.js';

/** Verbs and adjectives that only add a feature to the infinitive after them. */
const LIGHT_HEADS: Partial<Record<string, number>> = {
  want: Feature.Want,
  have: Feature.Must,
  try: Feature.Try,
  seem: Feature.Seem,
  appear: Feature.Seem,
  able: Feature.Can,
  unable: Feature.Can | Feature.Negative,
  ought: Feature.Should,
};
const MODALS: Partial<Record<string, number>> = {
  can: Feature.Can,
  could: Feature.Can | Feature.Past,
  will: Feature.Future,
  shall: Feature.Future,
  would: Feature.Future,
  may: Feature.May,
  might: Feature.May,
  must: Feature.Must,
  should: Feature.Should,
  ought: Feature.Should,
  need: Feature.Need,
};
const words = (list: string): Set<string> => new Set(list.split(' '));
const QUESTION_WORDS = words('what who whom whose which where when why how');
const RELATIVE_WORDS = words('that which who whom where when why');
const MANY = words('many several these those few both various numerous');
const RELATIONAL = words('front top spite place behalf case favor favour');
const RESULTATIVE = words('make keep leave drive paint');
/** As in `the day that I told him`. */
const ADVERBIAL_NOUNS = [NounClass.Time, NounClass.Location, NounClass.Motive, NounClass.Attribute];
const CLAUSE_LEVEL = words('nsubj csubj expl aux cop mark');

const relationOf = ({ relation }: Node): string => baseRelation(relation);
const find = (tree: NucleusTree, head: Node, ...relations: string[]): Node | undefined =>
  tree.family(head).find((node) => relations.includes(relationOf(node)));
const has = (tree: NucleusTree, head: Node, lemma: string): boolean =>
  tree.family(head).some(({ word }) => word.lemma === lemma);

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
  const verb = tree
    .family(head)
    .find((node) => node.position > head.position && /^(?:xcomp|ccomp)/.test(node.relation));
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

/** Before a preposition, `be` tells where something is, and most languages have a verb for that. */
function promoteCopula(tree: NucleusTree, head: Node): void {
  const copula = find(tree, head, 'cop');
  const preposition = tree.family(head).find(({ relation, word }) => relation === 'case' && word.upos === 'ADP');
  if (!copula || !preposition || !isHead(copula) || copula.position > preposition.position) return;
  const isOuter = (node: Node): boolean =>
    node.position < preposition.position ||
    (node.position > head.position && /^(?:obl|advcl|advmod|parataxis|discourse)/.test(node.relation));
  tree.promote(copula, 'obl', isOuter);
}

/** A modifier cannot come before its noun's copula, so in `How much is that hat?` it is the predicate. */
function promotePredicate(tree: NucleusTree, noun: Node): void {
  const [modifier, copula] = [find(tree, noun, 'amod'), find(tree, noun, 'cop')];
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

/** `No one`, `how many` and `how much` are each one word in other languages. */
function joinPair(tree: NucleusTree, first: Node): void {
  const next = tree.nodes[first.position + 1];
  if (!next || !isHead(next) || !/^(?:no one|how (?:many|much))$/.test(`${first.word.lemma} ${next.word.lemma}`))
    return;
  tree.join(first, next, Part.Stem, Zone.Stem);
  if (first.word.lemma === 'how') next.flags |= Flag.Asks;
  else next.category = Category.Pronoun;
}

/** An `of` straight after a noun completes that noun, and hardly ever the verb. */
function attachOf(tree: NucleusTree, head: Node): void {
  const marker = find(tree, head, 'case');
  const noun = marker?.word.lemma === 'of' ? tree.nodes[marker.position - 1] : undefined;
  if (
    relationOf(head) === 'obl' &&
    noun?.word.upos === 'NOUN' &&
    relationOf(noun) === 'obl' &&
    noun.parent === head.parent
  )
    tree.hang(head, noun, 'nmod');
}

/** A noun with no article between two prepositions makes one with them, as in `in front of`. */
function joinPreposition(tree: NucleusTree, noun: Node): void {
  const [before, after] = [tree.nodes[noun.position - 1], tree.nodes[noun.position + 1]];
  if (!RELATIONAL.has(noun.word.lemma) || before?.relation !== 'case' || after?.word.lemma !== 'of') return;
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

/** Where the thing given stands before the clause, the one object left in it is the recipient. */
function readRecipient(tree: NucleusTree, verb: Node): void {
  const object = tree.family(verb).find(({ relation, position }) => relation === 'obj' && position > verb.position);
  const subject = tree.family(verb).findLast((node) => relationOf(node) === 'nsubj');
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
  const isAsked = /^(?:why|where|how|when)$/.test(word.word.lemma) && /^(?:obj|ccomp|advmod)$/.test(word.relation);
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
    verb.word.form.toLowerCase() !== 'thank' ||
    next?.word.lemma !== 'you' ||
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
  const first = tree.family(clause).find(isHead);
  const follows = clause.parent >= 0 && clause.position > clause.parent && /^(?:parataxis|conj)$/.test(clause.relation);
  if (!follows || first?.word.lemma !== 'so' || first.relation !== 'advmod' || !find(tree, clause, 'nsubj')) return;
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

const isFiniteVerb = ({ word }: Node): boolean => {
  const tag = tagOf(word);
  return tag === 'VBD' || tag === 'VBZ' || tag === 'VBP' || (word.upos === 'AUX' && word.lemma in MODALS);
};

/** What a word is in its governor's frame, if it belongs there. */
function frameRole(tree: NucleusTree, node: Node, head: Node): [Part, Zone] | undefined {
  const { lemma, upos } = node.word;
  const relation = relationOf(node);
  const isLeft = node.position < head.position;
  if (relation === 'aux' || relation === 'cop') return [Part.Inflection, isLeft ? Zone.Auxiliary : Zone.Ending];
  if (relation === 'case' || relation === 'mark') return [Part.Marker, isLeft ? Zone.Marker : Zone.Ending];
  if (relation === 'fixed' || relation === 'goeswith') return [Part.Stem, Zone.Stem];
  if (upos === 'NUM' && head.word.upos === 'NUM' && relation === 'compound') return [Part.Stem, Zone.Stem];
  if (!isLeft) {
    const isNegation = lemma === 'not' && relation === 'advmod';
    return isNegation ? [Part.Inflection, Zone.Stem] : lemma === 'please' ? [Part.Inflection, Zone.Last] : undefined;
  }
  if (lemma === 'a' || lemma === 'the') return [Part.Inflection, Zone.Determiner];
  if (lemma === 'not' && tree.nodes[node.position + 1].word.lemma !== 'only') return [Part.Inflection, Zone.Finite];
  if (lemma === 'please' && upos === 'INTJ') return [Part.Inflection, Zone.Marker];
  const isGraded = head.word.upos === 'ADJ' || head.word.upos === 'ADV';
  if ((lemma === 'more' || lemma === 'most') && isGraded) return [Part.Inflection, Zone.Modifier];
  const introduces =
    head.relation === 'acl:relcl' ? RELATIVE_WORDS.has(lemma) : relationOf(head) === 'advcl' && lemma === 'when';
  const opens = tree.family(head).find(isHead) === node && relation !== 'det';
  return introduces && opens ? [Part.Marker, Zone.Marker] : undefined;
}

function zoneOfDependent(tree: NucleusTree, node: Node, head: Node): Zone {
  const relation = node.relation === 'nmod:poss' || node.relation === 'det:predet' ? node.relation : relationOf(node);
  if (node.position > head.position)
    return node.flags & Flag.Subject || relation === 'iobj' ? Zone.Stem : Zone.Complement;
  if (node.flags & Flag.Subject) return Zone.Subject;
  if (node.flags & Flag.Determiner) return Zone.Determiner;
  if (relation === 'det:predet') return Zone.Auxiliary;
  if (relation === 'amod' || relation === 'compound' || relation === 'nummod') return Zone.Modifier;
  const family = tree.family(head);
  const next = family[family.indexOf(node) + 1];
  const opens = next && next.position < head.position && (next.flags & Flag.Subject || next.part === Part.Marker);
  if (relation !== 'advmod' && relation !== 'conj') return Zone.Front;
  if (opens || family.some((other) => other.flags & Flag.Subject && other.position > node.position)) return Zone.Front;
  if (head.category === Category.Adjective || head.category === Category.Adverb)
    return next && next.position < head.position && !isHead(next) ? Zone.Front : Zone.Modifier;
  return head.features & Feature.Tensed && relation === 'advmod' ? Zone.Finite : Zone.Front;
}

/** The features of a predicate, from its chain of verbs. */
function readVerbs(tree: NucleusTree, head: Node, subject: Node | undefined): void {
  const frame = tree.family(head).filter(({ part }) => part === Part.Inflection);
  const isVerb = ({ word, flags }: Node): boolean =>
    word.upos === 'AUX' || word.upos === 'VERB' || (flags & Flag.Light) !== 0;
  const chain = [...frame.filter(isVerb), ...(isVerb(head) ? [head] : [])];
  if (!chain.length) return;
  let features = head.features | Feature.Clause;
  for (const [index, node] of chain.entries()) {
    const { lemma } = node.word;
    const next: Node | undefined = chain[index + 1];
    if (node === head || node.flags & Flag.Light) continue;
    const isLightNext = next !== undefined && (next.flags & Flag.Light) !== 0;
    if (lemma in MODALS) features |= lemma === 'would' && features & Feature.Want ? 0 : (MODALS[lemma] as number);
    else if (lemma === 'have' && next && next.word.lemma !== 'get') features |= Feature.Perfect;
    else if ((lemma === 'be' || lemma === 'get') && next && next.word.upos !== 'ADJ') {
      const isGerund = next.word.form.endsWith('ing') || next.word.form === 'gon';
      if (!(isLightNext && next.word.lemma === 'go')) features |= isGerund ? Feature.Progressive : Feature.Passive;
    }
  }
  const [first] = chain;
  const tag = tagOf(first.word);
  const isInfinitive = tree.family(head).some(({ word, position }) => word.lemma === 'to' && position < first.position);
  const hasSubject = subject !== undefined || (head.relation === 'acl:relcl' && !isInfinitive);
  const isMain = head.parent < 0 || /^(?:conj|parataxis)$/.test(head.relation);
  if (features & Feature.Suggestion) features &= ~Feature.Tensed;
  else if (!isInfinitive && (hasSubject ? tag !== 'VBG' || isMain : isFiniteVerb(first) && tag !== 'VBP')) {
    features |= Feature.Tensed;
    // `He read` is in the past, though the verb does not show it.
    const isThird = subject && subject.person >= Person.Male && subject.person !== Person.Others;
    const isBare = first === head && /^(?:read|put|cut|hit|let|set|shut|hurt|cost|quit|beat)$/.test(first.word.form);
    if (tag === 'VBD' || tag === 'VBN' || (isBare && isThird)) features |= Feature.Past;
  } else if (isMain && !isInfinitive && (tag === 'VB' || tag === 'VBP')) {
    const isContinued = tree.family(head).some((node) => node.relation === 'conj' && node.features & Feature.Tensed);
    features |= head.parent < 0 && !isContinued ? Feature.Command : 0;
  } else if (first === head && tag === 'VBN') features |= Feature.Passive;
  const hasOwnModal = chain.some(({ word }) => word.lemma === 'must');
  if (features & Feature.Must && features & Feature.Negative && !hasOwnModal) features ^= Feature.Must | Feature.Need;
  if (
    subject &&
    first.position < subject.position &&
    features & Feature.Tensed &&
    (first !== head || head.category === Category.Copula)
  ) {
    features |= Feature.Question;
    if (features & Feature.Can) features &= ~Feature.Past;
    if (first.word.lemma === 'shall' && subject.person === Person.Speakers)
      features ^= Feature.Future | Feature.Suggestion;
  }
  head.features = features;
  if (first === head || first.position > head.position) return;
  const inverts = subject !== undefined && first.position < subject.position;
  if (!(first.flags & Flag.Light)) first.zone = inverts ? Zone.Inverted : Zone.Finite;
  const negation = tree.nodes[first.position + 1];
  if (inverts && negation.word.lemma === 'not' && !isHead(negation)) negation.zone = Zone.Inverted;
}

function readNucleus(tree: NucleusTree, head: Node): void {
  const { word } = head;
  const family = tree.family(head);
  const tag = tagOf(word);
  if (word.lemma === 'thank' && family.some(({ part }) => part === Part.Stem)) head.category = Category.Other;
  else if (word.upos === 'AUX' || word.upos === 'VERB')
    head.category = word.lemma === 'be' ? Category.Copula : Category.Verb;
  if (tag === 'NNS' || tag === 'NNPS') head.features |= Feature.Plural;
  if (tag === 'JJR' || tag === 'RBR') head.features |= Feature.Comparative;
  if (tag === 'JJS' || tag === 'RBS') head.features |= Feature.Superlative;
  for (const {
    part,
    word: { lemma },
  } of family) {
    if (part === Part.Head) continue;
    if (lemma === 'not' || lemma === 'without') head.features |= Feature.Negative;
    else if (lemma === 'the') head.features |= Feature.Definite;
    else if (lemma === 'a') head.features |= Feature.Indefinite;
    else if (lemma === 'more') head.features |= Feature.Comparative;
    else if (lemma === 'most') head.features |= Feature.Superlative;
    else if (lemma === 'please') head.features |= Feature.Polite;
  }
  const dependents = family.filter(isHead);
  const subject =
    dependents.find((node) => relationOf(node) === 'expl') ??
    dependents.findLast((node) => /^[nc]subj/.test(node.relation));
  if (subject) subject.flags |= Flag.Subject;
  const determiner = dependents.findLast((node) => node.relation === 'det' || node.relation === 'nmod:poss');
  if (determiner && determiner.position < head.position) determiner.flags |= Flag.Determiner;
  if (word.lemma !== 'thank' || head.category !== Category.Other) readVerbs(tree, head, subject);
  for (const node of family) {
    if (isHead(node)) node.zone = zoneOfDependent(tree, node, head);
    // The `to` of an infinitive follows its subject and its question word.
    else if (node.word.lemma === 'to' && node.relation === 'mark' && node.part === Part.Marker)
      node.zone = Zone.Auxiliary;
  }
  if (word.upos === 'PRON') head.person = personOfPronoun(word.lemma);
  else if (head.category === Category.Noun || head.category === Category.Name)
    head.person = head.features & Feature.Plural ? Person.Others : Person.Thing;
  if (QUESTION_WORDS.has(word.lemma)) head.flags |= Flag.Asks;
  if (MANY.has(word.form.toLowerCase()) || (head.relation === 'nummod' && (numberValue(word) ?? '1') !== '1'))
    head.flags |= Flag.Counts;
  const isPrepositional = family.some(
    (node) => node.part === Part.Marker && node.position < head.position && node.word.lemma !== 'of',
  );
  if (isPrepositional && /^(?:obl|nmod)/.test(head.relation) && head.position > head.parent)
    head.flags |= Flag.DoubtfulClass;
}

export function readEnglish(tree: NucleusTree): void {
  for (const step of [
    attachLabel,
    attachOf,
    joinPreposition,
    raiseResult,
    readRecipient,
    lowerQuestionWord,
    promotePredicate,
    lowerSubject,
    joinPair,
    joinThanks,
    joinLightHead,
    promoteCopula,
    readSo,
    turnCoordination,
  ])
    for (const node of tree.nodes) if (isHead(node)) step(tree, node);
  for (const node of tree.upwards()) {
    const head = tree.governor(node);
    const isAlone = tree.family(node).every((member) => !isHead(member));
    const role = head && isAlone ? frameRole(tree, node, head) : undefined;
    if (head && role) tree.join(node, head, ...role);
  }
  for (const head of tree.upwards()) readNucleus(tree, head);
}
