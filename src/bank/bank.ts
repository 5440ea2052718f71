import { InputError } from '../base/errors.js';
import { sideOfTag } from '../base/language-tags.js';
import { explained } from '../store/connection.js';
import { Store } from '../store/store.js';
import { checkRequest, checkSize, checkTree, inputOf } from '../translate/requests.js';
import { Session, type SessionOptions } from '../translate/session.js';
import { checkSettings, type Settings } from '../translate/settings.js';
import type { Stack } from '../translate/stack.js';
import type { Match } from '../tree/edits.js';
import {
  type Draft,
  type Example,
  type GivenDraft,
  otherSide,
  type Resource,
  type SideIndex,
} from '../tree/example.js';
import type { Method, Reply, Style, TermFault, TransferRequest } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { checkDraft } from '../tree/validate.js';
import { BankFile } from './bank-file.js';
import type { Target, WriteOptions } from './import/commit.js';
import type { DraftOptions, ImportOptions, ImportSummary } from './import/index.js';
import type { Below } from './import/link.js';
import type { RankedDraft } from './import/parse.js';
import type { Withdrawn } from './import/remove.js';
import { type BankInfo, infoOf } from './info.js';
import { filesOf, namesOf, STARTER_BANK } from './names.js';
import { resourcesOf } from './resources.js';
import type { SharedBank, Snapshot } from './snapshot.js';
import { evidenceBelow, isReversed, lowerHolderOf, readStack } from './stacking.js';

/** Tree edit distance takes more than quadratic time, so `match` takes sentences of up to this many words. */
const MAX_MATCHED_WORDS = 500;

export interface OpenOptions {
  /** Let the file be missing, until the first import makes it. */
  create?: boolean;
  readOnly?: boolean;
  /** For every request that gives none. */
  settings?: Settings;
  /** From `share` in another thread. */
  shared?: SharedBank[];
}

export interface TranslateOptions {
  from: string;
  to: string;
  context?: string;
  exclude?: string[];
  method?: Method;
  style?: Style;
  settings?: Settings;
}

export type { BankInfo };

/**
 * A bank of examples, which may lie on top of others. Translating, matching, searching and `get` draw on the whole
 * stack; all else concerns this bank alone. Reading is synchronous, and always sees what any process last committed.
 */
export class Bank {
  readonly file: string;
  /** What replies call it in a stack. */
  readonly name: string;
  /** This bank and those below it, the highest first. Those are open for reading, each by itself. */
  readonly layers: readonly Bank[];
  /** Those that it was opened with. */
  readonly settings: Settings | undefined;
  private readonly isReadOnly: boolean;
  private readonly own: BankFile;
  /** The files of `layers`. */
  private readonly stacked: BankFile[];
  /** The connections of `examples` that are under way. */
  private readonly listings = new Set<Store>();

  /** `files` are whole paths. */
  constructor(files: readonly string[], options: OpenOptions, names = namesOf(files)) {
    const layers: Bank[] = [this];
    this.file = files[0];
    this.name = names[0];
    this.layers = layers;
    this.settings = options.settings && checkSettings(options.settings);
    this.isReadOnly = options.readOnly ?? false;
    this.own = new BankFile(this.file, this.name, options.shared?.[0]);
    try {
      const store = options.create ? this.own.existingStore() : this.own.store;
      for (let depth = 1; depth < files.length; depth++)
        layers.push(new Bank([files[depth]], { readOnly: true, shared: options.shared?.slice(depth) }, [names[depth]]));
      this.stacked = layers.map(({ own }) => own);
      // This refuses a lower bank of other languages.
      if (store) for (const lower of this.stacked.slice(1)) isReversed(lower, this.own.tags);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The first is the language of stored examples' `source`. */
  get langs(): [string, string] {
    return this.store.langs();
  }

  /** False for a bank opened with `create`, until its first import. */
  get exists(): boolean {
    return this.own.existingStore() !== undefined;
  }

  /** Changes whenever the bank is packed anew, after which what `share` gave is out of date. */
  get generation(): string | undefined {
    return this.store.meta('packing')?.generation;
  }

  translate(input: string | Sentence, options: TranslateOptions): string {
    return this.session({ ...options, skipsMatches: true }, (session, lang) =>
      session.translate(typeof input === 'string' ? checkSize(input) : checkTree(input, lang)),
    );
  }

  /** Throws an `InputError` for a bad request; `failureOf` turns that into a reply. */
  transfer(value: TransferRequest, settings?: Settings): Reply {
    const request = checkRequest(value);
    const { id, from, to, method, exclude } = request;
    const reply = this.session({ ...request, settings }, (session, lang) => session.transfer(inputOf(request, lang)));
    if (request.back) {
      const options = { from: to, to: from, method, exclude, settings };
      reply.backTranslation = this.session(options, (session) => session.translate(reply.translation));
    }
    return id === undefined ? reply : { id, ...reply };
  }

  /** @internal As much of a reply as a document needs. */
  draft(value: TransferRequest, settings?: Settings): Pick<Reply, 'translation' | 'confidence' | 'termFaults'> {
    const request = checkRequest(value);
    return this.session({ ...request, settings, skipsMatches: true }, (session, lang) =>
      session.transfer(inputOf(request, lang)),
    );
  }

  /** The nearest examples by tree edit distance, and the tree that they were compared with. */
  match(
    input: string | Sentence,
    options: Pick<TranslateOptions, 'from' | 'exclude' | 'settings'>,
  ): { source: Sentence; matches: Match[] } {
    return this.session(options, (session, lang) => {
      const source = typeof input === 'string' ? session.treeOf(checkSize(input).trim()) : checkTree(input, lang);
      if (source.nodes.length > MAX_MATCHED_WORDS)
        throw new InputError(`a sentence to match may have at most ${MAX_MATCHED_WORDS} words`, { code: 'too_large' });
      return { source, matches: session.match(source) };
    });
  }

  /** How a translation breaks the termbase. It is empty if the translation keeps to it. */
  termFaults(source: string, target: string, options: Pick<TranslateOptions, 'from' | 'to'>): TermFault[] {
    return this.session(options, (session) => session.termFaults(checkSize(source), checkSize(target)));
  }

  /** Parses one sentence as the bank parses its examples, and by the trees that it was given. */
  parse(text: string, lang: string): Sentence {
    return this.session({ from: lang }, (session) => session.treeOf(checkSize(text).trim()));
  }

  get(id: string): Example | undefined {
    return this.inspectStack((stack) => stack.get(id));
  }

  /** Every example, in the order of import. Other writers may have to wait until the loop ends; this bank's do not. */
  *examples(): Generator<Example> {
    // A connection of its own keeps one state of the bank, while this one's other methods see the latest.
    const store = Store.open(this.file);
    this.listings.add(store);
    try {
      store.hold();
      for (const id of store.ranking()) {
        // The loop's body may have removed it.
        const example = store.get(id);
        if (example) yield example;
      }
    } catch (error) {
      throw explained(error, this.file);
    } finally {
      this.listings.delete(store);
      store.close();
    }
  }

  /** The thesaurus, models and markers that the bank was given. With `examples`, they are all of it. */
  resources(): Resource[] {
    return this.store.reading(() => [...resourcesOf(this.store)]);
  }

  info(): BankInfo {
    const info = this.store.reading(() => ({ file: this.file, ...infoOf(this.store) }));
    const below = this.layers.slice(1).map((bank) => ({ name: bank.name, ...bank.info() }));
    return below.length ? { ...info, below } : info;
  }

  /** All or nothing. */
  async import(files: string[], options: ImportOptions = {}): Promise<ImportSummary> {
    const { importFiles } = await import('./import/index.js');
    return importFiles(this.target(options), this.own.existingStore(), files, options);
  }

  /** Imports pairs that a program made, all or nothing. Their trees and links are trusted; `add` checks them. */
  async importDrafts(
    drafts: AsyncIterable<Draft> | Iterable<Draft>,
    options: DraftOptions = {},
  ): Promise<Pick<ImportSummary, 'added' | 'repeated'>> {
    const { importDrafts } = await import('./import/index.js');
    const { added, repeated } = await importDrafts(this.target(options), this.own.existingStore(), drafts, options);
    return { added, repeated };
  }

  /** Stores one example, of which each side needs only `lang` and `text`, and returns it as stored. */
  async add(example: GivenDraft | Reply, options: WriteOptions = {}): Promise<Example> {
    return this.addDraft(checkDraft(example), options);
  }

  /** A pair with the trees and links that `add` would store it with, in its own direction. Nothing is written. */
  async preview(example: GivenDraft | Reply): Promise<Example> {
    const { preview } = await import('./import/index.js');
    return preview(checkDraft(example), this.own, this.below);
  }

  /** @internal Does ahead of time what a first write would wait for. */
  async prepareToWrite(): Promise<void> {
    const { Transaction } = await import('../store/transaction.js');
    // A connection that reads during a write keeps the write-ahead log on. Without it, a write waits for every translation.
    await Transaction.rehearse(this.file, () => this.inspect((snapshot) => snapshot.isDamaged()));
  }

  /** Removes examples by id, and those that only some files brought, and returns how many. If any is missing, none goes. */
  async remove(ids: readonly string[], options: WriteOptions & { files?: readonly string[] } = {}): Promise<number> {
    for (const id of ids) this.refuseIfBelow(id);
    const { remove } = await import('./import/remove.js');
    return remove(this.target(options), this.store, ids, options.files ?? []);
  }

  /** Removes one example, and returns what `restore` needs to undo that. The bank itself keeps nothing of it. */
  async withdraw(id: string, options: WriteOptions = {}): Promise<Withdrawn> {
    this.refuseIfBelow(id);
    const { withdraw } = await import('./import/remove.js');
    return withdraw(this.target(options), this.store, id);
  }

  /** Puts a withdrawn example back with its rank, so that it outranks no translation that it did not before. */
  async restore({ example, rank }: Withdrawn, options: WriteOptions = {}): Promise<Example> {
    if (!Number.isSafeInteger(rank) || rank < 1)
      throw new InputError(`rank must be a whole number from 1, not ${rank}`);
    return this.addDraft({ ...checkDraft(example), rank }, options);
  }

  /** Reads what translating from these languages needs, for `openBank` in other threads to use without a copy. */
  share(langs: readonly string[] = this.langs): SharedBank[] {
    return this.layers.map((bank) =>
      bank.inspect((snapshot) => snapshot.share(langs.map((lang) => bank.sideOf(lang)))),
    );
  }

  /** @internal Runs reads of the packed bank and of the store on one state of both. */
  inspect<T>(read: (snapshot: Snapshot, store: Store) => T): T {
    return this.own.inspect(read);
  }

  /** @internal Runs reads on one state of each bank of the stack. */
  inspectStack<T>(read: (stack: Stack) => T): T {
    return readStack(this.stacked, read);
  }

  /** @internal The name of the bank that has an example, if that lies below this one. */
  lowerHolder(id: string): string | undefined {
    return lowerHolderOf(this.stacked, id);
  }

  /** @internal Which side of the stored examples is in a language. */
  sideOf(lang: string, langs: readonly string[] = this.langs): SideIndex {
    const tags = langs.includes(lang) ? langs : this.own.tags;
    const side = sideOfTag(lang, tags);
    if (side === undefined)
      throw new InputError(`the bank translates between ${tags.join(' and ')}, and has no "${lang}"`, {
        code: 'bad_language',
      });
    return side;
  }

  close(): void {
    for (const store of this.listings) store.close();
    this.own.close();
    for (const bank of this.layers.slice(1)) bank.close();
  }

  private async addDraft(draft: RankedDraft, options: WriteOptions): Promise<Example> {
    const { importDrafts } = await import('./import/index.js');
    return (await importDrafts(this.target(options), this.own.existingStore(), [draft], options)).last as Example;
  }

  private readonly below: Below = (corpus, langs) => evidenceBelow(this.stacked, corpus, langs);

  private refuseIfBelow(id: string): void {
    const holder = this.lowerHolder(id);
    if (holder)
      throw new InputError(`example ${id} is in ${holder}, and only the first bank of a stack is changed`, {
        code: 'read_only',
      });
  }

  private get store(): Store {
    return this.own.store;
  }

  private session<T>(
    options: SessionOptions & { from: string; to?: string },
    work: (session: Session, lang: string) => T,
  ): T {
    const settings = options.settings ? checkSettings(options.settings) : this.settings;
    return this.inspectStack((stack) => {
      const { langs } = stack.banks[0].snapshot().setup;
      const from = this.sideOf(options.from, langs);
      if (options.to !== undefined && this.sideOf(options.to, langs) !== otherSide(from)) {
        throw new InputError(`from and to are both ${langs[from]}`, { code: 'bad_language' });
      }
      return work(new Session(stack, from, { ...options, settings }), langs[from]);
    });
  }

  private target({ threads, onProgress, repack }: WriteOptions): Target {
    if (this.isReadOnly) throw new InputError('the bank is open for reading only', { code: 'read_only' });
    for (const store of this.listings) store.release();
    const snapshot = (): Snapshot => this.inspect((current) => current);
    return { file: this.file, threads, onProgress, repack, snapshot, below: this.below };
  }
}

/** Several files make a stack, the first on top. `starter`, or no file, is the starter bank, for reading only. */
export function openBank(files: string | readonly string[] = [], options: OpenOptions = {}): Bank {
  const paths = filesOf([files].flat(), options.create);
  return new Bank(paths, paths[0] === STARTER_BANK ? { ...options, readOnly: true } : options);
}
