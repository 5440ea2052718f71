import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { scratch, treebank } from '../treebank.js';
import { ODD_TREE, PAIRS, tsv } from './samples.js';

const file = scratch();
const pairs = file('pairs.tsv', tsv(PAIRS));
const evaluate = (...args: string[]) => treebank(['evaluate', ...args, '--bank', file('my.bank')]);
const json = (...args: string[]) => JSON.parse(evaluate(...args, '--json').stdout);

beforeAll(() => {
  treebank(['import', pairs, '--bank', file('my.bank'), '--langs', 'en,ja']);
});

it('compares methods, and says how Japanese is segmented', () => {
  const { stdout } = evaluate(pairs, '--from', 'en', '--method', 'all,memory', '--sentences');
  expect(stdout).toContain('IPADIC');
  expect(stdout).toMatch(/^memory +100\.0 \(100\.0 to 100\.0\)/m);
  expect(stdout).toMatch(/^memory +\+0\.0 .* p = 1\.000/m);
  expect(stdout).toContain('2. I drink tea. (100% match)');
});

it('takes repeated sources as several references, in either direction', () => {
  const test = file('repeats.tsv', tsv([['Morning!', PAIRS[5][1]], PAIRS[5]]));
  const { sentences, systems } = json(test, '--from', 'ja');
  expect(sentences).toMatchObject([{ references: ['Morning!', 'Good morning.'] }]);
  expect(systems[0].chrf.score).toBe(100);
  expect(json(test, '--from', 'ja', '--keep-repeats').sentences).toHaveLength(2);
});

it('takes CoNLL-U with files of references, and several settings', () => {
  const references = ['--reference', file('a.ja', '彼はお茶を買う\n'), '--reference', file('b.ja', 'お茶を買う\n')];
  const settings = ['--settings', 'default', '--settings', file('narrow.json', '{"beam": 1}')];
  const { sentences, systems } = json(file('test.conllu', ODD_TREE), ...references, ...settings, '--from', 'en');
  expect(sentences).toMatchObject([{ source: 'He buys tea', references: ['彼はお茶を買う', 'お茶を買う'] }]);
  expect(systems.map(({ name }) => name)).toEqual(['default', file('narrow.json')]);
});

it('leaves examples out, says how, and draws the curve', () => {
  const { stdout } = evaluate('--leave-one-out', '--folds', '2', '--from', 'en', '--curve', file('curve.html'));
  expect(stdout).toContain("Left out 6 of the bank's 6 source sentences, in 2 folds of up to 3");
  expect(readFileSync(file('curve.html'), 'utf8')).toMatch(
    /Learning curve, en to ja.*a random part of the bank.*3 sentences/s,
  );
});

it('says what the curve was tested on, and that the bank holds those sentences', () => {
  const { stdout } = evaluate(
    file('two.tsv', tsv([PAIRS[0], ['Hello.', 'やあ。']])),
    '--from',
    'en',
    '--curve',
    file('curve.html'),
  );
  for (const text of [stdout, readFileSync(file('curve.html'), 'utf8')])
    expect(text).toMatch(/tested on \S*two\.tsv: 2 sentences.*The bank holds 1 of the 2 test sentences/s);
});
