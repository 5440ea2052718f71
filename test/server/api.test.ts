import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { pair } from '../bank/banks.js';
import { scratch, treebank } from '../treebank.js';
import { enJa, FORM, makeBank, PAIRS, type Served, servers } from './serving.js';

const path = scratch();
const start = servers();
const bank = path('bank');
let url: string;
let call: Served['call'];

beforeAll(async () => {
  ({ url, call } = await start({ bank: await makeBank(bank) }));
});

const translate = async (text: string) => (await call('POST /transfer', enJa(text))).body.translation;

describe('/transfer', () => {
  it('answers as the library does', async () => {
    const request = { from: 'en', to: 'ja', text: 'I open the red door.', id: 7, explain: true, alternatives: 2 };
    const library = openBank(bank);
    expect((await call('POST /transfer', request)).body).toEqual(library.transfer(request));
    library.close();
  });

  it('answers an array in order, with a failure in the place of each bad request', async () => {
    const requests = [...PAIRS, ...PAIRS].map(({ source }, id) => enJa(source.text, { id }));
    const { status, body } = await call('POST /transfer', [enJa(5, { id: 'bad' }), [], null, ...requests]);
    expect(status).toBe(200);
    expect(body.slice(0, 3)).toMatchObject([{ id: 'bad', error: {} }, { error: {} }, { error: {} }]);
    expect(body.slice(3)).toMatchObject(
      [...PAIRS, ...PAIRS].map(({ target }, id) => ({ id, translation: target.text })),
    );
    expect((await call('POST /transfer', [])).body).toEqual([]);
  });

  it.each([
    ['a wrong type', enJa(5), 400, 'text must be string'],
    ['a foreign language', enJa('Hi', { to: 'de' }), 400, 'has no "de"'],
    ['broken JSON', '{"from":', 400, 'not valid JSON'],
    ['no body', undefined, 400, 'must be object'],
    ['deep nesting', '['.repeat(1e5) + ']'.repeat(1e5), 400, 'nested'],
    ['a text over 1 MB', enJa('a'.repeat(2 ** 20 + 1)), 413, '1 MB'],
  ])('refuses %s', async (_, body, status, cause) => {
    const error = { message: expect.stringContaining(cause) };
    expect(await call('POST /transfer', body)).toMatchObject({ status, body: { error } });
  });

  it('refuses a body over the limit without reading it, and one that is not JSON', async () => {
    const large = { 'content-length': String(5 * 2 ** 20) };
    expect(await call('POST /transfer', '', large)).toMatchObject({
      status: 413,
      body: { error: { code: 'too_large' } },
    });
    expect((await call('POST /transfer', 'text=Hi', FORM)).status).toBe(415);
  });
});

describe('/examples', () => {
  it('stores, uses, gets and removes an example', async () => {
    const { body: stored } = await call('POST /examples', pair('I open the quindle.', '私はクインドルを開けます。'));
    expect(stored.units.snode.length).toBeGreaterThan(0);
    expect(await translate('I close the quindle.')).toContain('クインドル');
    expect((await call(`GET /examples/${stored.id}`)).body).toEqual(stored);
    const removal = await call(`DELETE /examples/${stored.id}`, undefined, { 'content-type': 'application/json' });
    expect(removal.body).toEqual({ removed: 1 });
    expect(await translate('I close the quindle.')).not.toContain('クインドル');
    for (const method of ['GET', 'DELETE']) expect((await call(`${method} /examples/${stored.id}`)).status).toBe(404);
  });

  it('stores a correction, unless told otherwise or given a term', async () => {
    const flagOf = async (draft: object) => (await call('POST /examples', draft)).body.correction;
    expect(await flagOf(pair('Stop.', '止まれ。'))).toBe(true);
    expect(await flagOf({ ...pair('Stop.', 'やめて。'), correction: false })).toBeUndefined();
    expect(await flagOf({ ...pair('stop', '停留所'), kind: 'dictionary' })).toBeUndefined();
    expect(await translate('Stop.')).toBe('止まれ。');
  });

  it('takes any string as an id', async () => {
    const id = `a/b?c #猫%${'x'.repeat(150)}`;
    await call('POST /examples', { ...pair('Good night.', 'おやすみ。'), id, kind: 'example' });
    expect((await call(`GET /examples/${encodeURIComponent(id)}`)).body.id).toBe(id);
  });

  it('refuses a bad example with its cause', async () => {
    expect(await call('POST /examples', pair('Hi', ' '))).toMatchObject({
      status: 400,
      body: { error: { message: 'target is empty' } },
    });
  });

  it.each([
    pair('駅はどこですか。', 'Where is the station?'),
    pair('Wi-Fiに接続', 'Connect to Wi-Fi', { correction: false }),
    pair('停留所', 'stop', { kind: 'glossary' }),
    { source: { lang: 'ja-JP', text: 'Come in.' }, target: { lang: 'en-US', text: 'どうぞ。' } },
  ])('refuses $source.text, whose sides are the wrong way round', async (draft) => {
    const { counts } = (await call('GET /info')).body;
    expect(await call('POST /examples', draft)).toMatchObject({
      status: 400,
      body: { error: { code: 'bad_language', message: expect.stringContaining('wrong way round') } },
    });
    expect((await call('GET /info')).body.counts).toEqual(counts);
  });

  it.each([
    pair('Bluetooth', 'Bluetooth'),
    pair('Okay', 'OK'),
    pair('日本語', '日本語'),
    pair('What does 猫 mean?', '猫とは何ですか。'),
    { source: { lang: 'ja', text: 'お大事に。' }, target: { lang: 'en', text: 'Get well.' } },
  ])('stores $source.text as $target.text', async (draft) => {
    expect((await call('POST /examples', draft)).status).toBe(200);
    const { source, target } = draft;
    const { body } = await call('POST /transfer', { from: source.lang, to: target.lang, text: source.text });
    expect(body.translation).toBe(target.text);
  });

  it('searches, a page at a time', async () => {
    const { body } = await call('GET /examples?lemma=curtain&deprel=obj&limit=3&offset=2');
    expect(body).toMatchObject({ lang: 'en', total: 4, results: { length: 2 } });
    for (const query of ['word=door', 'limit=many', 'limit=1001', 'upos=THING', 'text=a&text=b'])
      expect((await call(`GET /examples?${query}`)).status).toBe(400);
  });

  it('sees what the command line adds, also when that packs the bank anew', async () => {
    const rows = ['one', 'two', 'three', 'four', 'five'].map(
      (word, index) => `Gate ${word}.\t${index + 1}番ゲート。\n`,
    );
    expect(treebank(['import', path('gates.tsv', rows.join('')), '--bank', bank]).status).toBe(0);
    expect(await translate('Gate four.')).toBe('4番ゲート。');
    expect((await call('GET /examples?text=gate')).body.total).toBe(5);
  });
});

describe('/query', () => {
  it('counts and lists', async () => {
    const { body } = await call('POST /query', { request: 'X [form=curtain]', countBy: 'X.lang', limit: 1 });
    expect(body).toMatchObject({ total: 4, groups: { en: 4 }, results: [{ words: { X: { side: 'source' } } }] });
  });

  it.each([{ request: 'X [' }, { request: 'X []', limit: 1001 }, { request: 'X []', timeout: 9999 }, []])(
    'refuses %j',
    async (body) => {
      expect((await call('POST /query', body)).status).toBe(400);
    },
  );
});

describe("LibreTranslate's routes", () => {
  const [{ source, target }, second] = PAIRS;
  const fields = { q: source.text, source: 'en', target: 'ja', api_key: 'unneeded' };

  it('take JSON, both kinds of form and a query', async () => {
    const multipart = new FormData();
    for (const [name, value] of Object.entries(fields)) multipart.set(name, value);
    const replies = [
      (await call('POST /translate', fields)).body,
      (await call('POST /translate/', `${new URLSearchParams(fields)}`, FORM)).body,
      (await call(`GET /translate?${new URLSearchParams(fields)}`)).body,
      await (await fetch(`${url}/translate`, { method: 'POST', body: multipart })).json(),
    ];
    expect(replies).toEqual(replies.map(() => ({ translatedText: target.text })));
  });

  it('answer in the shape of q', async () => {
    const { body } = await call('POST /translate', {
      q: [target.text, '', second.target.text],
      source: 'auto',
      target: 'en-GB',
      alternatives: 2,
    });
    expect(body.translatedText).toEqual([source.text, '', second.source.text]);
    expect(body.detectedLanguage[0]).toEqual({ language: 'ja', confidence: 100 });
    expect(body.alternatives).toHaveLength(3);
    expect(body.alternatives[0]).not.toContain(source.text);
  });

  it('translate the text of HTML, and leave its markup', async () => {
    const page = (a: string, b: string) => `<ul class="a>b">\n <li>${a}</li><!-- ${source.text} --><li>${b} </li></ul>`;
    const { body } = await call('POST /translate', {
      ...fields,
      format: 'html',
      q: page(source.text, second.source.text),
    });
    expect(body.translatedText).toBe(page(target.text, second.target.text));
  });

  it.each([{ q: undefined }, { q: [1] }, { source: '' }, { target: 'de' }, { format: 'pdf' }, { alternatives: -1 }])(
    'refuse %o with a plain message',
    async (change) => {
      expect(await call('POST /translate', { ...fields, ...change })).toMatchObject({
        status: 400,
        body: { error: expect.any(String) },
      });
    },
  );

  it("answer the probe of Weblate's settings form, but nothing else in its languages", async () => {
    const probe = (q: unknown) => call('POST /translate', { q, source: 'en', target: 'de' });
    expect((await probe(['test'])).body).toEqual({ translatedText: ['test'] });
    expect((await probe('test')).body).toEqual({ translatedText: 'test' });
    expect((await probe('door')).status).toBe(400);
  });

  it('list the languages', async () => {
    expect((await call('GET /languages')).body).toEqual([
      { code: 'en', name: 'English', targets: ['ja'] },
      { code: 'ja', name: 'Japanese', targets: ['en'] },
    ]);
  });
});

it('answers as its OpenAPI document says', async () => {
  const ajv = new Ajv2020({ strict: false }).addSchema((await call('GET /openapi.json')).body, 'api');
  const calls: [string, object?][] = [
    ['POST /transfer', [enJa('I open the red door.', { explain: true }), {}]],
    ['POST /examples', PAIRS[0]],
    ['POST /translate', { q: 'I open the red door.', source: 'auto', target: 'ja', alternatives: 1 }],
    ['POST /query', { request: 'X -> Y', countBy: 'X.upos' }],
    ['GET /divergences'],
    ['GET /examples'],
    ['GET /languages'],
    ['GET /info'],
    ['GET /health'],
  ];
  for (const [route, body] of calls) {
    const operation = route.replace(/(\w+) \/(\w+)/, '~1$2/$1').toLowerCase();
    const validate = ajv.compile({ $ref: `api#/paths/${operation}/responses/200/content/application~1json/schema` });
    validate((await call(route, body)).body);
    expect(validate.errors, route).toBeNull();
    expect(validate(5), route).toBe(false);
  }
});
