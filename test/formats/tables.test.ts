import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readThesaurus } from '../../src/formats/read.js';
import { read, save } from './files.js';

const PAIRS = [
  ['It rains.', '雨だ。'],
  ['It snows.', '雪だ。'],
];
const TSV = 'It rains.\t雨だ。\nIt snows.\t雪だ。\n';

test.each([
  ['no header', TSV],
  ['CRLF and no last line end', TSV.trim().replaceAll('\n', '\r\n')],
  ['carriage returns alone', TSV.replaceAll('\n', '\r')],
  ['UTF-16', iconv.encode(TSV, 'utf-16le', { addBOM: true })],
  ['a title and names', 'Weather phrases\n\nNo.;日本語;ENGLISH (UK)\n1;雨だ。;It rains.\n2;雪だ。;It snows.\n'],
  ['roles for a header', 'key,Source,Target\nrain,It rains.,雨だ。\nsnow, "It snows." ,雪だ。\n'],
  ["Excel's separator line", 'sep=;\nen_US;ja_JP\nIt rains.;雨だ。\nIt snows.;雪だ。\n'],
  ["Tatoeba's pairs", '1\tIt rains.\t7\t雨だ。\n2\tIt snows.\t8\t雪だ。\n'],
  ["Tatoeba's flash cards", TSV.replaceAll('\n', '\tCC-BY 2.0 (France) Attribution: tatoeba.org\n')],
  ['bars', TSV.replaceAll('\t', ' ||| ')],
])('a table with %s', async (_, content) => {
  expect((await read({ 'a.txt': content })).pairs).toEqual(PAIRS);
});

test('a header gives the languages, and a row its context and line', async () => {
  const { drafts, skipped } = await read(
    { 'a.csv': 'ja,en,context\n"あ\nい",A,\n,B,\n開く,Open,menu\n' },
    { langs: undefined },
  );
  expect(drafts[1]).toMatchObject({ source: { lang: 'ja', text: '開く' }, context: 'menu', line: 5, kind: 'example' });
  expect(skipped).toEqual({ 'no translation': 1 });
});

describe('quotes in TSV', () => {
  test("are a spreadsheet's when they wrap a whole cell", async () => {
    const { pairs } = await read({ 'a.tsv': '"Say ""ah"""\t"あ\nー"\n"Yes"\tはい\n' });
    expect(pairs).toEqual([
      ['Say "ah"', 'あ\nー'],
      ['Yes', 'はい'],
    ]);
  });

  test('hold a line break even where other cells have bare quotes, as in a pasted selection', async () => {
    const { pairs } = await read({ 'a.tsv': 'A 12" pizza\tピザ\n"Go\nnow"\t行け\n' });
    expect(pairs.map(([source]) => source)).toEqual(['A 12" pizza', 'Go\nnow']);
  });

  test('are text in a corpus whose first bare quote comes late', async () => {
    const { pairs } = await read({ 'a.tsv': `"Yes."\t「はい」\n${TSV.repeat(3000)}Say "ah"\tあー\n` });
    expect(pairs[0][0]).toBe('"Yes."');
  });

  test('are text in a corpus, even if one line opens and another closes them', async () => {
    const pairs = [
      ['"Go.', '「行け。'],
      ['Now."', '今だ」'],
      ['"Yes."', '「はい」'],
      ['"No," I said.', '断った。'],
      ['"Why', 'なぜ'],
    ];
    expect((await read({ 'a.tsv': pairs.map((pair) => pair.join('\t')).join('\n') })).pairs).toEqual(pairs);
  });
});

describe('columns in the wrong order', () => {
  const GERMAN = 'Der Hund ist da.\tThe dog is here.\nIch bin müde.\tI am tired.\nDas ist gut.\tThat is good.\n';
  const langs = ['en', 'de'];

  test('are put right by script, with a note', async () => {
    const { pairs, notes } = await read({ 'a.tsv': '雨だ。\tIt rains.\nIt snows.\t雪だ。\n' });
    expect(pairs).toEqual(PAIRS);
    expect(notes).toMatch(/swapped the sides of 1 pair/);
  });

  test('are put right by closed-class words when these leave no doubt', async () => {
    expect((await read({ 'a.tsv': GERMAN }, { langs })).pairs[1]).toEqual(['I am tired.', 'Ich bin müde.']);
  });

  test('are refused when it is only likely', async () => {
    await expect(read({ 'a.tsv': GERMAN.split('\n')[0] }, { langs })).rejects.toThrow(/order de,en/);
  });

  test('get a note when nothing tells', async () => {
    expect((await read({ 'a.tsv': 'dog\tHund' }, { langs })).notes).toMatch(/the first was taken as en/);
  });

  test('are refused when they are in another language', async () => {
    await expect(read({ 'a.tsv': GERMAN.repeat(4) })).rejects.toThrow(/does not look like/);
  });
});

describe('a date column', () => {
  const dates = async (...cells) => {
    const rows = cells.map((cell) => `Rain;Regen;${cell}\n`).join('');
    return (await read({ 'a.csv': `en;de;Last modified\n${rows}` }, { langs: undefined })).drafts.map(
      ({ date }) => date,
    );
  };

  test.each([
    ...[
      '2024/3/25',
      '2024.03.25',
      '2024年3月25日',
      '２０２４／３／２５',
      '20240325',
      '25.03.2024',
      '25/3/24',
      '3/25/2024',
      '25-Mar-24',
      'Monday, March 25th, 2024',
      '25. März 2024',
      '45376',
    ].map((cell) => [cell, '2024-03-25']),
    ['2024-03-25 9:05', '2024-03-25T09:05:00'],
    ['3/25/2024 12:05:07 AM', '2024-03-25T00:05:07'],
    ['2024-03-25 21:05+0900', '2024-03-25T21:05:00+09:00'],
    ['20240325T210500Z', '2024-03-25T21:05:00Z'],
    ['n/a', undefined],
  ])('may say %s', async (cell, date) => {
    expect(await dates(cell)).toEqual([date]);
  });

  test('shows by any of its rows whether the day comes first', async () => {
    expect(await dates('1/2/2024', '13/2/2024')).toEqual(['2024-02-01', '2024-02-13']);
    expect(await dates('1/2/2024', '2/13/2024')).toEqual(['2024-01-02', '2024-02-13']);
  });

  test('is refused where it is unclear', async () => {
    await expect(dates('5/5/2024', '1/2/2024')).rejects.toThrow(/line 3: "1\/2\/2024" may be 2024-02-01 or 2024-01-02/);
    await expect(dates('2024/2/30')).rejects.toThrow(/line 2: "2024\/2\/30" is not a date/);
  });
});

test.each([
  ['kana under a header', 'expression,reading,meaning\n海,うみ,sea\n空,そら,sky\n'],
  ['kana under a title and a header', 'My deck,,\nexpression,reading,meaning\n海,うみ,sea\n空,そら,sky\n'],
  ['kana first', 'うみ,海,sea\nそら,空,sky\n'],
  ['romaji', '海,umi,sea\n空,sora,sky\n'],
  ['romaji and one language named', 'Japanese,Romaji,Meaning\n海,umi,sea\n空,sora,sky\n'],
])('a deck with a column of readings in %s gives the words and their meanings', async (_, content) => {
  expect((await read({ 'a.csv': content })).pairs).toEqual([
    ['sea', '海'],
    ['sky', '空'],
  ]);
});

describe("a term's status", () => {
  const statuses = async (content, kind = 'glossary') =>
    (await read({ 'a.csv': content }, { kind })).drafts.map(({ status }) => status);

  test.each([
    'en,ja,Status\nkey,鍵,\nkey,キー,Do not use\n',
    'en,status,ja,status\nkey,deprecated,鍵,\nkey,preferred,キー,deprecatedTerm-admn-sts\n',
    'en,ja,forbidden\nkey,鍵,FALSE\nkey,キー,TRUE\n',
    'key,鍵,\nkey,キー,禁止\n',
  ])('is read, and keeps a pair out of the examples (%#)', async (content) => {
    expect(await statuses(content)).toEqual([undefined, 'forbidden']);
    expect(await statuses(content, 'example')).toEqual([undefined]);
  });

  test('may say that it has no translation', async () => {
    const { pairs } = await read({ 'a.csv': 'en,ja,status\nTreegraft,,DNT\n' }, { kind: 'glossary' });
    expect(pairs).toEqual([['Treegraft', 'Treegraft']]);
  });

  test('is refused when it is unknown', async () => {
    await expect(statuses('en,ja,status\nkey,キー,nope\n')).rejects.toThrow(/line 2: the status "nope"/);
  });
});

test('titles are a pair when they are in the two languages', async () => {
  expect((await read({ 'a.csv': 'word,単語\nsea,海\n' })).pairs).toHaveLength(2);
});

test('legacy encodings are decoded exactly', async () => {
  const japanese = await read({ 'a.csv': iconv.encode('Table 1,①表\n', 'cp932') }, { encoding: 'cp932' });
  expect(japanese.pairs).toEqual([['Table 1', '①表']]);
  const options = { encoding: 'windows-1252', langs: ['en', 'fr'] };
  expect((await read({ 'a.tsv': Buffer.from('\x93a\x94\t5 \x80', 'latin1') }, options)).pairs).toEqual([
    ['“a”', '5 €'],
  ]);
});

test('a segment that is too long is skipped', async () => {
  const { pairs, skipped } = await read({ 'a.tsv': `${TSV}${'a'.repeat(10_001)}\tあ\n` });
  expect([pairs, skipped]).toEqual([PAIRS, { 'longer than 10000 characters': 1 }]);
});

test.each([
  ['a bad byte far in', Buffer.concat([Buffer.from(TSV.repeat(3000)), Buffer.of(0xff)]), /line 6001: .*--encoding/],
  ['a quote that never closes', 'en,ja\nA,あ\n"B,い\nC,う\n', /line 3: a quote/],
  ['a quote that swallows a row', 'en,ja\n"B,い\n"C, D",う\n', /line 2: .*quote/],
  ['an unquoted comma', 'en,ja\nA,あ\nYes, sir,はい\n', /line 3: .*3 cells/],
  ['other languages', 'English,German\nA,B\n', /wanted are en and ja, but this has en, de/],
  ['one column with a thousands separator', 'It costs 1,200 yen.\nWe have 3,000.\n', /two columns/],
  ['one column with commas', 'Yes, I do.\nNo, thank you.\n', /two columns/],
  ['words and their readings alone', '海,うみ\n空,そら\n', /cannot tell which columns/],
  ['no translations', 'en,ja\nA,\n', /no translations found \(no translation: 1\)/],
  ['a workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /save it as CSV/],
  ['an endless line', `${TSV}${'a'.repeat(10_100_000)}`, /line 3: the line is longer/],
])('%s is refused', async (_, content, message) => {
  await expect(read({ 'a.csv': content })).rejects.toThrow(message);
});

test('languages come from the first file that says them, or must be given', async () => {
  const { drafts } = await read({ 'a.tsv': TSV, 'b.tsv': 'ja\ten\n風\twind' }, { langs: undefined });
  expect(drafts.map((draft) => draft.source.text)).toEqual(['雨だ。', '雪だ。', '風']);
  await expect(read({ 'a.tsv': TSV }, { langs: undefined })).rejects.toThrow(/--langs/);
});

test('a thesaurus has a language, a lemma and a path in each row', async () => {
  const entries = await readThesaurus([save('t.tsv', 'language\tlemma\tclass\nEN\tleek\t/food / vegetable\n')]);
  expect(entries).toEqual([{ lang: 'en', lemma: 'leek', path: 'food/vegetable' }]);
  await expect(readThesaurus([save('t.tsv', 'en\tleek\n')])).rejects.toThrow(/line 1: a row needs/);
});
