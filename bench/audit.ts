// Shuffles the targets of 5% of a corpus's pairs, imports it, and counts how many of those the audit ranks in its worst 7%.
// Usage: node dist/bench/audit.js PAIRS.tsv [--langs en,ja] [--pairs N] [--seed N] [--threads N] [--bank FILE]
// With --bank the bank is kept, and a second run with the same options skips the import.

import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom, shuffled } from '../src/base/hash.js';
import { audit, type Finding } from '../src/curation/audit.js';
import { openBank } from '../src/index.js';

const SHUFFLED = 0.05;
const WORST = 0.07;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    langs: { type: 'string', default: 'en,ja' },
    pairs: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: '1' },
    bank: { type: 'string' },
  },
});

const lines = readFileSync(positionals[0], 'utf8').trimEnd().split('\n').slice(0, Number(values.pairs));
const pairs = lines.map((line) => line.split('\t'));
const chosen = shuffled(pairs.length, seededRandom(Number(values.seed))).slice(0, Math.round(SHUFFLED * pairs.length));
const donors = new Map([...chosen].map((pair, index) => [pair, chosen[(index + 1) % chosen.length]]));
const langs = values.langs.split(',') as [string, string];
const drafts = pairs.map(([text], pair) => ({
  id: `${donors.has(pair) ? 'shuffled' : 'intact'}-${pair}`,
  source: { lang: langs[0], text },
  target: { lang: langs[1], text: pairs[donors.get(pair) ?? pair][1] },
}));

const folder = mkdtempSync(join(tmpdir(), 'audit-'));
const file = values.bank ?? join(folder, 'shuffled.bank');
const isKept = existsSync(file);
const bank = openBank(file, { create: true });
try {
  if (!isKept) await bank.importDrafts(drafts, { langs, threads: Number(values.threads) });
  const isShuffled = ({ example }: Finding): boolean => example.id.startsWith('shuffled');
  const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;
  const start = process.cpuUsage();
  const worst = audit(bank, { kinds: ['loose'], threshold: 0, limit: Math.round(WORST * pairs.length) }).findings;
  const { user, system } = process.cpuUsage(start);
  const listed = audit(bank, { kinds: ['loose'], limit: Infinity }).findings;
  const caught = listed.filter(isShuffled).length;
  console.log(
    `${pairs.length} pairs, ${chosen.length} shuffled, ranked in ${((user + system) / 1e6).toFixed(1)} s of CPU`,
  );
  console.log(
    `In the worst ${percent(WORST, 1)}: ${percent(worst.filter(isShuffled).length, chosen.length)} of the shuffled`,
  );
  console.log(`Listed by default: ${percent(caught, chosen.length)} of the shuffled`);
  console.log(`                   ${percent(listed.length - caught, pairs.length - chosen.length)} of the intact`);
} finally {
  bank.close();
  rmSync(folder, { recursive: true });
}
