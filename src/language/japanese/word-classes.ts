/**
 * Universal word classes from IPADIC's tags. Words that mostly do grammar's work get a function class even where IPADIC
 * calls them nouns or verbs, because a translation must account for every content word.
 */
import { opaqueKind } from '../placeholders.js';
import type { Morpheme } from './lattice.js';
import type { Entry } from './lexicon.js';
import { valueOfNumeral } from './numbers.js';

/** A tag takes the class of its longest listed prefix. */
const CLASS_OF_TAG: Record<string, string> = {
  名詞: 'NOUN',
  '名詞-固有名詞': 'PROPN',
  '名詞-代名詞': 'PRON',
  '名詞-数': 'NUM',
  '名詞-形容動詞語幹': 'ADJ',
  '名詞-接続詞的': 'CCONJ',
  '名詞-動詞非自立的': 'AUX',
  '名詞-特殊': 'AUX',
  '名詞-非自立': 'SCONJ',
  '名詞-非自立-助動詞語幹': 'AUX',
  '名詞-非自立-形容動詞語幹': 'AUX',
  '名詞-接尾-人名': 'PART',
  '名詞-接尾-特殊': 'PART',
  '名詞-接尾-副詞可能': 'PART',
  '名詞-接尾-形容動詞語幹': 'PART',
  '名詞-接尾-助動詞語幹': 'AUX',
  接頭詞: 'NOUN',
  '接頭詞-数接続': 'PART',
  動詞: 'VERB',
  '動詞-非自立': 'AUX',
  '動詞-接尾': 'AUX',
  形容詞: 'ADJ',
  '形容詞-非自立': 'AUX',
  '形容詞-接尾': 'PART',
  副詞: 'ADV',
  連体詞: 'ADJ',
  接続詞: 'CCONJ',
  助詞: 'ADP',
  '助詞-接続助詞': 'SCONJ',
  '助詞-並立助詞': 'CCONJ',
  '助詞-終助詞': 'PART',
  '助詞-副助詞／並立助詞／終助詞': 'PART',
  助動詞: 'AUX',
  感動詞: 'INTJ',
  フィラー: 'INTJ',
  その他: 'INTJ',
  記号: 'SYM',
};

/** Lemmas whose class differs from their tag's. */
const EXCEPTIONS: [tag: string, upos: string, lemmas: string][] = [
  [
    '連体詞',
    'DET',
    'この その あの どの かの 其の これらの それらの あれらの こんな そんな あんな どんな こういう そういう どういう',
  ],
  [
    '連体詞',
    'DET',
    'こうした そうした そういった ある 或 とある あらゆる いかなる 如何なる わが 我が 何らかの なんらかの',
  ],
  ['接頭詞', 'PART', 'お ご 御'],
  ['名詞-数', 'PRON', '何'],
  ['名詞-接尾', 'PART', 'たち 達 ら 等 ども がた 方 目 め ごと 毎 同士 どうし ずつ だらけ 用 性 間 内'],
  // These counters say only what kind of thing is counted.
  ['名詞-接尾-助数詞', 'PART', 'つ 個 コ 本 枚 冊 匹 台 頭 羽 軒 人 名 件 通 着 足 隻 機 部'],
  ['名詞-非自立', 'NOUN', '日 点 気 目 者 種 場 側 機 作 半 割 後半 夕 初め 末 以北 以南 未満'],
  ['名詞-非自立', 'PRON', '自身'],
  [
    '動詞-非自立',
    'VERB',
    '始める はじめる 続ける つづける 続く 終わる 終える 出す だす 込む こむ 合う あう 直す なおす',
  ],
  ['動詞-非自立', 'VERB', '上げる 回る まわる 抜く ぬく 尽くす つくす 切る かける かかる そこねる そびれる'],
  ['形容詞-非自立', 'ADJ', 'やすい にくい づらい がたい 難い'],
  ['助詞-並立助詞', 'SCONJ', 'たり だり'],
];
const CLASS_OF_WORD = new Map(
  EXCEPTIONS.flatMap(([tag, upos, lemmas]) => lemmas.split(' ').map((lemma) => [`${tag} ${lemma}`, upos])),
);

const classes = new Map<Entry, string>();

function classOfEntry(entry: Entry): string {
  let upos = classes.get(entry);
  if (upos) return upos;
  const levels = entry.tag.split('-');
  const tags = levels.map((_, dropped) => levels.slice(0, levels.length - dropped).join('-'));
  upos =
    tags.map((tag) => CLASS_OF_WORD.get(`${tag} ${entry.lemma}`)).find(Boolean) ??
    tags.map((tag) => CLASS_OF_TAG[tag]).find(Boolean) ??
    'X';
  if (entry.tag === '名詞-一般' && entry.lemma.endsWith('つ') && valueOfNumeral(entry.lemma)) upos = 'NUM';
  classes.set(entry, upos);
  return upos;
}

const LIGHT_VERBS = new Set(['する', 'できる', '出来る', 'いたす', '致す', 'なさる', 'くださる', '下さる']);
const THINGS = new Set(['こと', '事', 'もの', '物', 'もん', '方', 'かた', 'ところ', '所']);
const NOUN_PARTICLE = /^助詞-[格係]助詞/;
const PUNCTUATION = /^(?![#%&*@\\/§＃％＆＊＠／])\p{P}$/u;

function takesLightVerb(noun: Morpheme | undefined, verb: Morpheme | undefined): boolean {
  if (!noun || !verb?.entry.type || !LIGHT_VERBS.has(verb.entry.lemma)) return false;
  const { tag, lemma } = noun.entry;
  if (tag === '名詞-形容動詞語幹') return verb.entry.lemma === 'する';
  // IPADIC lacks many loan words that are used as verbs.
  return (
    tag.endsWith('サ変接続') || (tag === '名詞-一般' && noun.kind !== 'foreign' && (!lemma || /^[ァ-ー]+$/.test(lemma)))
  );
}

/** Whether a verb or ない only completes an auxiliary phrase: ではない, ではありません, かもしれない, てはいけない. */
function completesAuxiliary(words: readonly Morpheme[], position: number): boolean {
  const { lemma } = words[position].entry;
  const last = words[position - 1]?.form;
  const second = words[position - 2]?.form;
  if (lemma === 'ある' || lemma === 'ない')
    return last === 'じゃ' || (second === 'で' && last === 'は') || (last === 'で' && lemma === 'ある');
  if (lemma === 'しれる' || lemma === '知れる') return last === 'かも' || (second === 'か' && last === 'も');
  if (lemma !== 'なる' && lemma !== 'いける') return false;
  return (last === 'ば' && (second === 'なけれ' || second === 'ね')) || (last === 'は' && second === 'て');
}

/** Whether ない says that there is none of something, as in 必要はない, where IPADIC often takes it for the auxiliary. */
function deniesNoun(words: readonly Morpheme[], position: number): boolean {
  return ['は', 'も', 'が'].includes(words[position - 1]?.form) && !!words[position - 2]?.entry.tag.startsWith('名詞');
}

export function wordClass(words: readonly Morpheme[], position: number): string {
  const word = words[position];
  const opaque = word.kind === 'symbol' || word.kind === 'foreign' ? opaqueKind(word.form) : undefined;
  if (opaque) return word.kind === 'symbol' && word.form !== '%%' ? 'PUNCT' : 'SYM';
  if (word.kind === 'symbol') return PUNCTUATION.test(word.form) ? 'PUNCT' : 'SYM';
  const upos = classOfEntry(word.entry);
  const previous: Morpheme | undefined = words[position - 1];
  const next: Morpheme | undefined = words[position + 1];
  const { tag, type, lemma } = word.entry;
  if (type) {
    if (upos === 'AUX') return lemma === 'ない' && deniesNoun(words, position) ? 'ADJ' : upos;
    return takesLightVerb(previous, word) || completesAuxiliary(words, position) ? 'AUX' : upos;
  }
  // After a name in quotes or a noun, these are postpositions.
  const followsName = previous && (previous.kind === 'foreign' || previous.form === '"');
  if (
    lemma === '経由'
      ? previous?.entry.tag.startsWith('名詞') && next?.form === 'で'
      : followsName && /^[内上中用]$/.test(word.form)
  )
    return 'ADP';
  if ((upos === 'NOUN' || upos === 'ADJ') && takesLightVerb(word, next)) return 'VERB';
  if (upos === 'ADJ' && tag !== '連体詞' && next && NOUN_PARTICLE.test(next.entry.tag)) {
    return next.form === 'に' || next.form === 'と' || next.form === 'で' ? upos : 'NOUN';
  }
  if (upos === 'INTJ' && (lemma === 'あの' || lemma === 'その') && next && next.kind !== 'symbol') return 'DET';
  if (upos === 'SCONJ' && tag.startsWith('名詞') && lemma !== 'の' && lemma !== 'ん') {
    const endsClause = previous?.entry.type;
    if (!endsClause) return THINGS.has(lemma) ? 'PRON' : 'ADP';
    // 甘いもの is a thing, where 甘いこと is a fact.
    if (/^(?:もの|物)$/.test(lemma) && previous.entry.tag.startsWith('形容詞') && /^[がをはも]$/.test(next?.form ?? ''))
      return 'NOUN';
  }
  return upos;
}
