import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { fileCounts, filesMeant } from '../../src/bank/files.js';
import { decompress } from '../../src/formats/compressed.js';
import { download } from '../../src/formats/download.js';
import { fixture, folder, read, readPaths } from './files.js';

const TSV = 'I like cats.\t私は猫が好きです。\nIt is hot.\t暑いです。\n';
const PAIRS = TSV.trim()
  .split('\n')
  .map((line) => line.split('\t'));
const [EN, JA] = [0, 1].map((side) => PAIRS.map((pair) => `${pair[side]}\n`).join(''));
const BZIP2 = Buffer.from(
  'QlpoOTFBWSZTWdk1HBUAAAVV+QAwQAEAICpsjAB0BiAwAoiAAguAIABQxhMTJgJgABqnog9IPSADR6NR40BpEydcL4ZEhISOOEYqKhLUbMQkQZq3jwlULNsROhwoxfi7kinChIbJqOCo',
  'base64',
);
const zip = (members) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(members).map(([path, text]) => [path, strToU8(text)]))));
const OPUS = zip({
  README: 'A corpus, with a table:\ten\tja',
  LICENSE: 'Free.',
  'Set.en-ja.ja': JA,
  'Set.en-ja.en': EN,
  'Set.en-ja.xml': '<?xml version="1.0"?><cesAlign/>',
  'Set.en-ja.ids': '1\t1\n',
});

test.each([
  ['gzip', { 'a.tsv.gz': gzipSync(TSV) }],
  ['joined gzip files', { a: Buffer.concat([gzipSync(TSV.slice(0, 5)), gzipSync(TSV.slice(5))]) }],
  ['bzip2', { 'a.tsv.bz2': BZIP2 }],
  ['two sides', { 'a.ja.gz': gzipSync(JA), 'a.en': EN }],
  ['OPUS', { 'en-ja.txt.zip': OPUS }],
  [
    'a folder from a Mac',
    { 'a.zip': zip({ 'd/': '', 'd/license.tsv': TSV, '__MACOSX/d/._a': '\0', 'd/_about.txt': 'Hi' }) },
  ],
])('%s reads like the plain file', async (_, files) => {
  const { pairs, drafts } = await read(files);
  expect(pairs).toEqual(PAIRS);
  expect(drafts[1]).toMatchObject({ file: join(folder, Object.keys(files)[0]), line: 2 });
});

test('an archive says its languages, and what was passed over is noted', async () => {
  const { drafts, notes } = await read({ 'a.zip': OPUS }, { langs: undefined });
  expect([drafts[0].source.lang, drafts[0].target.lang].sort()).toEqual(['en', 'ja']);
  expect(notes).toMatch(/passed over README, LICENSE, Set.en-ja.xml, Set.en-ja.ids/);
  const tmx = fixture('memory.tmx');
  expect((await read({ 'a.zip': zip({ 'm.xml': tmx, 'Read Me.txt': 'Hi' }) })).pairs).toEqual(
    (await read({ tmx })).pairs,
  );
});

test.each([
  [gzipSync(TSV).subarray(0, -3), /a: the gzip file is damaged or cut short/],
  [BZIP2.subarray(0, -12), /a: the bzip2 file is damaged or cut short/],
  [gzipSync(gzipSync(TSV)), /compressed; unpack it first/],
  [gzipSync(`${'a.tsv'.padEnd(257, '\0')}ustar\0`), /a tar archive/],
  [zip({ README: 'Hi' }), /no file of translations/],
  [zip({ '[Content_Types].xml': '<Types/>' }), /save it as CSV/],
  [zip({ 'd/m.tmx': '<tmx>\n<tu></tmx>' }), /a \(d\/m.tmx\), line 2: malformed XML/],
])('a faulty packed file is refused with its cause (%#)', async (a, message) => {
  await expect(read({ a })).rejects.toThrow(message);
});

test('unpacking stops at the limit', async () => {
  await expect(decompress(gzipSync(TSV), 'gzip', 'a', 20)).rejects.toThrow(/unpacks to more than/);
  await expect(decompress(BZIP2, 'bzip2', 'a', 20)).rejects.toThrow(/unpacks to more than/);
});

test('a changed byte gives the same pairs or an InputError', async () => {
  const packed = fc.constantFrom(gzipSync(TSV), BZIP2, zip({ 'a.tsv': TSV }));
  const property = fc.asyncProperty(packed, fc.nat(), fc.integer({ min: 1, max: 255 }), async (bytes, at, flip) => {
    const a = Buffer.from(bytes);
    a[at % a.length] ^= flip;
    const outcome = await read({ a }).then(
      ({ pairs }) => pairs,
      (error) => error.name,
    );
    expect([PAIRS, 'InputError']).toContainEqual(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

describe('a URL', async () => {
  const LOGIN = `Basic ${Buffer.from('me:p@ss').toString('base64')}`;
  const server = createServer(({ url, headers }, response) => {
    const path = url.split('?')[0];
    if (path === '/moved') response.writeHead(302, { location: '/a.zip' }).end();
    else if (path === '/a.zip') response.end(OPUS);
    else if (path === '/a.en.gz') response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(EN));
    else if (path === '/a.ja') response.end(JA);
    else if (path === '/page') response.end('<!doctype html><p>Sign in, please');
    else if (path === '/cut') response.writeHead(200, { 'content-length': 999 }).write(TSV, () => response.destroy());
    else if (path === '/endless') response.write(TSV);
    else if (headers.authorization === LOGIN) response.end(TSV);
    else response.writeHead(401).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;

  test('is followed and unpacked, with progress', async () => {
    const steps = [];
    const { pairs } = await readPaths([`http://${host}/moved`], { onProgress: (...step) => steps.push(step) });
    expect([pairs, steps.at(-1)]).toEqual([PAIRS, ['downloading', OPUS.length, OPUS.length]]);
    expect((await readPaths([`http://${host}/a.ja?v=1`, `http://${host}/a.en.gz`])).pairs).toEqual(PAIRS);
  });

  test('is the origin, without its credentials', async () => {
    const url = `http://me:p%40ss@${host}/private.tsv?token=sesame`;
    const bank = openBank(join(folder, 'url.bank'), { create: true });
    await bank.import([url], { langs: ['en', 'ja'], threads: 1 });
    const { store } = bank;
    const [[name, count]] = Object.entries(fileCounts(store));
    expect([name.replace(/#\w{8}$/, ''), count]).toEqual([`http://${host}/private.tsv`, 2]);
    for (const given of [url, name]) expect(filesMeant(store, given)).toMatchObject([{ name, path: name }]);
    expect(() => filesMeant(store, `${url}2`)).toThrow(/private.tsv#\w{8}: no example came/);
    bank.close();
    expect(readFileSync(bank.file, 'latin1')).not.toMatch(/sesame|p%40ss/);
  });

  test.each([
    ['private.tsv', 'the server answered 401 Unauthorized'],
    ['page', 'this is a web page'],
    ['cut', 'the download failed'],
  ])('is refused with its cause: %s', async (path, cause) => {
    await expect(readPaths([`http://me:wrong@${host}/${path}`])).rejects.toThrow(`http://${host}/${path}: ${cause}`);
  });

  test.each(['a.zip', 'endless'])('is refused past the limit: %s', async (path) => {
    await expect(download(`http://${host}/${path}`, 20)).rejects.toThrow(/the download is larger than/);
  });
});
