import { describe, expect, test } from 'vitest';
import { parseConllu } from '../../src/formats/treebanks/conllu.js';
import { conllu, read } from './files.js';

describe("Tatoeba's full export", () => {
  const SENTENCES = '1\teng\tSay "ah", Tom.\n2\tjpn\tあーと言って。\n3\teng\tBye.\n4\tjpn\tじゃあ。\n';
  const QUOTED = SENTENCES.replace('Say "ah", Tom.', '"Say ""ah"", Tom."');
  const LINKS = '2\t1\n3\t4\n';
  const both = (sentences, links) => read({ 'sentences.csv': sentences, 'links.csv': links }, { langs: undefined });
  const quoteAll = (text) => text.replace(/[^\t\n]+/g, (cell) => `"${cell.replaceAll('"', '""')}"`);

  test.each([
    ["a spreadsheet's quotes", QUOTED, LINKS],
    ['every cell quoted', quoteAll(SENTENCES), quoteAll(LINKS)],
    ['commas', QUOTED.replaceAll('\t', ','), LINKS.replaceAll('\t', ',')],
    ['semicolons', QUOTED.replaceAll('\t', ';'), LINKS.replaceAll('\t', ';')],
    ['an empty last column', SENTENCES.replaceAll('\n', '\t\n'), LINKS.replaceAll('\n', '\t\n')],
    ['comments and headers', `# Exported\nid\tlang\ttext\n${SENTENCES}`, `from\tto\n${LINKS}# End\n`],
    ['full-width characters', SENTENCES.replace('1\teng', '１\tｅｎｇ'), LINKS],
    ['ids as decimals', SENTENCES.replace(/^\d/gm, '$&.0'), LINKS.replace(/\d/g, '$&.0')],
  ])('is read with %s', async (_, sentences, links) => {
    expect((await both(sentences, links)).pairs).toEqual([
      ['Say "ah", Tom.', 'あーと言って。'],
      ['Bye.', 'じゃあ。'],
    ]);
  });

  test.each([
    [SENTENCES.replace('1', '#N/A'), LINKS, /sentences\.csv, line 1: "#N\/A" is not a sentence's id/],
    [SENTENCES.replace(/^\d/gm, '$&E+06'), LINKS, /line 1: "1E\+06" is not/],
    [SENTENCES, `${LINKS}1,001\t4\n`, /links\.csv, line 3: "1,001" is not/],
    [SENTENCES.replace('3', '1'), LINKS, /line 3: the id 1 .* line 1/],
    [SENTENCES.replace('Bye.', 'Bye\tnow.'), LINKS, /line 3: the row has 4 cells, not 3/],
  ])('is refused where it would lose or mispair sentences (%#)', async (sentences, links, message) => {
    await expect(both(sentences, links)).rejects.toThrow(message);
  });

  test('is not taken for a table of pairs, nor a numbered word list for it', async () => {
    await expect(read({ 'a.csv': QUOTED.replaceAll('\t', ',') })).rejects.toThrow(/links file/);
    expect((await read({ 'a.csv': '1,cat,猫\n2,run,走る\n' })).pairs).toHaveLength(2);
  });
});

const EDICT = '猫 [ねこ] /(n) cat/\n犬 [いぬ] /(n) dog/\n走る [はしる] /(v5r) to run/\n';
test.each([
  ['no-break spaces', EDICT.replaceAll(' ', '\u00A0')],
  ['ideographic spaces', EDICT.replaceAll(' ', '\u3000')],
  ['missing spaces', EDICT.replace(' [ねこ] ', '[ねこ]')],
  ['a space before labels', EDICT.replace('/(v5r)', '/ (v5r)')],
  ['padding', EDICT.replace('cat/', 'cat/\0')],
  ["grep's colours", EDICT.replace('猫', '\x1B[31m猫\x1B[0m')],
])('EDICT is read with %s', async (_, edict) => {
  expect((await read({ edict })).pairs).toEqual([
    ['cat', '猫'],
    ['dog', '犬'],
    ['run', '走る'],
  ]);
});

describe('CoNLL-U', () => {
  const TREE = `# sent_id = 1\n# text = Hi, "you\n${conllu('Hi', ',', '"', 'you')}`;
  const parse = (text) => parseConllu(text, { lang: 'en', file: 'a.conllu' });

  test.each([
    ['trailing spaces', TREE.replaceAll('\n', ' \n')],
    ['trailing tabs', TREE.replaceAll('\n', '\t\t\n')],
    ['indentation', TREE.replace(/^/gm, '  ')],
    ['padded cells', TREE.replaceAll('\tX\t', '\tX \t')],
    ['other spaces before "text"', TREE.replace('# text', '#\u00A0 text')],
    ['the byte-order mark of a joined file', `\uFEFF${TREE}`],
  ])('is read with %s', (_, text) => {
    expect(parse(TREE + text)).toEqual(parse(TREE + TREE));
  });

  test.each([
    [TREE.replace('# text = Hi, "you', '"# text = Hi, ""you"'), 2],
    [TREE.replace('\t,\t', '\t","\t'), 4],
    [TREE.replace('\t"\t', '\t""""\t'), 5],
  ])("is refused with a spreadsheet's quotes (%#)", (text, line) => {
    expect(() => parse(text)).toThrow(`line ${line}: a spreadsheet`);
  });
});

describe('paired text', () => {
  const options = { checksAlignment: true };

  test.each(['example', 'glossary'])('is refused as %s when a blank line shifts one file', async (kind) => {
    const files = { 'a.en': 'cat\ndog\nbird\n\n', 'a.ja': '猫\n\n犬\n鳥\n' };
    await expect(read(files, { ...options, kind })).rejects.toThrow(/a\.ja, line 2: this line is blank/);
    expect((await read(files, { kind })).pairs).toHaveLength(2);
  });

  test.each([
    ['cat\ndog\nbird\n', '猫\n\n鳥\n'],
    ['cat\ndog\n\nbird\n', '猫\n\n魚\n鳥\n'],
    ['cat\nbird\ndog\n\n', '猫\n鳥\n\n魚\n'],
  ])('may have lines without a translation (%#)', async (en, ja) => {
    expect((await read({ 'a.en': en, 'a.ja': ja }, options)).pairs).toEqual([
      ['cat', '猫'],
      ['bird', '鳥'],
    ]);
  });
});
