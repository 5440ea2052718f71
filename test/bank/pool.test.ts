import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sharedBank } from '../../src/bank/providers.js';
import { TRANSFER, TRANSLATE } from '../../src/bank/tasks.js';
import { InputError, openBank } from '../../src/index.js';
import { GET } from '../../src/server/tasks.js';
import { Pool } from '../../src/workers/pool.js';
import { PAIRS, tsv } from '../cli/samples.js';
import { scratch } from '../treebank.js';

describe('the pool', () => {
  const file = scratch();
  const bank = openBank(file('my.bank'), { create: true });
  const forward = { from: 'en', to: 'ja' };
  const pool = new Pool(2, sharedBank(bank));

  beforeAll(async () => {
    await bank.import([file('pairs.tsv', tsv(PAIRS))], { langs: ['en', 'ja'] });
    await pool.start();
  });
  afterAll(async () => {
    await pool.stop();
    bank.close();
  });

  it('replies as the bank does', async () => {
    const requests = ['He buys tea.', 'She reads a book.', 'I buy water.'].map((text) => ({ ...forward, text }));
    const replies = await Promise.all(requests.map((request) => pool.run(TRANSFER, [request])));
    expect(replies.flat()).toEqual(requests.map((request) => bank.transfer(request)));
  });

  it('returns failures as data', async () => {
    expect(await pool.run(TRANSFER, [{ id: 7 }])).toMatchObject([{ id: 7, error: { code: 'bad_request' } }]);
    expect(await pool.run(TRANSLATE, [{ input: 'a', from: 'en', to: 'xx' }])).toMatchObject([
      { error: { code: 'bad_language' } },
    ]);
  });

  it("throws a worker's refusal with its class and code", async () => {
    const error = await pool.run(GET, 'nothing').catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error).toMatchObject({ code: 'not_found', message: 'there is no example nothing' });
  });

  it('follows the bank when it is packed anew', async () => {
    const { generation } = bank;
    await bank.import([file('more.tsv', 'I drink milk.\t私は牛乳を飲む。\n')]);
    expect(bank.generation).not.toBe(generation);
    const texts = ['I drink milk.', 'She buys milk.'];
    const translations = await Promise.all(texts.map((input) => pool.run(TRANSLATE, [{ ...forward, input }])));
    expect(translations.flat()).toEqual(texts.map((text) => bank.translate(text, forward)));
  });
});
