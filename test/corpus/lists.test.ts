import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sortFew } from '../../src/base/lists.js';
import { ListReader, ListWriter } from '../../src/base/packed-lists.js';
import { ENTRY, packTable, Table } from '../../src/transfer/examples/table/table.js';
import { Shortlist } from '../../src/transfer/search/shortlist.js';

const RUNS = { seed: 1, numRuns: 200 };
const byGuess = (a, b) => b.guess - a.guess;
const guesses = fc
  .array(fc.integer({ min: -9, max: 9 }), { maxLength: 80, size: 'max' })
  .map((list) => list.map((guess, arrival) => ({ guess, arrival })));

it('reads back packed lists of any 32-bit numbers, in any order', () => {
  const property = fc.property(fc.array(fc.array(fc.integer())), (lists) => {
    const writer = new ListWriter();
    const packed = writer.pack(lists.length, (index) => {
      for (const number of lists[index]) writer.add(number);
    });
    const reader = new ListReader(packed);
    for (const index of [...lists.keys()].reverse()) {
      const found = [];
      for (reader.open(index); reader.hasNext; ) found.push(reader.next());
      expect(found).toEqual(lists[index]);
    }
  });
  fc.assert(property, RUNS);
});

it('finds in a packed table the entries of each key, and none for any other', () => {
  const key = fc.oneof(fc.integer(), fc.integer({ min: -3, max: 3 }));
  const entries = fc.array(fc.tuple(key, fc.nat(), fc.integer(), fc.nat()), { maxLength: 60, size: 'max' });
  const property = fc.property(entries, key, (all, other) => {
    const sorted = all.toSorted(([a], [b]) => (a >>> 0) - (b >>> 0));
    const table = new Table(packTable(Int32Array.from(sorted.flat())));
    for (const wanted of [other, ...all.map(([own]) => own)]) {
      const fields = Array.from({ length: table.find(wanted) * (ENTRY - 1) }, () => table.reader.next());
      expect(fields).toEqual(sorted.flatMap(([own, ...rest]) => (own === wanted ? rest : [])));
    }
  });
  fc.assert(property, RUNS);
});

it('sorts short lists and long ones as the stable built-in does', () => {
  fc.assert(
    fc.property(guesses, (items) => void expect(sortFew([...items], byGuess)).toEqual(items.toSorted(byGuess))),
    RUNS,
  );
});

it('shortlists what sorting everything would keep', () => {
  const property = fc.property(guesses, fc.integer({ min: 1, max: 20 }), fc.nat(12), (items, room, margin) => {
    const shortlist = new Shortlist(room, margin);
    for (const item of items) shortlist.add(item);
    const sorted = items.toSorted(byGuess);
    expect(shortlist.items).toEqual(sorted.filter(({ guess }) => guess >= sorted[0].guess - margin).slice(0, room));
  });
  fc.assert(property, RUNS);
});
