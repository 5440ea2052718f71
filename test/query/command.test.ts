import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseConllu } from '../../src/formats/treebanks/conllu.js';
import { bankOf } from '../bank/banks.js';
import { scratch, treebank } from '../treebank.js';
import { TREES } from './trees.js';

const path = scratch();
const { file } = await bankOf(TREES);
const run = (...args: string[]) => treebank(['query', ...args, '--bank', file]);
const OBJECTS = 'pattern { V [lang=en]; V -[obj]-> O; V ~ W; O ~ P; e: W -> P }';

it('marks the matches in both sentences', () => {
  expect(run('--file', path('objects.req', OBJECTS))).toMatchObject({
    lines: ['help', '  She ⟦helps⟧ the ⟦child⟧', '  Sie ⟦hilft⟧ dem ⟦Kind⟧'],
    stderr: '1 match in 1 example.\n',
  });
});

it('counts, as JSON and for a spreadsheet', () => {
  const counted = JSON.parse(run(OBJECTS, '--count-by', 'e.label', '--json').stdout);
  expect(counted).toMatchObject({ total: 1, groups: { 'obl:arg': 1 }, results: [{ words: { P: { position: 3 } } }] });
  const keys = ['--count-by', 'A.lang', '--count-by', 'delta(A,B)'];
  expect(run('A -[nsubj]-> B', ...keys, '--format', 'tsv').lines).toEqual([
    'A.lang\tdelta(A,B)\tcount',
    "en\t'-1\t2",
    "de\t'-1\t2",
  ]);
  expect(run('A -[nsubj]-> B', ...keys, '--group', 'de', '--group', '-1').stdout).toContain('⟦Er schwimmt⟧');
});

it('exports the matches as TSV, CoNLL-U and gb4e', () => {
  expect(run('X [form=gern]', '--format', 'tsv').lines).toEqual([
    'id\ten\tde\tX.lang\tX.position\tX.form\tX.lemma\tX.upos\tX.deprel',
    'swim\tHe likes swimming\tEr schwimmt gern\tde\t3\tgern\tgern\tADV\tadvmod',
  ]);
  run('X [lang=de, Case=Dat]', '-o', path('dative.conllu'));
  expect(parseConllu(readFileSync(path('dative.conllu'), 'utf8'), { lang: 'de' })).toMatchObject([
    { text: 'Sie hilft dem Kind', comments: expect.arrayContaining(['match = X:3', 'match = X:4']) },
  ]);
  expect(run('X [form=gern]', '--format', 'gb4e').stdout).toContain(
    "\\gll {Er} {schwimmt} {\\textbf{gern}}\\\\\n{He} {swimming} {\\textbf{gladly}}\\\\\n\\glt `He likes swimming'",
  );
});

it('lists the divergences', () => {
  expect(run('--divergences').stdout).toMatch(/obj +obl:arg +1 .*VERB +ADV +1 .*xcomp +advmod +1 /s);
  expect(run('--divergences', '--lang', 'de', '--format', 'tsv').lines).toContain('switches\tadvmod\txcomp\t1');
});

it.each([
  [[], 2, /give one of/],
  [['X []', '--group', 'a'], 2, /one --group for each/],
  [['--divergences', '--format', 'gb4e'], 2, /written as/],
  [['X [', '--json'], 1, /column 4/],
  [['X []', '--count-by', 'upos'], 1, /"upos" is no key/],
])('refuses %j', (args, status, cause) => {
  expect(run(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
});
