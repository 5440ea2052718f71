/** Starts a user's own bank as a copy of the starter bank. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { STARTER_BANK } from '../bank/names.js';
import { InputError } from '../base/errors.js';

/** A client chooses the name, so it can lead to no other folder and be no other kind of file. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,59}\.bank$/u;

/** Returns the new file's path. No file is ever replaced. */
export function copyStarter(folder: string, name: string): string {
  if (!NAME.test(name))
    throw new InputError('give a name such as my.bank: letters, digits, spaces, "-" and "_", and then ".bank"');
  const file = resolve(folder, name);
  // SQLite would take the log that a deleted bank left behind for this one's.
  if ([file, `${file}-wal`, `${file}-journal`].some(existsSync))
    throw new InputError(
      `${name} exists already; choose another name, or serve it with --bank. Unsaved corrections stay in the browser.`,
    );
  try {
    writeFileSync(file, readFileSync(STARTER_BANK), { flag: 'wx', flush: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC') rmSync(file, { force: true });
    throw new InputError(`${name} cannot be written in the server's folder (${code})`, { code: 'storage' });
  }
  return file;
}
