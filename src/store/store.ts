import { createHash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';
import { InputError } from '../base/errors.js';
import { hashText } from '../base/hash.js';
import type { Packed } from '../base/packed.js';
import type { Wordforms } from '../parse/wordforms/index.js';
import {
  type Draft,
  type Example,
  type Kind,
  PARTS,
  type SideIndex,
  type TermStatus,
  type ThesaurusEntry,
} from '../tree/example.js';
import { decode, verify } from './blobs.js';
import { decompress } from './compression.js';
import { connect, type Database, explained, hasCode, holdsBank, noBank, settle } from './connection.js';
import { CORRECTED, DICTIONARY, hashLetters, modelKey } from './schema.js';

export interface Row {
  /** Rises with each example that is stored, and is never used twice. */
  row: number;
  example: Example;
}

/** What the derived data was made from. */
export interface Packing {
  /** Differs for each packing of any bank. */
  generation: string;
  /** The version of the code that packed it. */
  version: number;
  /** The last row that it covers, and how many examples. */
  lastRow: number;
  size: number;
  /** For each direction, the weights that were fitted to the bank, if it could spare examples for that. */
  calibrations?: { length: number; trust: number }[];
}

/** How a bank analyses one of its languages. */
export interface StoredAnalysis {
  markers?: Record<string, string>;
  /** Whether the markers were learnt from the bank, and so are learnt again as it grows. */
  learnt?: boolean;
  wordforms?: Wordforms;
  /** The parser that made the stored trees. */
  stamp?: string;
}

export interface Meta {
  langs: [string, string];
  packing: Packing;
  analyses: Record<string, StoredAnalysis>;
  /** The sides on which some example came with its tree. */
  suppliedTrees: string[];
  /** Rises whenever the thesaurus changes. */
  thesaurusVersion: number;
  /** Where writers, which take turns at checking the parts of the derived data, go on. */
  nextCheck: number;
}

const IDENTITY_LENGTH = 16;
const ROWS_AT_ONCE = 500;

/** An example is known by its kind, its two texts and its context. */
export function identityOf({ kind, source, target, context }: Draft): string {
  const digest = createHash('sha1').update(JSON.stringify([kind, source.text, target.text, context ?? '']));
  return digest.digest('hex').slice(0, IDENTITY_LENGTH);
}

/** A file that examples came from. `path` is that of `ExampleOrigin`. */
export interface ImportedFile {
  name: string;
  path?: string;
  count: number;
}

/** Format 1 has plain JSON. */
type Found = { row: number; document: Buffer | string };

/** The reads that differ in format 1, which is read as it is until its first write. */
const QUERIES = {
  current: {
    rank: 'rank',
    corrections: `SELECT row FROM examples INDEXED BY by_kind WHERE kind = 'example' AND status = '${CORRECTED}' ORDER BY rank`,
    terms: "SELECT row, coalesce(status, 'preferred') FROM examples INDEXED BY by_kind WHERE kind = 'glossary'",
    files: 'SELECT name, path, count(*) AS count FROM files JOIN origins USING (file) GROUP BY file ORDER BY min(row)',
  },
  format1: {
    rank: 'row',
    corrections: 'SELECT 0 WHERE 0',
    terms: "SELECT row, 'preferred' FROM examples WHERE kind = 'glossary'",
    files: 'SELECT file AS name, count(*) AS count FROM examples WHERE file NOT NULL GROUP BY file ORDER BY min(row)',
  },
};

/** Reads a bank's file. */
export class Store {
  private readonly statements = new Map<string, Sqlite.Statement>();
  private isCurrent = false;
  private knownDictionary: Buffer | undefined;

  constructor(
    readonly file: string,
    protected readonly database: Database,
  ) {}

  static open(file: string): Store {
    const database = connect(file, false);
    try {
      if (!holdsBank(database, file)) throw noBank(file);
      return new Store(file, database);
    } catch (error) {
      database.close();
      throw explained(error, file);
    }
  }

  close(): void {
    if (!this.database.open) return;
    this.release();
    if (!this.database.readonly) settle(this.database);
    this.database.close();
  }

  /** Keeps to one state of the bank until `release`. A writer may have to wait for that. */
  hold(): void {
    this.sql('BEGIN').run();
  }

  release(): void {
    // Nothing was written, and unlike a commit this succeeds after a damaged page was met.
    if (this.database.inTransaction) this.sql('ROLLBACK').run();
  }

  /** Runs several reads on one state of the bank. */
  reading<T>(read: () => T): T {
    if (this.database.inTransaction) return read();
    this.hold();
    try {
      return read();
    } catch (error) {
      throw explained(error, this.file);
    } finally {
      this.release();
    }
  }

  /** Changes whenever another connection has written. */
  dataVersion(): number {
    return this.value('PRAGMA data_version') as number;
  }

  formatVersion(): number {
    return this.value('PRAGMA user_version') as number;
  }

  meta<Name extends keyof Meta>(name: Name): Meta[Name] | undefined {
    const value = this.metaValue(name) as string | undefined;
    return value === undefined ? undefined : JSON.parse(value);
  }

  /** Every bank has them from its first import on. */
  langs(): [string, string] {
    return this.meta('langs') as [string, string];
  }

  /** The parser that a user gave for a language. */
  model(lang: string): Uint8Array | undefined {
    return this.metaValue(modelKey(lang)) as Uint8Array | undefined;
  }

  thesaurus(): ThesaurusEntry[] {
    return this.sql('SELECT lang, lemma, path FROM thesaurus ORDER BY rowid').all() as ThesaurusEntry[];
  }

  /** The highest row that was ever used. */
  lastRow(): number {
    return (this.value("SELECT seq FROM sqlite_sequence WHERE name = 'examples'") as number | undefined) ?? 0;
  }

  /** The examples after a row, oldest first, without those that arrive meanwhile. */
  *rows(after = 0): Generator<Row> {
    const page = this.sql('SELECT row, document FROM examples WHERE row > ? AND row <= ? ORDER BY row LIMIT ?');
    for (let [done, last] = [after, this.lastRow()]; done < last; ) {
      const found = page.all(done, last, ROWS_AT_ONCE) as Found[];
      for (const row of found) yield this.parsed(row);
      done = found.at(-1)?.row ?? last;
    }
  }

  /** The first so many examples, but for any that are damaged. */
  oldest(count: number): Example[] {
    const found = this.sql('SELECT row, document FROM examples ORDER BY row LIMIT ?').all(count) as Found[];
    return found.flatMap(({ document }) => this.decoded(document) ?? []);
  }

  /** The ids by rank: the order of import, in which a restored example has its old place again. */
  ranking(): string[] {
    return this.sql(`SELECT id FROM examples ORDER BY ${this.queries.rank}`).pluck().all() as string[];
  }

  at(row: number): Example | undefined {
    const document = this.value('SELECT document FROM examples WHERE row = ?', row) as Found['document'] | undefined;
    return document === undefined ? undefined : this.parsed({ row, document }).example;
  }

  get(id: string): Example | undefined {
    return this.at(this.rowOf(id) ?? 0);
  }

  idAt(row: number): string {
    return this.value('SELECT id FROM examples WHERE row = ?', row) as string;
  }

  rowOf(id: string): number | undefined {
    return this.value('SELECT row FROM examples WHERE id = ?', id) as number | undefined;
  }

  /** The examples whose text on one side has the letters and digits of this one, by rank. Format 1 finds only the very text. */
  withLetters(side: SideIndex, text: string): Row[] {
    const query = `SELECT row, document FROM examples WHERE ${PARTS[side]}_hash IN (?, ?) ORDER BY ${this.queries.rank}`;
    return this.sql(query)
      .all(hashLetters(text), hashText(text))
      .map((found) => this.parsed(found as Found));
  }

  /** How many examples there are of each kind. */
  census(): { kind: Kind; count: number }[] {
    return this.sql('SELECT kind, count(*) AS count FROM examples GROUP BY kind').all() as never;
  }

  files(): ImportedFile[] {
    const files = this.sql(this.queries.files).all() as ImportedFile[];
    return files.map(({ name, path, count }) => ({ name, path: path ?? undefined, count }));
  }

  /** The glossary's rows. */
  terms(): [row: number, status: TermStatus][] {
    return this.sql(this.queries.terms).raw().all() as never;
  }

  hasTerms(): boolean {
    return this.value("SELECT 1 FROM examples WHERE kind = 'glossary' LIMIT 1") !== undefined;
  }

  /** The rows of the corrections, by rank. */
  corrections(): number[] {
    return this.sql(this.queries.corrections).pluck().all() as number[];
  }

  /** Whether it holds nothing but dictionary entries. Two ranges, unlike `!=`, are read from the index. */
  isDictionary(): boolean {
    return !this.value("SELECT 1 FROM examples WHERE kind < 'dictionary' OR kind > 'dictionary' LIMIT 1");
  }

  /** The rows that were removed since the last packing. */
  removed(): number[] {
    return this.sql('SELECT row FROM removed').pluck().all() as number[];
  }

  /** How many examples were added or removed since the packing that ended at a row. */
  pending(lastRow: number): number {
    return this.value(
      'SELECT (SELECT count(*) FROM examples WHERE row > ?) + (SELECT count(*) FROM removed)',
      lastRow,
    ) as number;
  }

  /** A part of the derived data, unless it is missing or damaged. */
  derived(part: string): Packed | undefined {
    return this.readChunks(part, decode);
  }

  /** The size in bytes of a part of the derived data, after checking all of it, unless it is missing or damaged. */
  verified(part: string): number | undefined {
    return this.readChunks(part, verify);
  }

  /** Whether a part is there at all, which takes no reading of its data. */
  hasDerived(part: string): boolean {
    return this.readChunks(part, ([contents]) => contents) !== undefined;
  }

  protected get dictionary(): Buffer {
    this.knownDictionary ??= this.metaValue(DICTIONARY) as Buffer;
    return this.knownDictionary;
  }

  /** Another process may migrate the bank while this one has it open. */
  private get queries(): typeof QUERIES.current {
    this.isCurrent ||= this.formatVersion() > 1;
    return this.isCurrent ? QUERIES.current : QUERIES.format1;
  }

  private metaValue(name: string): unknown {
    return this.value('SELECT value FROM meta WHERE name = ?', name);
  }

  private readChunks<T>(part: string, read: (chunks: Iterable<unknown>) => T): T | undefined {
    try {
      return read(this.sql('SELECT data FROM derived WHERE part = ? ORDER BY chunk').pluck().iterate(part));
    } catch (error) {
      if (hasCode(error, 'SQLITE_CORRUPT') || hasCode(error, 'SQLITE_ERROR')) return undefined;
      throw error;
    }
  }

  private decoded(document: Found['document']): Example | undefined {
    try {
      return JSON.parse(typeof document === 'string' ? document : decompress(document, this.dictionary));
    } catch {
      return undefined;
    }
  }

  private parsed({ row, document }: Found): Row {
    const example = this.decoded(document);
    if (example) return { row, example };
    const cause = `example ${this.idAt(row)} is damaged; "treebank remove" takes it out`;
    throw new InputError(cause, { file: this.file, code: 'storage' });
  }

  protected sql(text: string): Sqlite.Statement {
    const statement = this.statements.get(text) ?? this.database.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }

  protected value(text: string, ...parameters: unknown[]): unknown {
    return this.sql(text)
      .pluck()
      .get(...parameters);
  }
}
