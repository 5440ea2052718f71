import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import type { Failure } from '../tree/reply.js';
import { type Arrivals, workThrough } from '../workers/backlog.js';
import { type InputOf, isFailure, perform, type ResultOf, type TaskName } from './tasks.js';

export interface Batching {
  threads?: number;
  /** The languages that will be translated from, if not both. */
  langs?: readonly string[];
  onProgress?(done: number, total: number): void;
}

const BATCH_SIZE = 16;

/** Runs a task on a stream of inputs, and yields the results in order. They do not depend on the number of threads. */
export function performAll<Name extends TaskName>(
  bank: Bank,
  name: Name,
  arrivals: Arrivals<InputOf<Name>>,
  { threads, langs }: Batching = {},
): AsyncGenerator<ResultOf<Name>[]> {
  return workThrough(arrivals, {
    threads,
    batchSize: BATCH_SIZE,
    run: (batch) => perform(bank, name, batch),
    async hire(workers, depth) {
      const { TranslationPool } = await import('./pool.js');
      const pool = new TranslationPool(bank, { threads: workers, langs, depth });
      return { run: (batch) => pool.run(name, batch), close: () => pool.close() };
    },
  });
}

/** The same for a list, which is refused whole if any of it is bad. */
export async function performEach<Name extends TaskName>(
  bank: Bank,
  name: Name,
  inputs: InputOf<Name>[],
  options: Batching = {},
): Promise<Exclude<ResultOf<Name>, Failure>[]> {
  const all: Exclude<ResultOf<Name>, Failure>[] = [];
  for await (const results of performAll(bank, name, [inputs], options)) {
    for (const result of results) {
      if (isFailure(result)) throw new InputError(`sentence ${all.length + 1}: ${result.error.message}`, result.error);
      all.push(result as Exclude<ResultOf<Name>, Failure>);
    }
    options.onProgress?.(all.length, inputs.length);
  }
  return all;
}
