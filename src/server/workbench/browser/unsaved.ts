/** Corrections that are not saved yet. The browser keeps them, so they outlast the editor, the page and the server. */
import type { Work } from '../work.js';

const PREFIX = 'treegraft-unsaved';

const warnOfLoss = (event: Event): void => event.preventDefault();

export class Unsaved {
  /** What the browser had no room for. */
  private readonly inMemory = new Map<string, Work>();
  private readonly prefix: string;

  /** Any bank of the same languages can take the work, so it is not lost when another is served. */
  constructor(langs: readonly string[]) {
    this.prefix = `${PREFIX} ${langs.toSorted()} `;
  }

  get(key: string): Work | undefined {
    return this.inMemory.get(key) ?? JSON.parse(localStorage.getItem(this.prefix + key) ?? 'null') ?? undefined;
  }

  all(): Work[] {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
    const keys = new Set([...stored.map((name) => name.slice(this.prefix.length)), ...this.inMemory.keys()]);
    return [...keys].sort().flatMap((key) => this.get(key) ?? []);
  }

  /** Each has an item of its own, so that tabs do not overwrite each other's. */
  keep(work: Work): void {
    try {
      localStorage.setItem(this.prefix + work.key, JSON.stringify(work));
      this.release(work.key);
    } catch {
      this.inMemory.set(work.key, work);
      addEventListener('beforeunload', warnOfLoss);
    }
  }

  drop(key: string): void {
    localStorage.removeItem(this.prefix + key);
    this.release(key);
  }

  private release(key: string): void {
    this.inMemory.delete(key);
    if (!this.inMemory.size) removeEventListener('beforeunload', warnOfLoss);
  }
}
