// Times learning a language's stems, letters and markers, and parsing with them: on a tenth of a file's lines, then on all.

import { parserFor } from '../src/parse/index.js';
import { learnAnalysis } from '../src/parse/learn.js';
import { cpuSeconds, figure, readTexts, refuse, table } from './common.js';

const [file, lang] = process.argv.slice(2);
if (!lang) refuse('usage: node dist/bench/wordforms.js TEXTS LANG');
const texts = readTexts(file);
const row = table('Sentences', 'Learning, CPU s', 'Stored, kB', 'Parsing, CPU s');
for (const size of [Math.ceil(texts.length / 10), texts.length]) {
  const sides = texts.slice(0, size).map((text) => ({ lang, text }));
  const start = cpuSeconds();
  const analysis = learnAnalysis(lang, {}, sides);
  const learnt = cpuSeconds();
  for (const { text } of sides) parserFor(lang, analysis).parse(text);
  row(
    figure(size),
    figure(learnt - start, 2),
    figure(JSON.stringify(analysis).length / 1000),
    figure(cpuSeconds() - learnt, 2),
  );
}
