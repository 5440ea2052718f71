import { availableParallelism } from 'node:os';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { openBank } from '../../src/index.js';
import { TranslationPool } from '../../src/jobs/pool.js';
import { workThrough } from '../../src/workers/backlog.js';
import { PAIRS, tsv } from '../cli/samples.js';
import { scratch } from '../treebank.js';

describe('the pool', () => {
  const file = scratch();
  const bank = openBank(file('my.bank'), { create: true });
  const forward = { from: 'en', to: 'ja' };
  let pool: TranslationPool;

  beforeAll(async () => {
    await bank.import([file('pairs.tsv', tsv(PAIRS))], { langs: ['en', 'ja'] });
    pool = new TranslationPool(bank, { threads: 2 });
  });
  afterAll(async () => {
    await pool.close();
    bank.close();
  });

  it('replies as the bank does', async () => {
    const requests = ['He buys tea.', 'She reads a book.', 'I buy water.'].map((text) => ({ ...forward, text }));
    const replies = await Promise.all(requests.map((request) => pool.run('transfer', [request])));
    expect(replies.flat()).toEqual(requests.map((request) => bank.transfer(request)));
  });

  it('returns failures as data', async () => {
    expect(await pool.run('transfer', [{ id: 7 }])).toMatchObject([{ id: 7, error: { code: 'bad_request' } }]);
    expect(await pool.run('translate', [{ input: 'a', from: 'en', to: 'xx' }])).toMatchObject([
      { error: { code: 'bad_language' } },
    ]);
  });

  it('follows the bank when it is packed anew', async () => {
    const { generation } = bank;
    await bank.import([file('more.tsv', 'I drink milk.\t私は牛乳を飲む。\n')]);
    expect(bank.generation).not.toBe(generation);
    const texts = ['I drink milk.', 'She buys milk.'];
    const translations = await Promise.all(texts.map((input) => pool.run('translate', [{ ...forward, input }])));
    expect(translations.flat()).toEqual(texts.map((text) => bank.translate(text, forward)));
  });
});

describe('a backlog', () => {
  /** Doubles numbers, on a clock that says that each takes 10 ms. */
  async function double(count: number, threads: number) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const seen = { results: [] as number[], sent: 0, closed: false };
    const helpers = {
      run: (batch: number[]) => {
        const delay = seen.sent++ % 3;
        return new Promise<number[]>((done) =>
          setTimeout(
            done,
            delay,
            batch.map((n) => 2 * n),
          ),
        );
      },
      close: async () => {
        seen.closed = true;
      },
    };
    const run = (batch: number[]) => {
      now += 10 * batch.length;
      return batch.map((n) => 2 * n);
    };
    const numbers = [...Array(count).keys()];
    const arrivals = [numbers.slice(0, count / 2), numbers.slice(count / 2)];
    for await (const batch of workThrough(arrivals, { threads, batchSize: 4, run, hire: async () => helpers })) {
      seen.results.push(...batch);
    }
    clock.mockRestore();
    expect(seen.results).toEqual(numbers.map((n) => 2 * n));
    return seen;
  }

  it.runIf(availableParallelism() > 1)('is shared out when it is large, and stays in order', async () => {
    const { sent, closed } = await double(1000, 2);
    expect(sent).toBeGreaterThan(0);
    expect(closed).toBe(true);
  });

  it('starts no workers when it is small, or on one thread', async () => {
    expect((await double(100, 2)).sent).toBe(0);
    expect((await double(1000, 1)).sent).toBe(0);
  });
});
