import { mix } from '../../base/hash.js';
import { isRelativeTime } from '../../language/japanese/times.js';
import type { Token } from '../../tree/sentence.js';
import { type Atom, canHead, closes, isComma, isPlaceholder, isSymbol, opens } from './chunker.js';

/** What grammar lets a bunsetsu modify, going by its ending. */
export enum Modifies {
  Predicate,
  /** As a determiner does. */
  NounOnly,
  /** As a relative clause or a phrase in の does. */
  Noun,
  Either,
}

/** What the models and the word-level tree need to know of a bunsetsu. Positions are of words. */
export interface Bunsetsu {
  start: number;
  end: number;
  /** The content word that heads it. */
  head: number;
  /** Its last word that is not a symbol. */
  last: number;
  /** Whether it can take a subject: it has a verb, an adjective or a copula. */
  isPredicate: boolean;
  /** Whether its head is a noun, or stands for one. */
  isNominal: boolean;
  modifies: Modifies;
  /** Hashes: of how it ends, which decides what it can modify, then of that with the function word before. */
  marker: number;
  markers: number;
  /** A hash of all its function words. */
  tail: number;
  /** One of 32 bits, chosen by the marker, for sets of markers. */
  markerBit: number;
  comma: 0 | 1;
  /** Opening less closing brackets. */
  brackets: number;
  isTopic: boolean;
  /** Whether it is a bare word of time, and whether it is a bare adjective before its noun. The one never modifies the other. */
  isDated: boolean;
  isAttribute: boolean;
  isTime: boolean;
  /** Whether it is a topic, or a named person as subject. Only an adjective of feeling has such a one before its noun. */
  isAgent: boolean;
}

const FEELING = /^(?:大?好き|大?嫌い|欲しい|ほしい|得意|苦手|必要|上手|下手|ない|正しい|悪い)$/;
const NOT_NOMINAL = new Set(['VERB', 'ADJ', 'ADV', 'DET', 'CCONJ', 'INTJ']);

/** The last word of the first compound. */
function headOf(words: readonly Token[], start: number, end: number): number {
  let head = -1;
  for (let position = start; position < end; position++) {
    const word = words[position];
    // A placeholder names the noun before it, as in テーブル"%s".
    if (head >= 0 && isPlaceholder(word)) continue;
    if (canHead(word)) head = position;
    else if (head >= 0 && word.upos !== 'PART' && !isSymbol(word)) break;
  }
  for (let position = start; head < 0 && position < end; position++) {
    if (!isSymbol(words[position])) head = position;
  }
  return head < 0 ? start : head;
}

function modifiesOf({ form, xpos = '' }: Token): Modifies {
  if (xpos === '連体詞') return Modifies.NounOnly;
  if (form === 'の' || xpos.endsWith('基本形') || xpos.endsWith('体言接続')) return Modifies.Noun;
  return xpos.startsWith('名詞') || xpos.endsWith('並立助詞') || xpos.endsWith('連語')
    ? Modifies.Either
    : Modifies.Predicate;
}

export function bunsetsuOf(words: readonly Token[], atoms: readonly Atom[], starts: readonly number[]): Bunsetsu[] {
  const all: Bunsetsu[] = [];
  for (let index = 1; index < starts.length; index++) {
    const start = starts[index - 1];
    const end = starts[index];
    const head = headOf(words, start, end);
    const { upos } = words[head];
    let isPredicate = upos === 'VERB' || upos === 'ADJ';
    let last = head;
    let marker = mix(atoms[head].fine, atoms[head].shape);
    let markers = marker;
    let tail = 0;
    let brackets = 0;
    for (let position = start; position < end; position++) {
      const word = words[position];
      if (isSymbol(word)) brackets += Number(opens(word)) - Number(closes(word));
      else if (position > head) {
        const { form, fine, shape } = atoms[position];
        const before = last === head ? atoms[head].coarse : marker;
        marker = word.upos === 'AUX' && word.lemma !== 'だ' && word.lemma !== 'た' ? mix(fine, shape) : mix(form, fine);
        markers = mix(before, mix(form, fine));
        tail = mix(tail, form);
        // A suffix makes a noun of an adjective or a verb: 美しさ, 読み方.
        isPredicate = word.upos === 'AUX' || (isPredicate && word.xpos !== '名詞-接尾-特殊');
        last = position;
      }
    }
    const comma = isComma(words[end - 1]) ? 1 : 0;
    const isTopic = words[last].form === 'は';
    all.push({
      start,
      end,
      head,
      last,
      isPredicate,
      isNominal: !NOT_NOMINAL.has(upos) || words[head + 1]?.xpos === '名詞-接尾-特殊',
      modifies: modifiesOf(words[last]),
      isAgent: isTopic || (words[last].form === 'が' && (upos === 'PRON' || upos === 'PROPN')),
      isTime: /副詞可能|助数詞/.test(words[head].xpos ?? ''),
      isDated: last === head && isRelativeTime(words[head].form),
      isAttribute:
        upos === 'ADJ' &&
        !FEELING.test(words[head].lemma) &&
        last <= head + 1 &&
        index < starts.length - 1 &&
        modifiesOf(words[last]) !== Modifies.Predicate &&
        words[last].lemma !== 'た',
      marker,
      markers,
      tail,
      markerBit: 1 << (marker >>> 27),
      comma,
      brackets,
      isTopic,
    });
  }
  return all;
}
