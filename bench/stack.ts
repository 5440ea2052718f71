// What each bank of a stack adds to the time of the command's start and of a sentence.

import { execFileSync } from 'node:child_process';
import { openBank } from '../src/index.js';
import { COMMAND, cpuSeconds, figure, readTexts, refuse, table } from './common.js';

const [textsFile, from, to, ...files] = process.argv.slice(2);
if (!files.length) refuse('usage: node dist/bench/stack.js TEXTS FROM TO BANK...');

const texts = readTexts(textsFile);
const row = table('Lowest bank', 'Command, one sentence, s', 'Library, CPU ms a sentence');
for (let depth = 1; depth <= files.length; depth++) {
  const stack = files.slice(0, depth);
  const begun = performance.now();
  const options = ['--from', from, '--to', to, ...stack.flatMap((file) => ['--bank', file])];
  execFileSync(process.execPath, [COMMAND, 'translate', ...options], { input: texts[0] });
  const seconds = (performance.now() - begun) / 1000;
  const bank = openBank(stack, { readOnly: true });
  for (const text of texts) bank.translate(text, { from, to });
  const start = cpuSeconds();
  for (const text of texts) bank.translate(text, { from, to });
  row(bank.layers[depth - 1].name, figure(seconds, 2), figure((1000 * (cpuSeconds() - start)) / texts.length, 1));
  bank.close();
}
