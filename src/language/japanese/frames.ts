/** Writes a Japanese stem into a frame, and builds the frames that a bank lacks. */

import {
  ADDRESS,
  CAUSEE,
  Category,
  DEGREE,
  DETERMINATION,
  Feature,
  Flag,
  frameCategory,
  MODALITY,
  Part,
  Zone,
} from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import type { Token } from '../../tree/sentence.js';
import { type Frame, type FrameRequest, inZoneOrder, type NucleusWord } from '../grammar.js';
import { BEFORE_SURU, conjugate, conjugationOf, inflectionOf, SLOTS, type Slot } from './conjugation.js';
import { endingAfter, slotBefore } from './joins.js';
import { CONJUNCTIONS, PARTICLES } from './senses.js';

/** The words that frames are built of: each one's lemma, word class, relation and IPADIC tag. */
const WORDS = new Map(
  `する AUX aux 動詞-自立-サ変・スル-基本形; せる AUX aux 動詞-接尾-一段-基本形; れる AUX aux 動詞-接尾-一段-基本形;
  いる AUX aux 動詞-非自立-一段-基本形; たい AUX aux 助動詞-特殊・タイ-基本形; ない AUX aux 助動詞-特殊・ナイ-基本形;
  ます AUX aux 助動詞-特殊・マス-基本形; です AUX cop 助動詞-特殊・デス-基本形; だ AUX cop 助動詞-特殊・ダ-基本形;
  た AUX aux 助動詞-特殊・タ-基本形; う AUX aux 助動詞-不変化型-基本形; ん AUX aux 助動詞-不変化型-基本形;
  ある AUX aux 動詞-自立-五段・ラ行-基本形; なる AUX aux 動詞-非自立-五段・ラ行-基本形; いける AUX aux 動詞-非自立-一段-基本形;
  しれる AUX aux 動詞-自立-一段-基本形; いい AUX aux 形容詞-非自立-形容詞・イイ-基本形; できる AUX aux 動詞-自立-一段-基本形;
  くださる AUX aux 動詞-非自立-五段・ラ行特殊-基本形; なさる AUX aux 動詞-非自立-五段・ラ行特殊-基本形;
  らしい AUX aux 助動詞-形容詞・イ段-基本形; べし AUX aux 助動詞-文語・ベシ-体言接続; て SCONJ mark 助詞-接続助詞; ば SCONJ mark 助詞-接続助詞;
  こと SCONJ mark 名詞-非自立-一般; が ADP case 助詞-格助詞-一般; を ADP case 助詞-格助詞-一般; に ADP case 助詞-格助詞-一般;
  と ADP case 助詞-格助詞-引用; の ADP case 助詞-連体化; は ADP case 助詞-係助詞; も ADP case 助詞-係助詞;
  なし ADP case 形容詞-自立-形容詞・アウオ段-文語基本形; で ADP case 助詞-格助詞-一般;
  から ADP case 助詞-格助詞-一般; より ADP case 助詞-格助詞-一般; まで ADP case 助詞-副助詞; だけ ADP case 助詞-副助詞; さえ ADP case 助詞-係助詞;
  ので SCONJ mark 助詞-接続助詞; さん PART compound 名詞-接尾-人名; 先生 PART compound 名詞-接尾-人名; もっと ADV advmod 副詞-一般;
  によって ADP case 助詞-格助詞-連語; について ADP case 助詞-格助詞-連語; として ADP case 助詞-格助詞-連語; ため SCONJ mark 名詞-非自立-副詞可能;
  とき SCONJ mark 名詞-非自立-副詞可能; 一番 ADV advmod 副詞-一般; かも ADP case 助詞-副助詞; か PART mark 助詞-副助詞／並立助詞／終助詞`
    .split(';')
    .map((row): [string, NucleusWord] => {
      const [lemma, upos, deprel, xpos] = row.trim().split(' ');
      const token: Token = { form: lemma === 'べし' ? 'べき' : lemma, lemma, upos, xpos };
      if (/^(?:ない|ん|なし)$/.test(lemma)) token.feats = 'Polarity=Neg';
      return [lemma, { token, deprel, part: Part.Inflection, zone: Zone.Ending }];
    }),
);

/** A word that is not listed is a noun of place or time. */
const word = (lemma: string): NucleusWord =>
  WORDS.get(lemma) ?? {
    token: { form: lemma, lemma, upos: 'NOUN', xpos: '名詞-副詞可能' },
    deprel: 'nmod',
    part: Part.Marker,
    zone: Zone.Ending,
    isLight: true,
  };
const particle = (lemma: string): NucleusWord => ({ ...word(lemma), part: Part.Marker });

const respelt = (of: NucleusWord, form: string, shape?: string): NucleusWord => ({
  ...of,
  token: { ...of.token, form, xpos: shape ? of.token.xpos?.replace(/[^-]+$/, shape) : of.token.xpos },
});

/** A word in a slot, and the word after it as that one has it spelt. Nothing if it has no such form. */
function adapt(left: NucleusWord, slot: Slot, right?: NucleusWord): NucleusWord[] | undefined {
  const conjugation = conjugationOf(left.token);
  const token = conjugation && conjugate(left.token, slot, conjugation);
  if (!conjugation || !token) return undefined;
  const fitted = token.form === left.token.form && token.xpos === left.token.xpos ? left : { ...left, token };
  if (!right) return [fitted];
  const form = slotBefore(right.token) === slot ? endingAfter(conjugation, slot, right.token) : right.token.form;
  return [fitted, form === right.token.form ? right : respelt(right, form)];
}

export function write(stem: readonly NucleusWord[], category: Category, frame: Frame): NucleusWord[] | undefined {
  if (!frame.words.length || frame.words[0].zone >= Zone.Stem)
    return writeEnding(stem, category, frame.words, frame.inflection);
  const prefixes = frame.words.filter(({ zone }) => zone < Zone.Stem);
  const written = writeEnding(stem, category, frame.words.slice(prefixes.length), frame.inflection);
  return written && [...prefixes, ...written];
}

/** The も of 誰も takes the place of は and を, and follows any other particle of case: 誰にも. */
function withMo(stem: readonly NucleusWord[], words: readonly NucleusWord[]): NucleusWord[] {
  const first = words[0]?.token.lemma ?? '';
  if (!/^(?:[にとでへ]|から)$/.test(first)) return inZoneOrder(stem, /^[はを]$/.test(first) ? words.slice(1) : words);
  const rest = words.slice(1).filter(({ token }) => !/^[はも]$/.test(token.lemma));
  return [...stem.slice(0, -1), words[0], { ...stem[stem.length - 1], zone: words[0].zone }, ...rest];
}

function writeEnding(
  stem: readonly NucleusWord[],
  category: Category,
  words: readonly NucleusWord[],
  inflection: string,
): NucleusWord[] | undefined {
  if (category !== Category.Verb && category !== Category.Adjective) {
    // A prefix such as 新 stands only before a noun.
    if (words.length && stem[stem.length - 1].token.xpos?.startsWith('接頭詞')) return undefined;
    const isCounted = /助数詞/.test(words[0]?.token.xpos ?? '');
    if (isCounted && category !== Category.Numeral && !/^(?:何|なん)$/.test(stem[0].token.lemma)) return undefined;
    return stem.length > 1 && stem[stem.length - 1].token.lemma === 'も'
      ? withMo(stem, words)
      : inZoneOrder(stem, words);
  }
  let [last, before] = [stem[stem.length - 1], stem.slice(0, -1)];
  // A noun from a dictionary, or a copied word, is made a verb by する.
  if (category === Category.Verb && !conjugationOf(last.token)) {
    before = stem.map((each) => (each.part === Part.Head ? { ...each, token: { ...each.token, upos: 'VERB' } } : each));
    last = { ...word('する'), part: Part.Stem, zone: Zone.Stem };
  }
  const [first, ...rest] = words;
  const name = first?.token.lemma;
  if (/^(?:ある|有る|在る)$/.test(last.token.lemma) && name === 'ない') {
    const { form, xpos } = first.token;
    return [...before, { ...last, token: { ...last.token, form, xpos, upos: 'ADJ', feats: 'Polarity=Neg' } }, ...rest];
  }
  // 勉強できる has no する, and no other verb can stand there.
  if (inflection === BEFORE_SURU)
    return last.token.lemma === 'する' && before.length ? [...before, ...words] : undefined;
  const asked = first && category === Category.Verb ? slotBefore(first.token) : undefined;
  const slot = asked === undefined || (asked === '' && inflection === 'imperative') ? inflection : asked;
  if (!SLOTS.includes(slot as Slot)) return inflectionOf(last.token) === slot ? [...stem, ...words] : undefined;
  const fitted = adapt(last, slot as Slot, first);
  return fitted && before.concat(fitted, rest);
}

/** How the end of a chain takes negation, tense and politeness. */
type End = 'verb' | 'adjective' | 'noun';

interface Chain {
  lemmas: string[];
  end: End;
  /** Whether it has a negation of its own to come, as なければならない has. */
  isNegative: boolean;
}

function chainOf(start: End, features: number, asksLeave: boolean): Chain {
  const chain: Chain = { lemmas: [], end: start, isNegative: (features & Feature.Negative) !== 0 };
  const add = (lemmas: string, end: End, isNegative = chain.isNegative): void => {
    chain.lemmas.push(...lemmas.split(' '));
    [chain.end, chain.isNegative] = [end, isNegative];
  };
  if (start === 'verb') {
    if (features & Feature.Causative) add('せる', 'verb');
    if (features & Feature.Passive) add('れる', 'verb');
    if (features & Feature.Try) add('う と する', 'verb');
    if (features & Feature.Progressive) add('て いる', 'verb');
  } else if (features & (MODALITY & ~(Feature.May | Feature.Seem))) add(start === 'noun' ? 'だ ある' : 'ある', 'verb');
  if (features & Feature.Can) add('こと が できる', 'verb');
  if (features & Feature.Perfect && chain.isNegative && !(features & Feature.Progressive) && chain.end === 'verb')
    add('て いる', 'verb');
  if (features & Feature.Want) add('たい', 'adjective');
  else if (features & Feature.Need) add('ない て も いい', 'adjective', false);
  else if (features & Feature.Must) add(chain.isNegative ? 'て は いける' : 'ない ば なる', 'verb', true);
  else if (features & Feature.Should) add('べし', 'noun');
  else if (features & Feature.May && asksLeave && chain.end === 'verb')
    add(chain.isNegative ? 'て は いける' : 'て も いい', chain.isNegative ? 'verb' : 'adjective');
  else if (features & (Feature.May | Feature.Seem)) {
    const denial = chain.isNegative ? (chain.end === 'noun' ? 'だ は ない ' : 'ない ') : '';
    if (features & Feature.May) add(`${denial}かも しれる`, 'verb', true);
    else add(`${denial}らしい`, 'adjective', false);
  }
  return chain;
}

/** The words that close a chain. */
function closingOf({ end, isNegative }: Chain, features: number, isPolite: boolean): string {
  if (end === 'verb' && features & Feature.Command) {
    if (isNegative) return isPolite ? 'ない で くださる' : 'ない で';
    return isPolite ? 'て くださる' : 'なさる';
  }
  if (end === 'verb' && features & Feature.Suggestion) return isPolite ? 'ます う' : 'う';
  const past = features & Feature.Past ? ' た' : '';
  if (!isPolite) return (end === 'noun' ? (isNegative ? 'だ は ない' : 'だ') : isNegative ? 'ない' : '') + past;
  if (!isNegative) return end === 'verb' ? `ます${past}` : end === 'noun' ? `です${past}` : `${past} です`;
  return `${end === 'noun' ? 'だ は ある ' : end === 'adjective' ? 'ある ' : ''}ます ん${past && ' です た'}`;
}

/** The slot that a word of a chain takes before the next, which may be a marker or nothing. */
function slotFor(left: Token | undefined, next: Token | undefined, isAdjective: boolean): Slot {
  const asked = next && slotBefore(next);
  if (left?.lemma === 'だ') {
    if (asked === 'past' || asked === 'conditional') return asked;
    return asked === 'te' || next?.lemma === 'は' || next?.lemma === 'ある' ? 'continuative' : '';
  }
  if (left?.lemma === 'ます' && next?.lemma === 'ん') return 'zu';
  if (left?.lemma === 'ない' && next?.form === 'で') return '';
  if (left && /^(?:くださる|なさる)$/.test(left.lemma)) return 'imperative';
  return isAdjective && next?.lemma === 'ある' ? 'continuative' : (asked ?? '');
}

/** Conjugates each word for the next. The last takes `lastSlot` if no marker follows. */
function conjugated(words: NucleusWord[], own: number, lastSlot: Slot): NucleusWord[] | undefined {
  for (let index = own - 1; index >= 0; index--) {
    const { token } = words[index];
    const next: NucleusWord | undefined = words[index + 1];
    if (!conjugationOf(token)?.forms.length) continue;
    const slot = next
      ? slotFor(token, next.token, /^(?:たい|ない|いい|らしい)$/.test(token.lemma))
      : slotFor(token, undefined, false) || lastSlot;
    const fitted = adapt(words[index], slot, next);
    if (!fitted) return undefined;
    words.splice(index, fitted.length, ...fitted);
    // The copula is its own て, and なら its own ば.
    if (token.lemma === 'だ' && next && /^(?:て|ば)$/.test(next.token.lemma)) words.splice(index + 1, 1);
  }
  return words;
}

const USUAL_MARKERS: Partial<Record<string, string>> = {
  nsubj: 'は',
  obj: 'を',
  iobj: 'に',
  [CAUSEE]: 'に',
  obl: 'に',
  nmod: 'の',
  'nmod:poss': 'の',
  conj: 'と',
};
const CLAUSE_MARKERS: Partial<Record<string, string>> = {
  ccomp: 'と',
  csubj: 'こと は',
  obj: 'こと を',
  xcomp: 'こと を',
  advcl: 'て',
  conj: 'て',
};

const ZONES: Partial<Record<string, Zone>> = { compound: Zone.Modifier, appos: Zone.Stem, parataxis: Zone.Ending };

function usualFrame({ relation, category, features, setting }: FrameRequest): Frame {
  const marker = relation === 'nsubj' && setting & Setting.Asks ? 'が' : USUAL_MARKERS[relation];
  const isClause = (features & Feature.Clause) !== 0 || category === Category.Verb;
  const isNominal = frameCategory(category) === Category.Noun;
  const adnominal =
    /^(?:amod|nummod|det)$/.test(relation) && (isNominal || category === Category.Numeral) ? 'の' : undefined;
  const adverbial = relation === 'advmod' && category === Category.AdjectivalNoun ? 'に' : undefined;
  const markers = isClause ? CLAUSE_MARKERS[relation] : (adnominal ?? adverbial ?? (isNominal ? marker : undefined));
  const isTensed = markers !== 'て';
  return {
    words: markers?.split(' ').map(particle) ?? [],
    inflection: relation === 'advmod' ? 'continuative' : '',
    features: isClause ? Feature.Clause | (isTensed ? Feature.Tensed : 0) : 0,
    relation: markers === 'の' ? 'nmod' : relation === 'acl:relcl' ? 'acl' : relation === 'iobj' ? 'obl' : relation,
    zone: ZONES[relation] ?? Zone.Front,
    flags:
      relation === 'nsubj' || relation === 'csubj'
        ? Flag.Subject
        : category === Category.Determiner
          ? Flag.Determiner
          : 0,
    subjectZone: Zone.Front,
  };
}

/** The frames that say what the source's markers mean; failing those, the relation's usual one. */
function usualFrames(request: FrameRequest): Frame[] {
  const { sense, relation } = request;
  const usual = usualFrame(request);
  if (relation === CAUSEE) return [usual, { ...usualFrame({ ...request, relation: 'obj' }), relation }];
  const isClause = (usual.features & Feature.Clause) !== 0;
  const isMarked = sense && (isClause ? relation !== 'root' : /^(?:obl|nmod|conj)$/.test(relation));
  const choices = isMarked ? (isClause ? CONJUNCTIONS : PARTICLES)[sense]?.split(',') : undefined;
  if (!choices) return [usual];
  const isAdnominal = !isClause && relation === 'nmod';
  const spelt = isAdnominal ? choices.map((markers) => markers.replace(/(?:^| )[にで]$|$/, ' の').trim()) : choices;
  return [...new Set(spelt)].map((markers) => ({
    ...usual,
    words: markers.split(' ').map(particle),
    features: isClause ? Feature.Clause | (/^[てば]/.test(markers) ? 0 : Feature.Tensed) : 0,
    relation: isClause ? (sense === 'Whether' ? 'ccomp' : 'advcl') : relation,
    zone: Zone.Front,
    flags: 0,
  }));
}

const KEPT = ~(Feature.Polite | Feature.Nuance | DETERMINATION | DEGREE | Feature.Tensed);
/** A clause before these is as polite as its sentence. */
const COORDINATING = /^(?:が|けど|けれど|けれども)$/;

function buildClause(request: FrameRequest, model: Frame, markers: NucleusWord[], asksLeave: boolean): Frame[] {
  const { category, style } = request;
  const isMain = model.relation === 'root' || model.relation === 'parataxis';
  const isTensed = isMain || (model.features & Feature.Tensed) !== 0;
  const isPolite =
    style === 'polite' && (isMain || (markers.length === 1 && COORDINATING.test(markers[0].token.lemma)));
  let features = (request.features & KEPT & ~Feature.Future) | Feature.Clause;
  if (features & Feature.Perfect && !(features & (Feature.Progressive | Feature.Negative))) features |= Feature.Past;
  // 前 takes no past, whenever it all happened.
  if (!isTensed || markers[0]?.token.lemma === '前') features &= ~Feature.Past;
  if (!isMain) features &= ~(Feature.Question | Feature.Command);
  const start = category === Category.Verb ? 'verb' : category === Category.Adjective ? 'adjective' : 'noun';
  const chain = chainOf(start, features, asksLeave);
  const isRequest = features & Feature.Command && (isPolite || request.features & Feature.Polite);
  const lemmas = [...chain.lemmas, ...closingOf(chain, features, isPolite || Boolean(isRequest)).split(' ')].filter(
    Boolean,
  );
  const first = markers[0]?.token;
  if (features & Feature.Question && lemmas.at(-1) === 'だ') lemmas.pop();
  const words = lemmas.map((lemma) => (lemma === 'で' ? respelt(word('て'), 'で') : word(lemma)));
  const question = features & Feature.Question ? [word('か')] : [];
  const lastSlot = !isTensed && !markers.length ? 'continuative' : '';
  const all = conjugated([...words, ...question, ...markers], words.length, lastSlot);
  if (!all) return [];
  const isAdnominal = first ? first.xpos?.startsWith('名詞') || /^の/.test(first.lemma) : model.relation === 'acl';
  if (lemmas.at(-1) === 'だ' && isAdnominal) all[words.length - 1] = respelt(word('だ'), 'な', '体言接続');
  const isAddressed = features & ADDRESS;
  return [
    {
      ...model,
      words: all,
      inflection:
        start === 'noun' ? '' : all.length ? slotFor(undefined, all[0].token, start === 'adjective') : lastSlot,
      features:
        features | (isTensed && !isAddressed ? Feature.Tensed : 0) | (isPolite || isRequest ? Feature.Polite : 0),
    },
  ];
}

export function build(request: FrameRequest): Frame[] {
  const frames = (request.model ? [request.model] : usualFrames(request)).flatMap((model) =>
    buildEnding(model, request),
  );
  const degree = request.features & DEGREE;
  if (!degree) return frames;
  const grader = { ...word(degree & Feature.Superlative ? '一番' : 'もっと'), zone: Zone.Modifier };
  const graded = frames.map((frame) => ({
    ...frame,
    words: [grader, ...frame.words],
    features: frame.features | degree,
  }));
  // A comparative needs no mark where it is said what the thing is compared with.
  return degree & Feature.Superlative ? graded : [...frames, ...graded];
}

/** A title or だけ comes before the particle of case, and も or さえ after it or in its place. */
function focused(model: NucleusWord[], { focus }: FrameRequest): NucleusWord[] {
  if (!focus) return model;
  // The model's own such particle may say something else.
  const markers = model.filter(({ token }) => !/^(?:だけ|しか|も|さえ|すら)$/.test(token.lemma));
  if (focus === 'Mr' || focus === 'Dr') return [word(focus === 'Mr' ? 'さん' : '先生'), ...markers];
  const kept = markers.filter(({ token }) => !/^[はがを]$/.test(token.lemma));
  if (focus !== 'only') return [...kept, particle(focus === 'also' ? 'も' : 'さえ')];
  return [
    particle('だけ'),
    ...markers.map((marker) => (markers.length === 1 && marker.token.lemma === 'は' ? particle('が') : marker)),
  ];
}

function buildEnding(model: Frame, request: FrameRequest): Frame[] {
  const { category, features, setting } = request;
  const first = model.words.findIndex(({ part }) => part === Part.Marker);
  const markers = first < 0 ? [] : model.words.slice(first);
  // An ending that goes on inflecting after its markers, as ようになった does, is used only whole.
  if (markers.some(({ part }) => part !== Part.Marker)) return [];
  if (category === Category.Verb || model.features & Feature.Clause) {
    const asks = (features & Feature.Question) !== 0;
    const readings = features & Feature.May && !asks && !(setting & Setting.UnderPast) ? [false, true] : [asks];
    return readings.flatMap((asksLeave) => buildClause(request, model, markers, asksLeave));
  }
  if (features & Feature.Negative) {
    const isAdnominal = model.relation === 'nmod' || model.relation === 'amod';
    const words = ['なし', isAdnominal ? 'の' : 'で'].map(particle);
    return [{ ...model, words, features: Feature.Negative, relation: isAdnominal ? 'nmod' : 'obl', flags: 0 }];
  }
  const isLinked = category === Category.AdjectivalNoun && !markers.length && model.relation === 'amod';
  return [
    { ...model, words: isLinked ? [respelt(word('だ'), 'な', '体言接続')] : focused(markers, request), features: 0 },
  ];
}
