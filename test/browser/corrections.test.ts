/** No ordinary action in the workbench loses work, stores the wrong thing or says something untrue. */

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { pair } from '../bank/banks.js';
import { linked } from '../curation/banks.js';
import { enJa, PAIRS, servers } from '../server/serving.js';
import { scratch } from '../treebank.js';
import { page } from './browser.js';
import {
  aim,
  button,
  click,
  control,
  delay,
  enter,
  go,
  idle,
  open,
  press,
  search,
  serve,
  textOf,
  translate,
  word,
} from './workbench.js';

const path = scratch();
const start = servers();
const DETAILS = { date: '2020-02-03', file: 'old.tmx', line: 7 };
const server = await serve([
  ...PAIRS,
  linked('Dogs bark .', '犬 が 吠える 。', '0-2 1-0', DETAILS),
  linked('Cats purr .', '猫 が 鳴く 。', '0-0 1-2', DETAILS),
  { ...pair('Cats purr.', '猫は喉を鳴らす。'), date: DETAILS.date },
  pair('Thanks.', 'どうも。'),
  pair('Thanks.', 'ありがとう。'),
  pair('Hello.', 'もしもし。'),
  { ...pair('folder', 'フォルダ'), kind: 'glossary' as const },
  { ...pair('folder', '書類挟み'), kind: 'glossary' as const, status: 'admitted' as const },
]);

const translation = async (text: string) => (await server.call('POST /transfer', enJa(text))).body.translation;
const stored = async (text: string) =>
  (await server.call(`GET /examples?text=${encodeURIComponent(text)}`)).body.results[0]?.example;

async function correct(source: string, target?: string) {
  await open(server.url);
  await translate(source);
  await press('Correct');
  if (target) await control('target').fill(target);
}

async function relabel(side: string, position: number, deprel: string) {
  await click(word(side, position));
  await idle();
  await control('deprel').fill(deprel);
}

describe('a click straight after typing', () => {
  it.each([
    ['the press itself ends the typing', false],
    ['the new trees arrive while the button is down', true],
  ])('saves, though %s', async (_, isEntered) => {
    const target = `${isEntered ? '今日' : '昨日'}、私は古くて大きな家の重いドアをゆっくり開けました。`;
    await correct('I open the door.', target);
    const release = await delay('workbench/analyse');
    if (isEntered) await page.keyboard.press('Enter');
    await aim(button('Save as example'));
    await page.mouse.down();
    await Promise.all([isEntered && page.waitForResponse('**/workbench/analyse'), release()]);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.mouse.up();
    await idle();
    expect(await translation('I open the door.')).toBe(target);
  });

  it('reaches a word, and a button below the trees', async () => {
    await correct('I close the door.', '昨日、私は古くて大きな家の重いドアをゆっくり閉めました。');
    await press(/^Leave out/, '#report');
    expect(await page.locator('#left-out li').count()).toBe(1);
    await control('lemma').fill('me');
    await click(word('source', 3));
    await idle();
    expect(await textOf('.chosen b')).toBe('door');
  });
});

describe('unsaved work', () => {
  it('outlasts Translate, Correct, View, Close and Discard', async () => {
    await correct('I find the door.', 'ドアがあった。');
    await translate('I find the file.');
    expect(await control('target').inputValue()).toBe('ドアがあった。');
    await press('Correct');
    await control('target').fill('ファイルがあった。');
    await search('text', 'table');
    await press(/^View/);
    await control('target').fill('机だ。');
    await press('Close');
    expect(await page.locator('#unsaved li').count()).toBe(3);
    await press('Discard: I find the door.');
    await press('Undo', '#status');
    await go('Translate');
    await press('Correct');
    expect(await control('target').inputValue()).toBe('ファイルがあった。');
    await press('Resume: I find the door.');
    await press('Save as example');
    expect([await translation('I find the door.'), await page.locator('#unsaved li').count()]).toEqual([
      'ドアがあった。',
      2,
    ]);
  });

  it('outlasts a reload, down to what is being typed', async () => {
    await correct('I close the file.');
    await relabel('source', 2, 'expl');
    await control('target').fill('ファイルを閉じ');
    await idle();
    await page.reload();
    await word('source', 2).waitFor();
    expect([await control('target').inputValue(), await control('deprel').inputValue()]).toEqual([
      'ファイルを閉じ',
      'expl',
    ]);
  });

  it('includes what is typed during a slow save', async () => {
    await correct('I open the table.', '表を開く');
    const release = await delay('workbench/save');
    await Promise.all([page.waitForRequest('**/workbench/save'), click(button('Save as example'))]);
    await control('target').fill('表を開きます。');
    release();
    await idle();
    expect([await translation('I open the table.'), await control('target').inputValue()]).toEqual([
      '表を開く',
      '表を開きます。',
    ]);
    await press('Save as example');
    expect((await server.call(`GET /examples?text=${encodeURIComponent('表を開')}`)).body.total).toBe(1);
    expect([await translation('I open the table.'), await page.locator('.editor, #unsaved li').count()]).toEqual([
      '表を開きます。',
      0,
    ]);
  });
});

describe('what is stored', () => {
  it('marks the Japanese tree as supplied, when correcting from Japanese', async () => {
    await open(server.url);
    await page.locator('#ask [name="from"]').selectOption('ja');
    await translate('私は本を捨てます。');
    await press('Correct');
    await relabel('source', 0, 'dislocated');
    await control('target').fill('I discard books.');
    await press('Save as example');
    const { supplied, target, correction } = await stored('discard');
    expect([supplied, target.nodes[0].deprel, correction]).toEqual([['target'], 'dislocated', true]);
  });

  it('opens the stored links of a stored sentence, and keeps its date, file and line', async () => {
    await correct('Dogs bark.');
    const ticks = () =>
      page.locator('.links input:checked').evaluateAll((boxes) => boxes.map((box) => box.getAttribute('value')));
    expect(await ticks()).toEqual(['2']);
    await control('lemma').fill('hound');
    await press('Save as example');
    expect(await stored('bark')).toMatchObject({ ...DETAILS, source: { nodes: [{ lemma: 'hound' }, {}, {}] } });
  });

  it('does not let an old example win because its tree was edited', async () => {
    await open(server.url);
    await search('text', '鳴く');
    await press(/^View/);
    await control('lemma').fill('feline');
    await press('Save as example');
    expect(await stored('鳴く')).toMatchObject({ ...DETAILS, supplied: ['source', 'units'] });
    expect(await textOf('#status')).toContain('still translated as “猫は喉を鳴らす。”');
  });

  it('undoes a removal after other messages, and puts the example back in its old rank', async () => {
    await open(server.url);
    await search('text', 'どうも');
    await press('Remove: Thanks.');
    await search('text', 'Hello');
    await press('Remove: Hello.');
    await enter('#search [name="text"]', 'x'.repeat(3000));
    expect(await textOf('#status')).toContain('did not work');
    await press('Undo', '#status p:has-text("Thanks.")');
    await press('Undo', '#status');
    expect([await translation('Thanks.'), await translation('Hello.')]).toEqual(['ありがとう。', 'もしもし。']);
    expect(await stored('どうも')).toBeDefined();
  });

  it('takes Japanese for Japanese, whichever direction is chosen', async () => {
    await correct('私は箱を開けます。');
    expect([await page.locator('#ask [name="from"]').inputValue(), await textOf('#report .translation')]).toEqual([
      'ja',
      'I open the box.',
    ]);
    await control('target').fill('CDの箱を開ける。');
    await press('Save as example');
    expect(await textOf('#status')).toMatch(/Not saved.*looks like Japanese/);
    expect(await stored('CD')).toBeUndefined();
  });

  it('lacks a placeholder only if the user insists', async () => {
    await correct('I open %s.', 'それを開けます。');
    await press('Save as example');
    expect([await textOf('#status'), await stored('それを')]).toEqual([
      expect.stringContaining('%s against none'),
      undefined,
    ]);
    await press('Save anyway');
    expect(await translation('I open %s.')).toBe('それを開けます。');
  });

  it('has no made-up relation', async () => {
    await correct('I close the box.');
    await relabel('source', 0, 'NSUBJ pass');
    await press('Save as example');
    expect(await textOf('#status')).toContain('is not a relation');
    await control('deprel').fill('NSUBJ:pass');
    await press('Save as example');
    expect((await stored('I close the box')).source.nodes[0].deprel).toBe('nsubj:pass');
  });
});

describe('a message', () => {
  it('says that a correction is in use just when it is', async () => {
    await open(server.url);
    await search('text', '書類挟み');
    await press(/^View/);
    await control('target').fill('紙挟み');
    await press('Save as example');
    expect(await textOf('#status')).toMatch(/still translated as “フォルダ”, since a glossary term/);
    await go('Translate');
    await translate('folder');
    await press('Correct');
    await control('target').fill('フォルダー');
    await press('Save as example');
    expect([await textOf('#status'), await translation('folder')]).toEqual([
      expect.stringContaining('in use'),
      'フォルダー',
    ]);
  });

  it("says that a save after another tab's was stored", async () => {
    await open(server.url);
    await search('text', 'I find the curtain');
    await press(/^View/);
    await server.call(`DELETE /examples/${(await stored('I find the curtain')).id}`);
    await control('target').fill('カーテンがあった。');
    await press('Save as example');
    expect([await textOf('#status'), await translation('I find the curtain.')]).toEqual([
      expect.stringContaining('Saved. It is in use'),
      'カーテンがあった。',
    ]);
  });
});

it("saves a correction of the starter bank in a bank of the user's own, and replaces no file", async () => {
  const taken = path('my.bank', 'precious');
  const starter = await start({ folder: dirname(taken) });
  await open(starter.url);
  await translate('Where is the quindle?');
  await press('Correct');
  await control('target').fill('クインドルはどこ？');
  await click(button('Save as example'));
  await click(button('Create'));
  await page.getByText('my.bank exists already').waitFor();
  await enter('#own-bank input', 'mine.bank');
  expect([await textOf('#report .translation'), await textOf('#about')]).toEqual(['クインドルはどこ？', '']);
  await starter.close();
  const mine = openBank(path('mine.bank'));
  expect(mine.translate('Where is the quindle?', { from: 'en', to: 'ja' })).toBe('クインドルはどこ？');
  mine.close();
  expect(readFileSync(taken, 'utf8')).toBe('precious');
});
