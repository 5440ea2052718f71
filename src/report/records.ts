/** The data inside a page: one JSON value a line, each parsed only when its sentence is drawn. */
import type { QueryMatch } from '../curation/query.js';
import type { SentenceDiff } from '../tree/compare.js';
import { diffView } from './views/diff.js';
import { queryMatchView } from './views/query.js';
import { type ReportEntry, replyView } from './views/reply.js';
import type { View } from './views/sheet.js';

/** A record for each sentence comes first, then the examples, which sentences share. */
export type PageRecord =
  | { diff: SentenceDiff }
  | { match: Omit<QueryMatch, 'example'>; exampleLine: number }
  | (ReportEntry & { exampleLines: number[] });

/** The view of the sentence on a line. */
export function viewOfRecord(lines: readonly string[], line: number): View {
  const record: PageRecord = JSON.parse(lines[line]);
  if ('diff' in record) return (sheet) => diffView(record.diff, sheet);
  if ('match' in record)
    return (sheet) =>
      queryMatchView({ ...record.match, example: JSON.parse(lines[record.exampleLine]) }, sheet, line + 1);
  const examples = record.exampleLines.map((at) => JSON.parse(lines[at]));
  return (sheet) => replyView({ ...record, reply: { ...record.reply, examples } }, sheet, line + 1);
}
