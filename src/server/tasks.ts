/** All the server's work on a bank other than translation. It runs in threads, since any of it can take long. */
import type { Bank } from '../bank/bank.js';
import type { WriteOptions } from '../bank/import/commit.js';
import type { Withdrawn } from '../bank/import/remove.js';
import { InputError } from '../base/errors.js';
import { divergences } from '../curation/divergences.js';
import type { Paging } from '../curation/listing.js';
import { type QueryOptions, type QueryResult, query } from '../curation/query.js';
import { type SearchQuery, search } from '../curation/search.js';
import { seemsReversed } from '../curation/slips.js';
import { exportQuery, listedIn, QUERY_FORMATS, type QueryFormat } from '../report/query-exports.js';
import { pairWithReadings, replyWithReadings } from '../report/readings.js';
import { type Draft, type Example, PARTS } from '../tree/example.js';
import type { Reply } from '../tree/reply.js';
import { checkDraft, checkSchema } from '../tree/validate.js';
import type { Task } from '../workers/task.js';
import { MAX_EXPORTED_MATCHES, QUERY_TIMEOUT } from './limits.js';
import { save } from './workbench/saving.js';

/** How many stored examples a writer analyses again before its first write, to have its code loaded and compiled. */
const REHEARSALS = 5;

async function rehearse(bank: Bank): Promise<void> {
  await bank.prepareToWrite();
  for (const { example } of search(bank, { limit: REHEARSALS }).results) {
    const [source, target] = [example.source, example.target].map(({ lang, text }) => ({ lang, text }));
    await bank.preview({ source, target });
  }
}

function get(bank: Bank, id: string): Example {
  const example = bank.get(id);
  if (!example) throw new InputError(`there is no example ${id}`, { code: 'not_found' });
  return example;
}

function refuseReversed(bank: Bank, draft: Draft): void {
  const [source, target] = PARTS.map((part) => ({ ...draft[part], lang: bank.langs[bank.sideOf(draft[part].lang)] }));
  if (!seemsReversed(source, target)) return;
  const cause = `the source looks like ${target.lang} and the target like ${source.lang}`;
  throw new InputError(`the sides seem to be the wrong way round: ${cause}`, { code: 'bad_language' });
}

/** What a client sends is a correction, unless it says otherwise or is an entry of a dictionary or glossary. */
function add(bank: Bank, given: Draft, options: WriteOptions): Promise<Example> {
  refuseReversed(bank, checkDraft(given));
  return bank.add((given.kind ?? 'example') === 'example' ? { correction: true, ...given } : given, options);
}

function answer(bank: Bank, body: unknown, paging?: Paging): QueryResult {
  const { request, ...options } = checkSchema<QueryOptions & { request: string }>('query', body, 'bad_request');
  return query(bank, request, { ...options, ...paging, timeout: QUERY_TIMEOUT });
}

export interface QueryExport {
  query: unknown;
  format: QueryFormat;
}

function exported(bank: Bank, { query: body, format }: QueryExport): { text: string } {
  if (!QUERY_FORMATS.includes(format)) throw new InputError(`format must be one of ${QUERY_FORMATS.join(', ')}`);
  const limit = listedIn(format);
  if (limit > MAX_EXPORTED_MATCHES && answer(bank, body, { offset: MAX_EXPORTED_MATCHES, limit: 1 }).results.length)
    throw new InputError(`the workbench saves up to ${MAX_EXPORTED_MATCHES} matches; use "treebank query" for more`, {
      code: 'too_large',
    });
  return { text: exportQuery(answer(bank, body, { limit }), format) };
}

function task<Result, Input = undefined>(
  name: string,
  run: (bank: Bank, input: Input) => Result,
): Task<Input, Result, Bank> {
  return { module: 'server/tasks', name, run: (input, bank) => run(bank, input) };
}

export type WriteTask<Input, Result> = Task<[Input, WriteOptions], Result, Bank>;

function writeTask<Input, Result>(
  name: string,
  run: (bank: Bank, input: Input, options: WriteOptions) => Result,
): WriteTask<Input, Result> {
  return task(name, (bank, [input, options]: [Input, WriteOptions]) => run(bank, input, options));
}

export const REHEARSE = task('REHEARSE', rehearse);
export const ADD = writeTask('ADD', add);
export const REMOVE = writeTask('REMOVE', (bank, id: string, options) => bank.remove([id], options));
export const SAVE = writeTask('SAVE', save);
export const WITHDRAW = writeTask('WITHDRAW', (bank, id: string, options) => bank.withdraw(id, options));
export const RESTORE = writeTask('RESTORE', (bank, withdrawn: Withdrawn, options) => bank.restore(withdrawn, options));
export const VIEW = task('VIEW', (bank, id: string) => pairWithReadings(get(bank, id)));
export const QUERY = task('QUERY', (bank, body: unknown) => answer(bank, body));
export const READ_QUERY = task('READ_QUERY', (bank, body: unknown) => {
  const result = answer(bank, body);
  return {
    ...result,
    results: result.results.map((match) => ({ ...match, example: pairWithReadings(match.example) })),
  };
});
export const EXPORT_QUERY = task('EXPORT_QUERY', exported);
export const DIVERGENCES = task('DIVERGENCES', (bank, from: string | undefined) =>
  divergences(bank, { from, timeout: QUERY_TIMEOUT }),
);
export const GET = task('GET', get);
export const INFO = task('INFO', (bank) => bank.info());
export const SEARCH = task('SEARCH', (bank, query: SearchQuery) => search(bank, query));
export const ANALYSE = task('ANALYSE', async (bank, draft: unknown) =>
  pairWithReadings(await bank.preview(draft as Draft)),
);
export const ADD_READINGS = task('ADD_READINGS', (_, reply: Reply) => replyWithReadings(reply));
