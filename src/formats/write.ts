/** Exports, as streams of text, and writing them to a file all at once. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { assetPath } from '../base/assets.js';
import { InputError } from '../base/errors.js';
import type { Example, Resource } from '../tree/example.js';
import { positionsOf } from '../tree/intervals.js';
import { withDetails } from './details.js';
import type { Langs } from './languages.js';
import { type Exported, statusText } from './statuses.js';
import { DETAIL_COLUMNS, tsvRow } from './tables/rows.js';
import { formatConllu, sentenceNamer } from './treebanks/conllu.js';

export { tsvRow } from './tables/rows.js';

export function* exportJsonl(...lists: Iterable<Example | Resource>[]): Generator<string> {
  for (const list of lists) for (const value of list) yield `${JSON.stringify(value)}\n`;
}

export function* exportTsv(pairs: Iterable<Exported>, langs: Langs): Generator<string> {
  yield tsvRow([...langs, ...DETAIL_COLUMNS]);
  for (const pair of pairs) {
    const { source, target, kind, context, date } = pair;
    yield tsvRow([source.text, target.text, kind, context, date, statusText(pair)]);
  }
}

/** Asynchronous only so that the XML library is not loaded for other formats. */
export async function* exportTmx(pairs: Iterable<Exported>, langs: Langs): AsyncGenerator<string> {
  const { writeTmx } = await import('./xml/tmx.js');
  const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8'));
  yield* writeTmx(pairs, langs[0], version);
}

export function* exportConllu(examples: Iterable<Example>, side: 'source' | 'target'): Generator<string> {
  const named = sentenceNamer();
  for (const example of examples) yield formatConllu(named(withDetails(example, side), example.id));
}

/** One line of links for each example. Every source word of an Snode unit is linked to every target word. */
export function* exportPharaoh(examples: Iterable<Example>): Generator<string> {
  for (const { units } of examples) {
    const links = units.snode.flatMap((unit) => {
      const [sources, targets] = unit.map(positionsOf);
      return sources.flatMap((source) => targets.map((target) => `${source}-${target}`));
    });
    yield `${links.join(' ')}\n`;
  }
}

/** Writes `STEM.en.conllu`, `STEM.ja.conllu` and `STEM.align`, and returns their paths. The examples are read thrice. */
export async function writeTreebanks(stem: string, examples: () => Iterable<Example>, langs: Langs): Promise<string[]> {
  const paths = [`${stem}.${langs[0]}.conllu`, `${stem}.${langs[1]}.conllu`, `${stem}.align`];
  await replaceFile(paths[0], exportConllu(examples(), 'source'));
  await replaceFile(paths[1], exportConllu(examples(), 'target'));
  await replaceFile(paths[2], exportPharaoh(examples()));
  return paths;
}

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const BATCH_LENGTH = 1 << 16;
const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'no permission',
  ENOSPC: 'the disk is full',
};

/** Joins small strings, so that each write is worth its system call. */
export async function* batched(chunks: Chunks): AsyncGenerator<string | Uint8Array> {
  let batch = '';
  for await (const chunk of chunks) {
    if (typeof chunk === 'string') batch += chunk;
    if (typeof chunk === 'string' && batch.length < BATCH_LENGTH) continue;
    if (batch) yield batch;
    batch = '';
    if (typeof chunk !== 'string') yield chunk;
  }
  if (batch) yield batch;
}

async function writeThenRename(path: string, data: AsyncIterable<string | Uint8Array>, mode?: number): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString('hex')}.tmp`;
  const handle = await open(temporary, 'wx', mode);
  try {
    if (mode !== undefined) await handle.chmod(mode);
    await writeFile(handle, data);
    await handle.sync();
    await handle.close();
    await rename(temporary, path);
  } catch (error) {
    await handle.close();
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Whatever happens, the file is either as it was or complete. It keeps its permissions, and a symbolic link stays one. */
export async function replaceFile(path: string, content: string | Uint8Array | Chunks): Promise<void> {
  const data = batched(typeof content === 'string' || content instanceof Uint8Array ? [content] : content);
  try {
    const old = await stat(path).catch(() => undefined);
    if (!old) await writeThenRename(path, data);
    else if (old.isFile()) await writeThenRename(await realpath(path), data, old.mode);
    // A pipe or a device cannot be replaced, only written to.
    else await writeFile(path, data);
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(`cannot write the file: ${WRITE_FAULTS[code] ?? message}`, { file: path }) : error;
  }
}
