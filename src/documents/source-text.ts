/** A document's text, held with its bytes. Edits leave all other bytes alone, which encoding the whole again would not. */

import * as iconv from 'iconv-lite';
import { type Edit, spliced } from '../base/strings.js';
import type { TextFile } from '../formats/text.js';
import { hex } from '../formats/xml/xml.js';

export const MAX_DOCUMENT_BYTES = 200_000_000;

const encode = (text: string, encoding: string): Buffer => iconv.encode(text, encoding, { addBOM: false });

export function isWritable(text: string, encoding: string): boolean {
  return iconv.decode(encode(text, encoding), encoding, { stripBOM: false }) === text;
}

/** Replaces each character that an encoding lacks. */
export function replaceUnwritable(text: string, encoding: string, replace: (character: string) => string): string {
  if (isWritable(text, encoding)) return text;
  return text.replace(/./gsu, (character) => (isWritable(character, encoding) ? character : replace(character)));
}

/** Spells the characters that an encoding lacks as XML and HTML do. */
export function withReferences(markup: string, encoding: string): string {
  return replaceUnwritable(markup, encoding, (character) => `&#x${hex(character)};`);
}

/** Spells them as JSON and Java do. */
export function withUnicodeEscapes(text: string, encoding: string): string {
  return replaceUnwritable(text, encoding, (character) => character.replace(/./gs, (unit) => `\\u${hex(unit)}`));
}

/** Returns a function from character offsets, which must not decrease, to byte offsets. */
function byteOffsets(bytes: Buffer, encoding: string): (offset: number) => number {
  const decoder = iconv.getDecoder(encoding, { stripBOM: false });
  const hasMark = iconv.decode(bytes.subarray(0, 4), encoding, { stripBOM: false })[0] === '\uFEFF';
  let characters = hasMark ? -1 : 0;
  let position = 0;
  return (offset) => {
    while (characters < offset && position < bytes.length) {
      // One byte completes at most two UTF-16 units, so this step cannot pass the offset.
      const step = Math.max(1, (offset - characters) >> 1);
      characters += decoder.write(bytes.subarray(position, position + step)).length;
      position += step;
    }
    return position;
  };
}

export class SourceText {
  private constructor(
    readonly file: TextFile,
    readonly text: string,
    private readonly bytes: Buffer,
  ) {}

  static async of(file: TextFile): Promise<SourceText> {
    const [bytes, held] = await file.hold(MAX_DOCUMENT_BYTES);
    return new SourceText(held, await held.text(MAX_DOCUMENT_BYTES), bytes);
  }

  /** Edits must not overlap. Insertions at one place keep their order, and come before a replacement that starts there. */
  edited(edits: readonly Edit[]): Uint8Array {
    const { file, text, bytes } = this;
    const byteOffset = byteOffsets(bytes, file.encoding);
    const pieces: Buffer[] = [];
    const ordered = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
    let doneBytes = 0;
    for (const edit of ordered) {
      pieces.push(bytes.subarray(doneBytes, byteOffset(edit.start)), encode(edit.text, file.encoding));
      doneBytes = byteOffset(edit.end);
    }
    const result = Buffer.concat([...pieces, bytes.subarray(doneBytes)]);
    // An encoding with shift states, such as ISO-2022-JP, cannot be cut just anywhere.
    if (iconv.decode(result, file.encoding) !== spliced(text, ordered)) {
      file.refuse(`text cannot be added safely in the encoding ${file.encoding}; save the file as UTF-8`);
    }
    return result;
  }
}
