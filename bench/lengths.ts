// Time per sentence by its length. Long sentences are made by joining short ones with commas.

import { openBank } from '../src/index.js';
import { languageFor } from '../src/language/index.js';
import { spacesAfter } from '../src/tree/sentence.js';
import { cpuSeconds, figure, readTexts, refuse, table } from './common.js';

const LENGTHS = [10, 25, 50, 100];
/** Every length gets about this many words, and so does the warm-up. */
const WORDS = 2500;

const [file, textFile, from, to] = process.argv.slice(2);
if (!to) refuse('usage: node dist/bench/lengths.js BANK TEXTS FROM TO');

const bank = openBank(file);
const [comma, stop] = languageFor(from).spaced ? [', ', '.'] : ['、', '。'];
/** Each sentence's words with the space after them, and a comma for its final punctuation. */
const clauses = readTexts(textFile).map((text) => {
  const sentence = bank.parse(text, from);
  const spaces = spacesAfter(sentence);
  const words = sentence.nodes.map(
    ({ form }, position) => form.replace(/^[.!?。！？]+$/, comma) + (spaces[position] ? ' ' : ''),
  );
  return words.at(-1) === comma ? words : [...words, comma];
});

let next = 0;
function sentenceOf(length: number): string {
  const words: string[] = [];
  while (words.length < length) words.push(...clauses[next++ % clauses.length]);
  return (
    words
      .slice(0, length - 1)
      .join('')
      .replace(/[\s,、]+$/, '') + stop
  );
}

function millisecondsEach(length: number): number {
  const sentences = Array.from({ length: WORDS / length }, () => sentenceOf(length));
  const start = cpuSeconds();
  for (const text of sentences) bank.translate(text, { from, to });
  return (1000 * (cpuSeconds() - start)) / sentences.length;
}

millisecondsEach(LENGTHS[1]);
const row = table('Words, with punctuation', 'CPU ms a sentence', 'CPU ms a word');
for (const length of LENGTHS) {
  const time = millisecondsEach(length);
  row(length, figure(time, 1), figure(time / length, 2));
}
