/** Worker threads that translate with one bank, whose packed data they share. They see every change to it. */
import { Tinypool } from 'tinypool';
import type { Bank } from '../bank/bank.js';
import type { SharedBank } from '../bank/snapshot.js';
import { threadCount, workerFile } from '../workers/threads.js';
import type { InputOf, ResultOf, TaskName } from './tasks.js';
import type { Order } from './translate-worker.js';

export interface PoolOptions {
  /** How many workers to start, whatever the number of cores. By default, one a core. */
  threads?: number;
  /** The languages that will be translated from. By default, both. */
  langs?: readonly string[];
  /** How many orders a worker holds at once. A second keeps it busy, but waits behind a long first. */
  depth?: number;
}

export class TranslationPool {
  readonly threads: number;
  private readonly workers: Tinypool;
  private readonly langs: readonly string[] | undefined;
  private sharing: { generation: string | undefined; edition: number; shared: SharedBank } | undefined;

  /** The workers use the bank's settings. The bank stays the caller's to close. */
  constructor(
    private readonly bank: Bank,
    { threads = threadCount(), langs, depth = 1 }: PoolOptions = {},
  ) {
    this.threads = threads;
    this.langs = langs;
    this.workers = new Tinypool({
      filename: workerFile('jobs/translate-worker'),
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: depth,
    });
  }

  /** Runs a task on each input, all in one worker. Bad input gives a `Failure` in its result's place. */
  async run<Name extends TaskName>(name: Name, inputs: InputOf<Name>[]): Promise<ResultOf<Name>[]> {
    const order: Order = { name, inputs, edition: this.share().edition };
    return (await this.workers.run(order)) ?? (await this.workers.run(this.withOpening(order)));
  }

  /** Calls that are still pending are rejected. */
  close(): Promise<void> {
    return this.workers.destroy();
  }

  private withOpening(order: Order): Order {
    const { edition, shared } = this.share();
    return { ...order, edition, opening: { file: this.bank.file, settings: this.bank.settings, shared } };
  }

  private share(): { edition: number; shared: SharedBank } {
    const generation = this.bank.generation;
    if (!this.sharing || this.sharing.generation !== generation) {
      this.sharing = { generation, edition: (this.sharing?.edition ?? 0) + 1, shared: this.bank.share(this.langs) };
    }
    return this.sharing;
  }
}
