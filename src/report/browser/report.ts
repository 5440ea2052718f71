/** The script of `list-page.ts`: sorts and filters the summary, and draws each sentence as it comes into view. */
import { viewOfRecord } from '../records.js';
import { closest, find } from './dom.js';
import { showWords } from './scrolling.js';
import { mount, watchSheets } from './sheets.js';

const lines = find(document, '#records').textContent.split('\n');
const table = find<HTMLTableElement>(document, '#summary table');
const filters = find<HTMLFormElement>(document, 'form.filters');
const articles = [...document.querySelectorAll<HTMLElement>('#sentences > article')];
const folded = (text: string): string => text.normalize('NFKC').toLowerCase();
const namesIn = (list = ''): string[] => list.match(/\S+/g) ?? [];
/** In the order of the summary. */
const entries = [...table.tBodies[0].rows].map((row, line) => ({
  row,
  article: articles[line],
  text: folded([...row.querySelectorAll('bdi')].map((text) => text.textContent).join('\n')),
  labels: namesIn(row.dataset.labels),
  groups: namesIn(row.dataset.groups),
}));
/** The only group that is listed, if any. */
let group = '';
/** Marks the words of that group, in figures drawn now or later. */
const groupStyle = document.head.appendChild(document.createElement('style'));

const inGroup = (): string => `.canvas .figure [data-groups~="${CSS.escape(group)}"]`;

function showGroup(within: ParentNode): void {
  for (const canvas of group ? within.querySelectorAll('.canvas') : []) showWords(canvas, inGroup());
}

function draw(article: HTMLElement): void {
  if ('sheet' in article.dataset) return;
  mount(article, viewOfRecord(lines, articles.indexOf(article)));
  nearing.unobserve(article);
  showGroup(article);
}

const nearing = new IntersectionObserver(
  (sightings) => {
    for (const { target, isIntersecting } of sightings) if (isIntersecting) draw(target as HTMLElement);
  },
  { rootMargin: '100% 0px' },
);

const listed = (): HTMLElement[] => entries.map(({ article }) => article).filter(({ hidden }) => !hidden);
const keyOf = (row: HTMLTableRowElement, heading: HTMLTableCellElement): number =>
  Number(row.cells[heading.cellIndex].dataset.key);

function sortBy(heading: HTMLTableCellElement): void {
  const sign = heading.ariaSort === 'ascending' ? -1 : 1;
  find(table, '[aria-sort$="ending"]').ariaSort = 'none';
  heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  entries.sort((a, b) => sign * (keyOf(a.row, heading) - keyOf(b.row, heading)));
  for (const { row, article } of entries) {
    row.parentElement?.append(row);
    article.parentElement?.append(article);
  }
}

function filter(): void {
  const choices = new FormData(filters);
  const sought = folded(String(choices.get('find'))).trim();
  // `det` is a relation, and should not find "detail".
  const isLabel = entries.some(({ labels }) => labels.includes(sought));
  const [least, most] = [Number(choices.get('least') || 0), Number(choices.get('most') || 100)];
  const heading = table.querySelector<HTMLTableCellElement>('[data-filters]');
  for (const { row, article, text, labels, groups } of entries) {
    const value = heading ? Math.round(keyOf(row, heading)) : least;
    const found = isLabel ? [...labels, ...text.split(/[^a-z]+/)].includes(sought) : text.includes(sought);
    row.hidden = article.hidden = value < least || value > most || !found || (group !== '' && !groups.includes(group));
  }
  find(filters, 'output').textContent = `${listed().length} of ${entries.length} shown`;
}

function openGroup(button: HTMLElement): void {
  const showAll = find(filters, 'button[data-group]');
  group = button.dataset.group ?? '';
  groupStyle.textContent = `${inGroup()} .box{stroke:var(--ink);stroke-width:3.5}`;
  showAll.hidden = !group;
  showAll.textContent = `${button.title} ×`;
  filter();
  showGroup(document);
  filters.scrollIntoView();
  (group ? showAll : find(filters, 'input')).focus({ preventScroll: true });
}

/** The sentences just above are drawn first, or they would push the wanted one out of view as they grew. */
function goToHash(): void {
  const order = listed();
  const index = order.findIndex(({ id }) => `#${id}` === location.hash);
  if (index < 0) return;
  for (const article of order.slice(Math.max(0, index - 2), index + 1)) draw(article);
  order[index].scrollIntoView();
  order[index].focus({ preventScroll: true });
}

// First, so that the sheets' own preparation for printing finds every figure.
addEventListener('beforeprint', () => listed().forEach(draw));
watchSheets();
draw(articles[0]);
for (const article of articles) nearing.observe(article);
goToHash();
addEventListener('hashchange', goToHash);
document.addEventListener('click', ({ target }) => {
  const button = closest(target, 'button[data-group]');
  if (button) openGroup(button);
});
filters.addEventListener('input', filter);
filters.addEventListener('submit', (event) => event.preventDefault());
table.addEventListener('click', ({ target }) => {
  const heading = closest<HTMLTableCellElement>(target, '[aria-sort]');
  if (heading) sortBy(heading);
  else if (!closest(target, 'a') && getSelection()?.isCollapsed) closest(target, 'tr')?.querySelector('a')?.click();
});
