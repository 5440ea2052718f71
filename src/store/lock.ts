/** The write lock of a bank's file, which one connection holds at a time. */
import { rmSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { connect, type Database, explained, hasCode, holdsBank, PATIENCE, settle } from './connection.js';

export const RETRY_MILLISECONDS = 20;
const PAGE_SIZE = 32_768;
/** Enough for the indexes of a million examples, which are written in no order. */
const CACHE_KILOBYTES = 64_000;

const inodeOf = (file: string): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

function begin(database: Database, file: string): void {
  database.pragma('busy_timeout = 0');
  // With a write-ahead log, readers go on while the bank changes. A new bank has none, and would be written twice.
  if (holdsBank(database, file)) database.pragma('journal_mode = WAL');
  else database.exec(`PRAGMA page_size = ${PAGE_SIZE}; PRAGMA auto_vacuum = FULL`);
  database.exec(`PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA cache_size = -${CACHE_KILOBYTES}`);
  database.exec(`BEGIN IMMEDIATE; PRAGMA busy_timeout = ${PATIENCE}`);
}

/** Connects and begins a transaction. It waits without blocking, since the writer ahead may be in this very thread. */
export async function lock(file: string): Promise<Database> {
  for (;;) {
    const database = connect(file, true);
    const inode = inodeOf(file);
    try {
      begin(database, file);
      // A first import that failed meanwhile has taken its file away.
      if (inode !== undefined && inode === inodeOf(file)) return database;
    } catch (error) {
      if (!hasCode(error, 'SQLITE_BUSY')) {
        // Only a disk without room calls for tidying: any other refusal leaves the file untouched.
        if (hasCode(error, 'SQLITE_FULL') || hasCode(error, 'SQLITE_IOERR')) abandon(database, file);
        database.close();
        throw explained(error, file);
      }
    }
    database.close();
    await setTimeout(RETRY_MILLISECONDS);
  }
}

/** Undoes a transaction. If it was to make the bank, the file goes too. */
export function abandon(database: Database, file: string): void {
  try {
    if (database.inTransaction) database.exec('ROLLBACK');
    if (holdsBank(database, file)) settle(database);
    else discard(database, file);
  } catch {
    // Another writer has the file, or the disk refuses even this. Whoever opens it next rolls it back.
  }
}

function discard(database: Database, file: string): void {
  // The lock keeps others from making the bank just now, and taking it must need no room on the disk.
  database.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  if (!holdsBank(database, file)) rmSync(file);
}
