import { describe, expect, it } from 'vitest';
import { parse, positionsOf } from '../../src/index.js';
import type { Sentence } from '../../src/tree/sentence.js';
import { bankOf, EN_JA, pair, phrases } from '../bank/banks.js';

const TEXT = 'I saw the man with the hat.';
const WITH_HAT = 6;

/** The parser's tree, with the last phrase hung on the other of its two possible heads. */
function corrected(): Sentence {
  const { nodes, ...sentence } = parse(TEXT, 'en');
  const arc = nodes[WITH_HAT].head === 2 ? { head: 4, deprel: 'nmod' } : { head: 2, deprel: 'obl' };
  return { ...sentence, nodes: nodes.with(WITH_HAT, { ...nodes[WITH_HAT], ...arc }) };
}

describe('a corrected tree', async () => {
  const bank = await bankOf([...phrases(40), pair('I saw the boy with the hat.', '帽子の少年を見た。')]);
  const source = corrected();
  const { id } = await bank.add({ source, target: { lang: 'ja', text: '帽子の男を見た。' } });

  it('is the nearest to its own text', () => {
    expect(bank.match(TEXT, EN_JA).matches[0]).toMatchObject({ example: id, distance: 0 });
  });

  it.each([
    ['I saw the woman with the hat.', WITH_HAT],
    ['I saw the man with the red hat.', WITH_HAT + 1],
  ])('carries to %j', (text, word) => {
    const { head, deprel } = source.nodes[WITH_HAT];
    expect(parse(text, 'en').nodes[word].head).not.toBe(head);
    expect(bank.transfer({ ...EN_JA, text }).source.nodes[word]).toMatchObject({ head, deprel });
  });

  it('leaves other sentences to the parser', () => {
    const text = 'She met a man with a dog.';
    expect(bank.parse(text, 'en').nodes).toEqual(parse(text, 'en').nodes);
  });
});

describe('supplied units', async () => {
  const bank = await bankOf(phrases(5));
  const [source, target] = [parse('The old man slept', 'en'), parse('老人が寝た', 'ja')];
  const snode: [string, string][] = [
    ['1-3', '0-1'],
    ['3-4', '2-3'],
  ];

  it('may be Snode units alone', async () => {
    const { units } = await bank.add({ source, target, units: { snode } });
    expect(units).toEqual({
      snode,
      stree: [
        ['0-4', '0-4'],
        ['0-3', '0-2'],
      ],
    });
    expect(positionsOf(units.stree[1][0])).toEqual([0, 1, 2]);
  });

  it('are refused if an Stree unit is no subtree', async () => {
    const units = {
      snode,
      stree: [
        ['0-4', '0-4'],
        ['1-3', '0-2'],
      ] as [string, string][],
    };
    await expect(bank.add({ source, target, units })).rejects.toThrow('words 1-3 of an Stree unit are not a subtree');
  });
});

it('cuts raw text as the supplied trees do, in stored examples and in replies', async () => {
  const range = `1-2\tzum${'\t_'.repeat(8)}`;
  const english = (text: string) => ({ lang: 'en', text });
  const source = { ...parse(['zu', 'dem', 'Haus'], 'de'), text: 'zum Haus', extraRows: [range] };
  const bank = await bankOf([
    { source, target: english('to the house'), supplied: ['source'] },
    { source: { lang: 'de', text: 'zum Garten' }, target: english('to the garden') },
  ]);
  const reply = bank.transfer({ from: 'de', to: 'en', text: 'zum Bahnhof' });
  expect([[...bank.examples()][1].source.extraRows, reply.source.extraRows]).toEqual([[range], [range]]);
});
