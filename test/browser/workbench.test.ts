import { expect, it } from 'vitest';
import { pair } from '../bank/banks.js';
import { servers } from '../server/serving.js';
import { page } from './browser.js';
import {
  button,
  click,
  control,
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

const start = servers();
const server = await serve();

it('saves a corrected translation, and shows what that does to the next', async () => {
  await open(server.url);
  await translate('I open the quindle.');
  expect(await page.locator('#report svg').count()).toBeGreaterThan(1);
  await press('Correct');
  await control('target').fill('私はクインドルを開けます。');
  await press('Save as example');
  expect(await textOf('#report .translation')).toBe('私はクインドルを開けます。');
  await translate('I close the quindle.');
  expect(await textOf('#report .translation')).toContain('クインドル');
  expect(await textOf('#change')).toMatch(/Without what you saved.*quindle.*With it.*クインドル/s);
});

it('corrects a head, a relation and a link, with undo, and stores them', async () => {
  await open(server.url);
  await translate('I open the box.');
  await press('Correct');
  await click(word('source', 2));
  await idle();
  await control('head').selectOption('2');
  await idle();
  await control('deprel').fill('expl');
  await word('target', 6).click({ modifiers: ['Shift'] });
  await idle();
  const state = async () => [
    await control('head').inputValue(),
    await control('deprel').inputValue(),
    await control('link').nth(6).isChecked(),
  ];
  expect(await state()).toEqual(['2', 'expl', true]);
  for (let count = 0; count < 3; count++) await press('Undo');
  expect(await state()).toEqual(['4', 'det', false]);
  for (let count = 0; count < 3; count++) await press('Redo');
  await press('Translate from this tree');
  expect(await textOf('#change')).toContain('From your tree');
  await press('Save as example');
  const { source, units, supplied } = (await server.call('GET /examples?deprel=expl')).body.results[0].example;
  expect(source.nodes[2]).toMatchObject({ head: 2, deprel: 'expl' });
  expect(units.snode).toContainEqual([expect.stringMatching(/^2-/), expect.stringMatching(/-7$/)]);
  expect(supplied).toEqual(['source', 'units']);
});

it('edits a tree from the keyboard alone', async () => {
  await open(server.url);
  await translate('I find the book.');
  const keys = async (...all: string[]) => {
    for (const key of all) await page.keyboard.press(key);
    await idle();
  };
  await keys('Tab', 'Tab', 'Enter');
  // Past the editor's four buttons.
  await keys('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'Enter', 'Home', 'Shift+Enter');
  expect([await textOf('.chosen b'), await control('head').inputValue()]).toEqual(['the', '1']);
  await keys('Control+z');
  expect(await control('head').inputValue()).toBe('4');
  await control('deprel').fill('expl');
  await keys('Tab');
  expect(await page.locator(':focus').getAttribute('name')).toBe('upos');
});

it('leaves an example out, and puts it back', async () => {
  await server.call('POST /examples', pair('Good night.', 'おやすみ。'));
  await open(server.url);
  await translate('Good night.');
  await press('Leave out: Good night.');
  expect(await textOf('#report .translation')).not.toContain('おやすみ');
  expect(await textOf('#change del')).toContain('おやすみ');
  await press('Put back: Good night.');
  expect([await textOf('#report .translation'), await textOf('#change')]).toEqual(['おやすみ。', '']);
});

it('searches, pages, corrects, removes and restores examples', async () => {
  await open(server.url);
  await search('deprel', 'obj');
  await press('Next');
  expect(await textOf('#results .actions')).toMatch(/^21–/);
  await search('lemma', 'curtain');
  const rows = page.locator('#results tbody tr');
  expect(await rows.first().locator('mark').allInnerTexts()).toEqual([
    expect.stringContaining('curtain'),
    expect.stringContaining('カーテン'),
  ]);
  await press('View: I open the curtain.');
  await enter('.editor [name="target"]', 'カーテンを開ける。');
  await press('Save as example');
  expect([await rows.count(), await textOf('#results')]).toEqual([4, expect.stringContaining('カーテンを開ける。')]);
  await press('Remove: I open the curtain.');
  expect(await rows.count()).toBe(3);
  await press('Undo', '#status');
  expect(await rows.count()).toBe(4);
});

it("keeps users' text as text", async () => {
  const text = `<img src=x onerror="alert(1)"> '"></textarea><i id="made">`;
  await server.call('POST /examples', { ...pair(text, `${text}です`), context: text, id: text, kind: 'example' });
  await open(server.url);
  await translate(text);
  expect(await textOf('#report .translation')).toBe(`${text}です`);
  await press(/^Leave out/);
  await search('text', '');
  await press(/^View/);
  expect(await control('source').inputValue()).toBe(text);
  await press(/^Remove/);
  expect(await textOf('#status')).toContain(text);
  expect(await page.locator('img, #made').count()).toBe(0);
});

it('says why a correction is refused, and keeps the editor open', async () => {
  await open(server.url);
  await translate('I find the book.');
  await press('Correct');
  await enter('.editor [name="target"]', ' ');
  expect(await textOf('#status')).toContain('target is empty');
  expect(await word('target', 0).isVisible()).toBe(true);
});

it('asks for the token, and says that a read-only server cannot be saved to', async () => {
  await open((await start({ token: 'sesame', readOnly: true })).url);
  await page.getByLabel('Token', { exact: true }).fill('wrong');
  await page.keyboard.press('Enter');
  await page.getByText('That token was refused.').waitFor();
  await enter('#sign-in input', 'sesame');
  await translate('Where is the station?');
  await press('Correct');
  expect(await textOf('#about')).toContain('read-only');
  expect(await button('Save as example').isDisabled()).toBe(true);
});

it('finds a relation of either language', async () => {
  await open(server.url);
  await search('deprel', 'case');
  expect(await page.locator('#results td:nth-child(2) mark').first().innerText()).toMatch(/[はを]/);
});

it("does not take an input method's Enter for the end of the text", async () => {
  await open(server.url);
  await page.locator('#ask [name="from"]').selectOption('ja');
  await click(page.locator('#ask textarea'));
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.postDataJSON().text));
  const keyboard = await page.context().newCDPSession(page);
  const enterKey = (windowsVirtualKeyCode: number) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode });
  await keyboard.send('Input.imeSetComposition', { text: 'はこ', selectionStart: 2, selectionEnd: 2 });
  await enterKey(13);
  await keyboard.send('Input.insertText', { text: '箱' });
  // Safari reports the key after the composition has ended.
  await enterKey(229);
  await page.keyboard.insertText('です。');
  await page.keyboard.press('Enter');
  await idle();
  expect(new Set(asked)).toEqual(new Set(['箱です。']));
});

it("says so when a proxy answers in the server's place, and keeps the correction", async () => {
  await open(server.url);
  await translate('I find the box.');
  await press('Correct');
  await enter('.editor [name="target"]', '箱を見つける。');
  const body = '<html><h1>502 Bad Gateway</h1></html>';
  await page.route('**/workbench/save', (call) => call.fulfill({ status: 502, contentType: 'text/html', body }), {
    times: 1,
  });
  await press('Save as example');
  expect(await textOf('#status')).toMatch(/502 Bad Gateway.*Check the proxy/);
  await press('Save as example');
  expect(await textOf('#status')).toContain('Saved.');
});

it("can be used at a phone's width, where the page never scrolls sideways", async () => {
  await open(server.url, { width: 360, height: 640 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await translate('I close the book.');
  await press('Correct');
  await control('target').fill('本を閉じる。');
  const overflows = [await overflow()];
  await press('Save as example');
  expect(await textOf('#report .translation')).toBe('本を閉じる。');
  await search('text', '閉じる');
  overflows.push(await overflow());
  await press('Remove: I close the book.');
  await press('Undo', '#status');
  expect(await textOf('#results')).toContain('本を閉じる。');
  await go('Query');
  await press('Run');
  overflows.push(await overflow());
  await press('Divergences');
  expect([...overflows, await overflow()]).toEqual([0, 0, 0, 0]);
});
