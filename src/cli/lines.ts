/** Standard input as lines of strict UTF-8. Only a line feed ends a line. */
import { isUtf8 } from 'node:buffer';
import { InputError } from '../base/errors.js';

export const STANDARD_INPUT = 'standard input';
export const MAX_LINE_BYTES = 2 ** 20;

const LINE_FEED = 0x0a;
const EDGES = /^\uFEFF|\r$/g;

/** A line without its end, or why it cannot be read. */
export type Line = string | InputError;

/** Yields the lines that each read completes. One that is too long is refused when it passes the limit, and dropped. */
export async function* linesOrFaults(stream: AsyncIterable<Buffer> = process.stdin): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let length = 0;
  let number = 1;
  const fault = (cause: string, code: string): Line =>
    new InputError(cause, { file: STANDARD_INPUT, line: number, code });
  const decode = (): Line => {
    const bytes = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    return isUtf8(bytes) ? bytes.toString().replace(EDGES, '') : fault('the text is not valid UTF-8', 'bad_encoding');
  };
  for await (const chunk of stream) {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      const found = chunk.indexOf(LINE_FEED, start);
      const end = found < 0 ? chunk.length : found;
      const fitted = length <= MAX_LINE_BYTES;
      length += end - start;
      if (length <= MAX_LINE_BYTES) pieces.push(chunk.subarray(start, end));
      else if (fitted) lines.push(fault('the line is over the limit of 1 MB', 'too_large'));
      if (found < 0) break;
      if (length <= MAX_LINE_BYTES) lines.push(decode());
      [pieces, length, start] = [[], 0, end + 1];
      number++;
    }
    if (lines.length) yield lines;
  }
  if (length && length <= MAX_LINE_BYTES) yield [decode()];
}

/** The same, but a line that cannot be read is thrown, after those before it. */
export async function* inputLines(): AsyncGenerator<string[]> {
  for await (const lines of linesOrFaults()) {
    const faulty = lines.findIndex((line) => typeof line !== 'string');
    yield (faulty < 0 ? lines : lines.slice(0, faulty)) as string[];
    if (faulty >= 0) throw lines[faulty];
  }
}

export async function allInputLines(): Promise<string[]> {
  const all: string[][] = [];
  for await (const lines of inputLines()) all.push(lines);
  return all.flat();
}

/** Turns each item of a stream of batches into another. */
export async function* mapped<A, B>(
  batches: AsyncIterable<A[]> | Iterable<A[]>,
  change: (item: A) => B,
): AsyncGenerator<B[]> {
  for await (const batch of batches) yield batch.map(change);
}
