/** All the server's work on a bank other than translation. It runs in threads, since any of it can take long. */
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { type SearchQuery, search } from '../curation/search.js';
import { pairWithReadings, replyWithReadings } from '../report/readings.js';
import type { Draft, Example } from '../tree/example.js';
import type { Reply } from '../tree/reply.js';
import type { Task } from '../workers/task.js';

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

function task<Result, Input = undefined>(
  name: string,
  run: (bank: Bank, input: Input) => Result,
): Task<Input, Result, Bank> {
  return { module: 'server/tasks', name, run: (input, bank) => run(bank, input) };
}

export const REHEARSE = task('REHEARSE', rehearse);
export const ADD = task('ADD', (bank, { draft, threads }: { draft: Draft; threads?: number }) =>
  bank.add(draft, { threads }),
);
export const REMOVE = task('REMOVE', (bank, { id, threads }: { id: string; threads?: number }) =>
  bank.remove([id], { threads }),
);
export const GET = task('GET', get);
export const INFO = task('INFO', (bank) => bank.info());
export const SEARCH = task('SEARCH', (bank, query: SearchQuery) => search(bank, query));
export const ANALYSE = task('ANALYSE', async (bank, draft: unknown) =>
  pairWithReadings(await bank.preview(draft as Draft)),
);
export const ADD_READINGS = task('ADD_READINGS', (_, reply: Reply) => replyWithReadings(reply));
