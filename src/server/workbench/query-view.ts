/** The markup of the workbench's queries, around the report's. */
import type { Divergences } from '../../curation/divergences.js';
import type { QueryResult } from '../../curation/query.js';
import { rankedGroups, valuesOf } from '../../query/groups.js';
import { html, type Markup } from '../../report/markup.js';
import { languageName } from '../../report/text.js';
import { groupsView, totalText } from '../../report/views/query.js';
import { action, pager } from './views.js';

const EXPORTS = { tsv: 'TSV', conllu: 'CoNLL-U', gb4e: 'gb4e', html: 'Page' };

/** Each count carries its group's name. */
export function countsView(result: QueryResult): Markup {
  return html`<h3>${totalText(result)}</h3>${groupsView(result, encodeURIComponent)}`;
}

export function divergencesView({ from, to, tables }: Divergences): Markup {
  const axes = [from, to].map(languageName);
  return html`${tables.map(
    (table, index) => html`<section data-table="${index}"><h3>${table.title} <small>${totalText(table)}</small></h3>
${groupsView(table, encodeURIComponent, axes)}</section>`,
  )}`;
}

/** An empty element for each listed match, between the controls of the list. */
export function matchesFrame(result: QueryResult, offset: number, limit: number, group: string | undefined): Markup {
  const { results, groups } = result;
  if (!results.length) return html``;
  const total = rankedGroups(groups).find(([name]) => name === group)?.[1] ?? result.total;
  const paging = pager({ offset, limit, shown: results.length, total });
  const chosen = group !== undefined && action('ungroup', `${valuesOf(group).join(', ')} ×`);
  const buttons = Object.entries(EXPORTS).map(([format, name]) => action(format, name));
  return html`<div class="actions">${chosen}${paging}<div class="exports controls">Save all as ${buttons}</div></div>
${results.map(() => html`<article></article>`)}<div class="actions">${paging}</div>`;
}
