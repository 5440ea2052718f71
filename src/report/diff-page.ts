import type { Comparison, Confusion, ConfusionKind, SentenceDiff } from '../tree/compare.js';
import { CONFUSION_TITLES, confusionGroup, type DiffOptions, LISTED_CONFUSIONS, pairingNotes } from './comparison.js';
import { type Column, listPage } from './list-page.js';
import { html, type Markup } from './markup.js';
import { hasReadings, withReadings } from './readings.js';
import type { PageRecord } from './records.js';
import { counted } from './text.js';
import { agreementFacts, confusionGroups, diffId } from './views/diff.js';
import { aside, fact, groupButton, meter, numberCell, said, table } from './views/parts.js';

function confusionTable(kind: ConfusionKind, title: string, confusions: Confusion[]): Markup {
  const rows = confusions.map(({ a, b, count }) => {
    const opener = groupButton(confusionGroup(kind, a, b), `${title}, ${a} and ${b}`, count);
    return html`<tr><td>${a}</td><td>${b}</td>${numberCell(opener)}</tr>`;
  });
  return html`<div><h3>${title}</h3>${rows.length ? table(['In A', 'In B', '#Words'], rows) : html`<p class="muted">None</p>`}</div>`;
}

/** The relations and classes of the words that differ. */
function labelsOf({ a, b, words }: SentenceDiff): string[] {
  const differing = [a, b].flatMap(({ nodes }, side) => nodes.filter((_, at) => words[side][at].differences.length));
  return differing.flatMap(({ deprel, upos }) => [deprel, upos]);
}

/** A comparison of two treebanks, as one HTML file that works offline. */
export function diffPage(comparison: Comparison, { names = ['A', 'B'] }: DiffOptions = {}): string {
  const { differing, compared } = comparison;
  const tables = CONFUSION_TITLES.map(([kind, title]) =>
    confusionTable(kind, title, comparison.confusions[kind].slice(0, LISTED_CONFUSIONS)),
  );
  const differs = fact('Differing', `${differing.length} of ${counted(compared, 'sentence')}`);
  const overview = html`<dl class="facts">${fact('A', names[0])}${fact('B', names[1])}</dl>
${compared > 0 && html`<dl class="facts headline">${agreementFacts(comparison)}${differs}</dl>`}
${pairingNotes(comparison).map((note) => html`<p>${note}</p>`)}
${differing.length > 0 && html`<section class="columns confusions">${tables}</section><h3>Differing sentences <small>A count above lists its sentences, and frames its words.</small></h3>`}`;
  const errors = (row: number): number => differing[row].errors;
  const columns: Column[] = [
    { heading: 'No.', sortKey: (row) => differing[row].number, cell: (row) => differing[row].number },
    {
      heading: 'Sentence',
      cell: (row) => [said(differing[row].a.lang, differing[row].a.text), aside(diffId(differing[row]))],
    },
    { heading: 'Differences', sortKey: errors, cell: errors, sorted: 'descending' },
    {
      heading: 'LAS',
      sortKey: (row) => differing[row].scores.las,
      cell: (row) => meter(differing[row].scores.las / 100),
      filters: true,
    },
  ];
  const records = differing.map(
    (diff): PageRecord => ({ diff: { ...diff, a: withReadings(diff.a), b: withReadings(diff.b) } }),
  );
  return listPage({
    title: 'Two analyses compared',
    overview,
    count: differing.length,
    columns,
    groupsOf: (row) => [...new Set(differing[row].a.nodes.flatMap((_, at) => confusionGroups(differing[row], at)))],
    labelsOf: (row) => labelsOf(differing[row]),
    lines: records.map((record) => JSON.stringify(record)),
    readings: differing.some(({ a }) => hasReadings(a)),
  });
}
