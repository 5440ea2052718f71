import { once } from 'node:events';
import { chownSync, linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, it } from 'vitest';
import { scratch, startTreebank, treebank } from '../treebank.js';
import { PAIRS, tsv } from './samples.js';

const file = scratch();
const parse = ['parse', '--lang', 'de'];
const NOBODY = 65534;

beforeAll(() => {
  treebank(['import', file('pairs.tsv', tsv(PAIRS)), '--langs', 'en,ja', '--bank', file('my.align')]);
  symlinkSync(file('my.align'), file('link'));
});

it.each([
  [['export'], 'my.align'],
  [['export'], 'link'],
  [['export'], 'my.align-wal'],
  [['export', '--format', 'conllu'], 'my'],
  [[...parse, 'Hallo'], 'my.align'],
  [['translate', '--file', 'fixtures/formats/job.po'], 'my.align'],
])('%j does not write over a bank named %s', (args, output) => {
  const before = readFileSync(file('my.align'));
  const { status, stderr } = treebank([...args, '-o', file(output)]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('this is a bank')]);
  expect(readFileSync(file('my.align')).equals(before)).toBe(true);
});

it.each([
  ['report', 'Hello.', '--from', 'en', '-o'],
  ['evaluate', '--leave-one-out', '--from', 'en', '--curve'],
])('%s does not write over its settings', (...args) => {
  const settings = file('settings.json', '{}');
  const { status, stderr } = treebank([...args, settings, '--settings', settings, '--bank', file('my.align')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('the command reads this file')]);
  expect(readFileSync(settings, 'utf8')).toBe('{}');
});

it.runIf(process.getuid?.() === 0)('an output keeps its owner', () => {
  chownSync(file('theirs', 'old'), NOBODY, NOBODY);
  treebank([...parse, 'Hallo', '-o', file('theirs')]);
  expect(statSync(file('theirs'))).toMatchObject({ uid: NOBODY, gid: NOBODY });
  expect(readFileSync(file('theirs'), 'utf8')).toContain('Hallo');
});

it('an output keeps its hard links', () => {
  linkSync(file('one', 'old'), file('other'));
  treebank([...parse, 'Hallo', '-o', file('one')]);
  expect(readFileSync(file('other'), 'utf8')).toContain('Hallo');
});

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  '%s leaves an output as it was, and nothing beside it',
  async (signal) => {
    mkdirSync(file(signal));
    const child = startTreebank([...parse, '-o', file(`${signal}/out`, 'old')]);
    const exit = once(child, 'exit');
    while (child.exitCode === null && readdirSync(file(signal)).length < 2) await setTimeout(5);
    child.kill(signal);
    expect(await exit).toEqual([null, signal]);
    expect([readdirSync(file(signal)), readFileSync(file(`${signal}/out`), 'utf8')]).toEqual([['out'], 'old']);
  },
);

it.each([
  ['translate', '--to', 'ja', '--to', 'de'],
  ['export', '-o', 'a', '--output=b'],
  ['import', 'a.tsv', '--bank', 'b', '--langs', 'en,ja', '--langs', 'en,de'],
])('%s refuses two values of an option that takes one', (...args) => {
  expect(treebank(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('only once') });
});

it('a repeatable option keeps all its values', () => {
  const { stdout } = treebank(['audit', '--bank', file('link'), '--kind', 'loose', '--kind', 'mismatch', '--json']);
  expect(Object.keys(JSON.parse(stdout).counts)).toEqual(['loose', 'mismatch']);
});
