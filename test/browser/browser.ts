/** One browser for a test file, and a new profile for each test, which fails if its page complains. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Starts the browser that the CHROMIUM variable names, or else the first on the PATH. */
function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('No browser found: install chromium, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export let page: Page;
export let faults: string[];
let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});
afterAll(() => browser.close());

/** Any error is a fault, and so is any message on the console that is not `harmless`. */
export async function newPage(viewport: { width: number; height: number }, harmless?: RegExp) {
  faults = [];
  page = await browser.newPage({ viewport });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => harmless?.test(message.text()) || faults.push(message.text()));
}
