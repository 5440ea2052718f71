import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { InputError } from '../base/errors.js';
import { say } from './output.js';

export const FAILURE = 1;
const BAD_USAGE = 2;

/** One line for a fault of the input or of the system. A fault of the program has none. */
function explain(error: NodeJS.ErrnoException & { address?: string; port?: number }): string | undefined {
  if (error instanceof InputError) return error.message;
  if (String(error.code).startsWith('SQLITE_')) return `the bank: ${error.message}`;
  if (!error.syscall) return undefined;
  const place = error.path ?? (error.address ? `${error.address}:${error.port}` : undefined);
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
  return place ? `${place}: ${cause}` : `cannot ${error.syscall}: ${cause}`;
}

/** Ends the process, with its workers. */
export function fail(error: NodeJS.ErrnoException): void {
  // Commander has already said what is wrong, or has printed the help.
  if (error instanceof CommanderError) process.exit(error.exitCode ? BAD_USAGE : 0);
  // The reader has all that it wants, as with `| head`.
  if (error.code === 'EPIPE') process.exit();
  const explanation = explain(error);
  if (explanation) say(`treebank: ${explanation}`);
  else console.error(error);
  process.stderr.write('', () => process.exit(FAILURE));
}
