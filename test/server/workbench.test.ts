import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { seemsInOther } from '../../src/curation/slips.js';
import { scratch } from '../treebank.js';
import { servers } from './serving.js';

const path = scratch();
const start = servers();

it('copies the starter bank only into its folder, only as a bank, and only once', async () => {
  const folder = dirname(path('left.bank-wal', 'of a deleted bank'));
  const { call } = await start({ folder });
  const create = async (name: unknown) => (await call('POST /workbench/bank', { name })).status;
  for (const name of ['../up.bank', path('whole.bank'), 'notes.txt', '.bank', 'left.bank', 5])
    expect(await create(name)).toBe(400);
  expect(readdirSync(folder)).toEqual(['left.bank-wal']);
  expect([await create('私の.bank'), await create('second.bank')]).toEqual([200, 403]);
  expect((await call('GET /info')).body).toMatchObject({ name: '私の.bank', readOnly: false, starter: false });
});

it('starts no bank on a read-only server', async () => {
  const { call } = await start({ folder: dirname(path('any')), readOnly: true });
  expect((await call('POST /workbench/bank', { name: 'my.bank' })).status).toBe(403);
});

it.each([
  ['駅はどこですか。', 'en', 'ja', true],
  ['CDを買った。', 'en', 'ja', true],
  ['Where is the station?', 'ja', 'en', true],
  ['Где вокзал?', 'en', 'ru', true],
  ['What does 猫 mean?', 'en', 'ja', false],
  ['SET ROLE ADMIN OPTIONは無効', 'ja', 'en', false],
  ['%s: {count} <b>3</b>', 'ja', 'en', false],
  ['Die Hand', 'de', 'en', false],
])('tells whether “%s”, typed as %s, is %s', (text, lang, other, expected) => {
  expect(seemsInOther(text, lang, other)).toBe(expected);
});
