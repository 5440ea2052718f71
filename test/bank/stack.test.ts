import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { query } from '../../src/curation/query.js';
import { search } from '../../src/curation/search.js';
import type { Draft } from '../../src/tree/example.js';
import { flipDraft } from '../../src/tree/facing.js';
import { servers } from '../server/serving.js';
import { treebank } from '../treebank.js';
import { EN_JA, fileOf, JA_EN, LINES, open, pair, path, soundReply } from './banks.js';

const THINGS = { brush: 'ブラシ', layer: 'レイヤー', file: 'ファイル', image: '画像', folder: 'フォルダ' };
const DEEDS = { Delete: '削除', Copy: 'コピー', Select: '選択', Save: '保存' };
const GENERAL = Object.entries(THINGS).flatMap(([thing, 物]) =>
  Object.entries(DEEDS).map(([deed, 行い]) => pair(`${deed} the ${thing}`, `${物}を${行い}します`)),
);
const CLIENT = [
  pair('Print the invoice', '請求書を印刷します'),
  pair('Print the image', 'イメージを印刷します'),
  pair('Send the image', 'イメージを送信します'),
  pair('Send the invoice', '請求書を送信します'),
];

const stackOf = (...files: string[]) => open(files, {});
const named = async (name: string, drafts: Draft[]) => {
  renameSync(await fileOf(drafts), path(name));
  return path(name);
};

let [client, general, words] = ['', '', ''];
let stack: Bank;
beforeAll(async () => {
  client = await named('client.bank', CLIENT);
  // This one has its languages the other way round.
  general = await named('general.bank', GENERAL.map(flipDraft));
  words = await named('words.bank', [pair('giraffe', 'キリン', { kind: 'dictionary' })]);
  stack = stackOf(client, general, words);
});

describe('a stack', () => {
  it('makes one sentence of the words of several banks, and names the bank of each', () => {
    const banksOf = (text: string) => {
      const { translation, target, grafts, matches } = soundReply(stack, { ...EN_JA, text });
      expect([...grafts, ...matches].every(({ bank }) => bank)).toBe(true);
      const nouns = target.nodes.filter(({ upos }) => ['NOUN', 'PROPN', 'VERB'].includes(upos));
      return [translation, ...new Set(nouns.map(({ origin }) => origin.bank))];
    };
    expect(banksOf('Delete the invoice')).toEqual(['請求書を削除します', 'client.bank', 'general.bank']);
    expect(banksOf('Print the giraffe')).toEqual(['キリンを印刷します', 'words.bank', 'client.bank']);
    expect(stack.translate('請求書を削除します', JA_EN)).toBe('Delete the invoice');
  });

  it("puts the higher bank's term into a lower bank's stored sentence, and leaves the others whole", () => {
    const mended = soundReply(stack, { ...EN_JA, text: 'Delete the image' });
    expect(mended.translation).toBe('イメージを削除します');
    expect(mended.confidence).toBeLessThan(1);
    expect(soundReply(stack, { ...EN_JA, text: 'Delete the file' })).toMatchObject({
      translation: 'ファイルを削除します',
      confidence: 1,
    });
    expect(stackOf(general, client).translate('Print the image', EN_JA)).toBe('画像を印刷します');
  });

  it('obeys the glossary of any bank, and of two the higher', async () => {
    const [upper, lower] = await Promise.all(
      ['伝票', '勘定書'].map((term) => fileOf([pair('invoice', term, { kind: 'glossary' })])),
    );
    const translated = (...files: string[]) => stackOf(...files).translate('Delete the invoice', EN_JA);
    expect(translated(client, general, lower)).toBe('勘定書を削除します');
    expect(translated(upper, client, general, lower)).toBe('伝票を削除します');
    const faults = stackOf(upper, lower).termFaults('Delete the invoice', '伝票を削除します', EN_JA);
    expect(faults).toEqual([]);
  });

  it("writes in the top bank's register, with the starter bank's words", async () => {
    const plain = await fileOf([pair('I sent the invoice.', '私は請求書を送った。')]);
    expect(stackOf(plain, 'starter').translate('She bought an invoice.', EN_JA)).toBe('彼女は請求書を買った。');
  });

  it('keeps every promise of a reply, whichever bank hosts the search', () => {
    const both = stackOf(client, general, 'starter');
    const clauses = [
      ...LINES.map((line) => line.split('\t')),
      ...[...CLIENT, ...GENERAL].map(({ source, target }) => [source.text, target.text]),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...clauses), fc.constantFrom(...clauses), fc.nat(1), (first, second, side) => {
        const text = [first[side].replace(/[.。]$/, ''), second[side]].join(side ? '、' : ', ');
        soundReply(both, { ...(side ? JA_EN : EN_JA), text });
      }),
      { seed: 3, numRuns: 15 },
    );
  });

  it('tells apart examples of two banks that have one id', async () => {
    mkdirSync(path('old'));
    const upper = await named('twin.bank', [pair('Good morning', 'おはよう', { id: '1' })]);
    const lower = await named('old/twin.bank', [pair('Good night', 'おやすみ', { id: '1' })]);
    const twins = stackOf(upper, lower);
    const [{ example }] = soundReply(twins, { ...EN_JA, text: 'Good night' }).grafts;
    expect(example).toBe('old/twin.bank:1');
    expect([twins.get('1'), twins.get(example)].map((found) => found.source.text)).toEqual([
      'Good morning',
      'Good night',
    ]);
    expect(twins.translate('Good night', { ...EN_JA, exclude: [example] })).not.toContain('おやすみ');
  });

  it('is searched and queried bank by bank', () => {
    const { total, results } = search(stack, { text: 'image', offset: 1, limit: 2 });
    expect(total).toBe(6);
    expect(results.map(({ bank, example, side, hits }) => [bank, example[side].nodes[hits[0]].form])).toEqual([
      ['client.bank', 'image'],
      ['general.bank', 'image'],
    ]);
    const found = query(stack, 'N [lemma=image]').results;
    expect(found.map(({ example, words: { N } }) => example[N.side].nodes[N.position].form)).toEqual(
      Array(6).fill('image'),
    );
  });

  it('changes only its first bank, and sees changes to any', async () => {
    const lower = await fileOf(GENERAL);
    const own = open([path('new.bank'), lower], { create: true });
    const before = readFileSync(lower);
    await own.importDrafts(CLIENT, { threads: 1 });
    const [{ example, bank }] = own.transfer({ ...EN_JA, text: 'Save the file' }).grafts;
    await expect(own.remove([example])).rejects.toThrow(`is in ${bank}`);
    expect([[...own.examples()].length, readFileSync(lower).equals(before)]).toEqual([CLIENT.length, true]);
    await stackOf(lower).add(pair('Save the palette', 'パレットを保存します'));
    expect(own.translate('Print the palette', EN_JA)).toBe('パレットを印刷します');
  });

  it('refuses other languages, a bank that is given twice, and one that is missing', async () => {
    const german = await fileOf([{ source: { lang: 'en', text: 'Yes' }, target: { lang: 'de', text: 'Ja' } }]);
    expect(() => stackOf(client, german)).toThrow('it translates between en and de');
    await expect(open([path('none.bank'), german], { create: true }).importDrafts(CLIENT)).rejects.toThrow('en and de');
    expect(() => stackOf(client, general, client)).toThrow('twice');
    expect(() => stackOf(client, path('lost.bank'))).toThrow('lost.bank');
  });

  it('is taken by the command, which exports only its first bank', () => {
    const banks = [client, general].flatMap((file) => ['--bank', file]);
    expect(treebank(['translate', '--from', 'en', ...banks], 'Copy the invoice\n').stdout).toBe(
      '請求書をコピーします\n',
    );
    expect(
      treebank(['export', ...banks])
        .stdout.trim()
        .split('\n'),
    ).toHaveLength(CLIENT.length);
  });

  const start = servers();
  it("is served, and a correction of a lower bank's example goes to the first", async () => {
    const { call } = await start({ bank: [await fileOf(CLIENT), general] });
    expect((await call('GET /info')).body.below).toMatchObject([{ name: 'general.bank', counts: { example: 20 } }]);
    const ask = async (text: string) => (await call('POST /transfer', { ...EN_JA, text })).body;
    const [{ example: original }] = (await ask('Save the folder')).grafts;
    expect((await call(`DELETE /examples/${original}`)).body.error.code).toBe('read_only');
    const draft = pair('Save the folder', '書類入れを保存します');
    expect((await call('POST /workbench/save', { draft, original, replaces: true })).body.isInUse).toBe(true);
    expect((await ask('Print the folder')).translation).toBe('書類入れを印刷します');
    expect((await call(`GET /examples/${original}`)).status).toBe(200);
  });
});
