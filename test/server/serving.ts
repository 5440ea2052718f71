/** Starts servers on small banks, and calls them. Their worker threads run the built code. */

import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { type Server, type ServerOptions, startServer } from '../../src/server/index.js';
import type { Draft } from '../../src/tree/example.js';
import { pair } from '../bank/banks.js';

const THINGS = { door: 'ドア', file: 'ファイル', table: 'テーブル', curtain: 'カーテン', box: '箱', book: '本' };
const DEEDS = { open: '開け', close: '閉め', find: '見つけ', 'throw away': '捨て' };

export const PAIRS = Object.entries(THINGS).flatMap(([thing, 物]) =>
  Object.entries(DEEDS).map(([deed, 行い]) => pair(`I ${deed} the ${thing}.`, `私は${物}を${行い}ます。`)),
);

export async function makeBank(file: string, pairs: Draft[] = PAIRS) {
  const bank = openBank(file, { create: true });
  await bank.importDrafts(pairs);
  bank.close();
  return file;
}

/** Returns a function that starts a server. All are stopped after the test file. */
export function servers() {
  const started: Server[] = [];
  afterAll(() => Promise.all(started.map((server) => server.close())));
  return async (options: ServerOptions) => {
    const server = await startServer({ threads: 1, ...options });
    started.push(server);
    return { ...server, call: caller(server.url) };
  };
}

/** `route` is like `POST /transfer`. An object is sent as JSON. Unlike `fetch`, this can set any header. */
export function caller(url: string) {
  return (route: string, body?: object | string, headers: Record<string, string> = {}) =>
    new Promise<{ status?: number; headers: Record<string, unknown>; body: ReturnType<typeof JSON.parse> }>(
      (resolve, reject) => {
        const [method, path] = route.split(' ');
        const type = body !== undefined && { 'content-type': 'application/json' };
        const sent = request(url + path, { method, headers: { ...type, ...headers } }, async (response) => {
          const content = await text(response);
          const isJson = response.headers['content-type']?.startsWith('application/json');
          resolve({
            status: response.statusCode,
            headers: response.headers,
            body: isJson ? JSON.parse(content) : content,
          });
        });
        sent.on('error', reject).end(typeof body === 'object' ? JSON.stringify(body) : body);
      },
    );
}

export type Served = Server & { call: ReturnType<typeof caller> };

export const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
export const enJa = (text: unknown, rest = {}) => ({ from: 'en', to: 'ja', text, ...rest });
