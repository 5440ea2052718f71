/** Reads a direction's tables. What an entry points at is cut out once, and kept from one sentence to the next. */
import type { Cutter } from './cutter.js';
import { COUNT_STEP, type PackedTable, SPARE, Table, unpackMembers } from './table/table.js';

/** Past this many keys, all that was cut is forgotten, so that memory stays flat. */
const MOST_KEPT = 30_000;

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
const countIn = (counts: number, byte: number): number => COUNT_OF_BYTE[(counts >> (8 * byte)) & 0xff];
const NO_ENTRIES: readonly Entry<never>[] = [];

/** An entry as the table has it. `cut` is set once it has been asked for: null if it gives nothing. */
interface Filed {
  witness: number;
  members: number;
  counts: number;
  cut: Entry<unknown> | null | undefined;
}

/** One table, with what has been read of it. */
class CachedTable {
  readonly table: Table;
  private readonly kept = new Map<number, Filed[]>();

  constructor(packed: PackedTable) {
    this.table = new Table(packed);
  }

  filedUnder(key: number): Filed[] | undefined {
    const known = this.kept.get(key);
    const size = known ? 0 : this.table.find(key);
    if (!size) return known;
    const { reader } = this.table;
    const filed: Filed[] = [];
    while (filed.length < size)
      filed.push({ witness: reader.next(), members: reader.next(), counts: reader.next(), cut: undefined });
    if (this.kept.size > MOST_KEPT) this.kept.clear();
    this.kept.set(key, filed);
    return filed;
  }
}

export class Shelves {
  private readonly tables: CachedTable[];

  /** `tables` has the overlay's first, if there is one. */
  constructor(
    tables: readonly PackedTable[],
    readonly cutter: Cutter,
  ) {
    this.tables = tables.map((table) => new CachedTable(table));
  }

  has(key: number): boolean {
    return this.tables.some(({ table }) => table.find(key) > 0);
  }

  /** Up to `limit` translations from each table, commonest first. */
  entries<Item>(
    key: number,
    reader: Reader<Item>,
    limit: number,
    isLive: (example: number) => boolean,
  ): readonly Entry<Item>[] {
    let all: readonly Entry<Item>[] = NO_ENTRIES;
    for (const cached of this.tables) {
      const filed = cached.filedUnder(key);
      if (!filed) continue;
      const found: Entry<Item>[] = [];
      for (let index = 0, hasWitness = false; index < filed.length && found.length < limit; index++) {
        const each = filed[index];
        if (each.counts & SPARE && hasWitness) continue;
        hasWitness = isLive(each.witness);
        if (!hasWitness) continue;
        if (each.cut === undefined) each.cut = this.cut(each, reader);
        if (each.cut) found.push(each.cut as Entry<Item>);
      }
      if (found.length) all = all.length ? merge(all, found, reader) : found;
    }
    return all;
  }

  private cut<Item>({ witness, members, counts }: Filed, reader: Reader<Item>): Entry<Item> | null {
    this.cutter.pair.load(witness);
    const item = reader.read(this.cutter, unpackMembers(members));
    if (item === undefined) return null;
    return { item, example: witness, count: countIn(counts, 0), total: countIn(counts, 1), uses: countIn(counts, 2) };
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
