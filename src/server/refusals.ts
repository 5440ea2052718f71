/** How a refusal becomes an HTTP reply. */
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isFailure } from '../bank/tasks.js';
import { InputError } from '../base/errors.js';
import type { Failure } from '../tree/reply.js';
import { MAX_BODY_BYTES } from './limits.js';

type Cause = Failure['error'];

const BAD_REQUEST = 400;
/** Any other code is a fault in the request. */
const STATUSES: Record<string, number> = {
  unauthorized: 401,
  forbidden: 403,
  read_only: 403,
  not_found: 404,
  too_large: 413,
  bad_media_type: 415,
  internal: 500,
  no_bank: 500,
  storage: 500,
  busy: 503,
};
const HEADERS: Record<string, Record<string, string>> = {
  unauthorized: { 'www-authenticate': 'Bearer' },
  busy: { 'retry-after': '1' },
};
const FASTIFY_CAUSES: Record<string, Cause> = {
  FST_ERR_CTP_BODY_TOO_LARGE: {
    code: 'too_large',
    message: `the body is over the limit of ${MAX_BODY_BYTES / 2 ** 20} MB`,
  },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: {
    code: 'bad_media_type',
    message: 'send the body as JSON, with "Content-Type: application/json"',
  },
  FST_ERR_CTP_INVALID_JSON_BODY: { code: 'bad_json', message: 'the body is not valid JSON' },
  FST_ERR_CTP_EMPTY_JSON_BODY: { code: 'bad_json', message: 'the body is empty' },
};

export const statusOf = ({ code }: Cause): number => STATUSES[code] ?? BAD_REQUEST;

/** Turns a failure that came from another thread back into an error. */
export function orThrow<Result>(result: Result | Failure): Result {
  if (isFailure(result)) throw new InputError(result.error.message, { code: result.error.code });
  return result;
}

function causeOf(error: FastifyError, { method, routeOptions, socket }: FastifyRequest): Cause {
  if (error instanceof InputError) return { code: error.code, message: error.message };
  if (error.statusCode && error.statusCode < STATUSES.internal)
    return FASTIFY_CAUSES[error.code] ?? { code: 'bad_request', message: error.message };
  // The route stands for the URL, which may hold the token. Work that a shutdown cut off is no fault.
  if (!socket.destroyed) console.error(`${method} ${routeOptions.url}:`, error);
  return { code: 'internal', message: 'the server failed; its standard error says why' };
}

/** An error handler whose replies have the given shape. */
export function refusing(
  shape: (cause: Cause) => object = (error): Failure => ({ error }),
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const cause = causeOf(error, request);
    reply
      .code(statusOf(cause))
      .headers(HEADERS[cause.code] ?? {})
      .type('application/json')
      .send(shape(cause));
  };
}
