/** A URL's bytes, held in memory so that nothing is left on disk. */
import { unescape as percentDecoded } from 'node:querystring';
import { InputError } from '../base/errors.js';
import { publicName } from '../base/urls.js';

const WEB_PAGE = /^\s*<(?:!doctype html|html)[\s>]/i;
const START_BYTES = 1024;

/** `fetch` takes no credentials in a URL. It drops the header when it is sent on to another host. */
function requestFor(address: string): Request {
  const url = new URL(address);
  const headers = new Headers({ 'accept-encoding': 'identity', 'user-agent': 'treegraft' });
  if (url.username || url.password) {
    const login = Buffer.from(percentDecoded(`${url.username}:${url.password}`));
    headers.set('authorization', `Basic ${login.toString('base64')}`);
    url.username = url.password = '';
  }
  return new Request(url, { headers });
}

export async function download(
  address: string,
  limit: number,
  onProgress?: (done: number, total?: number) => void,
): Promise<Buffer> {
  const file = publicName(address);
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  const checkSize = (size: number): void => {
    if (size > limit) refuse(`the download is larger than ${limit / 1e6} MB; save and unpack it first`);
  };
  const ending = new AbortController();
  const chunks: Uint8Array[] = [];
  try {
    const { ok, status, statusText, headers, body } = await fetch(requestFor(address), { signal: ending.signal });
    if (!ok) refuse(`the server answered ${status} ${statusText}`.trim());
    const total = (!headers.has('content-encoding') && Number(headers.get('content-length'))) || undefined;
    checkSize(total ?? 0);
    let done = 0;
    for await (const chunk of body ?? []) {
      done += chunk.length;
      checkSize(done);
      chunks.push(chunk);
      onProgress?.(done, total);
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    refuse(`the download failed: ${cause?.message || cause?.code || error.message}`);
  } finally {
    ending.abort();
  }
  const bytes = Buffer.concat(chunks);
  if (WEB_PAGE.test(bytes.toString('utf8', 0, START_BYTES))) refuse("this is a web page; give the file's own address");
  return bytes;
}
