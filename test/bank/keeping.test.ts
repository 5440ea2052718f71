/** What a bank keeps, and what it gives up, through imports, corrections and removals. */
import { copyFileSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Store } from '../../src/store/store.js';
import { treebank } from '../treebank.js';
import { bankOf, EN_JA, exported, fileOf, JA_EN, open, pair, path, phrases, soundReply, tamper } from './banks.js';

const DOOR = ['Open the door.', 'ドアを開けて。'] as const;
const WINDOW = ['Close the window.', '窓を閉めて。'] as const;
const table = (name: string, ...rows) =>
  path(name, [['en', 'ja'], ...rows].map((row) => `${row.join('\t')}\n`).join(''));
const sources = (bank) => Array.from(bank.examples(), ({ source }) => source.text);

function inFolder<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const before = process.cwd();
  process.chdir(path(folder));
  return work().finally(() => process.chdir(before));
}

describe('removing a file', () => {
  it('spares its namesakes, which info tells apart', async () => {
    const bank = open();
    for (const folder of ['x', 'y', 'z']) mkdirSync(path(folder));
    for (const [folder, row] of [
      ['x', DOOR],
      ['y', WINDOW],
    ] as const) {
      table(`${folder}/tm.tsv`, row);
      await inFolder(folder, () => bank.import(['tm.tsv']));
    }
    expect(Object.keys(bank.info().files)).toEqual([
      expect.stringMatching(/x.tm\.tsv$/),
      expect.stringMatching(/y.tm\.tsv$/),
    ]);
    await inFolder('y', () => bank.remove([], { files: ['tm.tsv'] }));
    expect([sources(bank), bank.info().files]).toEqual([[DOOR[0]], { 'tm.tsv': 1 }]);
    table('z/tm.tsv', WINDOW);
    await expect(inFolder('z', () => bank.remove([], { files: ['tm.tsv'] }))).rejects.toThrow('its namesakes are');
  });

  it('finds it by its name after it has moved', async () => {
    const bank = open();
    mkdirSync(path('before'));
    table('before/tm.tsv', DOOR);
    await inFolder('before', () => bank.import(['tm.tsv']));
    renameSync(path('before'), path('after'));
    expect(await inFolder('after', () => bank.remove([], { files: ['tm.tsv'] }))).toBe(1);
  });

  it('leaves exactly what other files brought, or what was added by itself, even in a restored backup', async () => {
    const rows = [DOOR, WINDOW, ['Sit down.', '座って。']];
    const subset = fc.subarray(rows, { minLength: 1 });
    const stories = fc.asyncProperty(
      fc.array(subset, { minLength: 2, maxLength: 3 }),
      fc.subarray(rows, { maxLength: 1 }),
      async (lists, byHand) => {
        const first = open();
        const files = lists.map((list, index) => table(`list${index}.tsv`, ...list));
        for (const [en, ja] of byHand) await first.add(pair(en, ja));
        await first.import(files);
        const backup = path('backup.jsonl', exported(first));
        const bank = open();
        for (let round = 0; round < 2; round++) await bank.import([backup]);
        expect(exported(bank)).toBe(exported(first));
        await bank.remove([], { files: [files.at(-1)] });
        expect(new Set(sources(bank))).toEqual(new Set([...lists.slice(0, -1).flat(), ...byHand].map(([en]) => en)));
        expect(Object.keys(bank.info().files).sort()).toEqual(files.slice(0, -1));
        expect(exported(bank)).not.toContain(files.at(-1));
      },
    );
    await fc.assert(stories, { seed: 1, numRuns: 6 });
  });
});

describe('a correction', () => {
  const [text, old] = DOOR;
  const corrected = (ja: string, more = {}) => pair(text, ja, { correction: true, ...more });

  it('outlives the old memory and an old backup, and outranks a term', async () => {
    const bank = open();
    const memory = table('memory.tsv', DOOR, [text, '戸を開けて。']);
    await bank.import([memory]);
    await bank.add(corrected('戸を開けて。', { date: '2020-01-01' }));
    const backup = path('old.jsonl', exported(bank));
    await bank.add(corrected('扉を開けて。'));
    await bank.add(pair(text, '開扉', { kind: 'glossary' }));
    await bank.import([memory, backup]);
    const { translation, alternatives } = bank.transfer({ ...EN_JA, text, alternatives: 3 });
    expect([translation, ...alternatives.map((other) => other.translation)]).toEqual([
      '扉を開けて。',
      '戸を開けて。',
      '開扉',
      old,
    ]);
    await bank.add(corrected('戸を開けて。'));
    expect(bank.translate(text, EN_JA)).toBe('戸を開けて。');
  });

  it('comes from a file, and stops being one when that file is removed', async () => {
    const file = path('reviewed.bank');
    const [memory, reviewed] = [
      table('both.tsv', [text, '扉を開けて。'], DOOR),
      table('reviewed.tsv', [text, '扉を開けて。']),
    ];
    expect(treebank(['import', reviewed, '--as', 'corrections', '--bank', file]).stderr).toContain('1 correction');
    const bank = open(file);
    await bank.import([memory]);
    expect(bank.translate(text, EN_JA)).toBe('扉を開けて。');
    await bank.remove([], { files: [reviewed] });
    expect([bank.translate(text, EN_JA), sources(bank).length]).toEqual([old, 2]);
  });
});

describe.each([
  ['packed', true],
  ['in the overlay', false],
])('%s', (_, repack) => {
  it.each(['forbidden', 'admitted'])('a newer term that is %s does not replace the preferred one', async (status) => {
    const term = (ja: string, more = {}) => pair('folder', ja, { kind: 'glossary', ...more });
    const bank = await bankOf([...phrases(40), term('フォルダ', { status: 'preferred' })]);
    await bank.add(term('ディレクトリ', { status }));
    await bank.add(term('ディレクトリ'), { repack });
    for (const text of ['folder', 'I like the folder.']) expect(bank.translate(text, EN_JA)).toContain('フォルダ');
  });

  it('a forbidden term is not used even where nothing else is known', async () => {
    const bank = await bankOf(phrases(40));
    await bank.add(pair('folder', '書類挟み', { kind: 'glossary', status: 'forbidden' }), { repack });
    for (const text of ['folder', 'I like the folder.']) expect(bank.translate(text, EN_JA)).not.toContain('書類');
  });

  it('restored examples have their old places, in whichever order they come back', async () => {
    const rivals = ['ドアを開けて。', '戸を開けて。', '扉を開けて。'].map((ja, id) =>
      pair(DOOR[0], ja, { id: `r${id}`, metadata: { id } }),
    );
    const bank = await bankOf([...rivals, ...phrases(60)]);
    const before = exported(bank);
    const withdrawn = [await bank.withdraw('r0'), await bank.withdraw('r1')];
    for (const taken of withdrawn.toReversed()) await bank.restore(JSON.parse(JSON.stringify(taken)));
    if (repack) await bank.remove([], { repack });
    expect([bank.translate(DOOR[0], EN_JA), exported(bank)]).toEqual(['扉を開けて。', before]);
    await bank.restore(withdrawn[0]);
    expect(exported(bank)).toBe(before);
  });

  it('removed text is in none of the decoded tables, nor in the free pages', async () => {
    const secret = pair('The password is Zqxwvutsr.', 'パスワードは鸚鵡螺です。', {
      id: 'secret',
      file: 'Zqxwvutsr.tsv',
    });
    const bank = await bankOf(phrases(60));
    const reader = open(bank.file);
    await bank.importDrafts([secret], { repack });
    const holdsSecret = () => {
      const store = Store.open(bank.file);
      const database = new Sqlite(bank.file);
      const parts = database.prepare('SELECT data FROM derived ORDER BY part, chunk').pluck().all();
      const texts = Array.from(store.rows(), (row) => Buffer.from(JSON.stringify(row)));
      for (const connection of [database, store]) connection.close();
      const bytes = Buffer.concat([...parts, ...texts, readFileSync(bank.file)]);
      return (
        ['qxwvutsr', '鸚鵡'].flatMap((word) => ['utf8', 'utf16le'].filter((code) => bytes.includes(word, 0, code)))
          .length > 0
      );
    };
    expect(holdsSecret()).toBe(true);
    const { generation } = bank;
    const database = new Sqlite(bank.file);
    const compressed = database.prepare("SELECT document FROM examples WHERE id = 'secret'").pluck().get();
    database.close();
    reader.translate('I like tea.', EN_JA);
    await bank.remove(['secret']);
    expect([holdsSecret(), readFileSync(bank.file).includes(compressed), bank.generation]).toEqual([
      false,
      false,
      generation,
    ]);
    const fresh = open(bank.file);
    for (const [text, way] of [
      ['The password is good.', EN_JA],
      ['これはパスワードです。', JA_EN],
    ] as const)
      expect(soundReply(fresh, { ...way, text }).translation).toBe(reader.translate(text, way));
    expect(fresh.inspect((snapshot) => snapshot.isDamaged())).toBe(false);
  });
});

describe('a backup', () => {
  const backupOf = (file: string) => treebank(['export', '--bank', file]).stdout;
  const rows = 'en\tms\nHe likes the ball.\tDia suka bola itu.\n';

  it('holds the thesaurus, and markers or a model, and comes back the same', async () => {
    const words = ['Dia PRON 2 nsubj', 'suka VERB 0 root', 'bola NOUN 2 obj'].map((word) => word.split(' '));
    const tree = words.map(
      ([form, upos, head, deprel], at) => `${at + 1}\t${form}\t${form}\t${upos}\t_\t_\t${head}\t${deprel}\t_\t_\n`,
    );
    treebank(['train', path('ms.conllu', `${tree.join('')}\n`.repeat(20)), '--lang', 'ms', '-o', path('ms.model')]);
    for (const [name, analysis] of Object.entries({
      markers: { markers: { itu: 'DET' } },
      model: { model: readFileSync(path('ms.model')) },
    })) {
      const bank = open();
      await bank.import([path('ms.tsv', rows)], { analyses: { ms: analysis } });
      await bank.import([path('words.tsv', 'ms\tbola\tthing/toy\n')], { as: 'thesaurus' });
      const backup = backupOf(bank.file);
      expect(backup).toContain('{"kind":"thesaurus","lang":"ms","lemma":"bola","path":"thing/toy"}\n');
      const copy = open();
      await copy.import([path('ms.jsonl', backup)]);
      expect([backupOf(copy.file), copy.info().parsers.ms]).toEqual([backup, `your ${name}`]);
    }
  });

  it("does not replace the bank's own markers, and is refused whole if a line is bad", async () => {
    const bank = open();
    await bank.import([path('ms.tsv', rows)], { analyses: { ms: { markers: { itu: 'DET' } } } });
    const before = backupOf(bank.file);
    const importing = (...lines) =>
      bank.import([path('lines.jsonl', lines.map((line) => JSON.stringify({ lang: 'ms', ...line })).join('\n'))]);
    expect((await importing({ kind: 'markers', markers: { dia: 'PRON' } })).notes.join()).toContain('keeps its own');
    const word = { kind: 'thesaurus', lemma: 'bola', path: 'toy' };
    await expect(importing(word, { kind: 'thesaurus', lemma: 'bola' })).rejects.toThrow(/line 2.*path/);
    await expect(importing(word, { kind: 'model', part: 1, data: '' })).rejects.toThrow('lacks its part 0');
    expect(backupOf(bank.file)).toBe(before);
  });
});

describe.each([1, 2])('a bank of format %i', (version) => {
  const EXPORT = readFileSync(`fixtures/banks/version-${version}.jsonl`, 'utf8');
  let copies = 0;
  function copy() {
    const file = path(`old-${version}-${copies++}.bank`);
    copyFileSync(`fixtures/banks/version-${version}.bank`, file);
    return file;
  }

  it('opens whole, and is not changed by reading or by a refused write', async () => {
    const file = copy();
    const bank = open(file);
    expect(bank.info()).toMatchObject({
      formatVersion: version,
      counts: { example: 4, dictionary: 1, glossary: 1, pattern: 0, thesaurus: 1 },
    });
    expect(bank.translate('Open', { ...EN_JA, context: 'sign' })).toBe('営業中');
    expect(soundReply(bank, { ...EN_JA, text: 'I like milk.' }).translation).toContain('牛乳');
    expect(readFileSync(file).equals(readFileSync(`fixtures/banks/version-${version}.bank`))).toBe(true);
    await bank.prepareToWrite();
    await expect(bank.remove(['nobody'])).rejects.toThrow('no example');
    expect([exported(bank), bank.info().formatVersion]).toEqual([EXPORT, version]);
  });

  it('keeps all through its first write, under an open reader', async () => {
    const file = copy();
    const reader = open(file, { readOnly: true });
    const { files, counts } = reader.info();
    const details = () =>
      Array.from(reader.examples(), ({ source, target, units: _, ...rest }) => [source.text, target.text, rest]);
    const before = details();
    const { id } = await open(file).add(pair(...DOOR));
    expect([reader.translate(DOOR[0], EN_JA), reader.info().formatVersion]).toEqual([DOOR[1], 2]);
    await open(file).remove([id]);
    expect([details(), reader.info().files, reader.info().counts]).toEqual([before, files, counts]);
    expect(await open(file).remove([], { files: ['drinks.tsv'] })).toBe(files['drinks.tsv']);
  });

  it('takes a write although an example is damaged, which can then be removed', async () => {
    const file = copy();
    const { id } = JSON.parse(EXPORT.split('\n')[0]);
    tamper(file, `UPDATE examples SET document = '{' WHERE id = '${id}'`);
    expect(await open(file).remove([id])).toBe(1);
    expect(sources(open(file))).toHaveLength(5);
  });
});

it('stores examples in a quarter of the room that their JSON takes', async () => {
  const file = await fileOf(phrases(60));
  const database = new Sqlite(file);
  const stored = database.prepare('SELECT sum(length(document)) FROM examples').pluck().get();
  database.close();
  expect(stored).toBeLessThan(Buffer.byteLength(exported(open(file))) / 4);
});
