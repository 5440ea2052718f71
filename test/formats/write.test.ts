import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replaceFile } from '../../src/base/replace-file.js';
import { exportJsonl, exportTmx, exportTsv, tsvRow, writeTreebanks } from '../../src/formats/write.js';
import { folder, readPaths, save } from './files.js';

const LANGS = ['en', 'ja'];
const pieces = [...'"\'\t\n\r\x1B =+-@<>&#,;a猫😀\u2028\uFFFF', '\r\n', '""', '<b>', ']]>', 'en', 'ja'];
const anyText = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
const text = anyText.map((value) => value.trim()).filter(Boolean);
const side = (lang) =>
  text.map((value) => ({
    lang,
    text: value,
    nodes: [0, 1].map((head) => ({ form: 'w', lemma: 'w', upos: 'X', head, deprel: head ? 'dep' : 'root' })),
  }));
const example = fc
  .record(
    {
      id: fc.constant('x'),
      kind: fc.constantFrom('example', 'dictionary', 'glossary'),
      source: side('en'),
      target: side('ja').map((sentence) => ({ ...sentence, text: `${sentence.text}猫` })),
      units: fc.constant({ snode: [['0-1', '0-2']], stree: [['0-2', '0-2']] }),
      status: fc.constantFrom('preferred', 'forbidden', 'do-not-translate'),
      correction: fc.constant(true),
      context: anyText.filter(Boolean),
      date: fc.constantFrom('2020-01-02', '2020-01-02T03:04:05Z', '2020-01-02T03:04:05.678+09:00'),
    },
    { requiredKeys: ['id', 'kind', 'source', 'target', 'units'] },
  )
  .map((value) => (value.status ? { ...value, kind: 'glossary' } : value));
const essence = ({ kind, source, target, context, date, status, correction }) => [
  kind,
  source.text,
  target.text,
  context,
  date,
  status,
  correction,
];

const inOneFile = (exporter) => async (examples) => {
  await replaceFile(join(folder, 'export'), exporter(examples, LANGS));
  return readPaths([join(folder, 'export')], { langs: undefined });
};

async function asTreebanks(examples) {
  const [source, target, alignments] = await writeTreebanks(join(folder, 'export'), () => examples, LANGS);
  const result = await readPaths([source, target], { langs: undefined, alignments });
  expect(result.drafts[0].links).toEqual([
    [0, 0],
    [0, 1],
  ]);
  expect(result.drafts[0].source.comments).toEqual(['sent_id = x']);
  return result;
}

test.each([
  ['JSON Lines', inOneFile((examples) => exportJsonl(examples))],
  ['TSV', inOneFile(exportTsv)],
  ['TMX', inOneFile(exportTmx)],
  ['CoNLL-U', asTreebanks],
])('%s reads back to the same examples', async (_, roundTrip) => {
  const property = fc.asyncProperty(fc.array(example, { minLength: 1, maxLength: 6 }), async (examples) => {
    expect((await roundTrip(examples)).drafts.map(essence)).toEqual(examples.map(essence));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('no cell of a row runs as a formula', () => {
  expect(tsvRow(['=1+1', '@a"b', '-v', -1, undefined, "'x"])).toBe(`'=1+1\t"'@a""b"\t'-v\t-1\t\t'x\n`);
});

test('a file is replaced whole or not at all, and keeps its permissions', async () => {
  const path = save('kept', 'old');
  chmodSync(path, 0o600);
  function* failing() {
    yield 'x'.repeat(100_000);
    throw new Error('stopped');
  }
  await expect(replaceFile(path, failing())).rejects.toThrow('stopped');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder).filter((name) => name.startsWith('kept'))).toEqual(['kept']);
  await replaceFile(path, ['n', Buffer.from('e'), 'w']);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
  await expect(replaceFile(join(folder, 'no', 'file'), 'x')).rejects.toThrow(/folder does not exist/);
});
