/** The connection of a client that waits for an answer. Work for one that has gone is dropped. */
import type { Socket } from 'node:net';
import { InputError } from '../base/errors.js';

export type Client = Pick<Socket, 'destroyed' | 'once' | 'off'>;

export const clientGone = (): InputError => new InputError('the client has gone', { code: 'gone' });

/** Runs work with a signal that tells it when its client has left. */
export async function whileWaiting<Result>(
  client: Client,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  if (client.destroyed) throw clientGone();
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  client.once('close', leave);
  try {
    return await work(leaving.signal);
  } finally {
    client.off('close', leave);
  }
}
