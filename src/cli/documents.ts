/** Cuts lines into JSON documents: one a line, or spread over several. A broken one does not swallow the next. */
import { InputError } from '../base/errors.js';
import { type Line, MAX_LINE_BYTES } from './lines.js';

/** A first line that ends in anything else was cut short, and is answered at once. */
const GOES_ON = /[{[,]$/;
/** In JSON Lines, only a bracket alone on its line starts a longer document. */
const STARTS_AFRESH = /^[{[]$/;
/** What may come before an object inside a document. */
const BEFORE_OBJECT = /(?::|\[|\}\s*,)$/;

class Splitter {
  /** Finished documents. */
  readonly found: Line[] = [];
  private lines: string[] = [];
  private bytes = 0;
  /** How many brackets are open, and the latest line. */
  private depth = 0;
  private last = '';
  private isJsonLines = false;

  push(line: Line): void {
    if (typeof line !== 'string') {
      if (this.depth) this.refuse(line);
      else this.found.push(line);
      return;
    }
    const text = line.trim();
    if (!text) return;
    if (this.depth && line[0] === '{' && !BEFORE_OBJECT.test(this.last)) this.end();
    if (!this.depth && !(this.isJsonLines ? STARTS_AFRESH : GOES_ON).test(text)) {
      this.isJsonLines = true;
      this.found.push(text);
      return;
    }
    const bytes = Buffer.byteLength(text);
    if (this.bytes + bytes > MAX_LINE_BYTES) {
      this.refuse(new InputError('the request is over the limit of 1 MB', { code: 'too_large' }));
    } else this.lines.push(text);
    this.bytes += bytes;
    this.follow(text);
    if (!this.depth) this.end();
  }

  end(): void {
    if (this.lines.length) this.found.push(this.lines.join('\n'));
    [this.lines, this.bytes, this.depth] = [[], 0, 0];
  }

  /** Answers for the document in hand, once, and holds no more of it. */
  private refuse(fault: InputError): void {
    if (this.bytes !== Infinity) this.found.push(fault);
    [this.lines, this.bytes] = [[], Infinity];
  }

  private follow(text: string): void {
    let isQuoted = false;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (character === '"') isQuoted = !isQuoted;
      else if (isQuoted) at += Number(character === '\\');
      else if (character === '{' || character === '[') this.depth++;
      else if (character === '}' || character === ']') this.depth = Math.max(0, this.depth - 1);
    }
    this.last = text;
  }
}

export async function* documentsOf(arrivals: AsyncIterable<Line[]> | Iterable<Line[]>): AsyncGenerator<Line[]> {
  const splitter = new Splitter();
  for await (const lines of arrivals) {
    for (const line of lines) splitter.push(line);
    yield splitter.found.splice(0);
  }
  splitter.end();
  yield splitter.found;
}
