import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readSegments } from '../../src/documents/open.js';
import { openDocument } from '../../src/index.js';
import { save } from '../formats/files.js';
import { translated } from './documents.js';

/** Saved by LibreOffice. */
const LETTER = 'fixtures/formats/letter.docx';
const BODY = 'word/document.xml';
const members = unzipSync(readFileSync(LETTER));

const withBody = (paragraph: string) =>
  zipSync({ ...members, [BODY]: strToU8(`<document xmlns="urn:w"><p>${paragraph}</p></document>`) });
const run = (content: string, format = '') => `<r>${format && `<rPr>${format}</rPr>`}${content}</r>`;
const text = (words: string, format = '') => run(`<t xml:space="preserve">${words}</t>`, format);
const mark = (type: string) => run(`<fldChar fldCharType="${type}"/>`);
const field = (instruction: string, result: string) =>
  mark('begin') + run(`<instrText>${instruction}</instrText>`) + mark('separate') + result + mark('end');
const NOTES = {
  'I like coffee.': '',
  'This is page <x0/>.': '',
  'It was very expensive.': '',
  'He is a doctor.': '',
  'My trip': '',
  'Welcome to Japan.': '',
};

it.each([
  [
    `${text('A re')}<proofErr/>${text('d ', '<lang val="en"/>')}${text('c', '<b/>')}${text('at', '<b/>')}`,
    { 'A red <g0>cat</g0>': '赤い<g0>猫</g0> & 犬' },
    text('赤い') + text('猫', '<b/>') + text(' &amp; 犬'),
  ],
  [
    run('<t>One</t><tab/><t>Two</t>', '<i/>'),
    { One: '一', Two: '二' },
    text('一', '<i/>') + run('<tab/>', '<i/>') + text('二', '<i/>'),
  ],
  [
    text('See ') + field('REF a', text('Figure')) + text(' or ') + field('HYPERLINK "a"', text('this')),
    { 'See <x0/> or <g1>this</g1>': '<g1>これ</g1>か<x0/>' },
    field('HYPERLINK "a"', text('これ')) + text('か') + field('REF a', text('Figure')),
  ],
  [
    `${text('Ca')}<bookmarkStart id="1"/><bookmarkEnd id="1"/><del>${run('<delText>x</delText>')}</del>${text('ts')}`,
    { Cats: '猫' },
    `<bookmarkStart id="1"/><bookmarkEnd id="1"/><del>${run('<delText>x</delText>')}</del>${text('猫')}`,
  ],
])('translates a paragraph, case %#', async (paragraph, table, expected) => {
  const { bytes } = await translated('a.docx', withBody(paragraph), { ...table, ...NOTES });
  expect(strFromU8(unzipSync(bytes)[BODY])).toBe(`<document xmlns="urn:w"><p>${expected}</p></document>`);
});

it('translates every part that has text, and leaves the others as they were', async () => {
  const { segments, fill } = await (await openDocument(LETTER)).extract('de');
  const marked = (source: string) => source.replace(/^\w/, 'Ж');
  const { bytes } = fill(segments.map((segment) => ({ translation: marked(segment.text), confidence: 1 })));
  const [before, after] = [await readSegments(LETTER, {}), await readSegments(save('b.docx', bytes), {})];
  expect(after.map((segment) => segment.text)).toEqual(before.map((segment) => marked(segment.text)));
  expect(before.map((segment) => segment.text)).toEqual(
    expect.arrayContaining([
      'I like cats. My brother lost his key.',
      'I am hungry.',
      'I like dogs.',
      'This is page 1.',
    ]),
  );
  expect(unzipSync(bytes)['word/styles.xml']).toEqual(members['word/styles.xml']);
});

it('refuses other archives, and one that unpacks past the limit', async () => {
  const archive = Buffer.from(zipSync({ 'a.bin': randomBytes(300_000) }));
  await expect(openDocument(save('c.docx', archive))).rejects.toThrow(
    'c.docx: this ZIP archive is not a Word document',
  );
  const SIZE_IN_DIRECTORY = 24;
  archive.writeUInt32LE(201e6, archive.indexOf('PK\x01\x02') + SIZE_IN_DIRECTORY);
  await expect(openDocument(save('c.docx', archive))).rejects.toThrow('unpacks to more than 200 MB');
});
