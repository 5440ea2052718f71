// Time to make a report and a diff, of 100 sentences and of ten times that.

import { spawnSync } from 'node:child_process';
import { openBank } from '../src/index.js';
import { compareTreebanks, diffPage, reportPage } from '../src/report/index.js';
import { COMMAND, figure, readTexts, refuse, table } from './common.js';

const SIZES = [100, 1000];
const MEGABYTE = 1e6;

const [file, textFile, from, to] = process.argv.slice(2);
if (!to) refuse('usage: node dist/bench/reports.js BANK TEXTS FROM TO');

const bank = openBank(file);
const row = table('Page', 'Sentences', 'MB', 'Wall s');

for (const size of SIZES) {
  const texts = readTexts(textFile).slice(0, size);
  const time = (name: string, make: () => string): void => {
    const start = performance.now();
    const megabytes = Buffer.byteLength(make()) / MEGABYTE;
    row(name, figure(texts.length), figure(megabytes, 1), figure((performance.now() - start) / 1000, 2));
  };
  const options = { input: texts.join('\n'), encoding: 'utf8', maxBuffer: Infinity } as const;
  const command = [COMMAND, 'report', '--bank', file, '--from', from, '--to', to, '--threads', '1'];
  time('`report`, with translating', () => spawnSync(process.execPath, command, options).stdout);
  const replies = texts.map((text) => bank.transfer({ from, to, text, explain: true, alternatives: 3 }));
  time('`reportPage`', () => reportPage(replies.map((reply) => ({ reply }))));
  const sources = replies.map(({ source }) => source);
  const flat = sources.map((tree) => ({ ...tree, nodes: tree.nodes.map((word, head) => ({ ...word, head })) }));
  time('`diffPage`', () => diffPage(compareTreebanks(sources, flat)));
  const unrelated = replies.map(({ target }) => target);
  time('`diffPage`, of unrelated texts', () => diffPage(compareTreebanks(sources, unrelated)));
}
