/** The work on a file's entries that any thread can take. */
import type { Bank } from '../bank/bank.js';
import { batchTask, type Translating } from '../bank/tasks.js';
import { fuzzyMatch } from '../curation/fuzzy.js';
import { requestFor } from '../translate/requests.js';
import type { Suggestion } from './document.js';

const MODULE = 'documents/tasks';

function draft(bank: Bank, { input, settings, ...request }: Translating): Suggestion {
  const { translation, confidence, termFaults } = bank.draft({ ...request, ...requestFor(input) }, settings);
  return { translation, confidence, termFaults: termFaults?.flatMap(({ mended, message }) => (mended ? [] : message)) };
}

export const DRAFT = batchTask(MODULE, 'DRAFT', draft);

/** A translation with what its reviewer needs to know. */
export const NOTED_DRAFT = batchTask(MODULE, 'NOTED_DRAFT', (bank, job: Translating): Suggestion => {
  const { percent, nearest } = fuzzyMatch(bank, job.input, job.from, job.context);
  return { ...draft(bank, job), nearest: nearest && { ...nearest, percent } };
});

export const FUZZY_MATCH = batchTask(MODULE, 'FUZZY_MATCH', (bank, { input, from, context }: Translating) =>
  fuzzyMatch(bank, input, from, context),
);
