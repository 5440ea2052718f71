import { expect, test } from 'vitest';
import { parse } from '../../src/translate/parsing.js';
import { piecesOf } from '../../src/translate/segments.js';

test('a long run of symbols is searched in short pieces, and one of words in long ones', () => {
  const sizes = (text) => piecesOf(parse(text.repeat(100), 'en')).map(({ sentence }) => sentence.nodes.length);
  expect(Math.max(...sizes('<a (').slice(0, -1))).toBeLessThan(10);
  expect(Math.min(...sizes('the dog ran ').slice(0, -1))).toBeGreaterThan(50);
});
