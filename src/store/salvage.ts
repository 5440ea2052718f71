/** Mends a bank whose file is damaged in pages that hold only derived data. */
import { setTimeout } from 'node:timers/promises';
import { type Database, explained, settle, temporaryDatabase } from './connection.js';
import { lock, RETRY_MILLISECONDS } from './lock.js';

const ALL_PAGES = 2 ** 31 - 1;

/** Copies the attached bank but for its derived data. Damage to anything else makes it throw. */
function copyEssentials(copy: Database): void {
  const schema = copy.prepare('SELECT type, name, sql FROM bank.sqlite_schema WHERE sql NOT NULL ORDER BY rowid').all();
  copy.transaction(() => {
    for (const { type, name, sql } of schema as Record<string, string>[]) {
      if (name !== 'sqlite_sequence') copy.exec(sql);
      if (type === 'table' && name !== 'derived')
        copy.exec(`DELETE FROM main."${name}"; INSERT INTO main."${name}" SELECT * FROM bank."${name}"`);
    }
    adopt(copy, 'user_version');
  })();
}

function adopt(copy: Database, pragma: string): void {
  copy.pragma(`main.${pragma} = ${copy.pragma(`bank.${pragma}`, { simple: true })}`);
}

/**
 * A damaged table cannot be dropped, since that walks its pages. So the rest is copied to a new file, which SQLite's
 * backup then writes over the bank in one transaction. Unlike renaming it, this is safe for those who have it open.
 */
export async function salvage(file: string): Promise<void> {
  // This connection keeps the write-ahead log on, without which the backup's lock would keep the copier out.
  const logging = await lock(file);
  const copy = temporaryDatabase();
  try {
    logging.exec('ROLLBACK');
    copy.prepare('ATTACH ? AS bank').run(file);
    // The last gives the copy a first page. A backup of no pages would be complete before anything was copied.
    for (const pragma of ['page_size', 'auto_vacuum', 'application_id']) adopt(copy, pragma);
    let isCopied = false;
    // A backup reports progress once it has the bank's write lock, so no other writer's change can be missed.
    const progress = (): number => {
      if (!isCopied) copyEssentials(copy);
      isCopied = true;
      return ALL_PAGES;
    };
    // It gives up at once while another writer has the lock.
    while (!(await copy.backup(file, { progress })).totalPages) await setTimeout(RETRY_MILLISECONDS);
  } catch (error) {
    throw explained(error, file);
  } finally {
    copy.close();
    settle(logging);
    logging.close();
  }
}
