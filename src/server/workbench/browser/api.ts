/** Calls to the server that served the page. */
import { InputError } from '../../../base/errors.js';
import type { Failure } from '../../../tree/reply.js';
import { ask, field } from './controls.js';
import { released } from './press.js';

const TOKEN = 'treegraft-token';

type Method = 'GET' | 'POST' | 'DELETE';

/** The token is kept for as long as the tab is open. */
async function askForToken(): Promise<void> {
  const token = await ask('#sign-in', sessionStorage.getItem(TOKEN) ? 'That token was refused.' : '');
  if (token) sessionStorage.setItem(TOKEN, token);
  field(document, 'token').value = '';
}

/** What a proxy says in the server's place is no JSON of ours. */
function refuseStranger({ status, statusText }: Response): never {
  throw new Error(
    `the answer (${`${status} ${statusText}`.trim()}) did not come from Treegraft. Check the proxy, and that "treebank serve" is running.`,
  );
}

/** Routes are relative, so the workbench also works under a proxy's path. A refusal is thrown with its code. */
export async function call<Answer>(
  method: Method,
  route: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer> {
  const token = sessionStorage.getItem(TOKEN);
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(route, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
    throw new Error('the server does not answer. Is "treebank serve" still running?');
  });
  const answer = await response.json().catch(() => refuseStranger(response));
  // Every answer is drawn.
  await released();
  if (response.ok) return answer;
  const { code, message } = (answer as Partial<Failure> | null)?.error ?? {};
  if (!code || !message) refuseStranger(response);
  if (code !== 'unauthorized') throw new InputError(message, { code });
  await askForToken();
  return call(method, route, body, signal);
}
