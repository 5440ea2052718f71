import { Tinypool } from 'tinypool';
import { workerFile } from '../workers/threads.js';
import type { Order, Tasks } from './bank-worker.js';
import { orThrow } from './refusals.js';

/** One thread that runs the tasks of `bank-worker.ts` in the order given. It starts with the first. */
export class BankThread {
  private readonly worker: Tinypool;

  /** With `idleTimeout`, the thread ends after so many idle milliseconds, and starts again when it is needed. */
  constructor(
    private readonly file: string,
    idleTimeout?: number,
  ) {
    const filename = workerFile('server/bank-worker');
    this.worker = new Tinypool({
      filename,
      maxThreads: 1,
      ...(idleTimeout ? { minThreads: 0, idleTimeout } : { minThreads: 1 }),
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input?: Parameters<Tasks[Name]>[1],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return orThrow(await this.worker.run({ file: this.file, name, input } satisfies Order)).result;
  }

  close(): Promise<void> {
    return this.worker.destroy();
  }
}
