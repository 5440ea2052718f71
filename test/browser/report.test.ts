import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { openBank } from '../../src/index.js';
import { diffPage, learningCurvePage, reportPage } from '../../src/report/index.js';
import { EXPLANATIONS } from '../../src/transfer/scoring/explanations.js';
import { compareTreebanks } from '../../src/tree/compare.js';
import { anyTree, MARKUP, reply, sentence } from '../report/samples.js';
import { scratch } from '../treebank.js';
import { faults, newPage, page } from './browser.js';

const LONG_SENTENCE =
  `When my sister and I arrived at the small hotel near the station late last night, the manager told us
that our room was not ready, so we left our heavy bags at the front desk, walked to a restaurant by the river, ordered two
bowls of noodles and waited there until Zorblax finally called us at eleven.`.replaceAll('\n', ' ');

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 700 };

const starter = openBank();
const explained = (text: string, from = 'en', to = 'ja') => ({
  reply: starter.transfer({ from, to, text, explain: true, alternatives: 3 }),
});

afterAll(() => starter.close());

const path = scratch();

async function open(html: string, viewport = DESKTOP): Promise<void> {
  await newPage(viewport);
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(path('page.html', html)).href);
}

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

describe('a report tells', () => {
  it("the weight of an insertion, on the input's word", async () => {
    const edits = reply.matches[0].edits.map((edit) => (edit.op === 'insert' ? { ...edit, weight: 0.8 } : edit));
    await open(reportPage([{ reply: { ...reply, matches: [{ ...reply.matches[0], edits }] } }]));
    expect(await page.textContent('.match tr:has-text("insert")')).toContain('×0.80');
    expect(await page.textContent('.match [data-tree=input] [data-position="2"]')).toContain('×0.80');
  });

  it('which forms are not those of their examples, and which words no example gave', async () => {
    const altered = structuredClone(reply);
    const { nodes } = altered.target;
    // The example has 赤い and 拾う. The first is inflected as it is grafted, and the second repaired afterwards.
    nodes[2].form = '赤く';
    nodes[1].origin = { kind: 'generated' };
    altered.grafts[0].output = '0-1+4-6';
    const placing = (...at: number[]) =>
      at.map((at) => ({ op: 'replace' as const, path: ['nodes', at], value: { ...nodes[at] } }));
    altered.steps = [
      { graft: 0, action: 'graft', patches: placing(0, 4, 5) },
      { graft: 1, action: 'graft', patches: placing(2, 3) },
      { graft: null, action: 'copy', patches: placing(1) },
      { graft: null, action: 'repair', patches: [{ op: 'replace', path: ['nodes', 5, 'form'], value: '拾った' }] },
    ];
    nodes[5].form = '拾った';
    altered.target.text = nodes.map(({ form }) => form).join('');
    await open(reportPage([{ reply: altered }]));
    const captions = [];
    for (const step of '1234') {
      await page.fill('.replay input', step);
      captions.push(await page.textContent('.replay output'));
    }
    expect(captions).toEqual([
      '1 of 4: graft He picks … up → 彼 … を拾う from A',
      '2 of 4: graft red umbrella → 赤い傘 from B, changed to 赤く傘',
      '3 of 4: generate は by rule',
      '4 of 4: repair 拾う → 拾った',
    ]);
    expect(await page.locator('[data-tree=output] .note').allTextContents()).toEqual([
      'A',
      'generated',
      'B*',
      'B',
      'A',
      'A*',
    ]);
    expect(await page.textContent('[data-graft="1"]')).toContain('赤く傘 * was 赤い傘');
  });

  it('what each model measures', async () => {
    await open(reportPage([explained('My dog swam in the river.')]));
    const explanations = await page.locator('.model small').allTextContents();
    expect(explanations).toContain(EXPLANATIONS.languageModel);
    // All rows but two sums.
    expect(explanations).toHaveLength((await page.locator('.model').count()) - 2);
  });

  it('how a counter is read', async () => {
    await open(reportPage([explained('一人で三本買った。', 'ja', 'en')]));
    await page.check('[name=readings]');
    const readings = await page.locator('[data-tree=input]').first().locator('.reading').allTextContents();
    expect(readings.join('')).toBe('ひとりさんぼんかっ');
  });

  it('which translations break the termbase', async () => {
    const termFaults = [{ kind: 'missing' as const, term: 'umbrella', message: MARKUP }];
    await open(
      reportPage([
        { reply: { ...reply, termFaults: [{ ...termFaults[0], mended: true }] } },
        { reply: { ...reply, termFaults } },
      ]),
    );
    await page.dblclick('th:has-text("Term faults")');
    expect(await page.textContent('article:first-child .fault')).toBe(`Breaks the termbase: ${MARKUP}`);
    expect(await page.textContent('#s1 .fault')).toMatch(/^Mended/);
  });

  it("an example's kind and bank", async () => {
    const examples = reply.examples.map((example) => ({ ...example, kind: 'pattern' as const }));
    const grafts = reply.grafts.map((graft) => ({ ...graft, bank: `${graft.example}.bank` }));
    await open(reportPage([{ reply: { ...reply, grafts, examples, matches: [] } }]));
    expect(await page.textContent('[data-graft="1"]')).toContain('pattern, umbrella.bank');
    expect(await page.textContent('[data-example=ball] h4')).toContain('ball.bank');
  });
});

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s', (_, viewport) => {
  it('the replay moves no word and no button, and follows its step', async () => {
    await open(
      reportPage([
        explained(`${'私の弟は毎朝古い駅で新聞を読みますが、'.repeat(3)}彼女はりんごを食べます。`, 'ja', 'en'),
      ]),
      viewport,
    );
    await page.click('[data-step="1"]');
    const stages = await page
      .locator('figure')
      .first()
      .evaluate((frame) => {
        const box = (selector: string) => frame.querySelector(selector).getBoundingClientRect();
        return Array.from({ length: Number(frame.querySelector('input').max) }, () => {
          frame.querySelector<HTMLElement>('[data-step="1"]').click();
          const places = [...frame.querySelectorAll('.word .box')].map((it) =>
            ['x', 'y'].map((name) => it.getAttribute(name)),
          );
          const [word, view] = [box('[data-tree=output] .fresh'), box('.canvas')];
          return {
            layout: JSON.stringify([places, box('[data-step="1"]'), box('.exports')]),
            isInView: word.left >= view.left && word.right <= view.right,
            scroll: frame.querySelector('.canvas').scrollLeft,
          };
        });
      });
    expect(new Set(stages.map(({ layout }) => layout)).size).toBe(1);
    expect(stages.filter(({ isInView }) => !isInView)).toEqual([]);
    expect(new Set(stages.map(({ scroll }) => scroll)).size).toBeGreaterThan(1);
  });

  it("another view keeps the reader's place", async () => {
    await open(reportPage([explained('I lost my camera.'), explained(LONG_SENTENCE)]), viewport);
    await page.click('[href="#s2"]');
    const word = page.locator('#s2 .match [data-tree=input] .word[data-position="30"] .box').first();
    await word.evaluate((box) => {
      box.scrollIntoView({ block: 'start', inline: 'start' });
      scrollBy(0, -20);
    });
    const before = await word.boundingBox();
    expect((await page.locator('[name=view]').boundingBox()).y).toBeGreaterThan(0);
    // Playwright's own selecting may scroll.
    await page.locator('[name=view]').evaluate((select: HTMLSelectElement) => {
      select.value = 'hierarchy';
      select.dispatchEvent(new Event('change', { bubbles: true }));
    });
    const after = await word.boundingBox();
    expect(await page.locator('#s2 .node').count()).toBeGreaterThan(0);
    expect(Math.abs(after.y - before.y)).toBeLessThan(2);
    expect(Math.abs(after.x - before.x)).toBeLessThan(30);
  });

  it('no sentence is crushed, and the page does not scroll sideways', async () => {
    await open(reportPage([explained('My sister bought a red bicycle.')]), viewport);
    const widths = await page
      .locator('.texts:visible, td.sentence')
      .evaluateAll((all) => all.map((it) => it.clientWidth));
    expect(Math.min(...widths)).toBeGreaterThan(180);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });
});

describe('a diff', () => {
  const treebank = (...trees: string[]) =>
    trees.map((words, at) => ({ ...sentence(words), comments: [`sent_id = news-${at + 41}`] }));
  const comparison = compareTreebanks(
    treebank(
      'Dogs/NOUN/2/nsubj bark/VERB/0/root',
      'The/DET/2/det end/NOUN/0/root',
      'Details/NOUN/2/nsubj:pass given/VERB/0/root',
    ),
    treebank(
      'Dogs/NOUN/2/obj bark/VERB/0/root',
      'The/DET/2/amod end/NOUN/0/root',
      'Details/PROPN/2/obj given/VERB/0/root',
    ),
  );
  const listed = () => page.locator('#summary tbody tr:visible a').allTextContents();

  it('opens the sentences of a confusion, and frames its words', async () => {
    await open(diffPage(comparison));
    await page.click('.confusions tr:has-text("PROPN")');
    expect(await listed()).toEqual(['3']);
    await page.waitForSelector('article:visible svg');
    const framed = await page
      .locator('article:visible .word .box')
      .evaluateAll((boxes) => boxes.map((box) => Number.parseFloat(getComputedStyle(box).strokeWidth) > 3));
    expect(framed).toEqual([true, false, true, false]);
    await page.click('.filters [data-group]');
    expect(await listed()).toHaveLength(3);
  });

  it('finds sentences by relation, class, id and text', async () => {
    await open(diffPage(comparison));
    const found = {};
    for (const sought of ['nsubj', 'nsubj:pass', 'det', 'propn', 'news-42', ' DETAIL']) {
      await page.fill('[name=find]', sought);
      found[sought] = (await listed()).sort().join();
    }
    expect(found).toEqual({ nsubj: '1,3', 'nsubj:pass': '3', det: '2', propn: '3', 'news-42': '2', ' DETAIL': '3' });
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
    const translated = explained(text, from, to).reply;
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
    await open(learningCurvePage([{ name: MARKUP, points }], 'Growth', ['Tested on dev.tsv.']));
    expect(await page.textContent('h1 + p')).toBe('Tested on dev.tsv.');
    expect(await page.locator('.chart').first().locator('text').allTextContents()).toEqual(
      expect.arrayContaining(['100', '70,000']),
    );
    expect(await misplacedLabels()).toEqual([]);
    expect(await page.textContent('.legend')).toBe(MARKUP);
  });
});
