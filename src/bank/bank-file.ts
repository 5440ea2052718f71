/** One bank's file, with what has been read of it. It follows what any process commits. */
import { InputError } from '../base/errors.js';
import { Store } from '../store/store.js';
import { lacksScript, tagsOf } from './languages.js';
import { type SharedBank, Snapshot } from './snapshot.js';

export class BankFile {
  private openStore: Store | undefined;
  private current: Snapshot | undefined;
  private knownTags: [string, string] | undefined;
  private dataVersion = 0;

  constructor(
    private readonly path: string,
    /** What replies call it in a stack. */
    readonly name: string,
    /** It serves the first snapshot, and is then let go. */
    private shared?: SharedBank,
  ) {}

  get store(): Store {
    this.openStore ??= Store.open(this.path);
    return this.openStore;
  }

  /** Its languages, with the scripts that its examples show. */
  get tags(): [string, string] {
    if (!this.knownTags || lacksScript(this.knownTags)) this.knownTags = this.store.reading(() => tagsOf(this.store));
    return this.knownTags;
  }

  /** Nothing until the first import has made the bank. */
  existingStore(): Store | undefined {
    try {
      return this.store;
    } catch (error) {
      if (error instanceof InputError && error.code === 'no_bank') return undefined;
      throw error;
    }
  }

  /** The derived data as the store now has it, which must stay in one state meanwhile. */
  snapshot(): Snapshot {
    const { store } = this;
    const version = store.dataVersion();
    if (this.current && version !== this.dataVersion) {
      if (store.meta('packing')?.generation === this.current.packing?.generation) this.current.catchUp();
      else this.current = undefined;
    }
    this.current ??= new Snapshot(store, this.shared);
    this.shared = undefined;
    this.dataVersion = version;
    return this.current;
  }

  inspect<T>(read: (snapshot: Snapshot, store: Store) => T): T {
    return this.store.reading(() => read(this.snapshot(), this.store));
  }

  close(): void {
    this.openStore?.close();
    this.current = undefined;
  }
}
