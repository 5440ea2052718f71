/** A bank as the routes use it. The main thread only hands work out, so that it is always free to answer. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Bank, type BankInfo, openBank } from '../bank/bank.js';
import { separateBank, sharedBank } from '../bank/providers.js';
import { TRANSLATE } from '../bank/tasks.js';
import { InputError } from '../base/errors.js';
import { connect, settle } from '../store/connection.js';
import type { Settings } from '../translate/settings.js';
import type { Draft, Example } from '../tree/example.js';
import { Pool } from '../workers/pool.js';
import { threadCount } from '../workers/threads.js';
import { Dispatcher } from './dispatcher.js';
import { ADD, INFO, REHEARSE, REMOVE } from './tasks.js';

/** Even on one core, a second worker lets a short request pass a long one. */
const FEWEST_WORKERS = 2;
/** The reader's memory is given back after this many idle milliseconds. */
const READER_PATIENCE = 600_000;

export interface ServiceOptions {
  /** The bank's file. Without it the starter bank is served, for reading only. */
  bank?: string;
  readOnly?: boolean;
  /** How many workers translate. By default, one a core. */
  threads?: number;
  settings?: Settings;
}

/** Clients are told the bank's name, but no path on the server. */
export interface ServedInfo extends Omit<BankInfo, 'file' | 'files'> {
  name: string;
  readOnly: boolean;
  starter: boolean;
}

export class Service {
  readonly langs: [string, string];
  readonly translations: Dispatcher;
  /** Apart from the writer, so that searches go on while a write packs the bank anew. */
  readonly reader: Pool<Bank>;
  private readonly writer: Pool<Bank> | undefined;
  private readonly bank: Bank;
  private readonly pool: Pool<Bank>;

  constructor(private readonly options: ServiceOptions) {
    const { bank, readOnly, settings, threads = Math.max(FEWEST_WORKERS, threadCount()) } = options;
    this.bank = openBank(bank, { readOnly: true, settings });
    this.langs = this.bank.langs;
    this.pool = new Pool(threads, sharedBank(this.bank));
    this.translations = new Dispatcher(this.pool);
    this.reader = new Pool(1, separateBank(this.bank));
    this.writer = readOnly || bank === undefined ? undefined : new Pool(1, separateBank(this.bank));
    void this.pool.start();
    void this.reader.start({ idleTimeout: READER_PATIENCE });
    void this.writer?.start();
  }

  /** Has each thread load what its first request would wait for. Any failure is left for that request to report. */
  async warmUp(): Promise<void> {
    this.writer?.run(REHEARSE, undefined).catch(() => {});
    const jobs = [this.langs, this.langs.toReversed()].map(([from, to]) => ({ from, to, input: 'A 1' }));
    await Promise.allSettled(Array.from({ length: this.pool.threads }, () => this.pool.run(TRANSLATE, jobs)));
  }

  /** The primary subtag of one of the bank's languages. Any other language is refused. */
  langOf(tag: string): string {
    return this.langs[this.bank.sideOf(tag, this.langs)];
  }

  async info(): Promise<ServedInfo> {
    const { file, files: _, ...info } = await this.reader.run(INFO, undefined);
    const starter = this.options.bank === undefined;
    return { name: starter ? 'Starter bank' : basename(file), ...info, readOnly: !this.writer, starter };
  }

  add(draft: Draft): Promise<Example> {
    return this.writing().run(ADD, { draft, threads: this.options.threads });
  }

  remove(id: string): Promise<number> {
    return this.writing().run(REMOVE, { id, threads: this.options.threads });
  }

  /** Work in hand is cut off. A write that has not finished leaves the bank as it was. */
  async close(): Promise<void> {
    await Promise.all([this.pool.stop(), this.reader.stop(), this.writer?.stop()]);
    this.bank.close();
    if (!this.writer || !existsSync(this.bank.file)) return;
    const database = connect(this.bank.file, false);
    settle(database);
    database.close();
  }

  private writing(): Pool<Bank> {
    if (this.writer) return this.writer;
    const cause = this.options.bank
      ? 'this server is read-only'
      : 'the starter bank is read-only; serve your own with --bank';
    throw new InputError(cause, { code: 'read_only' });
  }
}
