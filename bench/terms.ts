// What a termbase and written patterns cost, as a layer over a bank of English and Japanese.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Draft, openBank } from '../src/index.js';
import { wordnetLemmas } from '../src/treematch/thesaurus.js';
import { COMMAND, cpuSeconds, figure, readTexts, refuse, table } from './common.js';

const SIZES = [0, 2000, 20_000];
/** One entry in this many is a pattern. */
const TERMS_PER_PATTERN = 10;
const SENTENCES = 100;
const EN_JA = { from: 'en', to: 'ja' };

const [below, input] = process.argv.slice(2);
if (!input) refuse('usage: node dist/bench/terms.js BANK SENTENCES');
const texts = readTexts(input).slice(0, SENTENCES);
const words = [...wordnetLemmas()];

function entry(index: number): Draft {
  const isPattern = index % TERMS_PER_PATTERN === 0;
  const [source, target] = isPattern ? [`${words[index]} of [X]`, `[X]の語${index}`] : [words[index], `語${index}`];
  return {
    kind: isPattern ? 'pattern' : 'glossary',
    source: { lang: 'en', text: source },
    target: { lang: 'ja', text: target },
  };
}

function perSentence(work: (text: string) => unknown): string {
  for (const text of texts) work(text);
  const start = cpuSeconds();
  for (const text of texts) work(text);
  return figure((1000 * (cpuSeconds() - start)) / texts.length, 1);
}

const folder = mkdtempSync(join(tmpdir(), 'treegraft-'));
const row = table(
  'Entries',
  'Import, CPU s',
  'Translate, CPU ms',
  '`termFaults`, CPU ms',
  'One sentence by the command, s',
);
for (const size of SIZES) {
  const files = size ? [join(folder, `${size}.bank`), below] : [below];
  const bank = openBank(files, { create: size > 0 });
  const start = cpuSeconds();
  if (size)
    await bank.importDrafts(
      Array.from({ length: size }, (_, index) => entry(index)),
      { threads: 1 },
    );
  const importing = figure(cpuSeconds() - start, 1);
  const costs = [
    perSentence((text) => bank.translate(text, EN_JA)),
    perSentence((text) => bank.termFaults(text, '訳', EN_JA)),
  ];
  bank.close();
  const began = performance.now();
  spawnSync('node', [
    COMMAND,
    'translate',
    '--from',
    'en',
    '--to',
    'ja',
    ...files.flatMap((file) => ['--bank', file]),
    texts[0],
  ]);
  row(figure(size), importing, ...costs, figure((performance.now() - began) / 1000, 2));
}
rmSync(folder, { recursive: true });
