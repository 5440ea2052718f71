/**
 * Each example's JSON is deflated by itself, so that it can be read, replaced and wiped by itself. A preset dictionary of
 * common fields makes up for the short input. It holds nothing of the user's, and each bank keeps the one that it began with.
 */
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { assetPath } from '../base/assets.js';

/** Setting zlib up is much of the cost of so short an input, so its buffers are small. */
const DEFLATING = { level: 5, memLevel: 5, windowBits: 14, chunkSize: 1024 };
const INFLATING = { chunkSize: 4096 };

export const shippedDictionary = (): Buffer => readFileSync(assetPath('models/compression.txt'));

export function compress(json: string | Buffer, dictionary: Buffer): Buffer {
  return deflateRawSync(json, { ...DEFLATING, dictionary });
}

export function decompress(data: Buffer, dictionary: Buffer): string {
  return inflateRawSync(data, { ...INFLATING, dictionary }).toString();
}
