import type { Reply } from '../tree/reply.js';
import { nearestMatches } from './edits.js';
import { type Column, listPage, NUMBERING } from './list-page.js';
import { html, type Markup } from './markup.js';
import { hasReadings, replyWithReadings, withReadings } from './readings.js';
import type { PageRecord } from './records.js';
import { counted, percent } from './text.js';
import { aside, fact, meter, said } from './views/parts.js';
import type { ReportEntry } from './views/reply.js';

export const DEFAULT_MATCHES = 3;

export interface ReportOptions {
  title?: string;
  /** How many of the nearest examples to draw for each sentence. */
  matches?: number;
}

function linesOf(entries: readonly ReportEntry[], matchCount: number): string[] {
  const lines: string[] = new Array(entries.length);
  const exampleLines = new Map<string, number>();
  for (const [line, { reply, reference }] of entries.entries()) {
    const matches = nearestMatches(reply.matches, matchCount);
    const cited = new Set([...reply.grafts, ...matches].map(({ example }) => example));
    const examples = reply.examples?.filter(({ id }) => cited.has(id)) ?? [];
    const unseen = examples.filter(({ id }) => !exampleLines.has(id));
    const { examples: added = [], ...shown } = replyWithReadings({ ...reply, matches, examples: unseen });
    for (const example of added) exampleLines.set(example.id, lines.push(JSON.stringify(example)) - 1);
    const record: PageRecord = {
      reply: shown,
      reference: reference && withReadings(reference),
      exampleLines: examples.map(({ id }) => exampleLines.get(id) as number),
    };
    lines[line] = JSON.stringify(record);
  }
  return lines;
}

function labelsOf({ source, target, grafts }: Reply): string[] {
  const words = [...source.nodes, ...target.nodes];
  return [...words.flatMap(({ deprel, upos }) => [deprel, upos]), ...grafts.map(({ example }) => example)];
}

function overview(replies: Reply[]): Markup {
  if (!replies.length) return html`<p>There are no sentences.</p>`;
  const mean = replies.reduce((sum, { confidence }) => sum + confidence, 0) / replies.length;
  const facts = [
    fact('Translated', counted(replies.length, 'sentence')),
    fact('Languages', `${replies[0].source.lang} → ${replies[0].target.lang}`),
    fact('Mean confidence', percent(mean)),
    fact('With untranslated words', replies.filter(({ untranslated }) => untranslated.length).length),
  ];
  return html`<dl class="facts headline">${facts}</dl>`;
}

/** How each translation was made, as one HTML file that works offline. */
export function reportPage(entries: readonly ReportEntry[], options: ReportOptions = {}): string {
  const { title = 'How each translation was made', matches = DEFAULT_MATCHES } = options;
  const replies = entries.map(({ reply }) => reply);
  const untranslated = (row: number): number => replies[row].untranslated.length;
  const faults = (row: number): number => replies[row].termFaults?.filter(({ mended }) => !mended).length ?? 0;
  const terms: Column = { heading: 'Term faults', sortKey: faults, cell: (row) => faults(row) || '' };
  const columns: Column[] = [
    NUMBERING,
    {
      heading: 'Input',
      cell: (row) => [said(replies[row].source.lang, replies[row].source.text), aside(replies[row].id)],
    },
    { heading: 'Translation', cell: (row) => said(replies[row].target.lang, replies[row].translation) },
    { heading: 'Untranslated', sortKey: untranslated, cell: (row) => untranslated(row) || '' },
    ...(entries.some((_, row) => faults(row)) ? [terms] : []),
    {
      heading: 'Confidence',
      sortKey: (row) => replies[row].confidence * 100,
      cell: (row) => meter(replies[row].confidence),
      filters: true,
    },
  ];
  return listPage({
    title,
    overview: overview(replies),
    count: entries.length,
    columns,
    labelsOf: (row) => labelsOf(replies[row]),
    lines: linesOf(entries, matches),
    readings: replies.some(({ source, target }) => hasReadings(source) || hasReadings(target)),
  });
}
