import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/base/hash.js';
import { decode, encode, verify } from '../../src/store/blobs.js';
import { CODES, shrunk } from '../../src/store/codes.js';

const RUNS = { seed: 1, numRuns: 200 };
const array = fc.oneof(fc.int8Array(), fc.uint16Array(), fc.int32Array(), fc.float32Array({ noNaN: true }));
const packed = fc.record({
  first: array,
  inner: fc.record({ a: array, b: array.map((numbers) => numbers.subarray(1)) }),
});
const stored = (value: Parameters<typeof encode>[0]) => encode(value).map((chunk) => Buffer.from(chunk));

it('gives back what was packed', () => {
  fc.assert(
    fc.property(packed, (value) => void expect(decode(stored(value))).toEqual(value)),
    RUNS,
  );
  const large = Int32Array.from({ length: 700_000 }, (_, index) => index);
  expect(decode(stored({ large }))?.large[699_999]).toBe(699_999);
  expect(verify(stored({ large }))).toBeLessThan(large.byteLength / 3);
});

it('gives back long arrays, whichever code suits them', () => {
  const next = fc.constantFrom<(random: () => number, index: number) => number>(
    (random) => random() * 200 - 100,
    (random) => random() * 60_000,
    (random) => Math.floor(random() * 9) * -123_456_789,
    (random, index) => index * 1003 + random() * 20,
    (random, index) => (index % 4) * 700_000_000 + index + random() * 99,
    (random, index) => ((index >> 7) % 3 ? 0 : random() * 99),
    (random) => random() * 2 ** 32,
  );
  const type = fc.constantFrom(Int8Array, Int16Array, Int32Array, Float32Array);
  const used = new Set<string | undefined>();
  fc.assert(
    fc.property(next, type, fc.integer({ min: 1024, max: 3000 }), (value, Type, length) => {
      const random = seededRandom(length);
      const long = Type.from({ length }, (_, index) => value(random, index));
      const all = { before: Int8Array.of(1), long, after: Int16Array.of(2, 3) };
      used.add(shrunk(long)?.code);
      expect(decode(stored(all))).toEqual(all);
    }),
    RUNS,
  );
  expect([...used].sort()).toEqual([...Object.keys(CODES).sort(), undefined]);
});

it('notices any changed bit, and any chunk that is lost or repeated', () => {
  const property = fc.property(packed, fc.nat(), fc.nat(), (value, which, bit) => {
    const chunks = stored(value);
    const index = which % chunks.length;
    const flipped = Buffer.from(chunks[index]);
    flipped[(bit >> 3) % flipped.length] ^= 1 << (bit & 7);
    for (const damaged of [
      chunks.with(index, flipped),
      chunks.toSpliced(index, 1),
      chunks.toSpliced(index, 0, chunks[index]),
    ])
      expect([decode(damaged), verify(damaged)]).toEqual([undefined, undefined]);
  });
  fc.assert(property, RUNS);
});
