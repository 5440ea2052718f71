import { expect, it } from 'vitest';
import { bankOf, pair } from '../bank/banks.js';
import { treebank } from '../treebank.js';
import { ANIMALS, linked, SHOP } from './banks.js';

const shop = ['--bank', (await bankOf([...SHOP, linked('=sum', '合計', '0-0')])).file];

it('marks the words found and their translations without colour', () => {
  const { lines, stderr } = treebank(['search', 'how', 'much', '--limit', '1', ...shop]);
  expect(lines).toEqual([SHOP[1].id, '  ⟦How much⟧ is that small camera?', '  あの小さいカメラは⟦いくら⟧ですか。']);
  expect(stderr).toContain('2 examples found in en; 1 shown');
});

it('shows expansions and patterns, also as JSON', () => {
  expect(treebank(['search', '--expand', 'umbrellas', ...shop]).lines[0]).toBe('umbrella → 傘 1.00');
  expect(treebank(['search', '--patterns', ...shop]).lines[0]).toContain(
    'How much is that [X]? ↔ あの[X]はいくらですか。',
  );
  expect(JSON.parse(treebank(['search', '--patterns', '--json', ...shop]).stdout).templates[0].count).toBe(2);
});

it('writes a lexicon that a spreadsheet reads as text', () => {
  const { lines } = treebank(['lexicon', ...shop]);
  expect(lines[0]).toBe('en\tja\tlinks\tcount(en)\tcount(ja)\tp(ja|en)\tp(en|ja)');
  expect(lines).toContain('umbrella\t傘\t2\t2\t2\t1\t1');
  expect(lines).toContain("'=sum\t合計\t1\t1\t1\t1\t1");
});

it('pipes an audit to remove, whatever the texts hold', async () => {
  const bank = await bankOf([
    ...ANIMALS,
    pair('I saw\ta cat.\nI sold it.', '私は猫を見た。\n売った。', { id: 'old' }),
    pair('I saw\ta cat.\nI sold it.', '私は猫を見た。\n私は売った。', { id: 'new' }),
  ]);
  const { stdout, lines } = treebank(['audit', '--kind', 'conflict', '--bank', bank.file]);
  expect(lines.map((line) => line.split('\t').length)).toEqual([6]);
  expect(treebank(['remove', '--bank', bank.file], stdout).status).toBe(0);
  expect([bank.get('old')?.id, bank.get('new')?.id]).toEqual([undefined, 'new']);
  expect(treebank(['audit', '--kind', 'conflict', '--bank', bank.file]).stdout).toBe('');
});

it.each([[['audit', '--kind', 'odd']], [['search', '--expand']], [['search', 'a', '--expand', '--patterns']]])(
  'refuses the usage %j',
  (args) => expect(treebank([...args, ...shop]).status).toBe(2),
);
