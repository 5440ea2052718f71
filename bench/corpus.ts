// A corpus, parted into pairs to import and pairs to translate, and the files that are made of them.
import { createReadStream, createWriteStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';

export type Pair = [source: string, target: string];

/** A file, and how many pairs it has. */
export interface Training {
  file: string;
  size: number;
}

const folder = mkdtempSync(join(tmpdir(), 'treegraft-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
let files = 0;

/** A new path that ends in a name. It is removed at the end. */
export function scratch(name: string, content?: string | Uint8Array): string {
  const file = join(folder, `${files++}.${name}`);
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

/** It is streamed, because a child's peak memory starts from its parent's. */
export class Corpus {
  /** `isReversed`: the source is the second column. */
  constructor(
    private readonly file: string,
    private readonly isReversed: boolean,
  ) {}

  async *pairs(): AsyncGenerator<Pair> {
    for await (const line of createInterface({ input: createReadStream(this.file) })) {
      const [first, second] = line.split('\t');
      if (second) yield this.isReversed ? [second, first] : [first, second];
    }
  }

  async size(): Promise<number> {
    let size = 0;
    for await (const _ of this.pairs()) size++;
    return size;
  }

  /** At most `count` pairs, one in every `stride`. */
  async sample(count: number, stride = 1): Promise<Pair[]> {
    const pairs: Pair[] = [];
    let seen = 0;
    for await (const pair of this.pairs()) if (++seen % stride === 0 && pairs.push(pair) === count) break;
    return pairs;
  }

  /** Writes up to `limit` pairs whose sources are not tested, since a stored sentence needs no search. */
  async training(limit: number, tests: readonly Pair[]): Promise<Training> {
    const [file, pairs, tested] = [scratch('tsv'), this.pairs(), new Set(tests.map(([source]) => source))];
    let size = 0;
    await pipeline(async function* () {
      for await (const pair of pairs) {
        if (tested.has(pair[0])) continue;
        yield `${pair.join('\t')}\n`;
        if (++size === limit) return;
      }
    }, createWriteStream(file));
    return { file, size };
  }
}
