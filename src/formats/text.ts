/** A file's bytes as text. Its encoding is the byte-order mark's, else the declared one, else the user's, else UTF-8. */
import * as iconv from 'iconv-lite';
import { InputError } from '../base/errors.js';
import { CHUNK_BYTES, type Content, heldContent, openContent, slices, wholeOf } from './content.js';

/** No line, row or translation unit may be longer. It bounds the memory that a reader needs. */
export const MAX_RECORD_LENGTH = 10_000_000;
const MAX_NUL_SHARE = 0.1;

const BYTE_ORDER_MARKS: [bytes: string, encoding: string][] = [
  ['\xEF\xBB\xBF', 'utf-8'],
  ['\xFF\xFE\0\0', 'utf-32le'],
  ['\xFF\xFE', 'utf-16le'],
  ['\xFE\xFF', 'utf-16be'],
  // XML's first character serves as one.
  ['<\0', 'utf-16le'],
  ['\0<', 'utf-16be'],
];
const DECLARATIONS = [
  /^<\?xml[^>]{0,100}\sencoding\s*=\s*["']([\w.:-]+)/,
  /^msgid\s+""\s+msgstr(?:.|[\r\n]+[ \t]*")*?charset=([\w.:-]+)/im,
];
/** A template's blank, a subset of any encoding, and what cannot be true of a declaration that reads as ASCII. */
const SAYS_NOTHING = /^(?:charset|(?:us-)?ascii|utf-?16.*|unicode)$/i;

export const WORKBOOK = 'a workbook or document; save it as CSV';
const BINARY_FORMATS: [signature: RegExp, advice: string][] = [
  [/^\xD0\xCF\cQ\xE0/, WORKBOOK],
  [/^PK\cC\cD/, 'a workbook, document or ZIP archive; save it as CSV, or unpack it'],
  [/^.\x8B[\b]|^BZh\d1AY|^\xFD7zXZ|^7z\xBC\xAF|^\(\xB5\/\xFD/, 'compressed; unpack it first'],
  [/^.{257}ustar(?:\0| {2}\0)/s, 'a tar archive; unpack it first'],
  [/^\xDE\cR\cD\x95|^\x95\cD\cR\xDE/, 'a compiled catalogue; turn it into PO with msgunfmt'],
  [/^SQLite format 3/, 'a database; export it as TMX or JSON Lines'],
];

export function occurrences(text: string, piece: string): number {
  let count = 0;
  for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) count++;
  return count;
}

/** Text that can be read from its start any number of times. */
export class TextFile {
  /** The file's beginning, decoded leniently: good for telling its format, and for nothing else. */
  readonly head: string;
  /** The whole lines of `head` that are not blank. */
  readonly headLines: string[];
  /** A carriage return alone ends lines only where it ends the first line and most others. */
  readonly lineEnd: '\n' | '\r';
  /** Its path as it would be once downloaded and unpacked, which may tell its language or format. */
  plainName: string;
  /** What to tell the user about bytes that cannot be decoded. */
  advice = 'save it as UTF-8, or name its encoding with --encoding (such as cp932 or windows-1252)';

  constructor(
    readonly name: string,
    readonly encoding: string,
    private readonly bytes: Content['bytes'],
    private readonly start: Buffer,
  ) {
    this.plainName = name;
    this.head = iconv.decode(start, encoding);
    const startsWithReturn = /^[^\r\n]*\r(?!\n)/.test(this.head);
    this.lineEnd =
      startsWithReturn && occurrences(this.head, '\r') > occurrences(this.head, '\n') + occurrences(this.head, '\r\n')
        ? '\r'
        : '\n';
    const lines = this.head.split(this.lineEnd);
    if (start.length === CHUNK_BYTES && lines.length > 1) lines.pop();
    this.headLines = lines.filter((line) => line.trim()).map(withoutReturn);
  }

  refuse(cause: string, line?: number): never {
    throw new InputError(cause, { file: this.name, line });
  }

  async *chunks(): AsyncGenerator<string> {
    const decoder = iconv.getDecoder(this.encoding, { fatal: true });
    let decoded = 0;
    try {
      for await (const bytes of this.bytes()) {
        yield decoder.write(bytes);
        decoded++;
      }
      yield decoder.end() ?? '';
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      this.refuse(`the text is not valid ${this.encoding}; ${this.advice}`, await this.faultyLine(decoded));
    }
  }

  /** Every line, without its end. */
  async *lines(): AsyncGenerator<string> {
    let rest = '';
    let count = 0;
    for await (const chunk of this.chunks()) {
      const lines = chunk.split(this.lineEnd);
      lines[0] = rest + lines[0];
      if (lines[0].length > MAX_RECORD_LENGTH) {
        this.refuse(`the line is longer than ${MAX_RECORD_LENGTH} characters`, count + 1);
      }
      rest = lines.pop() ?? '';
      count += lines.length;
      for (const line of lines) yield withoutReturn(line);
    }
    if (rest) yield withoutReturn(rest);
  }

  async text(limit: number): Promise<string> {
    let text = '';
    for await (const chunk of this.chunks()) {
      text += chunk;
      if (text.length > limit) this.refuse(`the file is longer than ${limit} characters`);
    }
    return text;
  }

  /** The bytes, and a copy of this file that reads from them and so cannot change between two readings. */
  async hold(limit: number): Promise<[bytes: Buffer, held: TextFile]> {
    const whole = await wholeOf({ bytes: this.bytes, start: this.start }, this.name, limit);
    const held = new TextFile(this.name, this.encoding, heldContent(whole).bytes, this.start);
    held.advice = this.advice;
    return [whole, held];
  }

  /** The decoder does not say where it failed, so it is run again, byte by byte in the chunk at fault. */
  private async faultyLine(soundChunks: number): Promise<number> {
    const decoder = iconv.getDecoder(this.encoding, { fatal: true });
    let line = 1;
    let index = 0;
    for await (const chunk of this.bytes()) {
      for (const bytes of index++ < soundChunks ? [chunk] : slices(chunk, 1)) {
        try {
          line += occurrences(decoder.write(bytes), this.lineEnd);
        } catch {
          return line;
        }
      }
    }
    return line;
  }
}

function withoutReturn(line: string): string {
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

export async function openText(name: string, encoding?: string): Promise<TextFile> {
  return textFileOf(name, await openContent(name), encoding);
}

export function textFileOf(name: string, { bytes, start }: Content, encoding?: string): TextFile {
  const raw = start.toString('latin1');
  const binary = BINARY_FORMATS.find(([signature]) => signature.test(raw));
  if (binary) throw new InputError(`this file is ${binary[1]}`, { file: name });
  const marked = BYTE_ORDER_MARKS.find(([mark]) => raw.startsWith(mark))?.[1];
  const declared = DECLARATIONS.map((pattern) => pattern.exec(raw)?.[1]).find((it) => it && !SAYS_NOTHING.test(it));
  const chosen: string = marked ?? declared ?? encoding ?? 'utf-8';
  if (!iconv.encodingExists(chosen)) throw new InputError(`unknown encoding "${chosen}"`, { file: name });
  const file = new TextFile(name, chosen, bytes, start);
  if (marked ?? declared) file.advice = 'the file itself names that encoding, so mend the text or the declaration';
  if (occurrences(file.head, '\0') > file.head.length * MAX_NUL_SHARE) {
    file.refuse('this is not text; if it is UTF-16 without a byte-order mark, add --encoding utf-16le');
  }
  return file;
}
