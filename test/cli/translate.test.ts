import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratch, startTreebank, treebank } from '../treebank.js';
import { PAIRS, tsv } from './samples.js';

const file = scratch();
const bank = ['--bank', file('my.bank')];
const translate = ['translate', ...bank, '--from', 'en', '--to', 'ja'];
const request = (text: unknown, id?: number) => ({ id, from: 'en', to: 'ja', text });

beforeAll(() => {
  const pair = (text: string, translation: string, context?: string) =>
    JSON.stringify({ source: { lang: 'en', text }, target: { lang: 'ja', text: translation }, context });
  const extra = [pair('Two lines', '一行\n二行'), pair('Open', '営業中', 'shop'), pair('Open', '開く')].join('\n');
  const files = [file('pairs.tsv', tsv(PAIRS)), file('extra.jsonl', extra)];
  expect(treebank(['import', ...files, ...bank, '--langs', 'en,ja']).status).toBe(0);
});

describe('translate', () => {
  it('takes arguments, a context, and one language for both', () => {
    expect(treebank([...translate, 'Open', PAIRS[0][0]]).lines).toEqual(['開く', PAIRS[0][1]]);
    expect(treebank(['translate', ...bank, '--to', 'ja', '--context', 'shop', 'Open']).stdout).toBe('営業中\n');
  });

  it('says which translations break the termbase, in text and in a file', () => {
    const own = ['--bank', file('terms.bank')];
    treebank(['import', file('terms.tsv', 'en\tja\nlid\tカバー\n'), '--as', 'glossary', ...own]);
    treebank(['import', file('mine.tsv', 'en\tja\nOpen the lid.\tふたを開ける。\n'), '--as', 'corrections', ...own]);
    const fault = '"lid" must be translated as "カバー"';
    expect(treebank(['translate', ...own, '--to', 'ja'], 'lid\n\nOpen the lid.\n')).toMatchObject({
      status: 0,
      stdout: 'カバー\n\nふたを開ける。\n',
      stderr: `line 3: term: ${fault}\n`,
    });
    const catalogue = file('lid.po', 'msgid ""\nmsgstr "Language: ja\\n"\n\nmsgid "Open the lid."\nmsgstr ""\n');
    const { stdout, stderr } = treebank(['translate', ...own, '--file', catalogue]);
    expect(stdout).toContain(`confidence 0.60; ${fault}`);
    expect(stderr).toContain(`lid.po:4: term: ${fault}`);
  });

  it('gives one line for each line', () => {
    const { lines } = treebank(translate, '\uFEFFI drink tea.\r\n\r\nTwo lines\na\u2028b\nOpen');
    expect(lines).toEqual([PAIRS[1][1], '', '一行 二行', expect.any(String), '開く']);
  });

  it('stops at a line that is not UTF-8, after those before it', () => {
    expect(treebank(translate, Buffer.from('Open\ncaf\xe9\nOpen\n', 'latin1'))).toMatchObject({
      status: 1,
      stdout: '開く\n',
      stderr: 'treebank: standard input, line 2: the text is not valid UTF-8\n',
    });
  });

  it('answers each line before the next comes, and ends quietly when its reader leaves', async () => {
    const child = startTreebank(translate);
    const errors = child.stderr.toArray();
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const [source, target] of PAIRS.slice(0, 2)) {
      child.stdin.write(`${source}\n`);
      expect((await replies.next()).value).toBe(target);
    }
    child.stdout.destroy();
    child.stdin.write('Open\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });

  it('names a bad file of settings', () => {
    const { status, stderr } = treebank([...translate, 'Open', '--settings', file('bad.json', '{"neighbours": 0}')]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^treebank: .*bad\.json: .*neighbours.*\n$/);
  });
});

describe('transfer', () => {
  it('answers bad requests in their places, and goes on', () => {
    const requests = [request(5, 1), request('a '.repeat(600_000)), request('Open', 2)];
    const { status, lines } = treebank(
      ['transfer', ...bank],
      ['{"text": ', ...requests.map((it) => JSON.stringify(it))].join('\n'),
    );
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { error: { code: 'bad_json' } },
      { id: 1, error: { code: 'bad_request' } },
      { error: { code: 'too_large' } },
      { id: 2, translation: '開く' },
    ]);
    expect(status).toBe(1);
  });

  it('answers a pretty-printed array with an array, using the languages of its options', () => {
    const input = JSON.stringify([{ text: '開く' }, request('Open')], null, 2);
    const { status, lines } = treebank(['transfer', ...bank, '--from', 'ja', '--to', 'en'], input);
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([[{ translation: 'Open' }, { translation: '開く' }]]);
    expect(status).toBe(0);
  });
});

describe('translate --file', () => {
  const header = 'msgid ""\nmsgstr "Language: ja\\nContent-Type: text/plain; charset=UTF-8\\n"\n';
  const entries = [
    'msgctxt "shop"\nmsgid "Open"',
    'msgid "I drink zorblatt."',
    'msgctxt "again"\nmsgid "I drink zorblatt."',
    'msgid "{0,choice,1#a cat|1<cats}"',
  ];
  const catalogue = header + entries.map((entry) => `\n${entry}\nmsgstr ""\n`).join('');
  const job = (name: string) => ['translate', ...bank, '--file', file(name, catalogue)];

  it('fills a catalogue in place, with a note of the nearest pair', () => {
    const { stderr } = treebank([...job('all.po'), '-o', file('all.po')]);
    expect(stderr).toBe('Filled 3 for review; 1 left empty.\n  plurals in a syntax other than ICU: 1\n');
    const filled = readFileSync(file('all.po'), 'utf8');
    expect(filled).toContain('nearest (100%): Open => 営業中\n#, fuzzy\nmsgctxt "shop"\nmsgid "Open"\nmsgstr "営業中"');
    expect(filled).toMatch(/confidence 0\.\d\d; nearest \(75%\): I drink/);
  });

  it('leaves unsure entries empty, and counts them', () => {
    const { stdout, stderr } = treebank([...job('sure.po'), '--min-confidence', '0.999']);
    expect(stdout.match(/fuzzy/g)).toHaveLength(1);
    expect(stderr).toContain('confidence under 0.999: 2');
  });

  it('quotes by band, and writes nothing', () => {
    const { stdout } = treebank([...job('quote.po'), '-o', file('quote.po'), '--dry-run', '--json']);
    expect(JSON.parse(stdout).bands.filter(({ entries }) => entries)).toEqual([
      { band: '100%', entries: 1, words: 1, characters: 4 },
      { band: 'repetitions', entries: 1, words: 3, characters: 15 },
      { band: '75-84%', entries: 1, words: 3, characters: 15 },
    ]);
    expect(readFileSync(file('quote.po'), 'utf8')).toBe(catalogue);
  });

  it('quotes several files together, with fuzzy entries and the sentences of a page', () => {
    const fuzzy = file('fuzzy.po', `${header}\n#, fuzzy\nmsgid "I drink zorblatt."\nmsgstr "古い"\n`);
    const page = file('quote.md', 'I drink **zorblatt**. Blorp.');
    const quote = JSON.parse(
      treebank(['translate', ...bank, '--to', 'ja', '--dry-run', '--json', '--file', fuzzy, page]).stdout,
    );
    expect(quote.files).toEqual([
      { file: fuzzy, entries: 1, words: 3, characters: 15 },
      { file: page, entries: 2, words: 4, characters: 21 },
    ]);
    expect(quote.bands[1]).toEqual({ band: 'repetitions', entries: 1, words: 3, characters: 15 });
  });

  it('translates a document, but not over itself', () => {
    const page = ['translate', ...bank, '--file', file('page.html', '<html lang="en"><p>I drink zorblatt.</p>')];
    expect(treebank(page).stdout).toMatch(/^<html lang="ja"><p>.*zorblatt.*飲.*<\/p>$/);
    expect(treebank([...page, '-o', file('page.html')]).stderr).toContain('will not write over it');
  });

  it('refuses to fill a Japanese catalogue with English', () => {
    const { status, stderr } = treebank([...job('wrong.po'), '--to', 'en']);
    expect(status).toBe(1);
    expect(stderr).toContain('wrong.po: the file is to be translated to ja, not en');
  });
});
