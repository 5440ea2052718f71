/** Japanese text as words, segmented as by IPADIC. The dictionary loads on first use. */

import { mapList } from '../../base/lists.js';
import type { Token } from '../../tree/sentence.js';
import { conjugate } from './conjugation.js';
import { slotBefore } from './joins.js';
import { isKatakana, toHiragana } from './katakana.js';
import { type Morpheme, Segmenter } from './lattice.js';
import type { Entry } from './lexicon.js';
import { isNegative } from './negation.js';
import { COUNTER_TAG, NUMBER_TAG, valueOfNumeral } from './numbers.js';
import { type Piece, pieceOfWord, piecesOf } from './pieces.js';
import { wordClass } from './word-classes.js';

const KANJI_NUMERAL = /^[〇一二三四五六七八九十百千万億兆]+$/;
const ENDS_IN_UNIT = /[十百千万億兆]$/;
const LONGEST_NUMBER = 40;

let segmenter: Segmenter | undefined;

function segment(pieces: readonly Piece[]): Morpheme[] {
  segmenter ??= new Segmenter();
  return segmenter.segment(pieces);
}

const bareEntry = (tag: string): Entry => ({ tag, type: '', shape: '', xpos: tag, lemma: '', reading: '' });
const NUMBER = bareEntry(NUMBER_TAG);
const COUNTER = { ...bareEntry(COUNTER_TAG), lemma: 'つ' };

function continuesNumber(number: Morpheme, next: Morpheme): boolean {
  if (next.entry.tag !== NUMBER_TAG || number.form.length > LONGEST_NUMBER) return false;
  const joins =
    next.kind === 'number'
      ? ENDS_IN_UNIT.test(number.form)
      : KANJI_NUMERAL.test(next.form) && (number.kind !== 'number' || ENDS_IN_UNIT.test(next.form[0]));
  return joins && valueOfNumeral(number.form + next.form) !== undefined;
}

/** Makes one word of the numerals that IPADIC lists one by one, as in 三百二十 and 3万. */
function joinNumbers(words: Morpheme[], text: string): Morpheme[] {
  const joined: Morpheme[] = [];
  let end = 0;
  for (const word of words) {
    const last = joined.at(-1);
    const touches = text.startsWith(word.form, end);
    end = (touches ? end : text.indexOf(word.form, end)) + word.form.length;
    if (last?.entry.tag !== NUMBER_TAG) joined.push(word);
    else if (touches && continuesNumber(last, word)) {
      joined[joined.length - 1] = { form: last.form + word.form, kind: word.kind, entry: NUMBER };
    } else joined.push(word.form === 'つ' ? { ...word, entry: COUNTER } : word);
  }
  return joined;
}

const SHORT_KATAKANA = /^[ァ-ヺ][ァ-ー]?$/;
const [NAME, NOUN] = ['名詞-固有名詞-一般', '名詞-一般'].map(bareEntry);

/** The dictionary cuts a word in katakana that it lacks into short words that it has. */
function joinKatakana(words: Morpheme[], text: string): Morpheme[] {
  const joined: Morpheme[] = [];
  for (const [index, word] of words.entries()) {
    const last = joined[joined.length - 1];
    const before = index ? words[index - 1].form : '';
    const isPiece =
      SHORT_KATAKANA.test(before) && (SHORT_KATAKANA.test(word.form) || (before.length === 1 && isKatakana(word.form)));
    if (!isPiece || !text.includes(last.form + word.form)) joined.push(word);
    else {
      const entry = words[index + 1]?.entry.tag === '名詞-接尾-人名' ? NAME : NOUN;
      joined[joined.length - 1] = { form: last.form + word.form, kind: word.kind, entry };
    }
  }
  return joined;
}

function tokensOf(words: readonly Morpheme[]): Token[] {
  const tokens = mapList(words, ({ form, kind, entry }, position): Token => {
    const lemma = (kind !== 'symbol' && entry.lemma) || form.normalize('NFKC').trim() || form;
    return { form, lemma, upos: wordClass(words, position), xpos: entry.xpos };
  });
  for (let position = 0; position < tokens.length; position++) {
    const token = tokens[position];
    const { type, shape } = words[position].entry;
    if (isNegative(token, tokens[position - 1])) token.feats = 'Polarity=Neg';
    else if (token.upos === 'NUM') token.feats = 'NumType=Card';
    if (!type || shape === '基本形' || position + 1 === tokens.length) continue;
    // IPADIC gives 食べ one form before both ます and た. The next word tells which slot it stands in.
    const slot = slotBefore(tokens[position + 1]);
    const fitted = slot
      ? conjugate(token, slot)
      : shape === '連用テ接続'
        ? conjugate(token, 'continuative')
        : undefined;
    if (fitted?.form === token.form) token.xpos = fitted.xpos;
  }
  return tokens;
}

/** The words of a text. Their forms spell it, but for its white space. */
export function tokenize(text: string): Token[] {
  return tokensOf(joinKatakana(joinNumbers(segment(piecesOf(text)), text), text));
}

/** The dictionary's entry for each word as it is given, chosen in its context. */
export function entriesOf(forms: readonly string[]): Entry[] {
  return segment(forms.map(pieceOfWord)).map(({ entry }) => entry);
}

/** Analyses words as they are given, without splitting or joining any. */
export function analyseWords(forms: readonly string[]): Token[] {
  return tokensOf(segment(forms.map(pieceOfWord)));
}

/** A text with its known words in hiragana. Anything else stays as it is. */
export function readingOf(text: string): string {
  let reading = '';
  let end = 0;
  for (const { form, kind, entry } of segment(piecesOf(text))) {
    const start = text.indexOf(form, end);
    reading += text.slice(end, start) + (kind === 'run' ? toHiragana(entry.reading || form.normalize('NFKC')) : form);
    end = start + form.length;
  }
  return reading + text.slice(end);
}
