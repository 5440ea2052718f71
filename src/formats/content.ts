/** A file's bytes: streamed from the disk each time they are read, or held in memory. */
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../base/errors.js';

export const CHUNK_BYTES = 1 << 16;
const READ_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read the file',
};

/** Bytes that can be read any number of times, and the first of them. */
export interface Content {
  bytes: () => AsyncIterable<Buffer> | Iterable<Buffer>;
  start: Buffer;
}

export function* slices(bytes: Buffer, size: number): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

export function heldContent(whole: Buffer): Content {
  return { bytes: () => slices(whole, CHUNK_BYTES), start: whole.subarray(0, CHUNK_BYTES) };
}

export async function wholeOf({ bytes }: Content, file: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes()) {
    size += chunk.length;
    if (size > limit) throw new InputError(`the file is larger than ${limit / 1e6} MB`, { file });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function openContent(name: string): Promise<Content> {
  try {
    const stats = await stat(name);
    if (stats.isFile() && stats.size > CHUNK_BYTES) {
      const bytes = (): AsyncIterable<Buffer> => createReadStream(name, { highWaterMark: CHUNK_BYTES });
      for await (const start of bytes()) return { bytes, start };
    }
    // A pipe can be read only once, so it is held in memory like a small file.
    return heldContent(await readFile(name));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(READ_FAULTS[code] ?? message, { file: name });
  }
}
