import { expect, it } from 'vitest';
import { seededRandom } from '../../src/base/hash.js';
import { positionsOf } from '../../src/tree/intervals.js';
import { bankOf, pair, phrases } from '../bank/banks.js';

const linksOf = ({ units }) =>
  units.snode.flatMap(([source, target]) =>
    positionsOf(source).flatMap((from) => positionsOf(target).map((to) => [from, to])),
  );

it('recovers the links of a made-up language pair in opposite orders, where only their places tell rare words apart', async () => {
  const random = seededRandom(3);
  const spell = (number, letters) => [...String(1000 + number)].map((digit) => `${letters[digit]}a`).join('');
  let rare = 100;
  const sentences = Array.from({ length: 300 }, () => {
    const common = new Set(Array.from({ length: 5 }, () => Math.floor(40 * random())));
    return [...common].flatMap((word, place) => (place % 2 ? [word] : [word, rare++]));
  });
  const textOf = (words, letters) => words.map((word) => spell(word, letters)).join(' ');
  const bank = await bankOf(
    sentences.map((words) => ({
      source: { lang: 'qaa', text: textOf(words, 'bcdfghjklm') },
      target: { lang: 'qab', text: textOf(words.toReversed(), 'npqrstvwxz') },
    })),
  );
  const examples = [...bank.examples()];
  const links = examples.flatMap(linksOf);
  const right = examples.flatMap((example) =>
    linksOf(example).filter(([from, to]) => from + to === example.source.nodes.length - 1),
  ).length;
  expect(right / links.length).toBeGreaterThan(0.95);
  expect(right / sentences.flat().length).toBeGreaterThan(0.95);
});

it('links stems with stems and markers with markers, and leaves articles alone', async () => {
  // Model-labelled: each English word that has a partner, with the start of that partner.
  const known = [
    [
      'My brother bought a camera in Tokyo.',
      '弟は東京でカメラを買いました。',
      'brother=弟 bought=買い camera=カメラ in=で Tokyo=東京',
    ],
    [
      'She goes to the station with a friend.',
      '彼女は友達と駅に行きます。',
      'She=彼女 goes=行き to=に station=駅 with=と friend=友達',
    ],
    ['He did not read the book.', '彼は本を読みませんでした。', 'He=彼 not=ん read=読み book=本'],
  ];
  const bank = await bankOf([...phrases(600), ...known.map(([en, ja]) => pair(en, ja))]);
  for (const [text, , expected] of known) {
    const example = [...bank.examples()].find(({ source }) => source.text === text);
    const found = linksOf(example).map(
      ([from, to]) => `${example.source.nodes[from].form}=${example.target.nodes[to].form}`,
    );
    expect(found).toEqual(expect.arrayContaining(expected.split(' ')));
    expect(found.filter((link) => /^(?:a|the)=/.test(link))).toEqual([]);
  }
});
