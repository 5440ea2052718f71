/** Writes a file all at once: the one way in which any output reaches the disk. */
import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { type FileHandle, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { refuseBank } from './bank-header.js';
import { InputError } from './errors.js';
import { tidily } from './tidy.js';

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const BATCH_LENGTH = 1 << 16;
const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'no permission',
  ENOSPC: 'the disk is full',
};

/** Joins small strings, so that each write is worth its system call. */
export async function* batched(chunks: Chunks): AsyncGenerator<string | Uint8Array> {
  let batch = '';
  for await (const chunk of chunks) {
    if (typeof chunk === 'string') batch += chunk;
    if (typeof chunk === 'string' && batch.length < BATCH_LENGTH) continue;
    if (batch) yield batch;
    batch = '';
    if (typeof chunk !== 'string') yield chunk;
  }
  if (batch) yield batch;
}

/** Whether a new file can pass for the old one. It cannot if that has other hard links, or an owner that it may not be given. */
async function imitate(handle: FileHandle, { uid, gid, mode, nlink }: Stats): Promise<boolean> {
  try {
    await handle.chown(uid, gid);
    await handle.chmod(mode);
    return nlink === 1;
  } catch {
    return false;
  }
}

function writeWhole(path: string, data: AsyncIterable<string | Uint8Array>, old?: Stats): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString('hex')}.tmp`;
  const write = async (): Promise<void> => {
    const handle = await open(temporary, 'wx', old?.mode);
    let passesForOld: boolean;
    try {
      passesForOld = !old || (await imitate(handle, old));
      await writeFile(handle, data);
      await handle.sync();
    } finally {
      await handle.close();
    }
    // The copy is synchronous, so that no signal is acted on halfway.
    if (passesForOld) await rename(temporary, path);
    else writeFileSync(path, readFileSync(temporary), { flush: true });
  };
  return tidily(write, () => rmSync(temporary, { force: true }));
}

/** The file is not touched until its content is complete. It keeps its owner, permissions and links. A bank is refused. */
export async function replaceFile(path: string, content: string | Uint8Array | Chunks): Promise<void> {
  const data = batched(typeof content === 'string' || content instanceof Uint8Array ? [content] : content);
  try {
    refuseBank(path);
    const old = await stat(path).catch(() => undefined);
    if (!old) await writeWhole(path, data);
    else if (old.isFile()) await writeWhole(await realpath(path), data, old);
    // A pipe or a device cannot be replaced, only written to.
    else await writeFile(path, data);
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(`cannot write the file: ${WRITE_FAULTS[code] ?? message}`, { file: path }) : error;
  }
}
