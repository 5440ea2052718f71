/** The work on a bank that any thread can take. */

import type { Bank, TranslateOptions } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { fuzzyMatch } from '../curation/fuzzy.js';
import type { Suggestion } from '../documents/document.js';
import { assess } from '../evaluation/assess.js';
import { failureOf, requestFor } from '../translate/requests.js';
import type { Failure, Reply, TransferRequest } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';

export type Translating = TranslateOptions & { input: string | Sentence };

/** A request or an array of them as JSON, with values for those that lack them; or why it could not be read. */
export type Document = { json: string; defaults?: Partial<Pick<TransferRequest, 'from' | 'to' | 'method'>> } | Failure;

function transfer(bank: Bank, request: unknown): Reply | Failure {
  try {
    return bank.transfer(request as TransferRequest);
  } catch (error) {
    return failureOf(error, request);
  }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`the request is not JSON: ${(error as Error).message}`, { code: 'bad_json' });
  }
}

/** Text crosses between threads several times faster than a reply's objects do. */
function transferJson(bank: Bank, input: Document): { json: string; failures: number } | Failure {
  if (isFailure(input)) return input;
  const { json, defaults } = input;
  const document = parseJson(json);
  const replies = (Array.isArray(document) ? document : [document]).map((request) =>
    transfer(bank, request?.constructor === Object ? { ...defaults, ...request } : request),
  );
  return {
    json: JSON.stringify(Array.isArray(document) ? replies : replies[0]),
    failures: replies.filter(isFailure).length,
  };
}

/** A translation with what its reviewer needs to know. */
function draft(bank: Bank, { input, settings, ...request }: Translating): Suggestion {
  const { translation, confidence } = bank.transfer({ ...request, ...requestFor(input) }, settings);
  const { percent, nearest } = fuzzyMatch(bank, input, request.from, request.context);
  return { translation, confidence, nearest: nearest && { ...nearest, percent } };
}

const TASKS = {
  translate: (bank: Bank, job: Translating): string => bank.translate(job.input, job),
  transfer,
  transferJson,
  draft,
  fuzzyMatch: (bank: Bank, { input, from, context }: Translating) => fuzzyMatch(bank, input, from, context),
  assess,
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]> | Failure;

export function isFailure(result: unknown): result is Failure {
  return typeof result === 'object' && result !== null && 'error' in result;
}

/** Bad input gives a `Failure` in its result's place. Any other error is thrown. */
export function perform<Name extends TaskName>(bank: Bank, name: Name, inputs: InputOf<Name>[]): ResultOf<Name>[] {
  return inputs.map((input) => {
    try {
      return TASKS[name](bank, input as never) as ResultOf<Name>;
    } catch (error) {
      return failureOf(error);
    }
  });
}
