/** Works through a stream in order: in this thread, and in others too once there is enough work to pay for them. */
import { setImmediate } from 'node:timers/promises';
import type { Pool } from './pool.js';
import type { Task } from './task.js';

/** The inputs that are at hand, each time that some arrive. */
export type Arrivals<Input> = AsyncIterable<Input[]> | Iterable<Input[]>;

export interface Work<Input, Result, Resource> {
  task: Task<Input[], Result[], Resource>;
  /** The workers besides this thread, of which there may be none. It is stopped at the end. */
  pool: Pool<Resource>;
  /** Enough inputs for some milliseconds of work. */
  batchSize: number;
}

/** A worker takes about half this many milliseconds to start and get up to speed. */
const WORTH_STARTING = 1500;
/** This thread hands out work only between its own batches, so each worker keeps some in reserve. */
const DEPTH = 3;

interface Batch<Result> {
  results: Result[] | Promise<Result[]>;
  isReady: boolean;
}

/** Yields results as they are ready. It reads on only when all that has arrived is taken, so memory stays flat. */
export async function* workThrough<Input, Result, Resource>(
  arrivals: Arrivals<Input>,
  { task, pool, batchSize }: Work<Input, Result, Resource>,
): AsyncGenerator<Result[]> {
  const workers = pool.threads;
  const pace = new Pace();
  let away = 0;
  const send = (batch: Input[]): Batch<Result> => {
    const results = pool.run(task, batch);
    const sent = { results, isReady: false };
    const settle = (): void => {
      sent.isReady = true;
      away--;
    };
    away++;
    results.then(settle, settle);
    return sent;
  };
  try {
    for await (const inputs of arrivals) {
      const batches: Batch<Result>[] = [];
      for (let start = 0; start < inputs.length; start += batchSize) {
        const batch = inputs.slice(start, start + batchSize);
        const behind = inputs.length - start - batch.length;
        const hasBacklog = behind >= DEPTH * batchSize;
        if (workers && hasBacklog && pace.total(behind) > WORTH_STARTING) await pool.start({ depth: DEPTH });
        if (pool.isStarted && behind && away < workers * (hasBacklog ? DEPTH : 1)) batches.push(send(batch));
        else {
          batches.push({ results: pace.time(() => pool.runHere(task, batch)), isReady: true });
          // Lets in the workers' results, and signals.
          await setImmediate();
        }
        while (batches[0]?.isReady) yield await (batches.shift() as Batch<Result>).results;
      }
      for (const { results } of batches) yield await results;
    }
  } finally {
    await pool.stop();
  }
}

/** How long inputs take in this thread. The first batches load models and are not yet compiled, so they do not count. */
class Pace {
  private static readonly COLD_BATCHES = 4;
  private batches = 0;
  private done = 0;
  private spent = 0;

  time<Result>(run: () => Result[]): Result[] {
    const start = performance.now();
    const results = run();
    if (++this.batches > Pace.COLD_BATCHES) {
      this.spent += performance.now() - start;
      this.done += results.length;
    }
    return results;
  }

  /** The milliseconds spent, and those that some more inputs would take. */
  total(more: number): number {
    return this.done && this.spent * (1 + more / this.done);
  }
}
