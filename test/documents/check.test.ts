import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { carriedFaults } from '../../src/documents/check/carried.js';
import { checkFile } from '../../src/index.js';
import { bankOf, pair } from '../bank/banks.js';
import { save } from '../formats/files.js';
import { treebank } from '../treebank.js';

const po = (entries: string, lang = 'ja') =>
  `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: ${lang}\\n"\n\n${entries}\n`;
const entry = (source: string, target: string) => `msgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(target)}\n`;
const kindsIn = async (content: string, options = {}) =>
  (await checkFile(save('done', content), options)).faults.map(({ kind }) => kind);

test.each([
  ['%s has %d', '%2$d %1$s', ''],
  ['%s has %d', '%d %s', 'placeholder: %d %s does not take the arguments of %s %d in their order'],
  ['Failed: %m', '失敗', 'placeholder: the translation lacks %m'],
  ['{} of {}', '{1}の{0}', ''],
  ['{} of {}', '{1}の{}', 'placeholder: the translation lacks {0} and adds {}'],
  ['Hi {name}', '{nom}', 'placeholder: the translation lacks {name} and adds {nom}'],
  ['<a title="Go">a</a> &amp; b', '<a title="行く">a</a>とb', ''],
  ['<b><i>a</i></b>', '<b><i>a</b></i>', 'tag: the tags do not nest: <b> <i> </b> </i>'],
  ['See /usr/share or Fig. 3', '図3か/usr/shareを参照', ''],
  ['Use --force', '--forzaを使う', 'literal: the translation lacks --force and adds --forza'],
  ['_Cancel', 'ab_brechen', ''],
  ['&Save', '保存(&S)', ''],
  ['_Save', '保存', 'accelerator: the translation lacks the accelerator of _Save'],
  ['Save', '保存(_S)', 'accelerator: the translation adds (_S)'],
  ['{n, plural, one {# cat} other {# cats}}', '{n, plural, other {猫#匹}}', ''],
  ['{n, plural, other {# by {who}}}', "{n, plural, other {# d'{who}'}}", 'placeholder: the translation lacks {who}'],
  [
    '{n, plural, other {# cats}}',
    '{n, 複数, other {猫#匹}}',
    'placeholder: the translation is not a valid ICU message',
  ],
])('%s is carried into %s', (source, target, expected) => {
  expect(
    carriedFaults(source, target)
      .map(({ kind, message }) => `${kind}: ${message}`)
      .join(),
  ).toBe(expected);
});

test.each([
  ['It weighs 1,500.5 kg.', 'de', 'Es wiegt 1.500,5 kg.', []],
  ['It costs 3 billion yen.', 'ja', '30億円かかります。', []],
  ['We closed on May 12, 2020.', 'ja', '２０２０年５月１２日に閉店しました。', []],
  ['I have three cats.', 'ja', '猫を3匹飼っています。', []],
  ['Come at 7 pm.', 'ja', '19時に来てください。', []],
  ['I have three cats.', 'ja', '猫を4匹飼っています。', ['number']],
  ['Wait 30 seconds.', 'ja', '300秒待ってください。', ['number']],
  ['The name is not valid.', 'ja', '名前が無効です。', []],
  ['You must go.', 'ja', '行かなければなりません。', []],
  ['Don’t delete invalid files.', 'ja', '無効なファイルを削除してください。', ['negation']],
  ['Open the file.', 'fr', "N'ouvrez pas le fichier.", ['negation']],
  ['Do not open it.', 'sw', 'Usiifungue.', []],
  ['Close the window. Then start the program again.', 'ja', 'ウィンドウを閉じます。', ['omission']],
  ['Please close the window.', 'ja', 'Please close the window.', ['omission']],
  ['OK', 'ja', 'OK', []],
  ['Open', 'ja', '', ['omission']],
])('%s into %s as %s has the faults %j', async (source, lang, target, kinds) => {
  expect(await kindsIn(po(entry(source, target), lang))).toEqual(kinds);
});

describe('a file', () => {
  test('in one language is refused, with what to do', async () => {
    await expect(checkFile(save('ja.md', '# 題\n'))).rejects.toThrow('pair it with its source by "treebank align"');
  });

  test('from align has its doubtful pairs checked', async () => {
    const rows = 'en\tja\tstatus\nOpen it.\t開けます。\t\nWait 30 minutes.\t40分待ちます。\tdoubtful\n';
    expect(await kindsIn(rows)).toContain('number');
  });

  test('in PO is held to its flags, and its drafts and plurals are checked', async () => {
    const plural = (one: string, many: string) =>
      `#, fuzzy, c-format, max-length:9\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] "${one}"\nmsgstr[1] "${many}"`;
    expect(await kindsIn(po(plural('Datei', '%d Daten'), 'de'))).toEqual([]);
    expect(await kindsIn(po(plural('Datei', 'viele Dateien'), 'de'))).toEqual(['placeholder', 'length']);
  });

  test('in XLIFF is held to its codes and limits, and to one translation of a source', async () => {
    const unit = (attributes: string, source: string, target: string) =>
      `<trans-unit id="1" ${attributes}><source>${source}</source><target>${target}</target></trans-unit>`;
    const units = [
      unit('resname="a" maxwidth="2" size-unit="char"', '<g id="1">Open</g>', '<g id="1">開く</g>'),
      unit('resname="b" maxwidth="2" size-unit="char"', '<g id="1">Open</g>', '開ける'),
      unit('translate="no"', 'Open', ''),
    ];
    const xliff = `<xliff version="1.2"><file source-language="en" target-language="ja">${units.join('')}</file></xliff>`;
    expect(await kindsIn(xliff)).toEqual(['tag', 'length', 'inconsistency']);
  });

  test('is read only once, as a pipe or a signed address must be', async () => {
    const answers = ['Wait 30 minutes.\t40分待ちます。\n'];
    const server = createServer((_, response) => response.end(answers.pop())).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/m.tsv`;
    const bank = await bankOf([pair('cat', '猫')]);
    expect((await checkFile(address, { bank })).faults).toMatchObject([{ kind: 'number', line: 1 }]);
  });

  test('that is a memory takes its languages and terms from a bank', async () => {
    const bank = await bankOf([{ ...pair('folder', 'フォルダー'), kind: 'glossary' }]);
    const memory = 'Open the folders.\tフォルダーを開く。\nClose the folder.\tディレクトリを閉じる。\n';
    expect((await checkFile(save('m.tsv', memory), { bank })).faults).toMatchObject([{ kind: 'term', line: 2 }]);
  });
});

test('the command lists faults, and says by its status whether there are any', () => {
  const file = save('ja.po', po(entry('Page %d', 'ページ')));
  const { status, lines } = treebank(['check', file, '--json']);
  expect([status, ...lines.map((line) => JSON.parse(line))]).toEqual([
    1,
    { kind: 'placeholder', source: 'Page %d', target: 'ページ', message: 'the translation lacks %d', line: 4 },
  ]);
  expect(treebank(['check', file, '--ignore', 'placeholder'])).toMatchObject({ status: 0, stdout: '' });
});
