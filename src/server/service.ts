/** A bank as the routes use it. The main thread only hands work out, so that it is always free to answer. */
import { existsSync } from 'node:fs';
import { type Bank, type BankInfo, openBank } from '../bank/bank.js';
import { STARTER_BANK } from '../bank/names.js';
import { separateBank, sharedBank } from '../bank/providers.js';
import { TRANSLATE } from '../bank/tasks.js';
import { InputError } from '../base/errors.js';
import { connect, settle } from '../store/connection.js';
import type { Settings } from '../translate/settings.js';
import { Pool, type Provider } from '../workers/pool.js';
import type { Task } from '../workers/task.js';
import { threadCount } from '../workers/threads.js';
import { type Client, whileWaiting } from './client.js';
import { Dispatcher } from './dispatcher.js';
import { copyStarter } from './own-bank.js';
import { INFO, REHEARSE, type WriteTask } from './tasks.js';

/** Even on one core, a second worker lets a short request pass a long one. */
const FEWEST_WORKERS = 2;
/** The reader's memory is given back after this many idle milliseconds. */
const READER_PATIENCE = 600_000;

export interface ServiceOptions {
  /** The bank's file, or those of a stack. Without it the starter bank is served, for reading only. */
  bank?: string | readonly string[];
  /** Where the workbench may put a copy of the starter bank. By default, the working folder. */
  folder?: string;
  readOnly?: boolean;
  /** How many workers translate. By default, one a core. */
  threads?: number;
  settings?: Settings;
}

/** Clients are told the bank's name, but no path on the server. */
export interface ServedInfo extends Omit<BankInfo, 'file' | 'files' | 'below'> {
  name: string;
  /** In a stack: the banks under this one, the highest first. */
  below?: { name: string; counts: BankInfo['counts'] }[];
  readOnly: boolean;
  starter: boolean;
  /** Whether the workbench may start a bank of the user's own from it. */
  canCopy: boolean;
}

export class Service {
  readonly langs: [string, string];
  readonly translations: Dispatcher;
  /** Apart from the writer, so that searches go on while a write packs the bank anew. */
  readonly reader: Pool<Bank>;
  /** Apart from the reader, since a query may take seconds. */
  private readonly researcher: Pool<Bank>;
  private writer: Pool<Bank> | undefined;
  private readonly pool: Pool<Bank>;
  private bank: Bank;

  constructor(private readonly options: ServiceOptions) {
    const { bank, settings, threads = Math.max(FEWEST_WORKERS, threadCount()) } = options;
    this.bank = openBank(bank, { readOnly: true, settings });
    this.langs = this.bank.langs;
    this.pool = new Pool(threads, this.following(sharedBank));
    this.translations = new Dispatcher(this.pool);
    this.reader = new Pool(1, this.following(separateBank));
    this.researcher = new Pool(1, this.following(separateBank));
    void this.pool.start();
    for (const pool of [this.reader, this.researcher]) void pool.start({ idleTimeout: READER_PATIENCE });
    this.startWriter();
  }

  /** Has each thread load what its first request would wait for. Any failure is left for that request to report. */
  async warmUp(): Promise<void> {
    const jobs = [this.langs, this.langs.toReversed()].map(([from, to]) => ({ from, to, input: 'A 1' }));
    await Promise.allSettled(Array.from({ length: this.pool.threads }, () => this.pool.run(TRANSLATE, jobs)));
  }

  /** What the bank calls one of its languages. Any other language is refused. */
  langOf(tag: string): string {
    return this.langs[this.bank.sideOf(tag, this.langs)];
  }

  otherThan(lang: string): string {
    return this.langs[lang === this.langs[0] ? 1 : 0];
  }

  async info(): Promise<ServedInfo> {
    const { file: _, files: __, below, ...info } = await this.reader.run(INFO, undefined);
    const { isStarter: starter, canCopy } = this;
    const name = starter ? 'Starter bank' : this.bank.name;
    const lower = below?.map(({ name, counts }) => ({ name, counts }));
    return { name, ...info, below: lower, readOnly: !this.writer, starter, canCopy };
  }

  write<Input, Result>(task: WriteTask<Input, Result>, input: Input): Promise<Awaited<Result>> {
    if (this.writer) return this.writer.run(task, [input, { threads: this.options.threads }]);
    const cause = this.isStarter
      ? 'the starter bank is read-only; serve your own with --bank'
      : 'this server is read-only';
    throw new InputError(cause, { code: 'read_only' });
  }

  /** Runs a query, and stops it if its client leaves. */
  research<Input, Result>(task: Task<Input, Result, Bank>, input: Input, client: Client): Promise<Awaited<Result>> {
    return whileWaiting(client, (signal) => this.researcher.run(task, input, signal));
  }

  /** Serves a copy of the starter bank from now on, which can be written to. */
  startOwnBank(name: string): void {
    const { folder = '.', settings } = this.options;
    if (!this.canCopy) throw new InputError('this server cannot start another bank', { code: 'read_only' });
    const starter = this.bank;
    const below = starter.layers.slice(1).map(({ file }) => file);
    this.bank = openBank([copyStarter(folder, name), ...below], { readOnly: true, settings });
    starter.close();
    this.startWriter();
  }

  /** Work in hand is cut off. A write that has not finished leaves the bank as it was. */
  async close(): Promise<void> {
    await Promise.all([this.pool, this.reader, this.researcher, this.writer].map((pool) => pool?.stop()));
    this.bank.close();
    if (!this.writer || !existsSync(this.bank.file)) return;
    const database = connect(this.bank.file, false);
    settle(database);
    database.close();
  }

  private get isStarter(): boolean {
    return this.bank.file === STARTER_BANK;
  }

  private get canCopy(): boolean {
    return this.isStarter && !this.options.readOnly;
  }

  private startWriter(): void {
    if (this.isStarter || this.options.readOnly) return;
    this.writer = new Pool(1, separateBank(this.bank));
    void this.writer.start();
    this.writer.run(REHEARSE, undefined).catch(() => {});
  }

  /** Gives workers whichever bank is being served. */
  private following(provide: (bank: Bank) => Provider<Bank>): Provider<Bank> {
    return {
      local: this.bank,
      opening: () => provide(this.bank).opening(),
      version: () => `${this.bank.file} ${provide(this.bank).version?.()}`,
    };
  }
}
