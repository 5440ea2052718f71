// Reading a memory plain and packed, from the library and the command: node dist/bench/unpack.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { readPairs } from '../src/formats/read.js';
import { COMMAND, cpuSeconds, figure, table } from './common.js';

const PACKERS: Record<string, (bytes: Buffer) => Uint8Array> = {
  tsv: (bytes) => bytes,
  gz: (bytes) => gzipSync(bytes),
  bz2: (input) => execFileSync('bzip2', { input, maxBuffer: Infinity }),
  zip: (bytes) => zipSync({ 'pairs.tsv': bytes }),
};
/** The pairs repeat, so that the command's time is that of reading and parsing, and little of it is learning. */
const DISTINCT = 50;

const lines = readFileSync('fixtures/phrasebook.tsv', 'utf8').split('\n', DISTINCT);
const folder = mkdtempSync(join(tmpdir(), 'unpack-'));
const row = table('Pairs', 'File', 'Library read, CPU ms', 'Command import, ms');
for (const size of [2_000, 20_000]) {
  const bytes = Buffer.from(`${lines.join('\n')}\n`.repeat(size / DISTINCT));
  for (const [extension, pack] of Object.entries(PACKERS)) {
    const file = join(folder, `${size}.${extension}`);
    writeFileSync(file, pack(bytes));
    const before = cpuSeconds();
    let pairs = 0;
    for await (const _ of readPairs([file], { langs: ['en', 'ja'] }).drafts) pairs++;
    const [read, start] = [cpuSeconds() - before, performance.now()];
    const options = ['--langs', 'en,ja', '--bank', `${file}.bank`, '--threads', '1', '--json'];
    execFileSync(process.execPath, [COMMAND, 'import', file, ...options]);
    row(figure(pairs), extension, figure(read * 1000), figure(performance.now() - start));
  }
}
rmSync(folder, { recursive: true });
