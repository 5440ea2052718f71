import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unzip } from '../../src/formats/zip.js';

const zipOf = (members: Record<string, string>, level: 0 | 6 = 6) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(members).map(([k, v]) => [k, strToU8(v)])), { level }));

test('only the wanted members are unpacked and count towards the limit', () => {
  const archive = zipOf({ 'a.txt': 'one', 'empty.txt': '', 'big.bin': 'x'.repeat(2e6) });
  const members = unzip(archive, 'a.zip', 1e6, (path) => path.endsWith('.txt'));
  expect(Object.values(members).map((bytes) => strFromU8(bytes))).toEqual(['one', '']);
  expect(() => unzip(archive, 'a.zip', 1e6)).toThrow('a.zip: the ZIP archive unpacks to more than 1 MB');
});

test('a changed byte, a lost end and an understated size are refused', () => {
  const changed = zipOf({ 'a.txt': 'some text' }, 0);
  changed.write('same', changed.indexOf('some'));
  const understated = zipOf({ 'a.txt': 'x'.repeat(2e6) });
  const SIZE_IN_DIRECTORY = 24;
  understated.writeUInt32LE(10, understated.indexOf('PK\x01\x02') + SIZE_IN_DIRECTORY);
  for (const archive of [changed, understated, zipOf({ 'a.txt': 'text' }).subarray(0, 50)]) {
    expect(() => unzip(archive, 'a.zip', 1e6)).toThrow('a.zip: the ZIP archive is damaged');
  }
});
