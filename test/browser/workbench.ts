/** Drives the workbench as a person does. */
import type { Locator } from 'playwright-core';
import type { Draft } from '../../src/tree/example.js';
import { makeBank, servers } from '../server/serving.js';
import { scratch } from '../treebank.js';
import { newPage, page } from './browser.js';

/** How long an ordinary click holds the button down, in milliseconds. */
const CLICK_TIME = 100;

/** Serves a new bank of some pairs, until the test file ends. */
export async function serve(drafts?: Draft[]) {
  return servers()({ bank: await makeBank(scratch()('bank'), drafts) });
}

export async function open(url: string, viewport = { width: 1920, height: 950 }) {
  // The browser logs hints, and every refused call, of which some are refused on purpose.
  await newPage(viewport, /^(Failed to load resource|\[DOM\])/);
  // The test's own limit catches a hang.
  page.setDefaultTimeout(0);
  await page.goto(url);
}

export const idle = () => page.locator('body[aria-busy="false"]').waitFor();
export const textOf = (selector: string) => page.locator(selector).innerText();
export const control = (name: string) => page.locator(`.editor [name="${name}"]`);
export const word = (side: string, position: number) =>
  page.locator(`.editor [data-tree="${side}"] .word[data-position="${position}"]`);
export const button = (name: string | RegExp, within = 'body') =>
  page.locator(within).getByRole('button', { name, exact: true }).first();

/** Puts the mouse where an element is now. Unlike Playwright's own click, it does not follow one that moves. */
export async function aim(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error('there is nothing to aim at');
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
}

export async function click(target: Locator) {
  await aim(target);
  await page.mouse.down();
  await page.waitForTimeout(CLICK_TIME);
  await page.mouse.up();
}

export async function press(name: string | RegExp, within = 'body') {
  await click(button(name, within));
  await idle();
}

export async function enter(selector: string, text: string) {
  await page.locator(selector).fill(text);
  await page.keyboard.press('Enter');
  await idle();
}

export const translate = (text: string) => enter('#ask textarea', text);

export async function go(tab: string) {
  await click(page.getByRole('link', { name: tab }));
  await page.locator('.tabs [aria-current]', { hasText: tab }).waitFor();
  await idle();
}

export async function search(name: string, text: string) {
  await go('Examples');
  await enter(`#search [name="${name}"]`, text);
}

/** Holds the next call to a route back, until the returned function is called. */
export async function delay(route: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/${route}`, (call) => released.then(() => call.continue()), { times: 1 });
  return release;
}
