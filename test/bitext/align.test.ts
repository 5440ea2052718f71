import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignSentences } from '../../src/bitext/aligner.js';
import { paragraphSegmentsOf } from '../../src/documents/plain.js';
import { alignDocuments, openBank } from '../../src/index.js';
import { LINES } from '../bank/banks.js';
import { read } from '../formats/files.js';
import { scratch, treebank } from '../treebank.js';

const path = scratch();

/** Model-written, like all sentences here. */
const ENGLISH = `The Old Mill

The mill at Lindau was built in 1824 by Martin Keller. It ground
wheat for the whole valley; the farmers came even from Bregenz to
use it. A fire destroyed the roof in 1911.

Photograph by Anna Roth, with the kind permission of the archive

Today it is a museum. It has 14,000 visitors a year. Is it open in
winter? Only on Sundays, and only when the road is free of snow.
`;
const GERMAN = `Die alte Mühle
Die Mühle in Lindau wurde 1824 von Martin Keller gebaut. Sie mahlte Weizen für das ganze Tal. Die Bauern kamen sogar aus Bregenz. Ein Brand zerstörte im Jahr 1911 das Dach.
Heute ist sie ein Museum mit 14.000 Besuchern im Jahr. Ist sie im Winter geöffnet? Nur an Sonntagen, und nur wenn die Straße frei von Schnee ist.
`;
const FILES = [path('mill.en.txt', ENGLISH), path('mill.de.txt', GERMAN)];
const numbers = (pairs) => pairs.map(({ source, target }) => `${source}:${target}`);

test('two documents give their pairs, however each is wrapped and cut into sentences', async () => {
  const { langs, pairs, unpaired } = await alignDocuments(FILES);
  expect(numbers(pairs)).toEqual(['0:0', '1:1', '2:2,3', '3:4', '5,6:5', '7:6', '8:7']);
  expect([langs, unpaired]).toEqual([['en', 'de'], { source: [4], target: [] }]);
  expect(pairs[4].sourceText).toBe('Today it is a museum. It has 14,000 visitors a year.');
});

test.each([
  ['one\ntwo\n', ['one', 'two']],
  [
    '- A first item that is long enough to reach the margin\n- and a second',
    ['A first item that is long enough to reach the margin', 'and a second'],
  ],
  [`${'あ'.repeat(30)}\r\n${'い'.repeat(30)}\r\nう。\r\nえ。`, [`${'あ'.repeat(30)}${'い'.repeat(30)}う。`, 'え。']],
])('the paragraphs of plain text (%#)', (text, expected) => {
  expect(paragraphSegmentsOf(text).map(({ text }) => text)).toEqual(expected);
});

describe('lines of the phrasebook, some joined and some left out,', () => {
  function misaligned(count) {
    const pairs = LINES.filter((_, line) => line % 7 === 0)
      .slice(0, count)
      .map((line) => line.split('\t'));
    const sides = [[], []];
    const right = new Set();
    for (let at = 0; at < pairs.length - 1; at++) {
      const [first, next] = [pairs[at], pairs[at + 1]];
      const groups =
        at % 13 === 5
          ? [[first[0]], []]
          : at % 7 === 3
            ? [[first[0], next[0]], [first[1] + next[1]]]
            : [[first[0]], [first[1]]];
      if (groups[0].length > 1) at++;
      right.add(groups.map((texts, side) => texts.map((text) => sides[side].push(text) - 1)).join(':'));
    }
    const files = ['en', 'ja'].map((lang, side) => path(`${count}.${lang}`, sides[side].join('\n')));
    const share = (found) => numbers(found).filter((pair) => right.has(pair)).length / found.length;
    return { files, share };
  }

  /** Called Chinese, the text gets no help from the starter bank. */
  const UNAIDED = { segmented: true, langs: ['en', 'zh'] };

  test('are aligned by the words that they teach, and the wrong pairs are mostly the doubtful ones', async () => {
    const { files, share } = misaligned(300);
    const { pairs } = await alignDocuments(files, UNAIDED);
    expect(share(pairs)).toBeGreaterThan(0.85);
    expect(share(pairs.filter(({ doubtful }) => !doubtful))).toBeGreaterThan(0.95);
  });

  test("are aligned by a bank's words when they are too few to teach any", async () => {
    const { files, share } = misaligned(30);
    const bank = openBank();
    const [alone, helped] = [
      await alignDocuments(files, UNAIDED),
      await alignDocuments(files, { segmented: true, bank }),
    ];
    bank.close();
    expect(await alignDocuments(files, { segmented: true })).toEqual(helped);
    const sure = ({ pairs }) => pairs.filter(({ doubtful }) => !doubtful);
    expect(share(helped.pairs)).toBeGreaterThan(0.9);
    expect(sure(helped).length).toBeGreaterThan(sure(alone).length);
  });

  test('are refused by an import even if they are equally many, unless it is told otherwise', () => {
    const pairs = LINES.filter((_, line) => line % 7 === 0)
      .slice(0, 120)
      .map((line) => line.split('\t'));
    const files = [
      path(
        'slip.en',
        pairs
          .slice(1)
          .map(([en]) => en)
          .join('\n'),
      ),
      path(
        'slip.ja',
        pairs
          .slice(0, -1)
          .map(([, ja]) => ja)
          .join('\n'),
      ),
    ];
    const args = ['import', ...files, '--bank', path('slip.bank')];
    expect(treebank(args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/slip\.en, line 1: .*treebank align/),
    });
    expect(treebank([...args, '--assume-aligned']).status).toBe(0);
  });
});

test('numbers in the wrong lines show that a few lines are out of step', async () => {
  const lines = (...years) => years.map((year) => `Anno ${year}`).join('\n');
  const options = { langs: ['en', 'de'], checksAlignment: true };
  await expect(
    read({ 'y.en': lines(1901, 1902, 1903, 1904), 'y.de': lines(1902, 1903, 1904, 1905) }, options),
  ).rejects.toThrow(/line by line/);
  expect(
    (await read({ 'y.en': lines(1901, 1902, 1903), 'y.de': lines(1901, 1903, 1902) }, options)).pairs,
  ).toHaveLength(3);
});

test.each(['tmx', 'tsv'])(
  'the command writes %s, of which an import takes the pairs that are not doubtful',
  async (format) => {
    const files = [path('d.en', `${ENGLISH}\nYes.\n\nNo.\n`), path('d.de', `${GERMAN}Nun.\n`)];
    const pairs = treebank(['align', ...files, '--json']).lines.map((line) => JSON.parse(line));
    const memory = await read(
      { memory: treebank(['align', ...files, '--format', format]).stdout },
      { langs: undefined },
    );
    expect(memory.pairs).toEqual(
      pairs.filter(({ doubtful }) => !doubtful).map((pair) => [pair.sourceText, pair.targetText]),
    );
    expect(memory.skipped['marked as doubtful']).toBe(pairs.length - memory.pairs.length);
  },
);

test('documents that have nothing to do with each other give no sure pair', async () => {
  const other = LINES.slice(0, 9).map((line) => line.split('\t')[0]);
  const { related, pairs } = await alignDocuments([path('other.en', other.join(' ')), FILES[1]]);
  expect([related, pairs.filter(({ doubtful }) => !doubtful)]).toEqual([false, []]);
});

test('segmented sentences have the numbers of their lines', async () => {
  const { pairs } = await alignDocuments(
    [path('s.en', '\nGate 12.\n\nRoom 40.\n'), path('s.de', 'Tor 12.\nRaum 40.')],
    { segmented: true },
  );
  expect(numbers(pairs)).toEqual(['1:0', '3:1']);
});

test.each([
  [{ a: 'Yes.', b: 'Ja.' }, undefined, /--langs/],
  [{ a: 'はい。', b: 'Yes.' }, ['en', 'ja'], /a: the text does not look like the language en/],
  [{ a: 'Yes.', b: ' \n' }, ['en', 'de'], /b: the document has no text/],
  [{ a: '<tmx></tmx>', b: 'Ja.' }, ['en', 'de'], /treebank import/],
  [{ a: 'Yes.\n'.repeat(20_001), b: 'Ja.' }, ['en', 'de'], /more than 20000 sentences/],
])('documents that cannot be aligned are refused (%#)', async (files, langs, message) => {
  await expect(
    alignDocuments(
      Object.entries(files).map(([name, text]) => path(name, text)),
      { langs },
    ),
  ).rejects.toThrow(message);
});

test('any two texts give beads that hold each sentence once, with a probability', () => {
  const text = fc.string({
    unit: fc.constantFrom('ab ', 'Rome ', '12', '.', '?', '猫', 'ก', '😀', '"'),
    minLength: 1,
    maxLength: 6,
  });
  const sentences = fc.array(fc.record({ text, endsParagraph: fc.boolean() }), {
    minLength: 1,
    maxLength: 50,
    size: 'max',
  });
  const property = fc.property(sentences, sentences, (source, target) => {
    let reached = [0, 0];
    for (const { size, end, posterior } of alignSentences([source, target])) {
      expect([reached[0] + size[0], reached[1] + size[1]]).toEqual(end);
      expect(posterior >= 0 && posterior < 1.001).toBe(true);
      reached = end;
    }
    expect(reached).toEqual([source.length, target.length]);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
