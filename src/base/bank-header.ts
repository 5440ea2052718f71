/** Tells a bank by its first bytes, without SQLite. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError } from './errors.js';

/** `TGrf`, and its place in SQLite's header. */
export const APPLICATION_ID = 0x54477266;
const ID_OFFSET = 68;
const SQLITE_MAGIC = 'SQLite format 3\0';
/** While a bank is in use, and after a kill, these files beside it are part of it. */
const COMPANION = /-(?:wal|shm|journal)$/;

function isBank(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const header = Buffer.alloc(ID_OFFSET + Uint32Array.BYTES_PER_ELEMENT);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header.indexOf(SQLITE_MAGIC) === 0 && header.readUInt32BE(ID_OFFSET) === APPLICATION_ID;
}

/** Refuses an output that would replace a bank. */
export function refuseBank(file: string): void {
  if (isBank(file) || isBank(file.replace(COMPANION, '')))
    throw new InputError('this is a bank, so it will not be written over; --bank names the bank to read', { file });
}
