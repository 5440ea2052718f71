import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { beforeAll, expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { TRANSLATE } from '../../src/bank/tasks.js';
import { Dispatcher } from '../../src/server/dispatcher.js';
import { Transaction } from '../../src/store/transaction.js';
import { pair } from '../bank/banks.js';
import { scratch, startTreebank } from '../treebank.js';
import { caller, enJa, makeBank, PAIRS, type Served, servers } from './serving.js';

const path = scratch();
const start = servers();
const bank = path('bank');
let server: Served;

beforeAll(async () => {
  server = await start({ bank: await makeBank(bank), threads: 2 });
});

/** Holds the bank's write lock, as a long import does, until the returned function is called. */
function lock(file: string) {
  return new Promise<() => Promise<unknown>>((locked) => {
    const done = Transaction.run(
      file,
      () => new Promise<void>((release) => locked(() => Promise.resolve(release()).then(() => done))),
    );
  });
}

const SENTENCE = 'I open the big box and find the red book. ';

it.each([
  ['long texts', enJa(SENTENCE.repeat(150))],
  ['long arrays', Array(200).fill(enJa(SENTENCE))],
])('answers short requests while %s are translated', async (_, long) => {
  const finished: string[] = [];
  const send = (name: string, body: object) =>
    server.call('POST /transfer', body).then(({ status }) => finished.push(`${name} ${status}`));
  const slow = [send('long', long), send('long', long)];
  for (let count = 0; count < 3; count++) await send('short', enJa(SENTENCE));
  await Promise.all(slow);
  expect(finished).toEqual(['short 200', 'short 200', 'short 200', 'long 200', 'long 200']);
});

it('stops a long text whose client has left, so that the next long one gets its worker', async () => {
  const started: AbortSignal[] = [];
  const run = (_: unknown, [{ input }]: { input: string }[], signal: AbortSignal) =>
    new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      // The first never ends by itself.
      if (started.push(signal) > 1) resolve([input.length]);
    });
  const dispatcher = new Dispatcher({ threads: 2, run } as never);
  const [leaving, staying] = [new Socket(), new Socket()];
  const job = { from: 'en', to: 'ja', input: SENTENCE.repeat(150) };
  const [first, second] = [leaving, staying].map((client) => dispatcher.one(TRANSLATE, job, client));
  leaving.destroy();
  await expect(first).rejects.toThrow(/abort/);
  expect([await second, started.map(({ aborted }) => aborted)]).toEqual([job.input.length, [true, false]]);
});

it.each([
  ['/transfer', enJa(SENTENCE.repeat(20_000)), enJa(SENTENCE.repeat(150))],
  ['/query', { request: `X []; meta.text = /${'(.*)*'.repeat(12)}!/` }, { request: 'X []' }],
])('answers at %s again after a client has left in the middle', async (route, endless, next) => {
  const leaving = request(server.url + route, { method: 'POST', headers: { 'content-type': 'application/json' } });
  await once(leaving.on('error', () => {}).end(JSON.stringify(endless)), 'finish');
  await server.call('GET /info');
  leaving.destroy();
  expect((await server.call(`POST ${route}`, next)).status).toBe(200);
});

it('gives each of many simultaneous requests its own answer, and a bad one its own refusal', async () => {
  const ids = Array.from({ length: 60 }, (_, id) => id);
  const textOf = (id: number) => `I open ${100 + id} boxes.`;
  const answers = await Promise.all(
    ids.map((id) =>
      id % 10 < 7
        ? server.call('POST /transfer', { ...enJa(textOf(id)), ...(id % 10 === 3 && { to: 'xx' }) })
        : server.call('POST /translate', { q: textOf(id), source: 'en', target: 'ja' }),
    ),
  );
  answers.forEach(({ status, body }, id) => {
    if (id % 10 === 3) expect(status).toBe(400);
    else expect(body.translation ?? body.translatedText).toContain(String(100 + id));
  });
});

it('goes on translating and searching while writes wait, and turns away those past the queue', async () => {
  const release = await lock(bank);
  const writes = Array.from({ length: 257 }, () => server.call('DELETE /examples/none'));
  expect(await Promise.race(writes)).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  expect((await server.call('POST /transfer', enJa(PAIRS[0].source.text))).body.translation).toBe(PAIRS[0].target.text);
  for (const route of ['GET /health', 'GET /examples']) expect((await server.call(route)).status).toBe(200);
  await release();
  expect((await Promise.all(writes)).filter(({ status }) => status === 404)).toHaveLength(256);
  expect((await server.call('POST /examples', PAIRS[0])).status).toBe(200);
});

it.each(['SIGINT', 'SIGTERM'] as const)(
  'finishes the write in hand on %s, and leaves the bank as one file',
  async (signal) => {
    const file = await makeBank(path(signal));
    const child = startTreebank(['serve', '--bank', file, '--port', '0', '--threads', '1']);
    try {
      const [line] = await once(createInterface(child.stdout), 'line');
      const call = caller(line.match(/http:\S+/)[0]);
      const release = await lock(file);
      const write = call('POST /examples', pair('Good night.', 'おやすみ。'));
      // Connections are taken in order, so the write has arrived once a later request has been through a worker.
      await call('GET /info');
      const exit = once(child, 'exit');
      child.kill(signal);
      await expect
        .poll(
          () =>
            call('GET /health').then(
              ({ status }) => status,
              () => 0,
            ),
          { timeout: 60_000 },
        )
        .not.toBe(200);
      await release();
      const { body: stored } = await write;
      expect(await exit).toEqual([0, null]);
      expect(existsSync(`${file}-wal`)).toBe(false);
      const kept = openBank(file);
      expect(kept.get(stored.id)).toEqual(stored);
      kept.close();
    } finally {
      child.kill('SIGKILL');
    }
  },
);
