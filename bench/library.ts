// One job of run.ts, done through the library. It writes the kind of output that the command would.
// Usage: node dist/bench/library.js JOB BANK INPUT FROM TO THREADS

import { pipeline } from 'node:stream/promises';
import { type Bank, openBank, parse } from '../src/index.js';
import { readTexts } from './common.js';

const [job, file, input, from, to, threads] = process.argv.slice(2);

/** The jobs that go through an open bank, and what each makes of a line. */
const RESULTS: Record<string, (bank: Bank, text: string) => unknown> = {
  translate: (bank, text) => bank.translate(text, { from, to }),
  transfer: (bank, text) => bank.transfer({ from, to, text }),
  match: (bank, text) => bank.match(text, { from }),
};

function print<Item>(items: Iterable<Item>, resultOf: (item: Item) => unknown): Promise<void> {
  return pipeline(function* () {
    for (const item of items) yield `${JSON.stringify(resultOf(item))}\n`;
  }, process.stdout);
}

if (job === 'parse') await print(readTexts(input), (text) => parse(text, from));
else {
  const bank = openBank(file, { create: job === 'import' });
  if (job === 'import') await bank.import([input], { langs: [from, to], threads: Number(threads) });
  else if (job === 'export') await print(bank.examples(), (example) => example);
  else await print(readTexts(input), (text) => RESULTS[job](bank, text));
  bank.close();
}
