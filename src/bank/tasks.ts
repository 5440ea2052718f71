/** The work on a bank that any thread can take. */

import { InputError } from '../base/errors.js';
import { failureOf } from '../translate/requests.js';
import type { Failure, Reply, TransferRequest } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import type { Task } from '../workers/task.js';
import type { Bank, TranslateOptions } from './bank.js';

const MODULE = 'bank/tasks';

/** Bad input gives a `Failure` in its result's place. Any other error is thrown. */
export type BatchTask<Input, Result> = Task<Input[], (Result | Failure)[], Bank>;

export type Translating = TranslateOptions & { input: string | Sentence };

/** A request or an array of them as JSON, with values for those that lack them; or why it could not be read. */
export type Document =
  { json: string; defaults?: Partial<Pick<TransferRequest, 'from' | 'to' | 'method' | 'style'>> } | Failure;

/** The answer to a `Document` as JSON, and how many of its replies are failures. */
export interface Replies {
  json: string;
  failures: number;
}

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
function transferJson(bank: Bank, input: Document): Replies | Failure {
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

export function isFailure(result: unknown): result is Failure {
  return typeof result === 'object' && result !== null && 'error' in result;
}

/** The task of doing the same to each of a batch of inputs. */
export function batchTask<Input, Result>(
  module: string,
  name: string,
  perform: (bank: Bank, input: Input) => Result | Failure,
): BatchTask<Input, Result> {
  const attempt = (bank: Bank, input: Input): Result | Failure => {
    try {
      return perform(bank, input);
    } catch (error) {
      return failureOf(error);
    }
  };
  return { module, name, run: (inputs, bank) => inputs.map((input) => attempt(bank, input)) };
}

export const TRANSLATE = batchTask(MODULE, 'TRANSLATE', (bank, job: Translating) => bank.translate(job.input, job));
export const TRANSFER = batchTask<unknown, Reply>(MODULE, 'TRANSFER', transfer);
export const TRANSFER_JSON = batchTask<Document, Replies>(MODULE, 'TRANSFER_JSON', transferJson);
