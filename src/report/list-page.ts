/** A page of many sentences under a summary that sorts and filters them. Only the first is drawn beforehand. */
import { baseRelation } from '../tree/sentence.js';
import { DEFAULT_DISPLAY } from './draw/figure.js';
import { type Content, html, Markup } from './markup.js';
import { bundled, page } from './page.js';
import { viewOfRecord } from './records.js';
import { Sheet } from './views/sheet.js';
import { displayControls } from './views/toolbar.js';

export interface Column {
  heading: string;
  /** A column of numbers, which sorts. */
  sortKey?(row: number): number;
  cell(row: number): Content;
  /** The column is a percentage, and the summary filters by it. */
  filters?: boolean;
  sorted?: 'ascending' | 'descending';
}

export const NUMBERING: Column = { heading: 'No.', sortKey: (row) => row, cell: (row) => row + 1, sorted: 'ascending' };

export interface List {
  title: string;
  overview: Content;
  count: number;
  /** The first column links to the sentence. */
  columns: Column[];
  /** A button of the overview whose `data-group` is among a row's groups lists only such rows. Names have no spaces. */
  groupsOf?(row: number): string[];
  /** What Find knows of a row beside its text: relations, word classes and examples' ids. */
  labelsOf(row: number): string[];
  /** The lines of JSON that `records.ts` reads. */
  lines: string[];
  readings: boolean;
}

function summary({ count, columns, groupsOf, labelsOf }: List): Markup {
  const headings = columns.map(({ heading, sortKey, filters, sorted }) =>
    sortKey
      ? html`<th scope="col" class="number" aria-sort="${sorted ?? 'none'}" ${filters && 'data-filters'}><button type="button">${heading}</button></th>`
      : html`<th scope="col" class="wide">${heading}</th>`,
  );
  const rows = Array.from({ length: count }, (_, row) => {
    const cells = columns.map(({ cell, sortKey }, column) => {
      const content = column ? cell(row) : html`<a href="#s${row + 1}">${cell(row)}</a>`;
      return sortKey
        ? html`<td class="number" data-key="${String(sortKey(row))}">${content}</td>`
        : html`<td>${content}</td>`;
    });
    const labels = new Set(labelsOf(row).flatMap((label) => [label, baseRelation(label)]));
    return html`<tr data-labels="${[...labels].join(' ').toLowerCase()}" data-groups="${groupsOf?.(row).join(' ')}">${cells}</tr>`;
  });
  const bound = (name: string, value: number): Markup =>
    html`<input type="number" name="${name}" min="0" max="100" value="${value}" aria-label="${name} percent">`;
  const filtered = columns.find(({ filters }) => filters);
  return html`<section id="summary" aria-label="Summary"><form class="filters controls" autocomplete="off">
<label>Find <input type="search" name="find" placeholder="text, relation or id"></label>
${filtered && html`<span>${filtered.heading} from ${bound('least', 0)} to ${bound('most', 100)} %</span>`}<output></output>
<button type="button" data-group title="Show all" hidden></button></form>
<div class="scroll"><table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div></section>`;
}

export function listPage(list: List): string {
  const { title, count, lines } = list;
  const articles = Array.from({ length: count }, (_, row) => {
    const content = !row && viewOfRecord(lines, row)(new Sheet(DEFAULT_DISPLAY));
    return html`<article id="s${row + 1}" tabindex="-1">${content}</article>`;
  });
  // Without `<`, nothing in the data can end its element.
  const data = new Markup(lines.join('\n').replaceAll('<', '\\u003c'));
  const body = html`<nav class="toolbar"><a href="#top">Treegraft</a>${displayControls(list.readings)}</nav>
<main><h1>${title}</h1>${list.overview}${count > 0 && summary(list)}<div id="sentences">${articles}</div></main>
<script type="application/jsonl" id="records">${data}</script>`;
  return page(title, body, count ? bundled('report.js') : undefined);
}
