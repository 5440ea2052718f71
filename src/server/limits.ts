/** How much the server takes on. */
import type { FastifyRequest, preHandlerAsyncHookHandler } from 'fastify';
import { InputError } from '../base/errors.js';

/** Room for a text of 1 MB, which a form's percent-encoding makes three times as long. */
export const MAX_BODY_BYTES = 4 * 2 ** 20;
/** A corrected reply, the deepest thing that clients send, has about eight levels. */
const MAX_NESTING = 32;
const MAX_QUEUE = 256;
export const MAX_SEARCH_RESULTS = 1000;
/** In seconds. Queries wait for each other. */
export const QUERY_TIMEOUT = 10;
export const MAX_EXPORTED_MATCHES = 10_000;

/** Copying a value to another thread is recursive, so a deep one would overflow the stack. */
export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_NESTING)
    throw new InputError(`the body is nested more than ${MAX_NESTING} levels deep`, { code: 'bad_request' });
  for (const part of Object.values(value)) checkNesting(part, depth + 1);
}

/** A hook that counts the requests in hand on the routes that share it, and refuses those past the limit. */
function queue(): preHandlerAsyncHookHandler {
  const inHand = new Set<FastifyRequest>();
  return async (request, reply) => {
    // A reply that was not yet under way when its client left never closes.
    if (inHand.size === MAX_QUEUE) for (const other of inHand) if (other.socket.destroyed) inHand.delete(other);
    if (inHand.size === MAX_QUEUE)
      throw new InputError(`the server has ${MAX_QUEUE} requests in hand; try again shortly`, { code: 'busy' });
    inHand.add(request);
    reply.raw.once('close', () => inHand.delete(request));
  };
}

/** Each kind of work has a queue of its own, so that a slow write turns no translation away. */
export type Queues = Record<'translating' | 'reading' | 'writing', { preHandler: preHandlerAsyncHookHandler }>;

export function newQueues(): Queues {
  return { translating: { preHandler: queue() }, reading: { preHandler: queue() }, writing: { preHandler: queue() } };
}
