/** Works through a stream in order: in this thread, and in others too once there is enough work to pay for them. */
import { setImmediate } from 'node:timers/promises';
import { threadCount } from './threads.js';

/** The inputs that are at hand, each time that some arrive. */
export type Arrivals<Input> = AsyncIterable<Input[]> | Iterable<Input[]>;

export interface Helpers<Input, Result> {
  run(batch: Input[]): Promise<Result[]>;
  close(): Promise<void>;
}

export interface Work<Input, Result> {
  run(batch: Input[]): Result[];
  /** Starts workers that each hold `depth` batches at once. */
  hire(workers: number, depth: number): Promise<Helpers<Input, Result>>;
  /** This thread counts as one. */
  threads?: number;
  /** Enough inputs for some milliseconds of work. */
  batchSize: number;
}

/** A worker takes about half this many milliseconds to start and get up to speed. */
const WORTH_HIRING = 1500;
/** This thread hands out work only between its own batches, so each worker keeps some in reserve. */
const DEPTH = 3;

interface Slot<Result> {
  results: Result[] | Promise<Result[]>;
  isReady: boolean;
}

/** Yields results as they are ready. It reads on only when all that has arrived is taken, so memory stays flat. */
export async function* workThrough<Input, Result>(
  arrivals: Arrivals<Input>,
  work: Work<Input, Result>,
): AsyncGenerator<Result[]> {
  const { batchSize } = work;
  const workers = threadCount(work.threads) - 1;
  const pace = new Pace();
  let helpers: Helpers<Input, Result> | undefined;
  let away = 0;
  const send = (to: Helpers<Input, Result>, batch: Input[]): Slot<Result> => {
    const results = to.run(batch);
    const slot = { results, isReady: false };
    const settle = (): void => {
      slot.isReady = true;
      away--;
    };
    away++;
    results.then(settle, settle);
    return slot;
  };
  try {
    for await (const inputs of arrivals) {
      const slots: Slot<Result>[] = [];
      for (let start = 0; start < inputs.length; start += batchSize) {
        const batch = inputs.slice(start, start + batchSize);
        const behind = inputs.length - start - batch.length;
        const hasBacklog = behind >= DEPTH * batchSize;
        if (workers && hasBacklog && pace.total(behind) > WORTH_HIRING) helpers ??= await work.hire(workers, DEPTH);
        if (helpers && behind && away < workers * (hasBacklog ? DEPTH : 1)) slots.push(send(helpers, batch));
        else {
          slots.push({ results: pace.time(() => work.run(batch)), isReady: true });
          // Lets in the workers' results, and signals.
          await setImmediate();
        }
        while (slots[0]?.isReady) yield await (slots.shift() as Slot<Result>).results;
      }
      for (const { results } of slots) yield await results;
    }
  } finally {
    await helpers?.close();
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
