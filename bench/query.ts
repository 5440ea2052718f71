// Time per query, for requests that suit any bank with Universal Dependencies' relations.

import { divergences, openBank, type QueryOptions, query } from '../src/index.js';
import { cpuSeconds, figure, refuse, table } from './common.js';

const LISTED = 1000;

const [file] = process.argv.slice(2);
if (!file) refuse('usage: node dist/bench/query.js BANK');

const bank = openBank(file);
const objects = `V [lang=${bank.langs[0]}]; V -[obj]-> O`;
const QUERIES: [name: string, request: string, options?: QueryOptions][] = [
  ['Objects, with reading the packed corpus', objects],
  ['Objects without a determiner', `pattern { ${objects} } without { O -[det]-> D }`],
  ['What objects become, counted by relation', `${objects}; V ~ W; O ~ P; e: W -> P`, { countBy: 'e.label' }],
  ['Verbs linked to nouns, counted by lemma', 'V [upos=VERB]; N [upos=NOUN]; V ~ N', { countBy: 'V.lemma' }],
  ['A lemma twice in a sentence, with no edge to follow', 'A []; B []; A << B; A.lemma = B.lemma'],
  ['Objects, with a `global` test', `pattern { ${objects} } global { kind = example }`],
  [`Objects, listing ${figure(LISTED)}`, objects, { limit: LISTED }],
];

const row = table('Query', 'Matches', 'CPU s');
function time(name: string, count: () => number): void {
  const start = cpuSeconds();
  row(name, figure(count()), figure(cpuSeconds() - start, 2));
}

for (const [name, request, options] of QUERIES) time(name, () => query(bank, request, options).total);
time('The three tables of divergences', () => divergences(bank).tables.reduce((sum, { total }) => sum + total, 0));
