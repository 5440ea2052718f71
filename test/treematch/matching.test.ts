import { expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { positionsOf } from '../../src/tree/intervals.js';
import { bankOf, LINES, pair } from '../bank/banks.js';

const starter = openBank();
const altered = LINES.filter((_, line) => line % 40 === 0).map((line) =>
  line.split('\t')[0].replace(/\w+(?=\W*$)/, 'garden'),
);

it('gives edits that cover both trees and add up to the distance', () => {
  for (const text of altered) {
    const { source, matches } = starter.match(text, { from: 'en' });
    for (const { example, distance, edits } of matches) {
      expect(edits.flatMap(({ input }) => input?.position ?? [])).toEqual([...source.nodes.keys()]);
      expect(edits.filter((edit) => edit.example)).toHaveLength(starter.get(example).source.nodes.length);
      expect(edits.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(distance);
    }
  }
});

it('finds through the index nearly every example that is one word away', () => {
  const nearest = (text, exhaustive) =>
    starter.match(text, { from: 'en', settings: { exhaustive } }).matches[0].distance;
  expect(altered.filter((text) => nearest(text, false) === nearest(text, true)).length).toBeGreaterThanOrEqual(
    0.9 * altered.length,
  );
});

it('ranks by meaning, unless the settings make that free', async () => {
  const bank = await bankOf([pair('I like apples.', 'りんごが好きです。'), pair('I like trains.', '電車が好きです。')]);
  const distances = (settings) =>
    bank
      .match('I like pears.', { from: 'en', settings })
      .matches.map(({ example, distance }) => [bank.get(example).source.text, distance]);
  expect(distances({})[0][0]).toBe('I like apples.');
  expect(new Set(distances({ costs: { thesaurus: 0, predictive: 0 } }).map(([, distance]) => distance)).size).toBe(1);
});

const linksOf = ({ source, target, units }) =>
  units.snode.map((unit) =>
    [source, target]
      .map(({ nodes }, side) =>
        positionsOf(unit[side])
          .map((word) => nodes[word].form)
          .join(' '),
      )
      .join(':'),
  );

it('links placeholders by argument, loanwords by sound, and negations to each other', async () => {
  const bank = await bankOf([pair('could not copy %s to server %s', 'サーバー%2$sに%1$sをコピーできません')]);
  const [example] = bank.examples();
  const links = linksOf(example);
  expect(links).toEqual(expect.arrayContaining(['copy:コピー', 'server:サーバー']));
  expect(links.filter((link) => link.startsWith('%'))).toEqual(['%s:%1$s', '%s:%2$s']);
  expect(links.find((link) => link.includes('not'))).toContain('ん');
});

it('links nearly all the dictionary words of the starter bank to their translations', () => {
  const examples = [...starter.examples()];
  const entries = new Set(
    examples.filter(({ kind }) => kind === 'dictionary').map(({ source, target }) => `${source.text}:${target.text}`),
  );
  const outcomes = examples
    .filter(({ kind }) => kind === 'example')
    .flatMap((example) =>
      example.source.nodes.flatMap((word) => {
        const partner = example.target.nodes.find(({ lemma }) => entries.has(`${word.lemma}:${lemma}`));
        return partner
          ? [linksOf(example).some((link) => link.includes(word.form) && link.includes(partner.form))]
          : [];
      }),
    );
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(Math.max(2000, 0.95 * outcomes.length));
});
