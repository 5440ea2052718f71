// Times each job through the command and through the library, on a small bank and on the whole corpus.
import { spawnSync } from 'node:child_process';
import {
  createReadStream,
  createWriteStream,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { COMMAND, figure, refuse, table } from './common.js';

const USAGE = `usage: npm run bench -- CORPUS.tsv [options]
  --langs en,ja    the languages of the columns
  --from LANG      the language to translate from (the first)
  --held-out 1000  how many evenly spaced pairs to keep out of the banks and translate, at most a tenth
  --test FILE      pairs to translate instead
  --small 2000     the size of the small bank; 0 for none
  --threads 1      for the commands, and for the library's import
  --via command,library`;
const MEGABYTE = 2 ** 20;

type Job = 'import' | 'translate' | 'transfer' | 'match' | 'parse' | 'export';

/** A file, and how many lines it has. */
interface Input {
  file: string;
  size: number;
}

/** In seconds and bytes. */
interface Usage {
  wall: number;
  cpu: number;
  peak: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    langs: { type: 'string', default: 'en,ja' },
    from: { type: 'string' },
    'held-out': { type: 'string', default: '1000' },
    test: { type: 'string' },
    small: { type: 'string', default: '2000' },
    threads: { type: 'string', default: '1' },
    via: { type: 'string', default: 'command,library' },
  },
});
const [corpus] = positionals;
const langs = values.langs.split(',');
const column = langs.indexOf(values.from ?? langs[0]);
const ways = values.via.split(',');
if (!corpus || langs.length !== 2 || column < 0 || ways.some((way) => way !== 'command' && way !== 'library'))
  refuse(USAGE);
const [from, to] = [langs[column], langs[1 - column]];

const folder = mkdtempSync(join(tmpdir(), 'treegraft-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const script = (name: string): string => join(import.meta.dirname, name);
const sourceOf = (line: string): string => line.split('\t')[column];

// The corpus is streamed, because a child's peak memory starts from its parent's.
async function* pairsOf(file: string): AsyncGenerator<string> {
  for await (const line of createInterface({ input: createReadStream(file) })) if (line.includes('\t')) yield line;
}

async function heldOut(): Promise<string[]> {
  let stride = 1;
  if (!values.test) {
    let size = 0;
    for await (const _ of pairsOf(corpus)) size++;
    stride = Math.max(10, Math.floor(size / Number(values['held-out'])));
  }
  const pairs: string[] = [];
  let seen = 0;
  for await (const line of pairsOf(values.test ?? corpus)) if (++seen % stride === 0) pairs.push(line);
  return values.test ? pairs : pairs.slice(0, Number(values['held-out']));
}

/** Writes up to `limit` pairs whose sources are not tested, since a stored sentence needs no search. */
async function writeTraining(limit: number, tested: Set<string>): Promise<Input> {
  const file = join(folder, `train-${limit}.tsv`);
  let size = 0;
  await pipeline(async function* () {
    for await (const line of pairsOf(corpus)) {
      if (tested.has(sourceOf(line))) continue;
      yield `${line}\n`;
      if (++size === limit) return;
    }
  }, createWriteStream(file));
  return { file, size };
}

function written(name: string, lines: string[]): Input {
  const file = join(folder, name);
  writeFileSync(file, lines.map((line) => `${line}\n`).join(''));
  return { file, size: lines.length };
}

/** Runs a script in a new process, start-up included, and discards its output. */
function measure(args: string[], input?: string | Buffer): Usage {
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', new URL('usage.js', import.meta.url).href, ...args], {
    input,
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
  });
  const wall = (performance.now() - start) / 1000;
  if (run.status !== 0) refuse(`${args.join(' ')} failed:\n${run.error ?? run.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(run.output[3]));
  return { wall, cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS * 1024 };
}

function throughCommand(job: Job, bank: string, file: string): Usage {
  const threads = ['--threads', values.threads];
  const translating = ['--bank', bank, '--from', from, '--to', to, ...threads];
  const args = {
    import: [file, '--bank', bank, '--langs', values.langs, ...threads],
    translate: translating,
    transfer: translating,
    match: ['--bank', bank, '--from', from, '--json'],
    parse: ['--lang', from, ...threads],
    export: ['--bank', bank],
  }[job];
  const input = job === 'import' || job === 'export' ? '' : readFileSync(job === 'transfer' ? requests.file : file);
  return measure([COMMAND, job, ...args], input);
}

function throughLibrary(job: Job, bank: string, file: string): Usage {
  return measure([script('library.js'), job, bank, file, ...(job === 'import' ? langs : [from, to]), values.threads]);
}

const tests = await heldOut();
if (!tests.length) refuse(`${values.test ?? corpus} has too few tab-separated pairs`);
const sources = tests.map(sourceOf);
const texts = written('texts.txt', sources);
const requests = written(
  'requests.jsonl',
  sources.map((text) => JSON.stringify({ text })),
);
const [oneText, onePair] = [written('one.txt', sources.slice(0, 1)), written('one.tsv', tests.slice(-1))];
const large = await writeTraining(Infinity, new Set(sources));
const smallSize = Number(values.small);
const trainings =
  smallSize && smallSize < large.size ? [await writeTraining(smallSize, new Set(sources)), large] : [large];
const bankOf = ({ size }: Input, way: string): string => join(folder, `${size}-${way}.bank`);

console.log(
  `${from} to ${to}, --threads ${values.threads}; Node ${process.version}, ${availableParallelism()} x ${cpus()[0]?.model}`,
);
const row = table('Pairs', 'Job', 'Through', 'Items', 'CPU s', 'Wall s', 'Items a CPU s', 'Peak MB', 'Bank MB');
for (const training of trainings) {
  const jobs: [Job, Input][] = [
    ['import', training],
    ['translate', oneText],
    ['translate', texts],
    ['transfer', texts],
    ['match', texts],
    ['parse', texts],
    ['export', training],
    ['import', onePair],
  ];
  for (const [job, { file, size }] of jobs) {
    for (const way of ways) {
      const bank = bankOf(training, way);
      const { cpu, wall, peak } = (way === 'command' ? throughCommand : throughLibrary)(job, bank, file);
      const bytes = job === 'import' ? figure(statSync(bank).size / MEGABYTE, 1) : '';
      const used = [figure(cpu, 2), figure(wall, 2), size > 1 ? figure(size / cpu) : '', figure(peak / MEGABYTE)];
      row(figure(training.size), job, way, figure(size), ...used, bytes);
    }
  }
}
const lengths = [script('lengths.js'), bankOf(large, ways[0]), texts.file, from, to];
process.exitCode = spawnSync(process.execPath, lengths, { stdio: 'inherit' }).status ?? 1;
