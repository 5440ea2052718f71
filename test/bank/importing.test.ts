import { existsSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { unitsFault } from '../../src/tree/check.js';
import type { Example } from '../../src/tree/example.js';
import { treebank } from '../treebank.js';
import { bankOf, EN_JA, exported, JA_EN, open, pair, path, phrases, soundReply } from './banks.js';

/** CoNLL-U from words such as `cats/NOUN/2/nsubj`. */
function conllu(text: string, words: string) {
  const rows = words.split(' ').map((word, index) => {
    const [form, upos, head, deprel] = word.split('/');
    return [index + 1, form, form.toLowerCase(), upos, 'XP', 'A=B', head, deprel, '_', 'Note=x'].join('\t');
  });
  return `# sent_id = 1\n# text = ${text}\n${rows.join('\n')}\n\n`;
}
const CATS = pair('Cats eat fish', '猫 魚 食べる');
const treebanks = (english = 'Cats/NOUN/2/nsubj eat/VERB/0/root fish/NOUN/2/obj') => [
  path('t.en.conllu', conllu('Cats eat fish', english)),
  path('t.ja.conllu', conllu('猫 魚 食べる', '猫/NOUN/3/nsubj 魚/NOUN/3/obj 食べる/VERB/0/root')),
];
const links = (text = '0-0 1-2 2-1') => ({ alignments: path('t.align', `${text}\n`) });
const last = (bank: Bank) => [...bank.examples()].at(-1) as Example;

describe('an import', () => {
  it('changes nothing if any of it is bad', async () => {
    const bank = await bankOf(phrases(5));
    const before = exported(bank);
    await expect(bank.importDrafts([pair('Hi.', 'やあ。'), pair(' ', '空')])).rejects.toThrow('source is empty');
    await expect(bank.importDrafts([pair('Hi.', 'やあ。'), pair('No.', 'いや。', { date: 'today' })])).rejects.toThrow(
      'date',
    );
    await expect(bank.importDrafts([pair('Hi.', 'やあ。')], { langs: ['en', 'de'] })).rejects.toThrow(
      'the bank is for en,ja',
    );
    expect(exported(bank)).toBe(before);
  });

  it('leaves no bank if the first fails, before or while writing', async () => {
    for (const bad of [pair('', '空'), pair('No.', 'いや。', { date: 'today' })]) {
      const bank = open();
      await expect(bank.importDrafts([...phrases(3), bad])).rejects.toThrow();
      expect(existsSync(bank.file)).toBe(false);
      await bank.importDrafts(phrases(3));
      expect(bank.info().counts.example).toBe(3);
    }
  });

  it('takes either order of the languages, and any of their codes', async () => {
    const bank = open();
    await bank.import([path('a.tsv', 'Hello.\tこんにちは。\n')], { langs: ['eng', 'ja-JP'] });
    await bank.import([path('b.tsv', 'さようなら。\tGoodbye.\n')], { langs: ['jpn', 'EN'] });
    expect(bank.langs).toEqual(['en', 'ja']);
    expect(bank.translate('Goodbye.', { from: 'en-GB', to: 'jpn' })).toBe('さようなら。');
  });

  it('learns a word from one more pair, without packing', async () => {
    const bank = await bankOf(phrases(60));
    await bank.add(pair('I lost my zorblatt.', '私はゾルブラットをなくしました。'));
    expect(bank.info().pending).toBe(1);
    expect(soundReply(bank, { ...EN_JA, text: 'Where is the zorblatt?' }).translation).toContain('ゾルブラット');
  });

  it('takes dictionaries, glossaries and thesauri', async () => {
    const bank = await bankOf([
      pair('I like tea.', '私はお茶が好きです。'),
      pair('I like dogs.', '私は犬が好きです。'),
    ]);
    await bank.import([path('d.tsv', 'milk\t牛乳\n')], { as: 'dictionary' });
    await bank.import([path('g.tsv', 'tea\t紅茶\n')], { as: 'glossary' });
    await bank.add(pair('tea', 'お茶'));
    const origins = (text: string) =>
      soundReply(bank, { ...EN_JA, text }).target.nodes.map(({ form, origin }) => `${form} ${origin.kind}`);
    expect(origins('I like milk.')).toContain('牛乳 dictionary');
    expect(origins('They like tea.')).toContain('紅茶 glossary');
    expect(origins('tea')).toEqual(['紅茶 glossary']);
    for (const [kin, text] of [
      ['dog', 'I like dogs.'],
      ['tea', 'I like tea.'],
    ]) {
      const file = path('th.tsv', `en\tdog\tx/y\nen\ttea\tx/y\nen\t${kin}\ta/b\nen\tzorb\ta/b\nde\tHund\ta/b\n`);
      expect((await bank.import([file], { as: 'thesaurus' })).skipped).toEqual({ 'in another language': 1 });
      expect(bank.get(bank.match('I like zorb.', EN_JA).matches[0].example)?.source.text).toBe(text);
    }
  });
});

describe.each([
  ['with a packing', 2],
  ['in the overlay', 100],
])('importing again, %s', (_, size) => {
  it('adds nothing, keeps the id and makes the pair the newest', async () => {
    const bank = await bankOf(phrases(size));
    const [first, second] = [pair('Open', '開く'), pair('Open', '開ける')];
    const { id } = await bank.add(first);
    expect(await bank.importDrafts([second, second])).toEqual({ added: 1, repeated: 1 });
    expect(bank.translate('Open', EN_JA)).toBe('開ける');
    expect(await bank.importDrafts([first])).toEqual({ added: 0, repeated: 1 });
    expect([bank.translate('Open', EN_JA), last(bank).id]).toEqual(['開く', id]);
  });

  it('replaces what is supplied, and keeps what is not supplied again', async () => {
    const bank = await bankOf([...phrases(size), CATS]);
    await bank.import(treebanks(), links());
    const supplied = last(bank);
    expect(supplied.supplied).toEqual(['source', 'target', 'units']);
    expect(supplied.source.nodes[0]).toMatchObject({ xpos: 'XP', feats: 'A=B', misc: 'Note=x' });
    await bank.importDrafts([CATS, CATS]);
    expect(last(bank)).toEqual({ ...supplied, origins: supplied.origins.toReversed() });
    await bank.import(treebanks('Cats/NOUN/2/nsubj eat/VERB/0/root fish/NOUN/1/nmod'));
    const corrected = last(bank);
    expect([corrected.source.nodes[2].head, corrected.units.snode]).toEqual([1, supplied.units.snode]);
    expect(corrected.units.stree).not.toContainEqual(['0-1', '0-1']);
    await bank.import(treebanks(), links('0-1 2-0'));
    await bank.remove([], { repack: true });
    expect(last(bank).units.snode).toEqual([
      ['0-1', '1-2'],
      ['2-3', '0-1'],
    ]);
    expect(bank.info().counts.example).toBe(size + 1);
  });

  it('keeps the words and links of paired text', async () => {
    const bank = await bankOf(phrases(size));
    await bank.import([path('p.en', "We don't fish\n"), path('p.ja', '私達 釣らない\n')], links('0-0 1-1 2-1'));
    await bank.importDrafts([pair("We don't fish", '私達 釣らない')], { repack: true });
    const { source, units, supplied } = last(bank);
    expect(source.nodes.map(({ form }) => form)).toEqual(['We', "don't", 'fish']);
    expect([supplied, units.snode]).toEqual([
      ['units'],
      [
        ['0-1', '0-1'],
        ['1-3', '1-2'],
      ],
    ]);
  });
});

it('exports the same bytes after an import of its export', async () => {
  const bank = await bankOf(phrases(100));
  await bank.import(treebanks());
  await bank.import([path('p.en', 'We fish\n'), path('p.ja', '私達 釣る\n')], links('0-0 1-1'));
  await bank.importDrafts([
    pair('milk', '牛乳', { kind: 'dictionary' }),
    pair('Open', '開く', { context: 'menu', date: '2020-01-02T03:04:05Z', file: 'a.po', line: 3 }),
    pair('A\u0085b\u2028%s\n😀 \ud800\0', '一\t二\u200b\ufeff三'),
  ]);
  expect(bank.info().pending).toBe(5);
  const text = exported(bank);
  for (const example of bank.examples()) expect(unitsFault(example)).toBeUndefined();
  for (const copy of [open(), await bankOf(phrases(30)), bank]) {
    await copy.import([path('all.jsonl', text)]);
    expect(exported(copy)).toBe(text);
  }
});

describe('corrections', () => {
  it('go by context, then by date, then by the order of import', async () => {
    const bank = await bankOf([
      pair('Open', '開く', { date: '2021-01-01T00:00:00Z' }),
      pair('Open', '開け', { date: '2019-01-01T00:00:00Z' }),
      pair('Open', '営業中', { context: 'sign' }),
    ]);
    const open = (context?: string) => bank.translate('Open', { ...EN_JA, context });
    expect([open(), open('sign'), open('other')]).toEqual(['開く', '営業中', '営業中']);
    const { id } = await bank.add(pair('Open', 'オープン'));
    expect([open(), open('sign')]).toEqual(['オープン', '営業中']);
    const reply = soundReply(bank, { ...EN_JA, text: 'Open', exclude: [id], alternatives: 2 });
    expect([reply, ...(reply.alternatives ?? [])].map(({ translation }) => translation)).toEqual([
      '開く',
      '開け',
      '営業中',
    ]);
    expect(JSON.stringify(reply)).not.toContain(id);
  });

  it('can be made in a reply: in its translation, its target or its tree', async () => {
    const bank = await bankOf(phrases(40));
    const reply = bank.transfer({ ...JA_EN, id: 7, text: '大きい猫はどこですか。', explain: true });
    await bank.add({ ...reply, translation: 'Where is the big cat?' });
    expect(bank.translate(reply.source.text, JA_EN)).toBe('Where is the big cat?');
    await bank.add({ ...reply, target: { ...reply.target, text: 'Where is the large cat?' } });
    expect(bank.translate(reply.source.text, JA_EN)).toBe('Where is the large cat?');
    Object.assign(reply.target.nodes[0], { deprel: 'mended', colour: 'red' });
    expect((await bank.add(reply)).source.nodes[0].deprel).toBe('mended');
  });
});

describe('removing', () => {
  const SECRET = pair('My password is xyzzyplugh.', '合言葉はホゲフガです。', { file: 'secret.tsv' });

  it.each([
    ['packed', 0],
    ['overlay', 1],
  ])('makes every open bank forget an example: %s', async (_, pending) => {
    const bank = await bankOf([...phrases(60), ...(pending ? [] : [SECRET])]);
    if (pending) await bank.add(SECRET);
    const other = open(bank.file);
    expect(other.translate('合言葉はホゲフガです。', JA_EN)).toContain('xyzzyplugh');
    expect(await bank.remove([], { files: ['./secret.tsv'] })).toBe(1);
    for (const reader of [bank, other, open(bank.file)]) {
      for (const text of ['合言葉はホゲフガです。', 'ホゲフガ'])
        expect(JSON.stringify(soundReply(reader, { ...JA_EN, text }))).not.toContain('xyzzy');
    }
    for (const file of [bank.file, `${bank.file}-wal`].filter(existsSync))
      expect(readFileSync(file).includes(SECRET.source.text)).toBe(false);
    await bank.remove([], { repack: true });
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect(readFileSync(bank.file).includes('xyzzyplugh', 0, encoding)).toBe(false);
  });

  it('removes nothing if an id or a file is unknown', async () => {
    const bank = await bankOf(phrases(3));
    await expect(bank.remove([last(bank).id, 'nobody'])).rejects.toThrow('there is no example nobody');
    await expect(bank.remove([last(bank).id], { files: ['none.tsv'] })).rejects.toThrow('none.tsv');
    expect(bank.info().counts.example).toBe(3);
  });

  it('can empty a bank from within a loop over it, which gives its space back', async () => {
    const bank = await bankOf(phrases(200));
    const full = statSync(bank.file).size;
    await bank.remove([...bank.examples()].slice(3).map(({ id }) => id));
    for (const { id } of bank.examples()) await bank.remove([id]);
    expect(statSync(bank.file).size).toBeLessThan(full);
    expect(soundReply(bank, { ...EN_JA, text: 'Big cats.' }).untranslated).toEqual(['Big', 'cats']);
    await bank.add(CATS);
    expect(bank.translate('Cats eat fish', EN_JA)).toBe(CATS.target.text);
  });
});

describe('a language without a parser', () => {
  const malay = (en: string, ms: string) => ({ source: { lang: 'en', text: en }, target: { lang: 'ms', text: ms } });
  const PAIRS = Object.entries({ cat: 'kucing', dog: 'anjing', ball: 'bola', book: 'buku', car: 'kereta' }).flatMap(
    ([en, ms]) => [
      malay(`I see the ${en}`, `Saya nampak ${ms} itu`),
      malay(`He likes the ${en}`, `Dia suka ${ms} itu`),
    ],
  );

  it('learns markers, until the user gives some and all is parsed again', async () => {
    const bank = await bankOf(PAIRS.slice(1));
    expect(bank.info().parsers).toEqual({ en: 'built-in parser', ms: 'learnt markers' });
    expect(soundReply(bank, { from: 'en', to: 'ms', text: 'I see the cat' }).translation).toBe(
      'Saya nampak kucing itu',
    );
    await bank.importDrafts([], { analyses: { ms: { markers: { itu: 'INTJ' } } } });
    await bank.add(PAIRS[0]);
    expect(bank.info().parsers.ms).toBe('your markers');
    expect(Array.from(bank.examples(), ({ target }) => target.nodes[3].upos)).toEqual(PAIRS.map(() => 'INTJ'));
    await expect(bank.importDrafts([], { analyses: { en: { markers: {} } } })).rejects.toThrow('no use for markers');
  });

  it('keeps a model, and refuses a file that is none', async () => {
    const bank = await bankOf(PAIRS);
    await expect(bank.importDrafts([], { analyses: { ms: { model: Buffer.from('no model') } } })).rejects.toThrow(
      'model',
    );
    expect(bank.info().parsers.ms).toBe('learnt markers');
    const file = path('ms.model');
    const trees = path(
      'ms.conllu',
      conllu('Dia suka bola itu', 'Dia/PRON/2/nsubj suka/VERB/0/root bola/NOUN/2/obj itu/DET/3/det').repeat(20),
    );
    expect(treebank(['train', trees, '--lang', 'ms', '-o', file]).status).toBe(0);
    await bank.importDrafts([], { analyses: { ms: { model: readFileSync(file) } } });
    expect(bank.info().parsers.ms).toBe('your model');
    expect(last(bank).target.nodes[1].upos).toBe('VERB');
    expect(open(bank.file).parse('Dia suka buku itu', 'ms').nodes[1].upos).toBe('VERB');
  });
});
