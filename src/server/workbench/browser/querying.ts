/** The third view: a request in Grew's syntax with its counts and matches, or the tables of divergences. */
import type { Divergences } from '../../../curation/divergences.js';
import type { QueryResult } from '../../../curation/query.js';
import { closest, find } from '../../../report/browser/dom.js';
import { download } from '../../../report/browser/exports.js';
import { mount } from '../../../report/browser/sheets.js';
import { queryMatchView } from '../../../report/views/query.js';
import { countsView, divergencesView, matchesFrame } from '../query-view.js';
import { action } from '../views.js';
import { call } from './api.js';
import { field, fill, keepingFocus, onAction, onEnter, onSubmit } from './controls.js';
import type { Desk } from './desk.js';
import type { Editor } from './editor.js';
import { attempt } from './status.js';

const PAGE_SIZE = 10;
const FILES = { tsv: 'query.tsv', conllu: 'query.conllu', gb4e: 'query.tex', html: 'query.html' };
/** Commas part the keys, except inside `delta(A,B)`. */
const KEY = /(?:[^,(]|\([^)]*\)?)+/g;

interface Asked {
  request: string;
  countBy: string[];
  group?: string;
  offset: number;
}

export class Querying {
  private readonly form = find<HTMLFormElement>(document, '#request');
  private readonly counts = find(document, '#counts');
  private readonly matches = find(document, '#matches');
  private asked: Asked | undefined;
  private divergences: Divergences | undefined;
  /** Ends the query under way, which would hold up the next. */
  private running = new AbortController();

  constructor(desk: Desk, editor: Editor) {
    const { form } = this;
    field(form, 'text').placeholder =
      `pattern { V [lang=${desk.info.langs[0]}]; V -[obj]-> O; V ~ W; O ~ P; e: W -> P }`;
    onEnter(form, () => form.requestSubmit());
    onSubmit(form, () => this.submit());
    onAction(find(document, '#querying'), {
      divergences: () => this.tabulate(),
      previous: () => this.turn(-PAGE_SIZE),
      next: () => this.turn(PAGE_SIZE),
      ungroup: () => this.list({ group: undefined, offset: 0 }),
      view: (id) => editor.view(id),
      ...Object.fromEntries(Object.entries(FILES).map(([format, file]) => [format, () => this.save(format, file)])),
    });
    this.counts.addEventListener('click', ({ target }) => {
      const cell = closest(target, '[data-group]');
      if (cell) void attempt(() => this.open(cell));
    });
    desk.watch(() => this.asked && !find(document, '#querying').hidden && this.list({}));
  }

  /** Gives nothing if a later call has taken its place. */
  private async latest<Answer>(method: 'GET' | 'POST', route: string, body?: object): Promise<Answer | undefined> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const answer = await call<Answer>(method, route, body, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    return signal.aborted ? undefined : (answer as Answer);
  }

  private submit(): Promise<void> {
    const text = field(this.form, 'text');
    // The suggestion is a fair first query.
    text.value ||= text.placeholder;
    const keys = field(this.form, 'keys').value.match(KEY) ?? [];
    this.divergences = undefined;
    return this.list({
      request: text.value,
      countBy: keys.map((key) => key.trim()).filter(Boolean),
      group: undefined,
      offset: 0,
    });
  }

  private async tabulate(): Promise<void> {
    const divergences = await this.latest<Divergences>('GET', 'divergences');
    if (!divergences) return;
    [this.divergences, this.asked] = [divergences, undefined];
    fill(this.counts, divergencesView(divergences));
    this.matches.replaceChildren();
  }

  private async open(cell: HTMLElement): Promise<void> {
    const table = this.divergences?.tables[Number(closest(cell, '[data-table]')?.dataset.table)];
    if (table)
      [field(this.form, 'text').value, field(this.form, 'keys').value] = [table.request, table.keys.join(', ')];
    const group = decodeURIComponent(cell.dataset.group ?? '');
    await this.list({ ...(table && { request: table.request, countBy: table.keys }), group, offset: 0 });
    this.matches.scrollIntoView();
  }

  private async turn(distance: number): Promise<void> {
    await this.list({ offset: (this.asked?.offset ?? 0) + distance });
    this.matches.scrollIntoView();
  }

  private async list(changes: Partial<Asked>): Promise<void> {
    const asked = { ...this.asked, ...changes } as Asked;
    const { offset, group } = asked;
    const result = await this.latest<QueryResult>('POST', 'workbench/query', { ...asked, limit: PAGE_SIZE });
    if (!result) return;
    if (offset > 0 && !result.results.length) return this.list({ ...asked, offset: offset - PAGE_SIZE });
    this.asked = asked;
    if (!this.divergences) keepingFocus(this.counts, () => fill(this.counts, countsView(result)));
    keepingFocus(this.matches, () => {
      fill(this.matches, matchesFrame(result, offset, PAGE_SIZE, group));
      for (const [index, article] of this.matches.querySelectorAll('article').entries()) {
        const match = result.results[index];
        mount(article, (sheet) =>
          queryMatchView(match, sheet, offset + index + 1, action('view', 'View', match.example)),
        );
      }
    });
  }

  private async save(format: string, file: string): Promise<void> {
    const { text } = await call<{ text: string }>('POST', 'workbench/export', {
      format,
      query: { ...this.asked, offset: 0 },
    });
    download(file, new Blob([text]));
  }
}
