/** Opens a bank's file, and refuses untouched whatever is not a bank that this version can read. */

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { APPLICATION_ID } from '../base/bank-header.js';
import { InputError } from '../base/errors.js';

export const FORMAT_VERSION = 2;
/** SQLite takes a file shorter than a page for an empty database, and would write over it. */
const SMALLEST_DATABASE = 512;
/** How long a reader waits for a writer to commit, in milliseconds. */
export const PATIENCE = 600_000;

export type Database = Sqlite.Database;

const require = createRequire(import.meta.url);

const driver = (): typeof Sqlite => require('better-sqlite3');

/** Its file goes when it is closed. */
export const temporaryDatabase = (): Database => new (driver())('');

export const noBank = (file: string): InputError =>
  new InputError('there is no bank here; "treebank import FILE --bank B" makes one', { file, code: 'no_bank' });

const FOREIGN = 'this file is not a Treegraft bank';

const CAUSES: [prefix: string, cause: string][] = [
  ['SQLITE_NOTADB', FOREIGN],
  ['SQLITE_FULL', 'the disk is full; the bank is as it was'],
  ['SQLITE_IOERR', 'the disk could not be read or written, and may be full; the bank is as it was'],
  ['SQLITE_CORRUPT', 'the bank is damaged'],
  ['SQLITE_READONLY', 'the bank cannot be written to'],
  ['SQLITE_CANTOPEN', 'the bank cannot be opened'],
];

/** Whether an error has one of SQLite's result codes, or an extension of it. */
export function hasCode(error: unknown, code: string): boolean {
  return String((error as { code?: unknown } | undefined)?.code).startsWith(code);
}

/** Turns a failure of the file or the disk into a message that names it. */
export function explained(error: unknown, file: string): unknown {
  const cause = CAUSES.find(([prefix]) => hasCode(error, prefix));
  return cause ? new InputError(cause[1], { file, code: 'storage' }) : error;
}

function isWritable(file: string): boolean {
  try {
    for (const path of [file, dirname(file)]) accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether a database holds a bank. An empty one, as a first import leaves when it is killed, does not yet. */
export function holdsBank(database: Database, file: string): boolean {
  const { id, version, tables } = database
    .prepare(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as Record<string, number>;
  if (!id && !tables) return false;
  if (id !== APPLICATION_ID) throw new InputError(FOREIGN, { file });
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `the bank has format version ${version}, and this Treegraft reads up to ${FORMAT_VERSION}; upgrade Treegraft`,
      { file },
    );
  }
  return true;
}

/** Folds the log back in, so that a bank at rest is one file and opens on a read-only disk. Other users prevent it. */
export function settle(database: Database): void {
  try {
    database.pragma('busy_timeout = 0');
    // Even if others keep the log, this empties it of what was removed.
    database.pragma('wal_checkpoint(TRUNCATE)');
    database.pragma('journal_mode = DELETE');
  } catch {
    // Every change is already safe in the log, and the last user to leave folds it in.
  }
}

/** Without `create`, a missing file is an error. */
export function connect(file: string, create: boolean): Database {
  const stats = existsSync(file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!stats && !create) throw noBank(file);
  if (!stats && !existsSync(dirname(file))) throw new InputError('its folder does not exist', { file });
  if (stats && (!stats.isFile() || (stats.size && stats.size < SMALLEST_DATABASE)))
    throw new InputError(FOREIGN, { file });
  try {
    // A reader that may write can roll back what a killed writer left, and tidy the log away when it closes.
    const database = new (driver())(file, { readonly: !create && !isWritable(file), timeout: PATIENCE });
    // On macOS, a plain fsync leaves the data in the drive's cache. Readers need it too, as they fold the log in.
    database.pragma('fullfsync = ON');
    return database;
  } catch (error) {
    throw explained(error, file);
  }
}
