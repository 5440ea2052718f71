// How often the index misses the true nearest example, which the setting `exhaustive` finds.
import { type Match, openBank, type Sentence } from '../src/index.js';
import { cpuSeconds, figure, readTexts, refuse, table } from './common.js';

const [file, textFile, from, limit = 200] = process.argv.slice(2);
if (!from) refuse('usage: node dist/bench/index-recall.js BANK TEXTS FROM [SENTENCES]');

const bank = openBank(file);
const trees = readTexts(textFile)
  .slice(0, Number(limit))
  .map((text) => bank.parse(text, from));
const mean = (numbers: number[]): number => numbers.reduce((sum, value) => sum + value, 0) / (numbers.length || 1);
const percent = (share: number): string => `${figure(100 * share, 1)}%`;

const to = bank.langs[1 - bank.sideOf(from)];
/** A sentence has a close example if the nearest is at least this similar. */
const CLOSE = 0.6;

function nearest(find: (tree: Sentence) => { matches: Match[] }): { matches: Match[]; milliseconds: number } {
  find(trees[0]);
  const start = cpuSeconds();
  const matches = trees.map((tree) => find(tree).matches[0]);
  return { matches, milliseconds: (1000 * (cpuSeconds() - start)) / trees.length };
}

const exact = nearest((tree) => bank.match(tree, { from, settings: { exhaustive: true } }));
const close = [...trees.keys()].filter((sentence) => exact.matches[sentence].similarity >= CLOSE);
const searches = {
  exhaustive: exact,
  match: nearest((tree) => bank.match(tree, { from })),
  transfer: nearest((tree) => bank.transfer({ from, to, tree })),
};

const row = table('Search', `Missed, of ${trees.length}`, `Of ${close.length} close ones`, 'Mean distance', 'CPU ms');
for (const [name, { matches, milliseconds }] of Object.entries(searches)) {
  // Distances are compared, since another example that is just as near is no miss.
  const missed = (sentence: number): number => Number(matches[sentence].distance > exact.matches[sentence].distance);
  row(
    name,
    percent(mean([...trees.keys()].map(missed))),
    percent(mean(close.map(missed))),
    figure(mean(matches.map(({ distance }) => distance)), 2),
    figure(milliseconds, 1),
  );
}
