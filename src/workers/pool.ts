/** The one way to run tasks on other threads. */
import type Tinypool from 'tinypool';
import { InputError } from '../base/errors.js';
import { type Call, callOf, type Task } from './task.js';
import { workerFile } from './threads.js';
import type { Request, Response } from './worker.js';

/** What a pool's tasks work on, such as a bank. Each worker opens its own, and keeps it between tasks. */
export interface Provider<Resource> {
  /** This thread's. */
  local: Resource;
  /** A call that returns a worker's. */
  opening(): Call;
  /** When this changes, the workers open theirs again. */
  version?(): unknown;
}

export interface WorkerOptions {
  /** How many tasks a worker holds at once. A second keeps it busy, but waits behind a long first. */
  depth?: number;
  /** Each task gets a new worker, whose memory is given back as soon as it is done. */
  isolateWorkers?: boolean;
  /** Workers start when they are needed, and end after so many idle milliseconds. */
  idleTimeout?: number;
}

/** Runs tasks in this thread until it is started, so that small jobs pay for no workers. */
export class Pool<Resource = unknown> {
  private workers: Promise<Tinypool> | undefined;
  private edition = 0;
  private opened: { version: unknown; opening: Call } | undefined;

  constructor(
    readonly threads: number,
    private readonly provider?: Provider<Resource>,
  ) {}

  get isStarted(): boolean {
    return this.workers !== undefined;
  }

  /** Tasks go to the workers from now on, even before the promise is kept. */
  async start({ depth = 1, isolateWorkers, idleTimeout = 0 }: WorkerOptions = {}): Promise<void> {
    this.workers ??= import('tinypool').then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: workerFile(),
          minThreads: idleTimeout ? 0 : this.threads,
          maxThreads: this.threads,
          concurrentTasksPerWorker: depth,
          isolateWorkers,
          idleTimeout,
        }),
    );
    await this.workers;
  }

  /** `signal` ends the worker that has the task, and another takes its place. */
  async run<Input, Result>(
    task: Task<Input, Result, Resource>,
    input: Input,
    signal?: AbortSignal,
  ): Promise<Awaited<Result>> {
    if (!this.workers) return await this.runHere(task, input);
    const workers = await this.workers;
    const send = (opens: boolean): Promise<Response> => {
      const opening = this.opening();
      const request: Request = { ...callOf(task, input), edition: this.edition, opening: opens ? opening : undefined };
      return workers.run(request, { signal });
    };
    const response = ((await send(false)) ?? (await send(true))) as NonNullable<Response>;
    if ('refusal' in response) throw new InputError(response.refusal.message, { code: response.refusal.code });
    return response.result as Awaited<Result>;
  }

  runHere<Input, Result>(task: Task<Input, Result, Resource>, input: Input): Result {
    return task.run(input, this.provider?.local as Resource);
  }

  /** Ends the workers, and rejects the calls that are still pending. The pool can be started again. */
  async stop(): Promise<void> {
    const { workers } = this;
    this.workers = undefined;
    await (await workers)?.destroy();
  }

  private opening(): Call | undefined {
    const version = this.provider?.version?.();
    if (this.provider && (!this.opened || this.opened.version !== version)) {
      this.opened = { version, opening: this.provider.opening() };
      this.edition++;
    }
    return this.opened?.opening;
  }
}
