import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import {
  bankOf,
  EN_JA,
  exported,
  fileOf,
  JA_EN,
  LINES,
  open,
  pair,
  path,
  phrases,
  soundReply,
  tamper,
} from '../bank/banks.js';
import { COMMAND, startTreebank, treebank } from '../treebank.js';

const ONE = pair('The heron stood still.', '鷺はじっと立っていた。');
const tsv = (name: string, from: number, to: number) => path(name, `${LINES.slice(from, to).join('\n')}\n`);
const size = (file: string) => open(file).info().counts.example;
const WAL_VERSION_OFFSET = 18;
const isAtRest = (file: string) => readFileSync(file)[WAL_VERSION_OFFSET] === 1 && !existsSync(`${file}-wal`);

/** Overwrites some of a file's pages, chosen by a condition on SQLite's `dbstat`. */
function wreck(file: string, condition: string) {
  const database = new Sqlite(file);
  const pages = database.prepare(`SELECT pgoffset, pgsize FROM dbstat WHERE ${condition}`).raw().all() as number[][];
  database.close();
  const bytes = readFileSync(file);
  for (const [offset, length] of pages) bytes.fill(0xff, offset, offset + length);
  writeFileSync(file, bytes);
}

describe('derived data', () => {
  it.each([
    ['is missing', 'DELETE FROM derived'],
    ['has no table', 'DROP TABLE derived'],
    ['lacks a model', "DELETE FROM derived WHERE part = 'forward.table'"],
    ['has a damaged base', "UPDATE derived SET data = zeroblob(length(data)) WHERE part = 'base' AND chunk = 1"],
    ['has a damaged model', "UPDATE derived SET data = 'text' WHERE part = 'backward.index' AND chunk = 1"],
    ['is of another version', "UPDATE meta SET value = json_set(value, '$.version', -1) WHERE name = 'packing'"],
    [
      'came from another parser',
      "UPDATE meta SET value = json_set(value, '$.en.stamp', 'old') WHERE name = 'analyses'",
    ],
  ])('that %s is made again by a reader in memory, and by the next writer in the file', async (_, sql) => {
    const file = await fileOf(phrases(40));
    tamper(file, sql);
    const before = readFileSync(file);
    const bank = open(file);
    expect(soundReply(bank, { ...EN_JA, text: `${LINES[0].split('\t')[0]} zorb` }).grafts).not.toEqual([]);
    expect(readFileSync(file).equals(before)).toBe(true);
    const writer = open(file);
    await writer.add(ONE);
    expect(writer.info().pending).toBe(0);
    await writer.add(pair('Hi.', 'やあ。'));
    expect([writer.info().pending, bank.translate('やあ。', JA_EN)]).toEqual([1, 'Hi.']);
  });

  it('on damaged pages is read around, and then shed', async () => {
    const file = await fileOf(phrases(40));
    wreck(file, "name = 'derived' AND pagetype = 'overflow'");
    const bank = open(file);
    expect(soundReply(bank, { ...EN_JA, text: 'Hello, zorb.' }).grafts).not.toEqual([]);
    await open(file).add(ONE);
    expect(bank.info()).toMatchObject({ counts: { example: 41 }, pending: 0 });
    const database = new Sqlite(file);
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    database.close();
  });

  it('stays if the examples are on damaged pages', async () => {
    const file = await fileOf(phrases(40));
    wreck(file, "name = 'examples' AND pagetype = 'leaf'");
    const { size } = statSync(file);
    await expect(open(file).add(ONE)).rejects.toThrow('the bank is damaged');
    expect(statSync(file).size).toBe(size);
  });

  it('takes no more room after each packing', async () => {
    const bank = await bankOf(phrases(40));
    const first = statSync(bank.file).size;
    for (let round = 0; round < 3; round++) await bank.remove([], { repack: true });
    expect(statSync(bank.file).size).toBeLessThan(1.1 * first);
  });
});

describe('a file', () => {
  const foreign = () => {
    tamper(path('foreign.db'), 'CREATE TABLE IF NOT EXISTS notes (text)');
    return path('foreign.db');
  };
  const newer = async () => {
    const file = await fileOf(phrases(2));
    tamper(file, 'PRAGMA user_version = 3');
    return file;
  };

  it.each([
    [() => path('short.txt', 'a'), 'not a Treegraft bank'],
    [() => path('long.txt', 'text\n'.repeat(999)), 'not a Treegraft bank'],
    [foreign, 'not a Treegraft bank'],
    [newer, 'format version 3'],
  ])('that is no bank of ours is refused untouched: %#', async (make, message) => {
    const file = await make();
    const before = readFileSync(file);
    expect(() => openBank(file)).toThrow(message);
    expect(() => openBank(file, { create: true })).toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('names a damaged example, which can then be removed', async () => {
    const file = await fileOf([...phrases(3), { ...ONE, id: 'heron' }]);
    tamper(file, "UPDATE examples SET document = '{' WHERE id = 'heron'");
    const bank = open(file);
    expect(() => exported(bank)).toThrow('example heron is damaged');
    await bank.remove(['heron']);
    expect([...bank.examples()]).toHaveLength(3);
  });

  it('is one file again after a small change or a refused one', async () => {
    const file = await fileOf(phrases(40));
    expect([treebank(['import', tsv('one.tsv', 40, 41), '--bank', file]).status, isAtRest(file)]).toEqual([0, true]);
    expect([treebank(['remove', 'nobody', '--bank', file]).status, isAtRest(file)]).toEqual([1, true]);
  });

  it('in a read-only folder can be read, and not written', async () => {
    const folder = path('locked');
    mkdirSync(folder);
    const file = `${folder}/a.bank`;
    copyFileSync(await fileOf([ONE]), file);
    chmodSync(dirname(folder), 0o755);
    chmodSync(file, 0o444);
    chmodSync(folder, 0o555);
    // Permissions do not bind root, so the process gives that up once its code is loaded.
    const script = `
      const { openBank } = await import(${JSON.stringify(`${dirname(COMMAND)}/../index.js`)});
      const draft = ${JSON.stringify(ONE)};
      await openBank(${JSON.stringify(path('warm.bank'))}, { create: true }).add(draft);
      if (process.getuid() === 0) process.setuid(65534);
      const bank = openBank(${JSON.stringify(file)});
      console.log(bank.translate(draft.target.text, { from: 'ja', to: 'en' }));
      await bank.add(draft).catch(({ message }) => console.log(message));
      bank.close();`;
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
    chmodSync(folder, 0o755);
    expect(stdout).toBe(`${ONE.source.text}\n${file}: the bank cannot be written to\n`);
    expect(readdirSync(folder)).toEqual(['a.bank']);
  });
});

describe('a writer', () => {
  /** Imports while no file may grow past a number of 512-byte blocks. */
  const cramped = (blocks: number, bank: string) =>
    spawnSync(
      'sh',
      [
        '-c',
        `ulimit -f ${blocks}; exec "$@"`,
        'sh',
        process.execPath,
        COMMAND,
        'import',
        tsv('many.tsv', 40, 100),
        '--bank',
        bank,
        '--langs',
        'en,ja',
      ],
      { encoding: 'utf8' },
    );

  it('without room leaves the bank as it was, or absent', async () => {
    const file = await fileOf(phrases(40));
    for (const [blocks, bank] of [
      [1000, file],
      [1000, path('new.bank')],
      [1, path('new.bank')],
    ] as const) {
      const { status, stderr } = cramped(blocks, bank);
      expect([status, /disk/.test(stderr), /\n\s+at /.test(stderr)]).toEqual([1, true, false]);
    }
    expect(size(file)).toBe(40);
    expect(readdirSync(dirname(file)).filter((name) => name.startsWith('new.bank'))).toEqual([]);
  });

  it('without room to finish a migration leaves format 1 whole', () => {
    copyFileSync('fixtures/banks/version-1.bank', path('old.bank'));
    expect(cramped(1000, path('old.bank'))).toMatchObject({ status: 1, stderr: expect.stringContaining('disk') });
    const bank = open(path('old.bank'));
    expect([bank.info().formatVersion, exported(bank)]).toEqual([
      1,
      readFileSync('fixtures/banks/version-1.jsonl', 'utf8'),
    ]);
  });

  it('waits for another, even to make the bank, and even if that one fails', async () => {
    const file = path('raced.bank');
    const results = await Promise.allSettled([
      open(file).importDrafts([...phrases(9), { ...ONE, date: 'today' }]),
      open(file).importDrafts(phrases(30)),
      open(file).importDrafts(phrases(60).slice(20)),
    ]);
    expect([results.map(({ status }) => status), size(file)]).toEqual([['rejected', 'fulfilled', 'fulfilled'], 60]);
    const writers = [tsv('a.tsv', 60, 90), tsv('b.tsv', 90, 120)].map((input) =>
      once(startTreebank(['import', input, '--bank', file]), 'exit'),
    );
    expect([(await Promise.all(writers)).map(([status]) => status), size(file)]).toEqual([[0, 0], 120]);
  });

  it.each([
    ['a new bank', 0, '-journal'],
    ['an old one', 40, '-wal'],
  ])('that is killed in %s leaves all or nothing', async (_, before, log) => {
    const file = before ? await fileOf(phrases(before)) : path('killed.bank');
    const args = ['import', tsv('more.tsv', before, 200), '--bank', file, '--langs', 'en,ja'];
    const child = startTreebank(args);
    const exit = once(child, 'exit');
    while (child.exitCode === null && !existsSync(file + log)) await setTimeout(2);
    await setTimeout(100);
    child.kill('SIGKILL');
    await exit;
    expect([before, 200]).toContain(open(file).exists ? size(file) : 0);
    expect([treebank(args).status, size(file)]).toEqual([0, 200]);
  });
});
