import type Tinypool from 'tinypool';
import type { Packed } from '../../base/packed.js';
import { threadCount, workerFile } from '../../workers/threads.js';
import { analyse } from '../analysis.js';
import { learn } from '../derived.js';

const TASKS = { analyse, learn };
type Tasks = typeof TASKS;

export interface Order {
  name: keyof Tasks;
  input: unknown;
}

export function perform({ name, input }: Order): Packed {
  return TASKS[name](input as never);
}

/** Runs an import's tasks: in this thread until `hire` is called, so that small jobs start no workers. */
export class Crew {
  readonly threads: number;
  private pool: Tinypool | undefined;

  constructor(threads?: number) {
    this.threads = threadCount(threads);
  }

  /** With `isolateWorkers`, each task gets a new worker, whose memory is given back as soon as it is done. */
  async hire(isolateWorkers = false): Promise<void> {
    if (this.pool || this.threads < 2) return;
    const { Tinypool } = await import('tinypool');
    const { threads } = this;
    this.pool = new Tinypool({
      filename: workerFile('bank/import/import-worker'),
      minThreads: threads,
      maxThreads: threads,
      isolateWorkers,
    });
  }

  async run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    return this.pool ? this.pool.run({ name, input }) : (perform({ name, input }) as ReturnType<Tasks[Name]>);
  }

  /** Ends the workers. Tasks run in this thread again until the next `hire`. */
  async dismiss(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }
}
