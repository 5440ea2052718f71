/** Groups words into bunsetsu: a content word or compound with the function words that follow it. */

import { hashText, mix } from '../../base/hash.js';
import { isRelativeTime } from '../../language/japanese/times.js';
import type { Token } from '../../tree/sentence.js';
import { Features, WEIGHT_SCALE } from './linear.js';

export const CHUNKER_BITS = 17;
/** In doubt, split: the parser can still attach the two halves to each other, but cannot take a bunsetsu apart. */
const THRESHOLD = -2 * WEIGHT_SCALE;

/** A word's attributes as hashes, which both models read. */
export interface Atom {
  lemma: number;
  form: number;
  /** IPADIC's first level with the universal class. */
  coarse: number;
  /** IPADIC's whole tag, without the conjugation. */
  fine: number;
  /** The conjugation form. */
  shape: number;
  /** The last character, which often tells a noun's kind. */
  ending: number;
}

const NO_WORD: Atom = { lemma: 0, form: 0, coarse: 0, fine: 0, shape: 0, ending: 0 };
const tagHashes = new Map<string, { first: number; fine: number; shape: number }>();
const COMMAS = ',，､';
const OPENING = /^[\p{Ps}\p{Pi}]$/u;
const CLOSING = /^[\p{Pe}\p{Pf}]$/u;

export const isComma = ({ form }: Token): boolean => form === '、' || COMMAS.includes(form);
export const isSymbol = ({ upos, xpos }: Token): boolean =>
  upos === 'PUNCT' || (upos === 'SYM' && xpos !== '名詞-一般');
/** An opaque word that stands where a noun would. */
export const isPlaceholder = (word: Token): boolean => word.upos === 'SYM' && !isSymbol(word);
export const opens = (word: Token): boolean =>
  word.xpos === '記号-括弧開' || (isSymbol(word) && OPENING.test(word.form));
export const closes = (word: Token): boolean =>
  word.xpos === '記号-括弧閉' || (isSymbol(word) && CLOSING.test(word.form));

export function atomOf(word: Token): Atom {
  const { upos, xpos = '' } = word;
  let tag = tagHashes.get(xpos);
  if (!tag) {
    const levels = xpos.split('-');
    const conjugates = /^(?:動詞|形容詞|助動詞)/.test(xpos);
    const fine = conjugates ? levels.slice(0, xpos.startsWith('助動詞') ? 1 : 2) : levels;
    const shape = conjugates ? hashText(levels[levels.length - 1]) : 0;
    tag = { first: hashText(levels[0]), fine: hashText(fine.join()), shape };
    tagHashes.set(xpos, tag);
  }
  const spelling = upos === 'NUM' ? '0' : isComma(word) ? '、' : word.lemma;
  const lemma = hashText(spelling);
  const kind = hashText(isPlaceholder(word) ? 'NOUN' : upos);
  const ending = mix(spelling.charCodeAt(spelling.length - 1), 1);
  return {
    lemma,
    form: mix(lemma, tag.shape),
    coarse: mix(tag.first, kind),
    fine: mix(tag.fine, kind),
    shape: tag.shape,
    ending,
  };
}

const features = new Features(CHUNKER_BITS);

/** The evidence that a word starts a bunsetsu. The result is overwritten by the next call. */
export function boundaryFeatures(atoms: readonly Atom[], position: number): Features {
  const second = position > 1 ? atoms[position - 2] : NO_WORD;
  const last = atoms[position - 1];
  const word = atoms[position];
  const next = position + 1 < atoms.length ? atoms[position + 1] : NO_WORD;
  const f = features;
  f.size = 0;
  f.add(word.fine);
  f.add(last.fine, last.shape);
  f.add(word.lemma, word.fine);
  f.add(last.form, last.fine);
  f.add(last.coarse, word.coarse);
  f.add(last.fine, last.shape, word.fine);
  f.add(last.form, word.fine);
  f.add(last.fine, last.shape, word.lemma);
  f.add(last.form, word.lemma);
  f.add(last.ending, last.coarse, word.coarse);
  f.add(second.fine, last.fine, word.fine);
  f.add(second.lemma, last.form, word.coarse);
  f.add(second.lemma, last.form, word.lemma);
  f.add(second.coarse, last.form, word.lemma);
  f.add(last.fine, word.fine, next.fine);
  f.add(last.coarse, word.lemma, next.lemma);
  f.add(last.form, word.lemma, next.lemma);
  f.add(last.coarse, word.fine, next.lemma);
  return f;
}

const HEADING = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM', 'PRON', 'ADV', 'DET', 'INTJ']);
export const canHead = (word: Token): boolean => HEADING.has(word.upos) || isPlaceholder(word);

/**
 * Whether a word starts a bunsetsu whatever the treebank says. Treebanks keep set phrases such as ことができる and 気がする
 * together, but a content word after a particle or an auxiliary needs a subtree of its own to be translated.
 */
export function mustStart(words: readonly Token[], position: number): boolean {
  const { upos, xpos = '' } = words[position - 1];
  const word = words[position];
  if (!canHead(word) || word.xpos?.includes('接尾')) return false;
  if (isRelativeTime(words[position - 1].form) && !word.xpos?.includes('副詞可能') && word.upos !== 'NUM') return true;
  if (followsDuration(words, position)) return true;
  if (word.xpos?.includes('非自立')) return followsModifier(words, position);
  return upos === 'AUX' || xpos.startsWith('助詞');
}

const UNIT_OF_TIME = /^(?:時間|[分日週年秒]間|[かカヵヶケ箇]月間?|分)$/;

/** In 二時間テレビを見る the time is that of the act. In 24時間営業の店 it is part of a compound. */
function followsDuration(words: readonly Token[], position: number): boolean {
  const { upos, xpos = '' } = words[position];
  const isDuration = words[position - 2]?.upos === 'NUM' && UNIT_OF_TIME.test(words[position - 1].form);
  if (!isDuration || upos === 'NUM' || xpos.includes('副詞可能')) return false;
  return upos === 'VERB' || /^[をにへが]$/.test(words[position + 1]?.form ?? '');
}

/** Whether a word is modified as a noun is, like よう in そのような and 以下のように. */
function followsModifier(words: readonly Token[], position: number): boolean {
  return words[position - 1].upos === 'DET' || words[position - 1].xpos === '助詞-連体化';
}

function mayStart(words: readonly Token[], position: number): boolean {
  const last = words[position - 1];
  const word = words[position];
  if (last.xpos?.startsWith('接頭詞') || last.form === '/') return false;
  // The treebanks have no placeholders. One that follows a noun, quoted or not, names it.
  const named = opens(word) && position + 1 < words.length ? words[position + 1] : word;
  if (isPlaceholder(named) && (last.upos === 'NOUN' || last.upos === 'PROPN')) return false;
  if (canHead(word)) return true;
  if (isSymbol(word)) return opens(word);
  return !word.xpos?.startsWith('助') && (word.upos !== 'AUX' || followsModifier(words, position));
}

/** The position of each bunsetsu's first word, then the number of words. */
export function chunk(words: readonly Token[], atoms: readonly Atom[], weights: ArrayLike<number>): number[] {
  const starts = [0];
  let hasWord = false;
  for (let position = 1; position < words.length; position++) {
    hasWord ||= !isSymbol(words[position - 1]);
    if (!hasWord || !mayStart(words, position)) continue;
    if (mustStart(words, position) || boundaryFeatures(atoms, position).score(weights) > THRESHOLD) {
      starts.push(position);
      hasWord = false;
    }
  }
  if (starts.length > 1 && words.slice(starts.at(-1)).every(isSymbol)) starts.pop();
  starts.push(words.length);
  return starts;
}
