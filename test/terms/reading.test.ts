import { describe, expect, it } from 'vitest';
import { read } from '../formats/files.js';

const rows = async (files, options = {}) =>
  (await read(files, options)).drafts.map(({ source, target, status }) =>
    [source.text, target.text, status].filter(Boolean).join(' | '),
  );

const tbx2 = (body) =>
  `<?xml version="1.0"?>\n<!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">\n<martif type="TBX" xml:lang="en"><text><body>\n${body}</body></text></martif>`;
const tig = (term, status = '') =>
  `<tig><term>${term}</term>${status && `<termNote type="administrativeStatus">${status}</termNote>`}</tig>`;
const entry = (en, ja) =>
  `<termEntry><langSet xml:lang="en-US">${en}</langSet><langSet xml:lang="ja">${ja}</langSet></termEntry>\n`;

describe('TBX', () => {
  it('pairs each synonym with the best term of the other language, the best pair last', async () => {
    const file = tbx2(
      entry(
        tig('log on', 'deprecatedTerm-admn-sts') + tig('sign in'),
        tig('ログイン', 'admittedTerm-admn-sts') +
          '<ntig><termGrp><term>サインイン</term><termNote type="normativeAuthorization">preferredTerm</termNote></termGrp></ntig>',
      ),
    );
    expect(await rows({ 'a.tbx': file }, { langs: undefined })).toEqual([
      'log on | サインイン | forbidden',
      'sign in | ログイン | admitted',
      'sign in | サインイン | preferred',
    ]);
  });

  it('reads version 3, with categories as elements, and a term that needs no translation', async () => {
    const file = `<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min" style="dct" xml:lang="en"><text><body>
      <conceptEntry id="1"><langSec xml:lang="de"><termSec><term>Ordner</term></termSec></langSec>
        <langSec xml:lang="en"><termSec><term>folder</term></termSec></langSec>
        <langSec xml:lang="ja"><termSec><term>書類入れ</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
          <termSec><term><hi>フォルダ</hi></term></termSec></langSec></conceptEntry>
      <conceptEntry id="2"><langSec xml:lang="en"><termSec><term>Acme</term><termNote type="translationNote">no</termNote></termSec></langSec></conceptEntry>
      </body></text></tbx>`;
    expect(await rows({ 'a.tbx': file })).toEqual([
      'folder | 書類入れ | forbidden',
      'folder | フォルダ',
      'Acme | Acme | do-not-translate',
    ]);
  });

  it('refuses a status that it does not know, with its line', async () => {
    await expect(rows({ 'a.tbx': tbx2(entry(tig('a'), tig('あ', 'shunned'))) })).rejects.toThrow(
      /a\.tbx.*4.*"shunned"/,
    );
  });
});

describe("a glossary's cells", () => {
  it.each([
    ['route\t経路、ルート', ['route | ルート', 'route | 経路']],
    ['route; path\t経路', ['path | 経路', 'route | 経路']],
    ['ledger (n.)\t台帳（GLと略す、会計）', ['ledger | 台帳']],
    ['review\t～を見直す／～を審査する', ['review | 審査する', 'review | 見直す']],
    ['server\tサーバ（禁止） / サーバー', ['server | サーバ | forbidden', 'server | サーバー']],
    ['input/output\t入力/出力', ['input/output | 入力/出力']],
    ['"purchase\norder"\t"発注書\n注文書"', ['purchase order | 注文書', 'purchase order | 発注書']],
    ['Acme, Inc.\tアクメ社', ['Acme, Inc. | アクメ社']],
    ['Yes, delete\tはい、削除', ['Yes, delete | はい、削除']],
    ['Save (%s)\t保存 (%s)', ['Save (%s) | 保存 (%s)']],
  ])('%s', async (row, expected) => {
    expect(await rows({ 'a.tsv': `en\tja\n${row}\n` }, { kind: 'glossary' })).toEqual(expected);
  });

  it('may list forbidden translations in a column', async () => {
    const file = 'en,ja,Forbidden\nfolder,フォルダ,"ディレクトリ; 書類入れ"\nfile,ファイル,no\n';
    expect(await rows({ 'a.csv': file }, { kind: 'glossary' })).toEqual([
      'folder | 書類入れ | forbidden',
      'folder | ディレクトリ | forbidden',
      'folder | フォルダ',
      'file | ファイル',
    ]);
  });
});
