/** What one word asks of its neighbour: the slot before an auxiliary or particle, and that word's own spelling. */
import type { Token } from '../../tree/sentence.js';
import type { Conjugation, Slot } from './conjugation.js';

/** The slot that each auxiliary, by lemma, and each particle asks of the word before it. */
const ASKERS: [Slot, string][] = [
  ['negative', 'ない 無い'],
  ['zu', 'ぬ ず ん'],
  ['passive', 'れる られる せる させる'],
  ['volitional', 'う'],
  ['continuative', 'ます たい ながら つつ なさる'],
  ['past', 'た たり だり'],
  ['te', 'て てる でる ちゃう じゃう ちまう じまう とく どく ちゃ'],
  ['conditional', 'ば'],
  ['stem', 'すぎる 過ぎる がる'],
  [
    '',
    'です らしい べし から ので のに けど けれど けれども が と し か よ ね わ ぞ の こと よう はず つもり ため まで なら かも',
  ],
];
const SLOT_BEFORE = new Map(ASKERS.flatMap(([slot, lemmas]) => lemmas.split(' ').map((lemma) => [lemma, slot])));

/** Whether an auxiliary with the lemma だ is the past tense, as in 読んだ, and not the copula. */
export function isVoicedPast({ lemma, xpos = '' }: Token): boolean {
  return lemma === 'だ' && /(?:特殊・|助動詞-)タ/.test(xpos);
}

/** The slot that a word asks of a verb or adjective before it, if it asks for one. */
export function slotBefore(next: Token): Slot | undefined {
  const { lemma, upos, xpos = '' } = next;
  if (lemma === 'だ') return isVoicedPast(next) ? 'past' : next.form === 'な' ? undefined : '';
  if (lemma === 'で') return upos === 'SCONJ' ? 'te' : undefined;
  if (lemma === 'ん' && upos !== 'AUX') return '';
  if (lemma === 'そう') return xpos.includes('接尾') ? 'stem' : undefined;
  if (xpos.startsWith('動詞-非自立') && upos === 'VERB' && !SLOT_BEFORE.has(lemma)) return 'continuative';
  return upos === 'NOUN' || upos === 'CCONJ' ? undefined : SLOT_BEFORE.get(lemma);
}

const VOICED: Record<string, string> = { た: 'だ', て: 'で', ち: 'じ', と: 'ど' };
const VOICELESS = Object.fromEntries(Object.entries(VOICED).map(([plain, voiced]) => [voiced, plain]));

/** The spelling of an ending that suits the word before it: 読ん takes だ, and 食べ takes られる. */
export function endingAfter({ type }: Conjugation, slot: Slot, { form }: Token): string {
  if (slot === 'past' || slot === 'te') {
    const initials = /^五段・[ガナバマ]/.test(type) ? VOICED : VOICELESS;
    return (initials[form[0]] ?? form[0]) + form.slice(1);
  }
  if (slot !== 'passive') return form;
  const short = form.replace(/^[らさ](?=[れせ])/, '');
  return /^(?:一段|カ変|サ変・−ズル)/.test(type) ? (short[0] === 'れ' ? 'ら' : 'さ') + short : short;
}
