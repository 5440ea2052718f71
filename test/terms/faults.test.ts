import { describe, expect, it } from 'vitest';
import { bankOf, EN_JA, JA_EN } from '../bank/banks.js';
import { drafts } from './termbases.js';

describe('faults against an English and Japanese termbase', async () => {
  const bank = await bankOf(
    drafts('glossary', [
      ['server', 'サーバー'],
      ['server', 'サーバ', 'forbidden'],
      ['folder', 'フォルダ'],
      ['folder', '書類入れ', 'admitted'],
      ['delete', '消す'],
      ['approve', '承認する'],
      ['order', '請求書'],
      ['purchase order', '発注書'],
      ['mouse', 'マウス'],
      ['e-mail', '電子メール'],
      ['back up', 'バックアップする'],
      ['Kyoto', '京都'],
      ['Windows', 'Windows', 'do-not-translate'],
    ]),
  );
  const faults = (source: string, target: string, direction = EN_JA) =>
    bank.termFaults(source, target, direction).map(({ kind, term }) => `${kind} ${term}`);

  it.each([
    ['The servers were deleted.', 'サーバーは消されました。'],
    ['Open the folder.', '書類入れを開く。'],
    ['She approved the purchase-orders.', '彼女は発注書を承認した。'],
    ['We ordered tea.', 'お茶を頼んだ。'],
    ['Close the windows.', '窓を閉めて。'],
  ])('finds none in %s', (source, target) => expect(faults(source, target)).toEqual([]));

  it.each([
    ['Restart the server.', 'サーバを再起動する。', 'forbidden server'],
    ['Two MICE', '二匹のネズミ', 'missing mouse'],
    ['She is deleting it.', '彼女は削除している。', 'missing delete'],
    ['Open _Folder', 'ディレクトリを開く(_F)', 'missing folder'],
    ['Send an email.', 'メールを送る。', 'missing e-mail'],
    ['He backed up the disk.', '彼はディスクを複製した。', 'missing back up'],
    ['Install Windows now.', 'ウィンドウズを入れる。', 'do-not-translate Windows'],
  ])('finds the one in %s', (source, target, fault) => expect(faults(source, target)).toEqual([fault]));

  it('works the other way, on whole words', () => {
    expect(faults('それを消しました。', 'I erased it.', JA_EN)).toEqual(['missing 消す']);
    expect(faults('それを消しました。', 'I deleted it.', JA_EN)).toEqual([]);
    expect(faults('東京都に住む。', 'I live in Tokyo.', JA_EN)).toEqual([]);
    expect(faults('サーバを止める。', 'Stop the server.', JA_EN)).toEqual([]);
  });
});

it('allows for endings and compounds in a language without a grammar', async () => {
  const rows: [string, string][] = [
    ['layer', 'Schicht'],
    ['book', 'Buch'],
    ['save', 'speichern'],
    ['red card', 'rote Karte'],
  ];
  const bank = await bankOf(drafts('glossary', rows, ['en', 'de']));
  const terms = (source: string, target: string, from = 'en', to = 'de') =>
    bank.termFaults(source, target, { from, to }).map(({ term }) => term);
  expect(terms('The books and red cards were saved.', 'Die Bücher und roten Karten wurden gespeichert.')).toEqual([]);
  expect(terms('Text layers', 'Textschichten')).toEqual([]);
  expect(terms('Text layers', 'Textebenen')).toEqual(['layer']);
  expect(terms('Alle Schichten', 'All levels', 'de', 'en')).toEqual(['Schicht']);
  expect(terms('Der Buchstabe', 'The letter', 'de', 'en')).toEqual([]);
});
