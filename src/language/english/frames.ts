/** Writes an English stem into a frame, and builds the frames that a bank lacks. */

import {
  ADDRESS,
  ARTICLE,
  CAUSEE,
  Category,
  DEGREE,
  DETERMINATION,
  Feature,
  Flag,
  frameCategory,
  isVerbOrCopula,
  Part,
  Zone,
} from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import type { Token } from '../../tree/sentence.js';
import { type Frame, type FrameRequest, inZoneOrder, isSubjectFrame, type NucleusWord } from '../grammar.js';
import { lookUp } from './lexicon.js';
import { formOf, inflectionOf, isCountable } from './paradigm.js';
import { PRONOUNS } from './pronouns.js';
import { CONJUNCTIONS, COORDINATORS, PREPOSITIONS } from './senses.js';
import { CLASS_TAGS, MODALS, TAGS, type Tag, tagged } from './tags.js';

const CLASSES: Partial<Record<Category, string>> = {
  [Category.Noun]: 'NOUN',
  [Category.Verb]: 'VERB',
  [Category.Copula]: 'VERB',
  [Category.Adjective]: 'ADJ',
  [Category.Adverb]: 'ADV',
};
const BE: Partial<Record<Tag, string>> = { VBZ: 'is', VBP: 'are', VBD: 'was', VBN: 'been', VBG: 'being' };

const verb = (lemma: string, tag: Tag, upos = 'AUX'): Token =>
  tagged((lemma === 'be' && BE[tag]) || formOf(lemma, tag), lemma, upos, tag);

function made(token: Token, deprel: string, zone: Zone, part = Part.Inflection): NucleusWord {
  return { token, deprel, zone, part };
}

const invariable = (form: string, upos: string, xpos: string, feats?: string): Token =>
  feats ? { form, lemma: form, upos, xpos, feats } : { form, lemma: form, upos, xpos };
const NOT = invariable('not', 'PART', 'RB', 'Polarity=Neg');
const TO = invariable('to', 'PART', 'TO');
const GENITIVE = made(invariable("'s", 'PART', 'POS'), 'case', Zone.Ending, Part.Marker);
const grader = (lemma: string): NucleusWord =>
  made(invariable(lemma, 'ADV', lemma === 'more' ? 'RBR' : 'RBS'), 'advmod', Zone.Modifier);
const isVerbal = ({ token }: NucleusWord): boolean => token.upos === 'AUX' || token.upos === 'VERB';
const isGrader = ({ token, part }: NucleusWord): boolean =>
  part === Part.Inflection && /^(?:more|most)$/.test(token.lemma);

/** A head word in the form that a frame asks for, and the frame's words as that form needs them. */
function adapt(head: Token, category: Category, frame: Frame): [Token, readonly NucleusWord[]] | undefined {
  const { words, features, relation, inflection } = frame;
  const isPossessor = relation === 'nmod:poss';
  const pronoun = head.upos === 'PRON' ? PRONOUNS.get(head.lemma) : undefined;
  if (category === Category.Pronoun && features & (pronoun ? DETERMINATION : Feature.Indefinite)) return undefined;
  if (pronoun) {
    const { form, xpos, feats } = isPossessor
      ? pronoun.possessive
      : isSubjectFrame(frame)
        ? pronoun.subject
        : pronoun.object;
    return [{ ...head, form, xpos, feats }, words.filter(({ token }) => token.xpos !== 'POS')];
  }
  if (isPossessor && head.lemma === 'who')
    return [{ ...head, form: 'whose', xpos: 'WP$' }, words.filter(({ token }) => token.xpos !== 'POS')];
  const upos = CLASSES[category];
  if (!upos) {
    if (features & Feature.Plural && category === Category.Name && inflectionOf(head) !== 'plural') return undefined;
    const isMarked = !isPossessor || words.some(({ zone }) => zone > Zone.Stem) || head.xpos?.endsWith('$');
    return [head, isMarked ? words : [...words, GENITIVE]];
  }
  if (upos === 'ADJ' || upos === 'ADV') {
    const degree = features & Feature.Comparative ? 1 : features & Feature.Superlative ? 2 : 0;
    const isSuffixed = lookUp(head.lemma, 'gradable') && !(upos === 'ADV' && /(?<!ear|bad)ly$/.test(head.lemma));
    const tag = (CLASS_TAGS[upos] as Tag[])[isSuffixed ? degree : 0];
    const others = words.filter((word) => !isGrader(word));
    if (head.upos === 'NUM' || /^(?:more|most|less|least)$/.test(head.lemma)) return [head, others];
    const token =
      head.upos === upos && inflectionOf(head) === TAGS[tag].inflection
        ? head
        : tagged(formOf(head.lemma, tag), head.lemma, upos, tag);
    if (!degree || isSuffixed) return [token, others];
    return [token, words.some(isGrader) ? words : [...others, grader(degree === 1 ? 'more' : 'most')]];
  }
  if (upos === 'VERB') {
    if (MODALS.has(head.lemma) && head.upos === 'AUX')
      return words.some(({ token }) => token.upos === 'AUX') ? undefined : [head, words];
    const hasTense = features & Feature.Tensed && !words.some(isVerbal);
    // In the example, a verb such as `read` may not have shown that it was a participle.
    const auxiliary = words.findLast(isVerbal);
    const isPerfect = features & Feature.Perfect && auxiliary?.token.lemma === 'have' && !auxiliary.isLight;
    const shown = (CLASS_TAGS.VERB as Tag[]).find((each) => TAGS[each].inflection === inflection) ?? 'VBP';
    const tag = isPerfect && shown !== 'VBG' ? 'VBN' : shown;
    return [verb(head.lemma, tag === 'VB' && hasTense ? 'VBP' : tag, head.upos === 'AUX' ? 'AUX' : upos), words];
  }
  const isPlural = (features & Feature.Plural) !== 0;
  const fitted = isPossessor && !words.some(({ zone }) => zone > Zone.Stem) ? [...words, GENITIVE] : words;
  if (head.upos !== 'VERB' && head.upos !== 'ADJ' && (inflectionOf(head) === 'plural') === isPlural)
    return [head, fitted];
  if (isPlural && (head.upos === 'SYM' || !isCountable(head.lemma))) return undefined;
  const tag = isPlural ? 'NNS' : 'NN';
  return [tagged(formOf(head.lemma, tag), head.lemma, upos, tag), fitted];
}

export function write(stem: readonly NucleusWord[], category: Category, frame: Frame): NucleusWord[] | undefined {
  const head = stem.find(({ part }) => part === Part.Head) as NucleusWord;
  const isVerb = isVerbOrCopula(category);
  // Only `be` makes a predicate of another word, whatever a parser made of some example.
  const needsCopula = !isVerb && !(frame.features & Feature.Causative) && frame.words.some(isVerbal);
  if (needsCopula && !frame.words.some((word) => isVerbal(word) && word.token.lemma === 'be')) return undefined;
  // `Would` says `want` only with `like`, which takes no other word for that.
  const isWish = frame.features & Feature.Want && isVerb;
  if (isWish && (head.token.lemma === 'like') === frame.words.some(({ isLight }) => isLight)) return undefined;
  const [token, words] = adapt(head.token, category, frame) ?? [];
  if (!token || !words) return undefined;
  const written = stem.map((word) => (word === head && token !== head.token ? { ...word, token } : word));
  return inZoneOrder(written, words);
}

/** A verb of a chain, and the form that it asks of the next. */
interface ChainVerb {
  lemma: string;
  next: Tag;
  /** The words between it and the next. */
  after?: NucleusWord[];
  deprel?: string;
  isLight?: boolean;
}

const infinitive = made(TO, 'mark', Zone.Auxiliary);
const light = (lemma: string): ChainVerb => ({ lemma, next: 'VB', after: [infinitive], isLight: true });
const modal = (lemma: string): ChainVerb => ({ lemma, next: 'VB' });
const ABLE: ChainVerb = {
  lemma: 'be',
  next: 'VB',
  deprel: 'cop',
  after: [
    { ...made(invariable('able', 'ADJ', 'JJ', 'Degree=Pos'), 'xcomp', Zone.Auxiliary), isLight: true },
    infinitive,
  ],
};

function modalFor(features: number): string | undefined {
  if (!(features & Feature.Tensed)) return undefined;
  if (features & Feature.Suggestion) return 'shall';
  if (features & Feature.Should) return 'should';
  if (features & Feature.May) return 'may';
  if (features & Feature.Future) return features & Feature.Past ? 'would' : 'will';
  if (features & Feature.Must) return features & Feature.Past && !(features & Feature.Negative) ? undefined : 'must';
  return features & Feature.Can ? (features & Feature.Past ? 'could' : 'can') : undefined;
}

function chainOf(features: number, isVerb: boolean): ChainVerb[] {
  const lemma = modalFor(features);
  const chain = lemma ? [modal(lemma)] : [];
  if (features & Feature.Seem) chain.push(light('seem'));
  const looksBack = features & Feature.Past && (lemma === 'should' || lemma === 'may');
  if (features & Feature.Perfect || looksBack) chain.push({ lemma: 'have', next: 'VBN' });
  if (features & (Feature.Must | Feature.Need) && lemma !== 'must') chain.push(light('have'));
  if (features & Feature.Want) chain.push(light('want'));
  if (features & Feature.Can && lemma !== 'can' && lemma !== 'could') chain.push(ABLE);
  if (features & Feature.Try) chain.push(light('try'));
  const causes = features & Feature.Causative;
  if (!isVerb && !causes) return [...chain, { lemma: 'be', next: 'VB', deprel: 'cop' }];
  if (features & Feature.Progressive) chain.push({ lemma: 'be', next: 'VBG' });
  if (features & Feature.Passive) chain.push({ lemma: 'be', next: 'VBN', deprel: 'aux:pass' });
  if (causes) chain.push({ ...light('make'), ...(!(features & Feature.Passive) && { after: [] }) });
  return chain;
}

/** The verbs before a predicate, and the form of the predicate itself. `start` is the form of the first verb. */
function predicateOf(
  { category, setting }: FrameRequest,
  features: number,
  start: Tag,
): Pick<Frame, 'words' | 'inflection' | 'subjectZone'> {
  const isVerb = isVerbOrCopula(category);
  const chain = chainOf(features, isVerb);
  const isNegative = (features & Feature.Negative) !== 0;
  const inverts = (features & Feature.Question) !== 0 && !(setting & Setting.SubjectAsks);
  const isCommand = (features & Feature.Command) !== 0;
  const lacksAuxiliary = chain.length ? chain[0].isLight : category !== Category.Copula;
  if (features & Feature.Tensed ? (isNegative || inverts) && lacksAuxiliary : isCommand && isNegative)
    chain.unshift(modal('do'));
  const words: NucleusWord[] = [];
  if (isCommand && features & Feature.Polite)
    words.push(made(invariable('please', 'INTJ', 'UH'), 'discourse', Zone.Marker));
  if (features & Feature.Suggestion && !inverts) {
    words.push({ ...made(verb('let', 'VB', 'VERB'), 'xcomp', Zone.Finite), isLight: true });
    words.push(made({ form: "'s", lemma: 'we', upos: 'PRON', xpos: 'PRP' }, 'obj', Zone.Finite));
  }
  const hasTense = features & (Feature.Tensed | Feature.Command);
  if (isNegative && !hasTense) words.push(made(NOT, 'advmod', Zone.Finite));
  let tag = start;
  for (const [index, { lemma, next, after = [], deprel = 'aux', isLight }] of chain.entries()) {
    const isFirst = !index && hasTense && !isLight;
    const token = MODALS.has(lemma)
      ? invariable(lemma, 'AUX', 'MD', 'VerbForm=Fin')
      : verb(lemma, tag, isLight ? 'VERB' : 'AUX');
    words.push({
      ...made(token, isLight ? 'xcomp' : deprel, isFirst ? (inverts ? Zone.Inverted : Zone.Finite) : Zone.Auxiliary),
      isLight,
    });
    if (isFirst && isNegative) words.push(made(NOT, 'advmod', Zone.Finite));
    words.push(...after);
    tag = next;
  }
  if (!chain.length && isNegative && hasTense) words.push(made(NOT, 'advmod', Zone.Complement));
  const inflection = isVerb ? (tag === 'VBP' && category === Category.Copula ? 'present' : TAGS[tag].inflection) : '';
  // In `Whose book is this?` the predicate comes first.
  if (inverts && !isVerb && chain.length === 1 && setting & Setting.PredicateAsks)
    return { words: words.map((word) => ({ ...word, zone: Zone.Ending })), inflection, subjectZone: Zone.Ending };
  return { words, inflection, subjectZone: inverts && !chain.length ? Zone.Stem : Zone.Subject };
}

const ZONES: Partial<Record<string, Zone>> = {
  nsubj: Zone.Subject,
  csubj: Zone.Subject,
  det: Zone.Determiner,
  'nmod:poss': Zone.Determiner,
  amod: Zone.Modifier,
  compound: Zone.Modifier,
  nummod: Zone.Modifier,
  cc: Zone.Front,
  discourse: Zone.Front,
  conj: Zone.Front,
  iobj: Zone.Stem,
  [CAUSEE]: Zone.Modifier,
};

function usualFrame({ relation, setting, features }: FrameRequest): Frame {
  const isFronted = setting & Setting.Asks && !(features & Feature.Clause) && /^(?:obj|obl|advmod)$/.test(relation);
  const zone = isFronted ? Zone.Front : (ZONES[relation] ?? Zone.Complement);
  const flags = zone === Zone.Subject ? Flag.Subject : zone === Zone.Determiner ? Flag.Determiner : 0;
  const marker = relation === 'conj' ? made(invariable('and', 'CCONJ', 'CC'), 'cc', Zone.Last, Part.Marker) : undefined;
  const relative =
    relation === 'acl'
      ? made(invariable('that', 'PRON', 'WDT', 'PronType=Rel'), 'mark', Zone.Marker, Part.Marker)
      : undefined;
  return {
    words: [marker ?? relative].filter((word) => word !== undefined),
    inflection: '',
    features: features & Feature.Clause ? Feature.Clause | Feature.Tensed : 0,
    relation: relative ? 'acl:relcl' : relation,
    zone,
    flags,
    subjectZone: Zone.Subject,
  };
}

const article = (lemma: string): NucleusWord =>
  made(
    invariable(lemma, 'DET', 'DT', `Definite=${lemma === 'a' ? 'Ind' : 'Def'}|PronType=Art`),
    'det',
    Zone.Determiner,
  );

/** The articles and numbers that a nucleus may take, where the source does not say. */
function determinations({ category, setting, features }: FrameRequest, relation: string): number[] {
  if (features & Feature.Superlative && category === Category.Adjective && relation !== 'amod')
    return [Feature.Definite];
  if (frameCategory(category) !== Category.Noun || relation === 'compound') return [0];
  const isBare = setting & (Setting.HasDeterminer | Setting.Counted | Setting.Kin);
  if (features & Feature.Plural || setting & Setting.Counted)
    return isBare ? [Feature.Plural] : [Feature.Plural | Feature.Definite, Feature.Plural];
  return isBare ? [0, Feature.Plural] : [Feature.Definite, Feature.Indefinite, 0, Feature.Plural];
}

/** The frames that say what the source's markers mean; failing those, the relation's usual one. */
function usualFrames(request: FrameRequest): Frame[] {
  const { sense, features, relation } = request;
  const usual = usualFrame(request);
  // A verb such as `surprise` has the causative in its stem.
  if (relation === CAUSEE) return [usual, usualFrame({ ...request, relation: 'obj' })];
  if (!sense || relation === 'root') return [usual];
  const isClause = (features & Feature.Clause) !== 0;
  const marked = (markers: string, upos: string, deprel: string, zone: Zone): NucleusWord[] =>
    markers
      .split(' ')
      .map((form) => made(form === 'to' && isClause ? TO : invariable(form, upos, 'IN'), deprel, zone, Part.Marker));
  const coordinator = COORDINATORS[sense];
  // A conjunct that shares the subject comes after it.
  const conjuncts = (coordinator ? (isClause ? [Zone.Front, Zone.Subject] : [Zone.Front]) : []).map((zone) => ({
    ...usual,
    words: marked(coordinator as string, 'CCONJ', 'cc', Zone.Last),
    relation: 'conj',
    zone,
    flags: 0,
  }));
  const takesPreposition = /^(?:obl|nmod)$/.test(relation);
  const choices = (isClause ? CONJUNCTIONS[sense] : takesPreposition ? PREPOSITIONS[sense] : undefined)?.split(',');
  const subordinates = (choices ?? []).map((markers) => ({
    ...usual,
    words: marked(markers, isClause ? 'SCONJ' : 'ADP', isClause ? 'mark' : 'case', Zone.Marker),
    features: markers === 'to' ? usual.features & ~Feature.Tensed : usual.features,
    relation: isClause ? (sense === 'Whether' ? 'ccomp' : 'advcl') : relation,
    zone: isClause ? Zone.Complement : usual.zone,
    flags: 0,
  }));
  return conjuncts.length + subordinates.length ? [...conjuncts, ...subordinates] : [usual];
}

function focusWords({ focus }: FrameRequest, frame: Frame): NucleusWord[] {
  if (focus !== 'also') return focus ? [made(invariable(focus, 'ADV', 'RB'), 'advmod', Zone.Leading)] : [];
  return [made(invariable(isSubjectFrame(frame) ? 'also' : 'too', 'ADV', 'RB'), 'advmod', Zone.Trailing)];
}

export function build(request: FrameRequest): Frame[] {
  return (request.model ? [request.model] : usualFrames(request)).flatMap((model) => buildOn(model, request));
}

/** Features of a request that English does not express, or that are settled afresh. */
const NOT_TAKEN_OVER =
  DETERMINATION | Feature.Restricted | Feature.Cardinal | Feature.Nuance | Feature.Clause | Feature.Tensed;

function buildOn(model: Frame, request: FrameRequest): Frame[] {
  const { category, setting } = request;
  const isVerb = isVerbOrCopula(category);
  let features = request.features & ~NOT_TAKEN_OVER;
  let predicate: ReturnType<typeof predicateOf> = { words: [], inflection: '', subjectZone: Zone.Subject };
  if (isVerb || model.features & Feature.Clause) {
    const isAddressed = features & ADDRESS && !(features & Feature.Question);
    const isTensed = !isAddressed && (model.relation === 'root' || model.features & Feature.Tensed);
    const followsSequence = !(request.features & Feature.Tensed) || /^(?:ccomp|advcl|conj)$/.test(model.relation);
    if (followsSequence && setting & Setting.UnderPast) features |= Feature.Past;
    if (!(features & Feature.Command)) features &= ~Feature.Polite;
    features = (isTensed ? features | Feature.Tensed : features & ~(Feature.Past | Feature.Future)) | Feature.Clause;
    const takesGerund =
      model.words.some(({ part, token }) => part === Part.Marker && token.lemma !== 'to') ||
      model.inflection === 'gerund';
    const isInfinitive =
      isAddressed || model.words.some(({ token, part }) => token.lemma === 'to' && part === Part.Marker);
    const start = isTensed ? (features & Feature.Past ? 'VBD' : 'VBP') : isInfinitive || !takesGerund ? 'VB' : 'VBG';
    const isSaid = model.words.some(({ token }) => token.lemma === 'without');
    predicate = predicateOf(request, isSaid ? features & ~Feature.Negative : features, start);
    if (setting & Setting.SubjectAsks) features &= ~Feature.Question;
  } else features &= DEGREE;
  const markers = model.words.filter(({ part }) => part === Part.Marker);
  features |=
    model.features & Feature.Negative && markers.some(({ token }) => token.lemma === 'without') ? Feature.Negative : 0;
  return determinations(request, model.relation).map((determination) => {
    const articles = determination & ARTICLE ? [article(determination & Feature.Definite ? 'the' : 'a')] : [];
    return {
      ...model,
      words: inZoneOrder(focusWords(request, model).concat(markers, predicate.words), articles),
      inflection: determination & Feature.Plural ? 'plural' : predicate.inflection,
      features: features | determination,
      subjectZone: predicate.subjectZone,
    };
  });
}
