/** What the workbench's views share: the bank, the changes made to it here, and the examples left out. */
import type { Withdrawn } from '../../../bank/import/remove.js';
import type { InputError } from '../../../base/errors.js';
import type { Example } from '../../../tree/example.js';
import type { ServedInfo } from '../../service.js';
import { savedMessage } from '../views.js';
import type { Saved, Saving } from '../work.js';
import { call } from './api.js';
import { ask } from './controls.js';
import { announce, offerUndo } from './status.js';

export class Desk {
  readonly leftOut = new Map<string, Example>();
  /** The ids of the examples that were saved since the page opened. */
  readonly saved = new Set<string>();
  private readonly watchers: (() => unknown)[] = [];

  constructor(public info: ServedInfo) {}

  /** Calls back after every change that could alter a translation or a search. */
  watch(watcher: () => unknown): void {
    this.watchers.push(watcher);
  }

  async leaveOut(example: Example): Promise<void> {
    this.leftOut.set(example.id, example);
    await this.tell();
  }

  async putBack(id: string): Promise<void> {
    this.leftOut.delete(id);
    await this.tell();
  }

  /** Copies the starter bank to a file that the user names, unless they cancel. Another tab may have done so already. */
  async startOwnBank(): Promise<void> {
    await this.refresh();
    for (let complaint = ''; this.info.canCopy; ) {
      const name = await ask('#own-bank', complaint);
      if (name === undefined) return;
      try {
        this.info = await call('POST', 'workbench/bank', { name });
        await this.tell();
      } catch (error) {
        complaint = (error as Error).message;
      }
    }
  }

  /** Gives nothing if the user would not start a bank to save it in. */
  async save(saving: Saving): Promise<Example | undefined> {
    if (this.info.canCopy) await this.startOwnBank();
    if (this.info.canCopy) return undefined;
    const saved = await call<Saved>('POST', 'workbench/save', saving);
    const { example } = saved;
    if (saving.replaces && saving.original) this.forget(saving.original);
    this.forget(example.id);
    this.saved.add(example.id);
    const message = savedMessage(saving.draft, saved);
    announce(message, saved.instead ? 'warning' : 'news');
    await this.refreshAfter(message);
    return example;
  }

  async remove({ id, source }: Example): Promise<void> {
    const removed = await call<Withdrawn>('POST', 'workbench/remove', { id }).catch((error: InputError) => {
      if (error.code !== 'not_found') throw error;
    });
    this.forget(id);
    if (removed) offerUndo(`Removed “${source.text}”.`, () => this.restore(removed));
    else announce(`“${source.text}” had been removed already.`);
    await this.refreshAfter('It is removed.');
  }

  private async restore(withdrawn: Withdrawn): Promise<void> {
    await call('POST', 'workbench/restore', withdrawn);
    const message = 'The example is back.';
    announce(message);
    await this.refreshAfter(message);
  }

  private forget(id: string): void {
    this.saved.delete(id);
    this.leftOut.delete(id);
  }

  /** A change that was made must not seem to have failed because the page could not show it. */
  private async refreshAfter(done: string): Promise<void> {
    await this.refresh().catch(({ message }: Error) =>
      announce(`${done} The page is out of date, since ${message}`, 'warning'),
    );
  }

  private async refresh(): Promise<void> {
    this.info = await call('GET', 'info');
    await this.tell();
  }

  private async tell(): Promise<void> {
    await Promise.all(this.watchers.map((watcher) => watcher()));
  }
}
