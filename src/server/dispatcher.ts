/**
 * Shares the translation pool out fairly. A list goes in small batches, between which other requests get their turn;
 * a long text keeps its worker until it is done or its client leaves, so long ones together never take the last. Short requests that wait
 * go to a worker together, which saves messages.
 */

import type { Bank } from '../bank/bank.js';
import type { BatchTask, Document, Translating } from '../bank/tasks.js';
import type { Failure } from '../tree/reply.js';
import type { Pool } from '../workers/pool.js';
import { type Client, clientGone, whileWaiting } from './client.js';

/** A batch ends once it has this many characters: some tens of milliseconds of work. */
const BATCH_LENGTH = 800;
/** What an input costs beyond its characters. */
const OVERHEAD = 30;
/** Work of more characters than this is long. */
const LONG = 4000;

type Work = Translating | Document;

function lengthOf(input: Work): number {
  if ('json' in input) return input.json.length;
  return OVERHEAD + ('input' in input && typeof input.input === 'string' ? input.input.length : 0);
}

function* batchesOf<Input extends Work>(inputs: Iterable<Input>): Generator<Input[]> {
  let [batch, length]: [Input[], number] = [[], 0];
  for (const input of inputs) {
    batch.push(input);
    length += lengthOf(input);
    if (length < BATCH_LENGTH) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length) yield batch;
}

/** A batch that waits for a worker. */
interface Errand {
  task: BatchTask<Work, unknown>;
  batch: Work[];
  length: number;
  client: Client;
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

export class Dispatcher {
  private readonly errands: Errand[] = [];
  private busy = 0;
  /** How many more workers long work may take, and the long work that waits for one. */
  private spare: number;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly pool: Pick<Pool<Bank>, 'threads' | 'run'>) {
    this.spare = Math.max(1, pool.threads - 1);
  }

  async one<Input extends Work, Result>(
    task: BatchTask<Input, Result>,
    input: Input,
    client: Client,
  ): Promise<Result | Failure> {
    return (await this.run(task, [input], client))[0];
  }

  /** Yields the results in order, batch by batch, and works only a little ahead of whoever takes them. */
  async *each<Input extends Work, Result>(
    task: BatchTask<Input, Result>,
    inputs: Iterable<Input>,
    client: Client,
  ): AsyncGenerator<(Result | Failure)[]> {
    const running: Promise<(Result | Failure)[]>[] = [];
    for (const batch of batchesOf(inputs)) {
      const results = this.run(task, batch, client);
      // A failure is thrown when the batch's turn comes.
      results.catch(() => {});
      if (running.push(results) > this.pool.threads) yield await (running.shift() as typeof results);
    }
    for (const results of running) yield await results;
  }

  async all<Input extends Work, Result>(
    task: BatchTask<Input, Result>,
    inputs: Iterable<Input>,
    client: Client,
  ): Promise<(Result | Failure)[]> {
    const all: (Result | Failure)[] = [];
    for await (const results of this.each(task, inputs, client)) all.push(...results);
    return all;
  }

  private async run<Input extends Work, Result>(
    task: BatchTask<Input, Result>,
    batch: Input[],
    client: Client,
  ): Promise<(Result | Failure)[]> {
    const isLong = batch.some((input) => lengthOf(input) > LONG);
    if (isLong && --this.spare < 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    const length = batch.reduce((sum, input) => sum + lengthOf(input), 0);
    try {
      return (await new Promise<unknown[]>((resolve, reject) => {
        this.errands.push({ task, batch, length, client, resolve, reject });
        this.send();
      })) as (Result | Failure)[];
    } finally {
      if (isLong && this.spare++ < 0) this.waiting.shift()?.();
    }
  }

  /** The first errands that make one batch, and no more than a worker's share of all. */
  private take(): Errand[] {
    const { errands } = this;
    const share = Math.ceil(errands.length / this.pool.threads);
    let count = 1;
    for (let { length } = errands[0]; count < share && errands[count].task === errands[0].task; count++) {
      length += errands[count].length;
      if (length > BATCH_LENGTH) break;
    }
    return errands.splice(0, count).filter(({ client, reject }) => {
      if (client.destroyed) reject(clientGone());
      return !client.destroyed;
    });
  }

  private send(): void {
    while (this.errands.length && this.busy < this.pool.threads) {
      const errands = this.take();
      if (errands.length) void this.carry(errands);
    }
  }

  private async carry(errands: Errand[]): Promise<void> {
    this.busy++;
    try {
      const [{ task, length, client }] = errands;
      const inputs = errands.flatMap(({ batch }) => batch);
      const run = (signal?: AbortSignal): Promise<unknown[]> => this.pool.run(task, inputs, signal);
      // Stopping costs a worker, so it pays only for long work, which never shares one.
      const results = await (length > LONG ? whileWaiting(client, run) : run());
      for (const { batch, resolve } of errands) resolve(results.splice(0, batch.length));
    } catch (error) {
      for (const { reject } of errands) reject(error);
    }
    this.busy--;
    this.send();
  }
}
