/** Packed data as bytes: a table of contents in JSON, and the arrays end to end in chunks. */
import { crc32 } from 'node:zlib';
import { ARRAY_TYPES, type NumberArray, type Packed } from '../base/packed.js';

const CHUNK = 1 << 20;
const ALIGNMENT = 8;
const CHECKSUM_BYTES = 4;

type Placed = [type: keyof typeof ARRAY_TYPES, offset: number, length: number];
interface Layout {
  [name: string]: Placed | Layout;
}
interface Contents {
  layout: Layout;
  bytes: number;
  checksum: number;
}

/** The table of contents comes first. */
export function encode(packed: Packed): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let [bytes, checksum] = [0, 0];
  const append = (data: Uint8Array): void => {
    for (let start = 0; start < data.length; start += CHUNK) chunks.push(data.subarray(start, start + CHUNK));
    if (data.length) checksum = crc32(data, checksum);
    bytes += data.length;
  };
  const place = (value: NumberArray | Packed): Placed | Layout => {
    if (!ArrayBuffer.isView(value))
      return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, place(part)]));
    append(new Uint8Array((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT));
    const placed: Placed = [value.constructor.name as Placed[0], bytes, value.length];
    append(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return placed;
  };
  const layout = place(packed) as Layout;
  const contents = Buffer.from(JSON.stringify({ layout, bytes, checksum } satisfies Contents));
  const guard = Buffer.alloc(CHECKSUM_BYTES);
  guard.writeUInt32LE(crc32(contents));
  return [Buffer.concat([guard, contents]), ...chunks];
}

function contentsOf(chunk: Buffer): Contents | undefined {
  const json = chunk.subarray(CHECKSUM_BYTES);
  return json.length && chunk.readUInt32LE() === crc32(json) ? JSON.parse(json.toString()) : undefined;
}

/** Hands each chunk of data to `take`, and returns the table of contents if all of them are there and sound. */
function scan(
  chunks: Iterable<unknown>,
  take?: (chunk: Buffer, offset: number, bytes: number) => void,
): Contents | undefined {
  let contents: Contents | undefined;
  let [filled, checksum] = [0, 0];
  for (const chunk of chunks) {
    if (!Buffer.isBuffer(chunk) || !chunk.length) return undefined;
    if (contents) {
      if (filled + chunk.length > contents.bytes) return undefined;
      take?.(chunk, filled, contents.bytes);
      filled += chunk.length;
      checksum = crc32(chunk, checksum);
    } else {
      contents = contentsOf(chunk);
      if (!contents) return undefined;
    }
  }
  return filled === contents?.bytes && checksum === contents.checksum ? contents : undefined;
}

/** How many bytes of data the chunks hold, unless any is missing or damaged. It keeps none of them. */
export function verify(chunks: Iterable<unknown>): number | undefined {
  return scan(chunks)?.bytes;
}

/** Reads the chunks into shared memory. Nothing comes of missing or damaged ones. */
export function decode(chunks: Iterable<unknown>): Packed | undefined {
  let memory = new Uint8Array(new SharedArrayBuffer(0));
  const contents = scan(chunks, (chunk, offset, bytes) => {
    if (!offset) memory = new Uint8Array(new SharedArrayBuffer(bytes));
    memory.set(chunk, offset);
  });
  const view = (placed: Placed | Layout): NumberArray | Packed => {
    if (!Array.isArray(placed))
      return Object.fromEntries(Object.entries(placed).map(([name, part]) => [name, view(part)]));
    const [type, offset, length] = placed;
    return new (ARRAY_TYPES[type] as Int32ArrayConstructor)(memory.buffer, offset, length);
  };
  return contents && (view(contents.layout) as Packed);
}
