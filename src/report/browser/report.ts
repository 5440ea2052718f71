/** The script of `list-page.ts`: sorts and filters the summary, and draws each sentence as it comes into view. */
import { viewOfRecord } from '../records.js';
import { closest, find } from './dom.js';
import { mount, watchSheets } from './sheets.js';

const lines = find(document, '#records').textContent.split('\n');
const table = find<HTMLTableElement>(document, '#summary table');
const filters = find<HTMLFormElement>(document, 'form.filters');
const articles = [...document.querySelectorAll<HTMLElement>('#sentences > article')];
/** In the order of the summary. */
const entries = [...table.tBodies[0].rows].map((row, line) => ({ row, article: articles[line] }));
/** The only group that is listed, if any. */
let group = '';

function draw(article: HTMLElement): void {
  if ('sheet' in article.dataset) return;
  mount(article, viewOfRecord(lines, articles.indexOf(article)));
  nearing.unobserve(article);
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
  const sought = String(choices.get('find')).toLowerCase();
  const [least, most] = [Number(choices.get('least') || 0), Number(choices.get('most') || 100)];
  const heading = table.querySelector<HTMLTableCellElement>('[data-filters]');
  for (const { row, article } of entries) {
    const value = heading ? Math.round(keyOf(row, heading)) : least;
    const found = [...row.querySelectorAll('bdi')].some((text) => text.textContent.toLowerCase().includes(sought));
    row.hidden = article.hidden =
      value < least || value > most || !found || (group !== '' && row.dataset.group !== group);
  }
  find(filters, 'output').textContent = `${listed().length} of ${entries.length} shown`;
}

function openGroup(button: HTMLElement): void {
  const showAll = find(filters, '[data-group]');
  group = button.dataset.group ?? '';
  showAll.hidden = !group;
  showAll.textContent = `${button.title} ×`;
  filter();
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
