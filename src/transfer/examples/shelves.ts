/** Reads a direction's tables. What an entry points at is cut out once, and kept from one sentence to the next. */
import type { Cutter } from './cutter.js';
import {
  COUNT_STEP,
  COUNTS,
  ENTRY,
  findEntries,
  KEY,
  MEMBERS,
  type PackedTable,
  SPARE,
  unpackMembers,
  WITNESS,
} from './table/table.js';

/** Past this many, all that was cut is forgotten, so that memory stays flat. */
const MOST_KEPT = 60_000;

export interface Entry<Item> {
  item: Item;
  example: number;
  /** How many examples have this translation under the key, any translation under it, and this one under any. */
  count: number;
  total: number;
  uses: number;
}

/** Cuts what an entry points at, out of the pair in hand, and says what tells it from others. */
export interface Reader<Item> {
  read(cutter: Cutter, members: number[]): Item | undefined;
  identity(item: Item): number;
}

const COUNT_OF_BYTE = Float64Array.from({ length: 256 }, (_, byte) => Math.exp(byte * COUNT_STEP));
const NO_ENTRIES: readonly Entry<never>[] = [];

export class Shelves {
  /** By table, then by an entry's place in it. Null for an entry that gives nothing. */
  private kept: Map<number, Entry<unknown> | null>[];

  /** `tables` has the overlay's first, if there is one. */
  constructor(
    private readonly tables: readonly PackedTable[],
    readonly cutter: Cutter,
  ) {
    this.kept = tables.map(() => new Map());
  }

  has(key: number): boolean {
    return this.tables.some((table) => findEntries(table, key) >= 0);
  }

  /** Up to `limit` translations from each table, commonest first. */
  entries<Item>(
    key: number,
    reader: Reader<Item>,
    limit: number,
    isLive: (example: number) => boolean,
  ): readonly Entry<Item>[] {
    let all: readonly Entry<Item>[] = NO_ENTRIES;
    for (let index = 0; index < this.tables.length; index++) {
      const { entries } = this.tables[index];
      let at = findEntries(this.tables[index], key);
      if (at < 0) continue;
      const found: Entry<Item>[] = [];
      for (
        let hasWitness = false;
        at < entries.length && entries[at + KEY] === key && found.length < limit;
        at += ENTRY
      ) {
        if (entries[at + COUNTS] & SPARE && hasWitness) continue;
        hasWitness = isLive(entries[at + WITNESS]);
        const entry = hasWitness && this.entryAt(index, at, reader);
        if (entry) found.push(entry);
      }
      all = all.length && found.length ? merge(all, found, reader) : found.length ? found : all;
    }
    return all;
  }

  private entryAt<Item>(table: number, at: number, reader: Reader<Item>): Entry<Item> | null {
    const kept = this.kept[table];
    const known = kept.get(at);
    if (known !== undefined) return known as Entry<Item> | null;
    if (kept.size > MOST_KEPT) kept.clear();
    const { entries } = this.tables[table];
    const [example, counts] = [entries[at + WITNESS], entries[at + COUNTS]];
    this.cutter.pair.load(example);
    const item = reader.read(this.cutter, unpackMembers(entries[at + MEMBERS]));
    const [count, total, uses] = [0, 8, 16].map((shift) => COUNT_OF_BYTE[(counts >> shift) & 0xff]);
    const entry = item === undefined ? null : { item, example, count, total, uses };
    kept.set(at, entry);
    return entry;
  }
}

/** Adds the counts of the packed table's entries to those of the overlay's, whose witnesses are newer. */
function merge<Item>(
  newer: readonly Entry<Item>[],
  older: readonly Entry<Item>[],
  reader: Reader<Item>,
): Entry<Item>[] {
  const total = newer[0].total + older[0].total;
  const merged = new Map<number, Entry<Item>>();
  for (const entry of [...newer, ...older]) {
    const twin = merged.get(reader.identity(entry.item));
    if (twin) Object.assign(twin, { count: twin.count + entry.count, uses: twin.uses + entry.uses });
    else merged.set(reader.identity(entry.item), { ...entry, total });
  }
  return [...merged.values()];
}
