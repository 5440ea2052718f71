/** The second view: search the examples, and view, correct, leave out or remove one. */
import type { SearchResult } from '../../../curation/search.js';
import { find } from '../../../report/browser/dom.js';
import { html } from '../../../report/markup.js';
import { languageName } from '../../../report/text.js';
import type { Example } from '../../../tree/example.js';
import { resultsView } from '../views.js';
import { call } from './api.js';
import { field, fill, keepingFocus, onAction, onSubmit } from './controls.js';
import type { Desk } from './desk.js';
import type { Editor } from './editor.js';

const PAGE_SIZE = 20;

export class Browsing {
  private readonly form = find<HTMLFormElement>(document, '#search');
  private readonly results = find(document, '#results');
  private query: string[][] | undefined;
  private offset = 0;
  private listed: Example[] = [];
  private latest = 0;

  constructor(
    private readonly desk: Desk,
    private readonly editor: Editor,
  ) {
    const choices = desk.info.langs.map((lang) => html`<option value="${lang}">${languageName(lang)}</option>`);
    field(this.form, 'lang').insertAdjacentHTML('beforeend', html`${choices}`.text);
    onSubmit(this.form, () => this.search());
    onAction(this.results, {
      previous: () => this.draw(this.offset - PAGE_SIZE),
      next: () => this.draw(this.offset + PAGE_SIZE),
      view: (id) => editor.view(id),
      remove: (id) => this.remove(id),
      'leave-out': (id) => desk.leaveOut(this.example(id)),
      'put-back': (id) => desk.putBack(id),
    });
    desk.watch(() => this.query && this.draw(this.offset));
  }

  /** Lists the newest examples, the first time that the view is shown. */
  async enter(): Promise<void> {
    if (!this.query) await this.search();
  }

  private search(): Promise<void> {
    const fields = [...new FormData(this.form)].map(([name, value]) => [name, String(value).trim()]);
    this.query = fields.filter(([, value]) => value);
    return this.draw(0);
  }

  private example(id: string): Example {
    return this.listed.find((example) => example.id === id) as Example;
  }

  private remove(id: string): Promise<void> {
    this.editor.dismiss(id);
    return this.desk.remove(this.example(id));
  }

  private async draw(offset: number): Promise<void> {
    const { desk, results } = this;
    const turn = ++this.latest;
    const query = new URLSearchParams([...(this.query ?? []), ['offset', `${offset}`], ['limit', `${PAGE_SIZE}`]]);
    const result = await call<SearchResult>('GET', `examples?${query}`);
    if (turn !== this.latest) return;
    if (offset > 0 && !result.results.length) return this.draw(offset - PAGE_SIZE);
    this.offset = offset;
    this.listed = result.results.map(({ example }) => example);
    const isLeftOut = (id: string): boolean => desk.leftOut.has(id);
    const { readOnly, below } = desk.info;
    const listing = { result, offset, limit: PAGE_SIZE, readOnly, below, isLeftOut };
    keepingFocus(results, () => fill(results, resultsView(listing)));
  }
}
