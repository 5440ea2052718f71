/** English nuclei: a word with its auxiliaries, light verbs, article, prepositions and conjunctions. */

import { CAUSEE, Category, Feature, Flag, Part, Person, Zone } from '../../corpus/grammar.js';
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';
import { find, has, isFiniteVerb, MODAL_FEATURES, QUESTION_WORDS, relationOf } from './clauses.js';
import { numberValue } from './numbers.js';
import { personOfPronoun } from './pronouns.js';
import { reshape } from './reshaping.js';
import { tagOf } from './tags.js';

const RELATIVE_WORDS = wordSet('that which who whom where when why');
const HABITUAL = wordSet('always usually often sometimes seldom rarely');
const MANY = wordSet('many several these those few both various numerous');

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
  if (node.relation === CAUSEE) return Zone.Modifier;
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

/** `Would like` with an object does not say what one likes. */
const isWish = (tree: NucleusTree, verb: Node): boolean =>
  verb.word.lemma === 'like' &&
  has(tree, verb, 'would') &&
  !has(tree, verb, 'how') &&
  find(tree, verb, 'obj') !== undefined;

const isHabit = (tree: NucleusTree, verb: Node): boolean =>
  verb.parent < 0 &&
  tree
    .family(verb)
    .some((node) => HABITUAL.has(node.word.lemma) || (relationOf(node) === 'obl' && has(tree, node, 'every')));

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
    if (lemma in MODAL_FEATURES)
      features |= lemma === 'would' && features & Feature.Want ? 0 : (MODAL_FEATURES[lemma] as number);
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
    if (isBare && isThird) features |= Feature.Past;
    else if ((tag === 'VBD' || tag === 'VBN') && !(isBare && isHabit(tree, head))) features |= Feature.Past;
  } else if (isMain && !isInfinitive && (tag === 'VB' || tag === 'VBP')) {
    const isContinued = tree.family(head).some((node) => node.relation === 'conj' && node.features & Feature.Tensed);
    features |= head.parent < 0 && !isContinued ? Feature.Command : 0;
  } else if (first === head && tag === 'VBN') features |= Feature.Passive;
  if (isWish(tree, head)) features ^= Feature.Future | Feature.Want;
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
    // `Could you` asks a favour, as `would you` does.
    if (first.word.lemma === 'could' && subject.person === Person.Hearer) features ^= Feature.Can | Feature.Future;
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
  reshape(tree);
  for (const node of tree.upwards()) {
    const head = tree.governor(node);
    const isAlone = tree.family(node).every((member) => !isHead(member));
    const role = head && isAlone ? frameRole(tree, node, head) : undefined;
    if (head && role) tree.join(node, head, ...role);
  }
  for (const head of tree.upwards()) readNucleus(tree, head);
}
