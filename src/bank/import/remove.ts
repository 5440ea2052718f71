/** The ways out of a bank. */
import { InputError } from '../../base/errors.js';
import type { ImportedFile, Store } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import { detailsOf, type Example, type ExampleOrigin } from '../../tree/example.js';
import { originsOf, recordOf } from '../../tree/origins.js';
import { filesMeant } from '../files.js';
import { change, type Target } from './commit.js';

/** An example that was taken out, with what puts it back in its place among the others. */
export interface Withdrawn {
  example: Example;
  rank: number;
}

function rowOf(transaction: Transaction, id: string): number {
  const row = transaction.rowOf(id);
  if (row === undefined) throw new InputError(`there is no example ${id}`, { code: 'not_found' });
  return row;
}

/** The example as if some files had not brought it; nothing if only they did. */
function without(example: Example, files: readonly ImportedFile[]): Example | undefined {
  const isLost = ({ file, path }: ExampleOrigin): boolean => files.some((it) => it.name === file && it.path === path);
  const origins = originsOf(example).filter((origin) => !isLost(origin));
  if (!origins.length) return undefined;
  const { id, kind, source, target, units, supplied } = example;
  const correction = example.correction && origins.some((origin) => origin.correction);
  return { id, kind, source, target, units, supplied, ...detailsOf({ ...example, ...recordOf(origins), correction }) };
}

function removing<T>(target: Target, store: Store, apply: (transaction: Transaction) => T): Promise<T> {
  return change({ ...target, wipe: true }, store.langs(), apply);
}

/** Removes examples by id, and those that only some files brought. If any is not there, nothing is removed. */
export function remove(
  target: Target,
  store: Store,
  ids: readonly string[],
  names: readonly string[],
): Promise<number> {
  return removing(target, store, (transaction) => {
    const rows = new Set(ids.map((id) => rowOf(transaction, id)));
    const files = names.flatMap((name) => filesMeant(transaction, name));
    for (const row of new Set(files.flatMap((file) => transaction.rowsFrom(file)))) {
      const spared = rows.has(row) ? undefined : without(transaction.at(row) as Example, files);
      if (spared) transaction.rewrite(row, spared);
      else rows.add(row);
    }
    for (const row of rows) transaction.remove(row);
    return rows.size;
  });
}

export function withdraw(target: Target, store: Store, id: string): Promise<Withdrawn> {
  return removing(target, store, (transaction) => {
    const row = rowOf(transaction, id);
    const withdrawn = { example: transaction.at(row) as Example, rank: transaction.rankAt(row) };
    transaction.remove(row);
    return withdrawn;
  });
}
