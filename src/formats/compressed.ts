/** gzip and bzip2, unpacked in memory. */
import { gunzipSync } from 'node:zlib';
import { InputError } from '../base/errors.js';

export type Compression = 'gzip' | 'bzip2';

const TOO_LARGE = 'ERR_BUFFER_TOO_LARGE';

async function bunzip(packed: Buffer, limit: number): Promise<Buffer> {
  const stream = (await import('unbzip2-stream')).default();
  const blocks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    stream.on('data', (block: Buffer) => {
      size += block.length;
      // The stream unpacks all that it holds in one loop, which only an exception stops.
      if (size > limit) throw Object.assign(new RangeError(), { code: TOO_LARGE });
      blocks.push(block);
    });
    stream.on('error', reject).on('end', () => resolve(Buffer.concat(blocks)));
    stream.end(packed);
  });
}

export async function decompress(packed: Buffer, kind: Compression, file: string, limit: number): Promise<Buffer> {
  try {
    return kind === 'gzip' ? gunzipSync(packed, { maxOutputLength: limit }) : await bunzip(packed, limit);
  } catch (error) {
    const isLarge = (error as NodeJS.ErrnoException).code === TOO_LARGE;
    const cause = isLarge ? `unpacks to more than ${limit / 1e6} MB; unpack it first` : 'is damaged or cut short';
    throw new InputError(`the ${kind} file ${cause}`, { file });
  }
}
