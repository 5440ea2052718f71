import { InputError } from '../base/errors.js';
import type { Failure } from '../tree/reply.js';
import { type Arrivals, workThrough } from '../workers/backlog.js';
import { Pool } from '../workers/pool.js';
import { threadCount } from '../workers/threads.js';
import type { Bank } from './bank.js';
import { sharedBank } from './providers.js';
import { type BatchTask, isFailure } from './tasks.js';

export interface Batching {
  threads?: number;
  /** The languages that will be translated from, if not both. */
  langs?: readonly string[];
  onProgress?(done: number, total: number): void;
}

const BATCH_SIZE = 16;

/** Runs a task on a stream of inputs, and yields the results in order. They do not depend on the number of threads. */
export function performAll<Input, Result>(
  bank: Bank,
  task: BatchTask<Input, Result>,
  arrivals: Arrivals<Input>,
  { threads, langs }: Batching = {},
): AsyncGenerator<(Result | Failure)[]> {
  const pool = new Pool(threadCount(threads) - 1, sharedBank(bank, langs));
  return workThrough(arrivals, { task, pool, batchSize: BATCH_SIZE });
}

/** The same for a list, which is refused whole if any of it is bad. */
export async function performEach<Input, Result>(
  bank: Bank,
  task: BatchTask<Input, Result>,
  inputs: Input[],
  options: Batching = {},
): Promise<Result[]> {
  const all: Result[] = [];
  for await (const results of performAll(bank, task, [inputs], options)) {
    for (const result of results) {
      if (isFailure(result)) throw new InputError(`sentence ${all.length + 1}: ${result.error.message}`, result.error);
      all.push(result);
    }
    options.onProgress?.(all.length, inputs.length);
  }
  return all;
}
