import type { Divergences } from '../curation/divergences.js';
import type { QueryMatch, QueryResult } from '../curation/query.js';
import { PARTS } from '../tree/example.js';
import { sentenceId } from '../tree/sentence.js';
import { type Column, listPage, NUMBERING } from './list-page.js';
import { type Content, html } from './markup.js';
import { hasReadings, pairWithReadings } from './readings.js';
import type { PageRecord } from './records.js';
import { grouped } from './text.js';
import { aside } from './views/parts.js';
import { groupsView, matchedText, type Opener, totalText } from './views/query.js';

/** Groups of different tables may have the same name. */
const groupName = (table: number, group = ''): string => `${table}:${encodeURIComponent(group)}`;

/** Only a group with listed matches has anything to open. */
function openerOf({ results }: QueryResult, table: number): Opener {
  const listed = new Set(results.map(({ group }) => group));
  return (group) => (listed.has(group) ? groupName(table, group) : undefined);
}

function labelsOf({ example, words }: QueryMatch): string[] {
  const matched = Object.values(words).map(({ side, position }) => example[side].nodes[position]);
  return [example.id, ...matched.flatMap(({ deprel, upos }) => [deprel, upos])];
}

function matchesPage(title: string, overview: Content, tables: readonly QueryResult[]): string {
  const matches = tables.flatMap(({ results }) => results);
  const groups = tables.flatMap(({ results }, table) => results.map(({ group }) => groupName(table, group)));
  const examples = new Map(matches.map(({ example }) => [example.id, example]));
  const exampleLines = new Map([...examples.keys()].map((id, index) => [id, matches.length + index]));
  const recordOf = ({ example, ...match }: QueryMatch): PageRecord => ({
    match,
    exampleLine: exampleLines.get(example.id) as number,
  });
  const columns: Column[] = [
    NUMBERING,
    ...PARTS.map((side, index) => ({
      heading: tables[0].langs[index],
      cell: (row: number) => [matchedText(matches[row], side), aside(sentenceId(matches[row].example[side]))],
    })),
  ];
  return listPage({
    title,
    overview,
    count: matches.length,
    columns,
    groupsOf: (row) => [groups[row]],
    labelsOf: (row) => labelsOf(matches[row]),
    lines: [...matches.map(recordOf), ...[...examples.values()].map(pairWithReadings)].map((record) =>
      JSON.stringify(record),
    ),
    readings: matches.some(({ example }) => PARTS.some((side) => hasReadings(example[side]))),
  });
}

/** A query's counts, and its listed matches as highlighted trees, as one HTML file that works offline. */
export function queryPage(result: QueryResult): string {
  const { request, results, total } = result;
  const part = results.length < total && `; ${grouped(results.length)} are listed`;
  const lines = request.split('\n').map((line) => html`${line}\n`);
  const overview = html`<pre class="request">${lines}</pre><p>${totalText(result)}${part}.</p>${groupsView(result, openerOf(result, 0))}`;
  return matchesPage('Query', overview, [result]);
}

/** The tables of divergences. A cell opens the matches that `perGroup` listed for it. */
export function divergencePage({ from, to, tables }: Divergences): string {
  const sections = tables.map(
    (table, index) => html`<section><h3>${table.title} <small>${totalText(table)}</small></h3>
<pre class="request">${table.request}</pre>${groupsView(table, openerOf(table, index), [from, to])}</section>`,
  );
  const overview = html`<p>A count opens the first of its examples. Its shade is its share of its row.</p>${sections}`;
  return matchesPage(`Divergences between ${from} and ${to}`, overview, tables);
}
