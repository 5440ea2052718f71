import type Sqlite from 'better-sqlite3';
import type { Packed } from '../base/packed.js';
import type { Example, ThesaurusEntry } from '../tree/example.js';
import { originsOf } from '../tree/origins.js';
import { checkSchema } from '../tree/validate.js';
import { encode } from './blobs.js';
import { compress } from './compression.js';
import { explained, hasCode, holdsBank, settle } from './connection.js';
import { abandon, lock } from './lock.js';
import { salvage } from './salvage.js';
import { CORRECTED, createSchema, DERIVED_SCHEMA, hashLetters, migrateFromFormat1, modelKey } from './schema.js';
import { type ImportedFile, type Meta, type Packing, Store } from './store.js';

type Change<T> = (transaction: Transaction) => T | Promise<T>;

const statusOf = ({ kind, status, correction }: Example): string | null =>
  status ?? (correction && kind === 'example' ? CORRECTED : null);

/** One change to a bank: all of it happens, or none. */
export class Transaction extends Store {
  /** Creates or migrates the bank if need be. If `change` meets damaged pages, it is undone and runs once more. */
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

  /** Runs a read under the write lock, and changes nothing: not even an older format. */
  static async rehearse(file: string, read: () => void): Promise<void> {
    const database = await lock(file);
    try {
      read();
    } finally {
      abandon(database, file);
      database.close();
    }
  }

  private static async attempt<T>(file: string, change: Change<T>): Promise<T> {
    const database = await lock(file);
    try {
      if (!holdsBank(database, file)) createSchema(database);
      const transaction = new Transaction(file, database);
      if (transaction.formatVersion() === 1) migrateFromFormat1(database);
      const result = await change(transaction);
      database.exec('DELETE FROM files WHERE NOT EXISTS (SELECT * FROM origins WHERE file = files.file)');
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
    if (model) this.sql('REPLACE INTO meta VALUES (?, ?)').run(modelKey(lang), model);
    else this.sql('DELETE FROM meta WHERE name = ?').run(modelKey(lang));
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
      hashLetters(sourceText),
      identity,
    ) as number | undefined;
  }

  rowsFrom({ name, path }: ImportedFile): number[] {
    return this.sql('SELECT row FROM files JOIN origins USING (file) WHERE name = ? AND path IS ?')
      .pluck()
      .all(name, path ?? null) as number[];
  }

  rankAt(row: number): number {
    return this.value('SELECT rank FROM examples WHERE row = ?', row) as number;
  }

  /** An example ranks as its row does, unless it is given the rank of one that is gone. */
  insert(row: number, identity: string, example: Example, rank?: number): void {
    const { id, kind, source, target } = example;
    const isVacant =
      rank !== undefined &&
      rank <= this.lastRow() &&
      !this.value('SELECT 1 FROM examples WHERE rank = ? OR row = ?', rank, rank);
    const columns = [
      row,
      isVacant ? rank : row,
      id,
      identity,
      kind,
      statusOf(example),
      hashLetters(source.text),
      hashLetters(target.text),
    ];
    this.sql('INSERT INTO examples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)').run(...columns, this.documentOf(example));
    this.addOrigins(row, example);
  }

  /** Replaces an example with one of the same id, texts and kind. */
  rewrite(row: number, example: Example): void {
    const document = this.documentOf(example);
    const update = this.sql(
      'UPDATE examples SET document = :document, status = :status WHERE row = :row AND document != :document',
    );
    if (!update.run({ document, row, status: statusOf(example) }).changes) return;
    this.sql('DELETE FROM origins WHERE row = ?').run(row);
    this.addOrigins(row, example);
  }

  remove(row: number): void {
    this.sql('DELETE FROM examples WHERE row = ?').run(row);
    this.sql('DELETE FROM origins WHERE row = ?').run(row);
    this.sql('REPLACE INTO removed VALUES (?)').run(row);
  }

  /** Moves restored examples back to the rows of their ranks, so that the next packing has them in their old places. */
  sortRows(): void {
    this.database.exec(`
      UPDATE origins SET row = rank FROM examples WHERE examples.row = origins.row AND rank != examples.row;
      UPDATE examples SET row = rank WHERE row != rank`);
  }

  /** Drops all derived data, before a new packing is stored part by part. */
  startPacking(packing: Packing): void {
    this.setMeta('packing', packing);
    this.database.exec(`${DERIVED_SCHEMA}; DELETE FROM derived; DELETE FROM removed`);
  }

  /** Of a part that is there already, only the chunks that differ are written. */
  setDerived(part: string, packed: Packed): void {
    const chunks = encode(packed);
    const put = this.sql(
      'INSERT INTO derived VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data WHERE data != excluded.data',
    );
    for (const [chunk, data] of chunks.entries()) put.run(part, chunk, data);
    this.sql('DELETE FROM derived WHERE part = ? AND chunk >= ?').run(part, chunks.length);
  }

  private documentOf(example: Example): Buffer {
    return compress(JSON.stringify(checkSchema('example', example)), this.dictionary);
  }

  private addOrigins(row: number, example: Example): void {
    for (const { file: name, path = null } of originsOf(example)) {
      if (name === undefined) continue;
      const file =
        this.value('SELECT file FROM files WHERE name = ? AND path IS ?', name, path) ??
        this.sql('INSERT INTO files (name, path) VALUES (?, ?)').run(name, path).lastInsertRowid;
      this.sql('REPLACE INTO origins VALUES (?, ?)').run(row, file);
    }
  }

  /** SQLite ends a transaction by itself when the disk is full. Work still under way must not then write by itself. */
  protected override sql(text: string): Sqlite.Statement {
    if (!this.database.inTransaction) throw new Error('the transaction has ended');
    return super.sql(text);
  }
}
