/** The work on a file's entries that any thread can take. */
import { batchTask, type Translating } from '../bank/tasks.js';
import { fuzzyMatch } from '../curation/fuzzy.js';
import { requestFor } from '../translate/requests.js';
import type { Suggestion } from './document.js';

const MODULE = 'documents/tasks';

/** A translation with what its reviewer needs to know. */
export const DRAFT = batchTask(MODULE, 'DRAFT', (bank, { input, settings, ...request }: Translating): Suggestion => {
  const { translation, confidence } = bank.transfer({ ...request, ...requestFor(input) }, settings);
  const { percent, nearest } = fuzzyMatch(bank, input, request.from, request.context);
  return { translation, confidence, nearest: nearest && { ...nearest, percent } };
});

export const FUZZY_MATCH = batchTask(MODULE, 'FUZZY_MATCH', (bank, { input, from, context }: Translating) =>
  fuzzyMatch(bank, input, from, context),
);
