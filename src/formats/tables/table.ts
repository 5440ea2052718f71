/** Pairs from CSV and TSV. */
import type { Draft } from '../../tree/example.js';
import { scriptJudge } from '../evidence.js';
import { checkOrder, SAMPLE_SIZE } from '../order.js';
import { draftOf, type Reading, sampled } from '../reading.js';
import type { TextFile } from '../text.js';
import { entriesOf } from './cells.js';
import { detailsReader, rivalsReader } from './detail-columns.js';
import { layoutOf } from './layout.js';
import { type Dialect, dialectOf, hasText, isExport, type Row, readRows, TAB } from './rows.js';

async function* tableDrafts(
  file: TextFile,
  dialect: Dialect,
  sample: Row[],
  rows: AsyncIterable<Row>,
  reading: Reading,
): AsyncGenerator<Draft> {
  if (!sample.length) return;
  const layout = layoutOf(file, sample, dialect, reading);
  const { langs, columns, header } = layout;
  const width = header?.cells.length ?? dialect.width;
  const addDetails = await detailsReader(file, dialect, layout, sample);
  const rivalsIn = rivalsReader(layout);
  const byScript = scriptJudge(langs);

  async function* drafts(): AsyncGenerator<Draft> {
    for await (const { cells, line } of rows) {
      if (header && line <= header.line) {
        if (line < header.line) reading.skip('above the header');
        continue;
      }
      const draft = draftOf(langs, cells[columns[0]] ?? '', cells[columns[1]] ?? '', file.name, line);
      if (header?.cells.every((title, column) => title === cells[column])) {
        reading.skip('repeats the header');
        continue;
      }
      if (hasText(cells, width)) {
        if (dialect.delimiter !== TAB) {
          const cause = `the row has ${cells.length} cells, not ${width}`;
          file.refuse(`${cause}; put quotes around a text that holds "${dialect.delimiter}"`, line);
        }
        // The extra cell is a remark, unless a tab inside a text has moved the translation along.
        const isRemark = reading.isList || byScript(draft.source.text, draft.target.text);
        if (!isRemark) {
          reading.skip('more cells than the other rows');
          continue;
        }
      }
      draft.kind = reading.kind;
      const reason = addDetails(cells, draft);
      if (reason) reading.skip(reason);
      else if (isExport(file) || !(draft.kind === 'glossary' || draft.kind === 'dictionary')) yield draft;
      else yield* entriesOf(draft, rivalsIn(cells, draft));
    }
  }
  yield* isExport(file) ? drafts() : checkOrder(drafts(), layout.named, reading);
}

export function readTable(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const dialect = dialectOf(file);
  return sampled(readRows(file, dialect), SAMPLE_SIZE, (sample, rows) =>
    tableDrafts(file, dialect, sample, rows, reading),
  );
}
