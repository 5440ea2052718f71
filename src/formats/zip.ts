/** The files in a ZIP archive, unpacked in memory. Import this module only when one is met: it loads fflate. */
import { crc32 } from 'node:zlib';
import { type Unzipped, unzipSync } from 'fflate';
import { InputError } from '../base/errors.js';

const MAX_MEMBERS = 10_000;
const CHECKSUM_BYTES = 4;

/** fflate neither checks nor gives a member's CRC, so it is looked for in the directory, which ends the archive. */
function isSound(member: Uint8Array, archive: Buffer): boolean {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(member));
  return archive.lastIndexOf(checksum) >= 0;
}

/** The wanted members by path, in the archive's order. Past `limit` bytes in all, it is refused before any is unpacked. */
export function unzip(
  archive: Buffer,
  file: string,
  limit: number,
  isWanted: (path: string) => boolean = () => true,
): Unzipped {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  let [count, total] = [0, 0];
  try {
    unzipSync(archive, {
      filter({ name, size, originalSize }) {
        if (++count > MAX_MEMBERS) refuse(`the ZIP archive has more than ${MAX_MEMBERS} files`);
        if (isWanted(name)) total += Math.max(size, originalSize);
        if (total > limit) refuse(`the ZIP archive unpacks to more than ${limit / 1e6} MB`);
        return false;
      },
    });
    // fflate keeps no more of a member than the size that the directory states.
    const members = unzipSync(archive, { filter: ({ name }) => isWanted(name) });
    if (Object.values(members).every((member) => isSound(member, archive))) return members;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  return refuse('the ZIP archive is damaged, cut short, locked by a password, or not packed with Deflate');
}
