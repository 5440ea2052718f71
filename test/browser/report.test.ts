import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { openBank } from '../../src/index.js';
import { diffPage, learningCurvePage, reportPage } from '../../src/report/index.js';
import { compareTreebanks } from '../../src/tree/compare.js';
import { anyTree, MARKUP, reply, sentence } from '../report/samples.js';
import { launchBrowser } from './browser.js';

const LONG_SENTENCE =
  `When my sister and I arrived at the small hotel near the station late last night, the manager told us
that our room was not ready, so we left our heavy bags at the front desk, walked to a restaurant by the river, ordered two
bowls of noodles and waited there until Zorblax finally called us at eleven.`.replaceAll('\n', ' ');

const folder = mkdtempSync(join(tmpdir(), 'treegraft-report-'));
let browser: Browser;
let page: Page;
let faults: string[];

async function open(html: string): Promise<void> {
  const path = join(folder, 'page.html');
  writeFileSync(path, html);
  faults = [];
  page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(path).href);
}

beforeAll(async () => {
  browser = await launchBrowser();
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The labels that overlap another, or stick out of their figure or their word's box. */
function misplacedLabels(): Promise<string[]> {
  return page.evaluate(() => {
    const TOUCH = 1;
    const found: string[] = [];
    for (const svg of document.querySelectorAll('svg')) {
      const labels = [...svg.querySelectorAll('text')].map((text) => {
        // A line's box is taller than its glyphs, above all in Japanese fonts.
        const { left, right, top, bottom } = text.getBoundingClientRect();
        const slack = (bottom - top) / 6;
        return { text, left, right, top: top + slack, bottom: bottom - slack };
      });
      for (const [index, a] of labels.entries()) {
        const frame = (a.text.parentElement?.querySelector(':scope > .box') ?? svg).getBoundingClientRect();
        const excess = Math.max(frame.left - a.left, a.right - frame.right, frame.top - a.top, a.bottom - frame.bottom);
        if (excess > TOUCH) found.push(`${a.text.textContent} sticks out`);
        for (const b of labels.slice(index + 1)) {
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
          if (across > 0 && down > TOUCH) found.push(`${a.text.textContent} on ${b.text.textContent}`);
        }
      }
    }
    return found;
  });
}

async function expectTidyInBothViews(): Promise<void> {
  expect(await misplacedLabels()).toEqual([]);
  await page.selectOption('[name=view]', 'hierarchy');
  expect(await page.locator('.node').count()).toBeGreaterThan(0);
  expect(await misplacedLabels()).toEqual([]);
}

const litWords = async (tree: string) => [
  ...new Set(await page.locator(`[data-tree="${tree}"] .lit .form`).allTextContents()),
];

async function saved(format: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(`[data-export=${format}]`)]);
  return readFileSync(await download.path(), 'utf8');
}

describe('a report', () => {
  it('lights up the partners of a word in every tree', async () => {
    await open(reportPage([{ reply, reference: sentence('傘/NOUN/3/obj を/ADP/1/case 拾う/VERB/0/root', 'ja') }]));
    await page.hover('[data-tree=input] [data-position="3"]');
    const trees = ['output', 'reference', 'A-source', 'A-target', 'B-source', 'B-target'];
    expect(await Promise.all(trees.map(litWords))).toEqual([['傘'], ['傘'], ['ball'], ['球'], ['umbrella'], ['傘']]);
  });

  it('is used by keyboard', async () => {
    await open(reportPage([{ reply }]));
    await page.focus('#summary a');
    for (const key of ['Enter', 'Tab', 'ArrowRight']) await page.keyboard.press(key, { delay: 50 });
    expect(await litWords('input')).toEqual(['picks', 'up']);
    await page.keyboard.press('ArrowDown');
    expect(await page.textContent(':focus .form')).toBe('拾う');
  });

  it('replays the grafts', async () => {
    await open(reportPage([{ reply }]));
    const placed = () => page.locator('[data-tree=output] .word:not(.pending) .form').allTextContents();
    await page.click('[data-step="-1"]');
    expect(await placed()).toEqual(['彼', 'は', 'を', '拾う']);
    await page.click('[data-step="-1"]');
    expect(await placed()).toEqual([]);
    await page.fill('.replay input', '2');
    expect(await page.locator('[data-tree=output] .fresh .form').allTextContents()).toEqual(['赤い', '傘']);
    expect(await page.textContent('.replay output')).toBe('2 of 2: graft red umbrella → 赤い傘 from B');
  });

  it('saves a figure as it is shown', async () => {
    await open(reportPage([{ reply }]));
    await page.check('[name=readings]');
    expect(await saved('svg')).toMatch(/^<svg.*xmlns.*>かさ</s);
    expect(await saved('tex')).toMatch(/tikzpicture.*\{か\}.*\{さ\}/s);
    expect(JSON.parse(await saved('json')).nodes).toContainEqual(expect.objectContaining({ key: 'graft:1' }));
  });

  it('sorts and filters a thousand sentences, drawing only those in view', async () => {
    await open(
      reportPage(
        Array.from({ length: 1000 }, (_, at) => ({ reply: { ...reply, confidence: (99 - (at % 100)) / 100 } })),
      ),
    );
    expect(await page.locator('article:not(:empty)').count()).toBeLessThan(5);
    await page.click('[data-filters] button');
    expect(await page.getAttribute('article', 'id')).toBe('s100');
    await page.fill('[name=most]', '9');
    expect(await page.textContent('.filters output')).toBe('100 of 1000 shown');
    await page.click('[href="#s595"]');
    await page.waitForSelector('#s595:focus svg');
    expect(Math.abs((await page.locator('#s595').boundingBox())?.y ?? Number.NaN)).toBeLessThan(100);
  });

  it('prints every listed sentence, in light colours and without controls', async () => {
    await open(reportPage(Array(6).fill({ reply })));
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.selectOption('[name=theme]', 'dark');
    expect(await background()).not.toBe(light);
    await page.pdf();
    await page.emulateMedia({ media: 'print' });
    expect(await background()).toBe(light);
    expect(await page.locator('article:empty, .tools:visible').count()).toBe(0);
  });

  it('keeps markup as text wherever it is', async () => {
    const escaped = JSON.stringify(MARKUP).slice(1, -1);
    const hostile = JSON.parse(JSON.stringify(reply).replace(/umbrella|傘|nsubj|NOUN|fluency|(?<=")ja(?=")/g, escaped));
    await open(reportPage([{ reply: hostile }], { title: MARKUP }));
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toBe(MARKUP);
    expect(await page.textContent('[data-tree=input] [data-position="3"] .form')).toBe(MARKUP);
  });
});

describe('labels never overlap', () => {
  it.each([
    ['en', ['I', ',', 'a', 'WWW', 'mammal', 'Übermaß', 'internationalisation', 'широкий', '😀', '%1$s']],
    ['ja', ['の', '、', '承る', '志', '東京', 'インターナショナル', '憂鬱']],
  ])('in 60 words of %s with crossing arcs', async (lang, forms) => {
    const [a, other] = fc.sample(anyTree(fc.constantFrom(...forms), 60, 60), { seed: 1, numRuns: 2 });
    const b = { ...other, nodes: other.nodes.map((node, at) => ({ ...node, form: a.nodes[at].form })) };
    await open(diffPage(compareTreebanks([{ ...a, lang }], [{ ...b, lang }])));
    if (lang === 'ja') await page.check('[name=readings]');
    await expectTidyInBothViews();
  });

  it.each([
    ['en', 'ja', 'I lost my camera at the station.'],
    ['ja', 'en', '昨日、姉は駅で赤い傘を買いました。高かったです。'],
    ['en', 'ja', LONG_SENTENCE],
  ])('in a translation from %s to %s: %s', async (from, to, text) => {
    const bank = openBank();
    const translated = bank.transfer({ from, to, text, explain: true, alternatives: 3 });
    bank.close();
    await open(reportPage([{ reply: translated }]));
    await page.check('[name=readings]');
    await page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
    await expectTidyInBothViews();
    // The replay must end in the very tree that was drawn without it.
    const forms = () => page.locator('[data-tree=output] .word:not(.pending) .form').allTextContents();
    await page.click('[data-step="1"]');
    expect(await forms()).toEqual([]);
    await page.press('.replay input', 'End');
    expect(await forms()).toEqual(translated.target.nodes.map(({ form }) => form));
  });

  it('in a learning curve', async () => {
    const points = [100, 1000, 1100, 70_000].map((size, at) => ({
      size,
      bleu: 5 * at,
      chrf: 20 * at,
      low: 4 * at,
      high: 6 * at,
    }));
    await open(learningCurvePage([{ name: MARKUP, points }], 'Growth'));
    expect(await page.locator('.chart').first().locator('text').allTextContents()).toEqual(
      expect.arrayContaining(['100', '70,000']),
    );
    expect(await misplacedLabels()).toEqual([]);
    expect(await page.textContent('.legend')).toBe(MARKUP);
  });
});
