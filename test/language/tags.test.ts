import { expect, test } from 'vitest';
import { pairTags, tagOf, tagsNest } from '../../src/language/tags.js';

test.each([
  ['<b> a <i> b </i> </B>', '2-4 0-5', true],
  ['<b> <br> <x1/> </b> </p>', '0-3', true],
  ['<b> <i> </b> </i>', '0-2', false],
  ['</b> a <b>', '', false],
  ['<b> <b> </b>', '1-2', false],
])('%s has the pairs "%s", and nests: %s', (text, pairs, nests) => {
  const tags = text.split(' ').map(tagOf);
  expect(
    pairTags(tags)
      .map((pair) => pair.join('-'))
      .join(' '),
  ).toBe(pairs);
  expect(tagsNest(tags)).toBe(nests);
});
