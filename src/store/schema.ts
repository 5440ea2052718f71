/** The tables of a bank, and the way to them from an older format. */

import { APPLICATION_ID } from '../base/bank-header.js';
import { hashText } from '../base/hash.js';
import { compress, shippedDictionary } from './compression.js';
import { type Database, FORMAT_VERSION } from './connection.js';

export const DERIVED_SCHEMA = `CREATE TABLE IF NOT EXISTS derived (
  part TEXT NOT NULL, chunk INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (part, chunk))`;

/** The name under which `meta` holds the dictionary of `compression.ts`. */
export const DICTIONARY = 'compression';

/** The name under which `meta` holds the parser that a user gave for a language. */
export const modelKey = (lang: string): string => `model:${lang}`;

/** What the `status` column holds for a correction. For a term, it holds the term's. */
export const CORRECTED = 'correction';

const NO_LETTER = /<[^<>]*>|&#?\w+;|\([&_]\w\)|[^\p{L}\p{N}]/gu;

/** What texts are filed under, so that one is found however it is typed. Banks store it, so it may never change. */
export const hashLetters = (text: string): number =>
  hashText(text.normalize('NFKC').replace(NO_LETTER, '').toLowerCase() || text);

/** `rank` orders the examples; it is the row that one had before it was restored. All else is there to find `document`. */
const EXAMPLES_SCHEMA = `
  CREATE TABLE examples (
    row INTEGER PRIMARY KEY AUTOINCREMENT, rank INTEGER NOT NULL UNIQUE, id TEXT NOT NULL UNIQUE, identity TEXT NOT NULL,
    kind TEXT NOT NULL, status TEXT, source_hash INTEGER NOT NULL, target_hash INTEGER NOT NULL, document BLOB NOT NULL);
  CREATE INDEX by_source ON examples (source_hash);
  CREATE INDEX by_target ON examples (target_hash);
  CREATE INDEX by_kind ON examples (kind, status);
  CREATE TABLE files (file INTEGER PRIMARY KEY, name TEXT NOT NULL, path TEXT);
  CREATE INDEX by_name ON files (name, path);
  CREATE TABLE origins (row INTEGER NOT NULL, file INTEGER NOT NULL, PRIMARY KEY (row, file)) WITHOUT ROWID;
  CREATE INDEX by_file ON origins (file);
  PRAGMA user_version = ${FORMAT_VERSION};`;

function createExamples(database: Database): Buffer {
  const dictionary = shippedDictionary();
  database.exec(EXAMPLES_SCHEMA);
  database.prepare('INSERT INTO meta VALUES (?, ?)').run(DICTIONARY, dictionary);
  return dictionary;
}

export function createSchema(database: Database): void {
  database.exec(`
    PRAGMA application_id = ${APPLICATION_ID};
    CREATE TABLE meta (name TEXT PRIMARY KEY, value NOT NULL);
    CREATE TABLE thesaurus (lang TEXT NOT NULL, lemma TEXT NOT NULL, path TEXT NOT NULL, PRIMARY KEY (lang, lemma));
    CREATE TABLE removed (row INTEGER PRIMARY KEY);
    ${DERIVED_SCHEMA}`);
  createExamples(database);
}

/** Format 1 has plain JSON, one file for each example, and no ranks or statuses. Rows stay, so derived data still fits. */
export function migrateFromFormat1(database: Database): void {
  database.exec('DROP INDEX by_source; DROP INDEX by_target; ALTER TABLE examples RENAME TO old');
  const dictionary = createExamples(database);
  database.function('compress', (json) => compress(json as string, dictionary));
  database.function('letters', (text) => hashLetters(String(text)));
  const hashOf = (part: string): string => `letters(iif(json_valid(document), document ->> '$.${part}.text', ''))`;
  database.exec(`
    INSERT INTO sqlite_sequence SELECT 'examples', seq FROM sqlite_sequence WHERE name = 'old';
    INSERT INTO examples SELECT row, row, id, identity, kind, NULL, ${hashOf('source')}, ${hashOf('target')}, compress(document) FROM old;
    INSERT INTO files (name) SELECT file FROM old WHERE file NOT NULL GROUP BY file ORDER BY min(row);
    INSERT INTO origins SELECT row, files.file FROM old JOIN files ON name = old.file;
    DROP TABLE old`);
}
