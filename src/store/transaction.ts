import type Sqlite from 'better-sqlite3';
import { hashText } from '../base/hash.js';
import type { Packed } from '../base/packed.js';
import type { Example, ThesaurusEntry } from '../tree/example.js';
import { checkSchema } from '../tree/validate.js';
import { encode } from './blobs.js';
import { createSchema, DERIVED_SCHEMA, explained, hasCode, holdsBank, settle } from './connection.js';
import { abandon, lock } from './lock.js';
import { salvage } from './salvage.js';
import { type Meta, type Packing, Store } from './store.js';

type Change<T> = (transaction: Transaction) => T | Promise<T>;

/** One change to a bank: all of it happens, or none. */
export class Transaction extends Store {
  /** Creates the bank if there is none. If `change` meets damaged pages, it is undone and runs once more. */
  static async run<T>(file: string, change: Change<T>): Promise<T> {
    try {
      return await Transaction.attempt(file, change).catch(async (error) => {
        if (!hasCode(error, 'SQLITE_CORRUPT')) throw error;
        await salvage(file);
        return Transaction.attempt(file, change);
      });
    } catch (error) {
      throw explained(error, file);
    }
  }

  private static async attempt<T>(file: string, change: Change<T>): Promise<T> {
    const database = await lock(file);
    try {
      if (!holdsBank(database, file)) createSchema(database);
      const result = await change(new Transaction(file, database));
      database.exec('COMMIT');
      settle(database);
      return result;
    } catch (error) {
      abandon(database, file);
      throw error;
    } finally {
      database.close();
    }
  }

  setMeta<Name extends keyof Meta>(name: Name, value: Meta[Name]): void {
    this.sql('REPLACE INTO meta VALUES (?, ?)').run(name, JSON.stringify(value));
  }

  setModel(lang: string, model: Uint8Array | undefined): void {
    if (model) this.sql('REPLACE INTO meta VALUES (?, ?)').run(`model:${lang}`, model);
    else this.sql('DELETE FROM meta WHERE name = ?').run(`model:${lang}`);
  }

  addThesaurus(entries: readonly ThesaurusEntry[]): void {
    for (const { lang, lemma, path } of entries)
      this.sql('REPLACE INTO thesaurus VALUES (?, ?, ?)').run(lang, lemma, path);
    this.setMeta('thesaurusVersion', (this.meta('thesaurusVersion') ?? 0) + 1);
  }

  /** The row of the example that a pair would repeat. */
  rowLike(sourceText: string, identity: string): number | undefined {
    return this.value(
      'SELECT row FROM examples WHERE source_hash = ? AND identity = ?',
      hashText(sourceText),
      identity,
    ) as number | undefined;
  }

  rowsFrom(file: string): number[] {
    return this.sql('SELECT row FROM examples WHERE file = ?').pluck().all(file) as number[];
  }

  insert(row: number, identity: string, example: Example): void {
    const { id, kind, file = null, source, target } = checkSchema<Example>('example', example);
    const hashes = [hashText(source.text), hashText(target.text)];
    this.sql('INSERT INTO examples VALUES (?, ?, ?, ?, ?, ?, ?, ?)').run(
      row,
      id,
      identity,
      kind,
      file,
      ...hashes,
      JSON.stringify(example),
    );
  }

  /** Replaces an example's trees and links. */
  rewrite(row: number, example: Example): void {
    const document = JSON.stringify(checkSchema('example', example));
    this.sql('UPDATE examples SET document = :document WHERE row = :row AND document != :document').run({
      document,
      row,
    });
  }

  remove(row: number): void {
    this.sql('DELETE FROM examples WHERE row = ?').run(row);
    this.sql('REPLACE INTO removed VALUES (?)').run(row);
  }

  /** Drops all derived data, before a new packing is stored part by part. */
  startPacking(packing: Packing): void {
    this.setMeta('packing', packing);
    this.database.exec(`${DERIVED_SCHEMA}; DELETE FROM derived; DELETE FROM removed`);
  }

  setDerived(part: string, packed: Packed): void {
    for (const [chunk, data] of encode(packed).entries())
      this.sql('INSERT INTO derived VALUES (?, ?, ?)').run(part, chunk, data);
  }

  /** SQLite ends a transaction by itself when the disk is full. Work still under way must not then write by itself. */
  protected override sql(text: string): Sqlite.Statement {
    if (!this.database.inTransaction) throw new Error('the transaction has ended');
    return super.sql(text);
  }
}
