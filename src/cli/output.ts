/** Results go to standard output or to `-o`, and everything else to standard error. */

import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { refuseBank } from '../base/bank-header.js';
import { InputError } from '../base/errors.js';
import { grouped, printable } from '../report/text.js';

type Content = string | Uint8Array | Iterable<string> | AsyncIterable<string>;

/** Resolves when the reader has taken the text. A failure goes to the stream's own handler. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
export const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function printJson(value: unknown): Promise<void> {
  return print(jsonText(value));
}

/** One line for the user. Control characters in it, which come from their files, do not reach the terminal. */
export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** One indented line for each reason. */
export function sayReasons(counts: Iterable<[reason: string, count: number]>): void {
  for (const [reason, count] of counts) say(`  ${reason}: ${grouped(count)}`);
}

/** Refuses an `-o` that has no folder, or would destroy a bank or a file that the command reads. Call it before any long work. */
export function checkOutput(file: string | undefined, inputs: (string | undefined)[]): void {
  if (file === undefined) return;
  if (!existsSync(dirname(file))) throw new InputError('cannot write the file: its folder does not exist', { file });
  refuseBank(file);
  const old = statSync(file, { throwIfNoEntry: false });
  if (!old?.isFile()) return;
  for (const input of inputs) {
    const stats = input === undefined ? undefined : statSync(input, { throwIfNoEntry: false });
    if (stats?.dev === old.dev && stats.ino === old.ino) {
      throw new InputError('the command reads this file, so it will not write over it', { file });
    }
  }
}

/** `-` names standard output. */
const isFile = (output: string | undefined): output is string => output !== undefined && output !== '-';

/** Replaces a file atomically, or without one writes to standard output. */
export async function deliver(file: string | undefined, content: Content): Promise<void> {
  const { batched, replaceFile } = await import('../base/replace-file.js');
  if (isFile(file)) return replaceFile(file, content);
  if (typeof content === 'string' || content instanceof Uint8Array) return print(content);
  for await (const chunk of batched(content)) await print(chunk);
}

/** Like `deliver`, but standard output gets each batch as soon as it is ready. */
export async function stream(batches: AsyncIterable<string[]>, file?: string): Promise<void> {
  async function* texts(): AsyncGenerator<string> {
    for await (const batch of batches) yield batch.join('');
  }
  if (isFile(file)) return deliver(file, texts());
  for await (const text of texts()) await print(text);
}
