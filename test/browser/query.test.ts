import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { divergences, query } from '../../src/index.js';
import { divergencePage, queryPage } from '../../src/report/index.js';
import { bankOf } from '../bank/banks.js';
import { TREES } from '../query/trees.js';
import { MARKUP } from '../report/samples.js';
import { servers } from '../server/serving.js';
import { scratch } from '../treebank.js';
import { page } from './browser.js';
import { button, click, control, enter, go, open, press, textOf } from './workbench.js';

const path = scratch();
const bank = await bankOf(TREES);
const server = await servers()({ bank: bank.file });

const openFile = (html: string) => open(pathToFileURL(path('page.html', html)).href);
/** The words that are highlighted in the trees on show, each with its name. */
const highlighted = () =>
  page
    .locator('article:visible .word.fresh')
    .evaluateAll((words) =>
      words.map((word) => `${word.querySelector('.note')?.textContent}=${word.querySelector('.form')?.textContent}`),
    );

it('opens the examples of a cell in the page of divergences', async () => {
  await openFile(divergencePage(divergences(bank, { perGroup: 3 })));
  await click(button('xcomp, advmod: 1'));
  await expect.poll(highlighted, { timeout: 60_000 }).toEqual(['A=likes', 'B=swimming', 'Y=schwimmt', 'X=gern']);
  const rows = page.locator('#summary tbody tr:visible');
  expect(await rows.count()).toBe(1);
  await click(page.locator('.filters button'));
  expect(await rows.count()).toBe(9);
});

it("keeps a request's and a bank's text as text", async () => {
  const hostile = structuredClone(TREES[0]);
  hostile.source.nodes[0].lemma = MARKUP;
  await openFile(queryPage(query(await bankOf([hostile]), `X [form=She] % ${MARKUP}`, { countBy: 'X.lemma' })));
  await click(button(`${MARKUP}: 1`));
  expect([await textOf('.request'), await highlighted(), await page.locator('img').count()]).toEqual([
    expect.stringContaining(MARKUP),
    ['X=She'],
    0,
  ]);
});

it('counts, pages, narrows to a group, exports and opens the editor in the workbench', async () => {
  await open(server.url);
  await go('Query');
  await enter('#request textarea', 'X [');
  expect(await textOf('#status')).toContain('column 4');
  await page.getByLabel('Count by').fill('X.upos');
  await enter('#request textarea', 'X []');
  await press('Next');
  expect(await textOf('#matches')).toContain('11–14 of 14');
  await press('NOUN: 2');
  expect(await highlighted()).toEqual(['X=child', 'X=Kind']);
  const [download] = await Promise.all([page.waitForEvent('download'), press('TSV')]);
  expect((await text(await download.createReadStream())).split('\n')).toEqual([
    expect.stringContaining('X.lemma'),
    expect.stringContaining('\tchild\t'),
    expect.stringContaining('\tKind\t'),
    '',
  ]);
  await press(/^View/);
  expect(await control('target').inputValue()).toBe('Sie hilft dem Kind');
});

it("opens a cell of the workbench's divergences as a query", async () => {
  await open(`${server.url}#query`);
  await press('Divergences');
  await press('obj, obl:arg: 1');
  expect(await highlighted()).toEqual(['A=helps', 'B=child', 'X=hilft', 'Y=Kind']);
  expect(await page.locator('#request textarea').inputValue()).toContain('f: X -> Y');
});
