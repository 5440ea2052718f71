import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { scratch, treebank } from '../treebank.js';
import { conllu, ODD_TREE, PAIRS, tsv } from './samples.js';

const file = scratch();
const english = ['--bank', file('my.bank'), '--from', 'en'];

beforeAll(() => {
  treebank(['import', file('pairs.tsv', tsv(PAIRS)), '--bank', file('my.bank'), '--langs', 'en,ja']);
});

it('parses one sentence a line, with its words as given on request', () => {
  const forms = (...options: string[]) =>
    treebank(['parse', '--lang', 'en', ...options], "I don't.\n\nGo\n").lines.flatMap(
      (row) => row.split('\t')[1] ?? [],
    );
  expect(forms()).toEqual(['I', 'do', "n't", '.', 'Go']);
  expect(forms('--tokenized')).toEqual(['I', "don't.", 'Go']);
});

it('matches text, and CoNLL-U as it is', () => {
  expect(treebank(['match', 'He reads a letter.', ...english, '-n', '1']).stdout).toMatch(
    /He reads a book\.[\s\S]*letter.*for book/,
  );
  const { source, matches } = JSON.parse(treebank(['match', ...english, '--json', '-n', '2'], ODD_TREE).stdout);
  expect(source.nodes[1].deprel).toBe('vocative');
  expect(matches).toHaveLength(2);
});

it('reports on CoNLL-U against references, which must be as many', () => {
  const report = ['report', file('odd.conllu', ODD_TREE), ...english, '--back', '-o', file('page.html'), '--reference'];
  expect(treebank([...report, file('one.ja', '彼は紅茶を購入する。\n')]).status).toBe(0);
  const page = readFileSync(file('page.html'), 'utf8');
  for (const part of ['<svg', 'vocative', '紅茶', 'backTranslation']) expect(page).toContain(part);
  expect(treebank([...report, file('two.ja', '一\n二\n')]).stderr).toContain('two.ja: unequal counts');
});

it('draws as many matches as are asked for, of the same translation', () => {
  const replyWith = (...options: string[]) => {
    const { stdout } = treebank([
      'report',
      'I lost my camera. He reads a map.',
      '--from',
      'en',
      '--to',
      'ja',
      ...options,
    ]);
    return JSON.parse(/id="records">(.*)/.exec(stdout)?.[1] ?? '').reply;
  };
  const [usual, many] = [replyWith(), replyWith('--matches', '20')];
  expect(many.matches).toHaveLength(2 * 20);
  expect(many.matches).toEqual(expect.arrayContaining(usual.matches));
  expect(many.scores).toEqual(usual.scores);
});

it('compares treebanks in the terminal and as a page', () => {
  const other = conllu('He PRON 0 root', 'buys VERB 1 acl', 'tea NOUN 2 obj');
  const files = [file('a.conllu', ODD_TREE), file('b.conllu', other)];
  expect(treebank(['diff', ...files]).stdout).toContain('LAS 66.7  UAS 100.0');
  treebank(['diff', ...files, '-o', file('diff.html')]);
  expect(readFileSync(file('diff.html'), 'utf8')).toContain('<svg');
  const unrelated = treebank(['diff', files[0], file('c.conllu', conllu('It PRON 2 expl', 'rains VERB 0 root'))]);
  expect(unrelated).toMatchObject({ status: 1, stderr: expect.stringContaining('no sentence in common') });
  expect(treebank(['diff', files[0], file('bad.conllu', '1\tword\n')]).stderr).toContain('bad.conllu, line 1:');
});

it('trains a model that parse and import use', () => {
  const sentences = ['kat', 'hond', 'vis'].map((noun) =>
    conllu('de DET 2 det', `${noun} NOUN 3 nsubj`, 'slaapt VERB 0 root'),
  );
  const gold = file('nl.conllu', sentences.join('').repeat(10));
  const model = file('nl.model');
  expect(treebank(['train', gold, '--lang', 'nl', '-o', model, '--test', gold]).stdout).toContain('LAS 100.0');
  expect(treebank(['parse', '--model', model, 'de vis slaapt']).stdout).toMatch(/vis\tNOUN\t_\t_\t3\tnsubj/);
  treebank(['import', file('nl.tsv', 'en\tnl\nthe cat\tde kat\n'), '--bank', file('nl.bank'), '--model', model]);
  expect(treebank(['info', '--bank', file('nl.bank')]).stdout).toContain('nl (your model)');
  expect(treebank(['parse', '--model', gold, 'de']).stderr).toContain('nl.conllu: not a parser model');
});
