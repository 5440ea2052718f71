import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.js';
import { conllu, fixture, read, save } from './files.js';

const EDICT = `\u3000？？？ /EDICT sample/
走る [はしる] /(v5r,vi) (1) to run/to dash (e.g. for a bus)/(v5r,vi) (2) to travel/to flee/(P)/
猫(P);ネコ [ねこ] /(n) {zool} cat (Felis (domestic))/EntL1/
`;
const JSONL = `${JSON.stringify({ source: { lang: 'ja-JP', text: '猫' }, target: { lang: 'en', text: ' cat ' }, context: 'pet' })}\n`;

describe('two sides', () => {
  test('are paired by name, and links count from the first file', async () => {
    const alignments = save('a.align', '0-1 2-0\n\n\n');
    const { drafts } = await read({ 'a.ja': '猫 が いる\n\n犬\n', 'a.en': 'see cats\n\ndog\n' }, { alignments });
    expect(drafts).toMatchObject([
      {
        source: { lang: 'en', tokens: ['see', 'cats'] },
        links: [
          [1, 0],
          [0, 2],
        ],
        supplied: ['units'],
      },
      { target: { text: '犬' }, links: [], line: 3 },
    ]);
  });

  test('keep their trees, and may come in several pairs', async () => {
    const files = {
      'a.en.conllu': conllu('cat'),
      'b.en.conllu': conllu('dog'),
      'b.ja.conllu': conllu('犬'),
      'a.ja.conllu': conllu('猫'),
    };
    const { drafts, pairs } = await read(files, { langs: undefined });
    expect(pairs).toEqual([
      ['cat', '猫'],
      ['dog', '犬'],
    ]);
    expect(drafts[0]).toMatchObject({ supplied: ['source', 'target'], target: { nodes: [{ form: '猫', head: 0 }] } });
  });

  test('need no languages in their names', async () => {
    expect((await read({ left: '猫\n犬\n', right: 'cat\nwell, a dog\n' })).pairs[1]).toEqual(['well, a dog', '犬']);
  });

  test.each([
    [{ 'a.en': 'a\nb\nc\n', 'a.ja': 'あ\nい\n' }, undefined, /has 2 lines, but .*a\.en has 3/],
    [{ 'a.en': 'a\nb\n', 'a.ja': 'あ\nい\n' }, '0-0\n', /x\.align: unequal/],
    [{ 'a.en': 'a\nb\n', 'a.ja': 'あ\nい\n' }, '0-0\n0-1\n', /line 2: link 0-1 is past the end/],
    [{ 'a.en': 'a, b\n' }, undefined, /one side only/],
    [{ 'a.de': 'a\n', 'a.fr': 'b\n' }, undefined, /this has de, fr/],
  ])('are refused when they do not fit (%#)', async (files, links, message) => {
    await expect(read(files, { alignments: links && save('x.align', links) })).rejects.toThrow(message);
  });
});

test('TMX gives dates, native codes that are tags, and numbered tags for the others', async () => {
  const utf16 = iconv.encode(fixture('memory.tmx'), 'utf-16be', { addBOM: true });
  const { drafts, pairs, skipped } = await read({ memory: utf16 }, { langs: undefined });
  expect(pairs).toEqual([
    ['A <b>cat</b> is in the garden.', '庭に<b>猫</b>がいる。'],
    ['Feed <g1>it</g1><x2/> & go.', '<x2/><g1>餌</g1>をやって出かける。'],
  ]);
  expect(drafts[0]).toMatchObject({ date: '2021-03-04T05:06:07Z', line: 7 });
  expect(skipped).toEqual({ 'no translation': 1 });
});

test('XLIFF gives each translated segment', async () => {
  const { drafts, pairs } = await read({ a: fixture('job-1.2.xlf'), b: fixture('job-2.0.xlf') });
  expect(pairs).toEqual([
    ['Use <g1>gate</g1> <x2/>.', '<x2/>番<g1>ゲート</g1>へ。'],
    ['Sit down.', '座って。'],
    ['Wait <i>here</i>.', '<i>ここ</i>で待って。'],
  ]);
  expect(drafts[0].context).toBe('gate');
});

test.each([
  ['', 'state="needs-translation"', '', 'no translation'],
  ['', 'state="needs-review-translation" state-qualifier="rejected-grammar"', '', 'rejected'],
  ['xmlns:mq="MQXliff" mq:status="Rejected"', '', '', 'rejected'],
  ['', '', '<sdl:seg-defs xmlns:sdl="urn:sdl"><sdl:seg conf="RejectedSignOff"/></sdl:seg-defs>', 'rejected'],
])('an XLIFF target with %s%s%s is skipped', async (unit, target, more, reason) => {
  const units = `<trans-unit ${unit}><source>No.</source><target ${target}>はい。</target>${more}</trans-unit>
    <trans-unit><source>Yes.</source><target state="needs-review-translation">はい。</target></trans-unit>`;
  const { pairs, skipped } = await read({ a: `<xliff><file source-language="en">${units}</file></xliff>` });
  expect([pairs, skipped]).toEqual([[['Yes.', 'はい。']], { [reason]: 1 }]);
});

test('PO is read in order and in its own charset, without fuzzy and obsolete entries', async () => {
  const bytes = iconv.encode(fixture('job.po').replace('UTF-8', 'EUC-JP'), 'euc-jp');
  const { drafts, pairs, skipped } = await read({ a: bytes }, { langs: undefined, encoding: 'cp932' });
  expect(pairs).toEqual([
    ['Open', '開ける'],
    ['2', '二\x1B"つ"'],
  ]);
  expect(drafts[0]).toMatchObject({ context: 'door', line: 9 });
  expect(skipped).toEqual({ fuzzy: 1, 'no translation': 4 });
});

test('EDICT gives the first clean glosses, the best one last', async () => {
  const { drafts, pairs } = await read({ edict: iconv.encode(EDICT, 'euc-jp') }, { encoding: 'euc-jp' });
  expect(pairs).toEqual([
    ['travel', '走る'],
    ['dash', '走る'],
    ['run', '走る'],
    ['cat', '猫'],
  ]);
  expect(drafts[0].kind).toBe('dictionary');
});

test("Tatoeba's full export is joined by its links, each once", async () => {
  const sentences = '1\teng\t"Hi."\n2\tjpn\tやあ。\n3\tfra\tSalut.\n4\teng\tBye.\n';
  const { pairs, skipped } = await read({ 'links.csv': '1\t2\n1\t3\n2\t1\n', 'sentences.csv': sentences });
  expect([pairs, skipped]).toEqual([[['"Hi."', 'やあ。']], { 'in other languages': 1, 'no translation': 1 }]);
  await expect(read({ 'sentences.csv': sentences })).rejects.toThrow(/links file/);
});

test('JSON is turned to the wanted direction, as lines or as a document', async () => {
  const { drafts } = await read({ a: JSONL, b: JSON.stringify([JSON.parse(JSONL)], null, 2) });
  const expected = { source: { lang: 'en', text: 'cat' }, target: { lang: 'ja' }, context: 'pet' };
  expect(drafts).toMatchObject([expected, expected]);
});

test.each([
  [fixture('memory.tmx').slice(0, -20), /cut short/],
  [fixture('memory.tmx').replace(/"ja[^"]*"/gi, '"jam"'), /this has jam, en/],
  [`<tmx><tu>${'<hi>'.repeat(1000)}`, /nested more than 200 deep/],
  ['<!DOCTYPE tmx [<!ENTITY a "b">]><tmx><tu>&a;</tu></tmx>', /undefined entity/],
  ['<?xml version="1.0"?><resources/>', /not TMX, XLIFF or TBX/],
  [fixture('job.po').replace('"開ける"', '"開ける'), /line 10: .*closing quote/],
  [fixture('job.po').replace('msgstr "開ける"', ''), /line 9: .*no msgstr/],
  [fixture('job.po').replace('Language: ja', 'Language: de'), /this has en, de/],
  [iconv.encode(EDICT, 'euc-jp'), /line 1: .*--encoding euc-jp/],
  [`${JSONL}{"source": 1}`, /line 2: .*target/],
  [`${JSONL}{"source`, /line 2: invalid JSON/],
])('a faulty file is refused with its cause (%#)', async (content, message) => {
  await expect(read({ a: content })).rejects.toThrow(message);
});

test('any bytes give sound pairs or an InputError', async () => {
  const samples = [
    ...['memory.tmx', 'job.po', 'job-1.2.xlf', 'job-2.0.xlf'].map(fixture),
    EDICT,
    JSONL,
    conllu('a', 'b'),
    'en,ja\n"a ""b""",あ\nc,"い\nう"\n',
    '"a\nb"\tあ\nc"\tい\n',
    '',
  ];
  const syntax = fc.constantFrom(...'"\'\t\n\r,;<>&#\\/{}[]0 ', '""', 'msgstr', 'msgid ""', '</', 'ja');
  const insertion = fc.oneof(fc.uint8Array({ maxLength: 30 }), syntax, syntax, syntax);
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertion), { maxLength: 4 });
  const property = fc.asyncProperty(
    fc.constantFrom(...samples),
    changes,
    fc.boolean(),
    async (sample, edits, twice) => {
      let bytes = Buffer.from(sample);
      for (const [place, length, inserted] of edits) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + length)]);
      }
      const result = await read(twice ? { a: bytes, b: sample } : { a: bytes }).catch((error) => error);
      if (result instanceof Error) return void expect(result).toBeInstanceOf(InputError);
      for (const { source, target } of result.drafts) {
        expect([source.lang, target.lang]).toEqual(['en', 'ja']);
        for (const { text } of [source, target]) expect(text).toMatch(/^\S(?:.*\S)?$/s);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a dictionary keeps its order, but for a common word that competes with a later one', async () => {
  const text = '橋 /(n) bridge/(P)/\n空 /(n) sky/(P)/\n天空 /(n) sky/\n塔 /(n) tower/\n';
  const { pairs } = await read({ 'a.edict': text });
  expect(pairs.map(([, headword]) => headword)).toEqual(['橋', '天空', '塔', '空']);
});

test("each of a long unit's segments has its own Trados status", async () => {
  const ids = Array.from({ length: 5000 }, (_, id) => id);
  const marks = (text: string) => ids.map((id) => `<mrk mtype="seg" mid="${id}">${text} ${id}</mrk>`).join('');
  const statuses = ids.map((id) => `<sdl:seg id="${id}" conf="${id % 2 ? 'RejectedTranslation' : 'Translated'}"/>`);
  const unit = `<source/><seg-source>${marks('Cat')}</seg-source><target>${marks('猫')}</target>
    <sdl:seg-defs xmlns:sdl="urn:sdl">${statuses.join('')}</sdl:seg-defs>`;
  const { pairs, skipped } = await read({
    'a.xlf': `<xliff><file source-language="en" target-language="ja"><trans-unit>${unit}</trans-unit></file></xliff>`,
  });
  expect([pairs.at(-1), skipped]).toEqual([['Cat 4998', '猫 4998'], { rejected: 2500 }]);
});
