/** Other lemmas that a bank may have for a Japanese word. */
import { Feature } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { readingOf } from './tokenizer.js';

const [E_ROW, U_ROW] = ['えけげせてねべめれ', 'うくぐすつぬぶむる'];
/** A shorter reading is shared by too many words. */
const SHORTEST_READING = 3;

/** IPADIC lists potential forms such as 泳げる as verbs of their own, and 鞄 apart from かばん. */
export function variants({ lemma, upos, xpos = '' }: Token): [string, number][] {
  const row = xpos.includes('一段') && lemma.length > 2 ? E_ROW.indexOf(lemma[lemma.length - 2]) : -1;
  const found: [string, number][] = row < 0 ? [] : [[lemma.slice(0, -2) + U_ROW[row], Feature.Can]];
  const reading = upos === 'NOUN' && /^\p{sc=Han}$/u.test(lemma) ? readingOf(lemma) : '';
  return reading.length >= SHORTEST_READING ? [...found, [reading, 0]] : found;
}
