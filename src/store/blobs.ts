/** Packed data as bytes: a table of contents in JSON, and the arrays end to end in chunks. */
import { crc32 } from 'node:zlib';
import { ARRAY_TYPES, type NumberArray, type Packed } from '../base/packed.js';
import { CODES, type CodeName, shrunk } from './codes.js';

const CHUNK = 1 << 20;
const ALIGNMENT = 8;
const CHECKSUM_BYTES = 4;

type Placed = [type: keyof typeof ARRAY_TYPES, offset: number, length: number];
/** An array that is stored in a code has no offset. */
type Coded = [type: Placed[0], code: CodeName, length: number, ...parts: Placed[]];
interface Layout {
  [name: string]: Placed | Coded | Layout;
}
interface Contents {
  layout: Layout;
  bytes: number;
  /** The arrays that are used as they are come first, and end here. Without it, all are. */
  plain?: number;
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
  const typeOf = (array: NumberArray): Placed[0] => array.constructor.name as Placed[0];
  const align = (): void => append(new Uint8Array((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT));
  const put = (array: NumberArray): Placed => {
    const placed: Placed = [typeOf(array), bytes, array.length];
    append(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    align();
    return placed;
  };
  const later: [Coded, NumberArray[]][] = [];
  const place = (value: NumberArray | Packed): Layout[string] => {
    if (!ArrayBuffer.isView(value))
      return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, place(part)]));
    const small = shrunk(value);
    if (!small) return put(value);
    const coded: Coded = [typeOf(value), small.code, value.length];
    later.push([coded, small.parts]);
    return coded;
  };
  const layout = place(packed) as Layout;
  const plain = bytes;
  for (const [coded, parts] of later) coded.push(...parts.map(put));
  const contents = Buffer.from(JSON.stringify({ layout, bytes, plain, checksum } satisfies Contents));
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
  take?: (chunk: Buffer, offset: number, contents: Contents) => void,
): Contents | undefined {
  let contents: Contents | undefined;
  let [filled, checksum] = [0, 0];
  for (const chunk of chunks) {
    if (!Buffer.isBuffer(chunk) || !chunk.length) return undefined;
    if (contents) {
      if (filled + chunk.length > contents.bytes) return undefined;
      take?.(chunk, filled, contents);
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
  let [shared, coded] = [new Uint8Array(new SharedArrayBuffer(0)), new Uint8Array(0)];
  const contents = scan(chunks, (chunk, offset, { bytes, plain = bytes }) => {
    if (!offset) [shared, coded] = [new Uint8Array(new SharedArrayBuffer(plain)), new Uint8Array(bytes - plain)];
    // Chunks that are out of order may lie across the border, and the checksum then refuses them.
    if (offset >= plain) coded.set(chunk, offset - plain);
    else shared.set(chunk.subarray(0, plain - offset), offset);
  });
  const arrayOf = (type: Placed[0], buffer: ArrayBufferLike, offset: number, length: number): NumberArray =>
    new (ARRAY_TYPES[type] as Int32ArrayConstructor)(buffer, offset, length);
  const view = (placed: Layout[string]): NumberArray | Packed => {
    if (!Array.isArray(placed))
      return Object.fromEntries(Object.entries(placed).map(([name, part]) => [name, view(part)]));
    const [type, place, length, ...parts] = placed;
    if (typeof place === 'number') return arrayOf(type, shared.buffer, place, length);
    const array = arrayOf(type, new SharedArrayBuffer(length * ARRAY_TYPES[type].BYTES_PER_ELEMENT), 0, length);
    CODES[place].expand(
      parts.map(([own, offset, size]) => arrayOf(own, coded.buffer, offset - shared.length, size)),
      array,
    );
    return array;
  };
  return contents && (view(contents.layout) as Packed);
}
