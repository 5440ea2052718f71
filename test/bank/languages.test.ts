import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fullTag, likeness, namePair } from '../../src/base/language-tags.js';
import { treebank } from '../treebank.js';
import { exported, open, path, soundReply } from './banks.js';

const TEXT = 'Open the file';
const TRANSLATIONS = {
  zh_CN: '打开文件',
  zh_TW: '開啟檔案',
  sr: 'Отвори датотеку',
  'sr@latin': 'Otvori datoteku',
  he: 'פתח',
  iw: 'פתח',
};
const po = (lang: string, translation = TRANSLATIONS[lang]) =>
  path(
    `${lang}.po`,
    `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: ${lang}\\n"\n\nmsgid "${TEXT}"\nmsgstr "${translation}"\n`,
  );
const tmx = (...units: Record<string, string>[]) => {
  const variants = (unit) =>
    Object.entries(unit).map(([lang, text]) => `<tuv xml:lang="${lang}"><seg>${text}</seg></tuv>`);
  return path(
    'm.tmx',
    `<tmx version="1.4"><header/><body>${units.map((unit) => `<tu>${variants(unit).join('')}</tu>`).join('')}</body></tmx>`,
  );
};
const targets = (bank) => Array.from(bank.examples(), ({ target }) => target.text);
const fill = (bank, lang: string) => treebank(['translate', '--file', po(lang, ''), '--bank', bank.file]);

describe('tags', () => {
  it.each([
    ['EN_us', 'jpn', 'en ja'],
    ['zh_CN', 'zh-TW', 'zh zh-Hant'],
    ['sr_RS.UTF-8@latin', 'sr-Cyrl-RS', 'sr-Latn sr'],
    ['de-DE', 'de_ch', 'de-DE de-CH'],
    ['he', 'iw', 'he he'],
  ])('%s and %s are called %s', (a, b, names) => expect(namePair([a, b]).join(' ')).toBe(names));

  it('are compared alike both ways and in any spelling, whatever they hold', () => {
    const piece = fc.constantFrom('zh', 'sr', 'iw', 'und', 'Hant', 'TW', '419', '-', '-', '_', '@latin', '.', ' ', 'x');
    const tag = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
    const property = fc.property(tag, tag, (a, b) => {
      expect(likeness(a, b)).toBe(likeness(b, a));
      expect(likeness(a, a)).toBeGreaterThan(0);
      if (/^(zh|sr|iw)\b/.test(a) && !a.includes(' ')) expect(likeness(fullTag(a), b)).toBe(likeness(a, b));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe.each([
  ['zh_CN', 'zh_TW'],
  ['zh_TW', 'zh_CN'],
  ['sr', 'sr@latin'],
  ['sr@latin', 'sr'],
])('a bank in %s', (own, other) => {
  const code = own.slice(0, 2);

  it(`fills its own files, and neither fills nor takes those in ${other}`, async () => {
    const bank = open();
    await expect(bank.import([po(own), po(other)])).rejects.toThrow(`${other}.po`);
    await bank.import([po(own)]);
    await expect(bank.import([po(other)])).rejects.toThrow(`${other}.po`);
    await expect(bank.import([path('plain.tsv', `en\t${code}\n${TEXT}\t${TRANSLATIONS[other]}\n`)])).rejects.toThrow(
      'script',
    );
    expect(fill(bank, own).stdout).toContain(TRANSLATIONS[own]);
    expect(fill(bank, other)).toMatchObject({ status: 1, stdout: '' });
    expect(bank.translate(TEXT, { from: 'en', to: code })).toBe(TRANSLATIONS[own]);
    expect(soundReply(bank, { from: code, to: 'en', text: `${TRANSLATIONS[own]} 1` }).source.lang).toBe(bank.langs[1]);
  });

  it('that is named by its plain code, as in format 1, has the script of its examples', async () => {
    const bank = open();
    await bank.import([po(own)], { langs: ['en', code] });
    await bank.import([po(own), path('own.jsonl', exported(bank))]);
    expect([bank.langs, fill(bank, own).status]).toEqual([['en', code], 0]);
    await expect(bank.import([po(other)])).rejects.toThrow(`${other}.po`);
    const named = other === 'sr' ? 'sr-Cyrl' : other;
    expect(() => bank.translate(TEXT, { from: 'en', to: named })).toThrow('has no');
  });
});

it.each([
  ['zh-TW', ['開啟', '關閉']],
  ['zh', ['打开']],
  ['pt-PT', ['Abre']],
  ['pt', ['Abra']],
])('takes the variant that %s asks for', async (lang, texts) => {
  const variants = { en: 'Open', 'zh-Hant': '開啟', 'zh-Hans': '打开', 'pt-BR': 'Abra', 'pt-PT': 'Abre' };
  const table = path('t.tsv', `${Object.keys(variants).join('\t')}\n${Object.values(variants).join('\t')}\n`);
  const [fromMemory, fromTable] = [open(), open()];
  await fromMemory.import([tmx(variants, { en: 'Close', 'zh-HK': '關閉' })], { langs: ['en', lang] });
  await fromTable.import([table], { langs: ['en', lang] });
  expect([targets(fromMemory), targets(fromTable)]).toEqual([texts, texts.slice(0, 1)]);
});

it('lets a region stand in for another, with a note', async () => {
  const { notes } = await open().import([tmx({ en: 'Open', 'pt-BR': 'Abra' })], { langs: ['en', 'pt-PT'] });
  expect(notes).toEqual(['pt-BR was taken for pt-PT']);
});

it('takes a retired code for its successor', async () => {
  const bank = open();
  await bank.import([po('iw'), po('he')]);
  expect([targets(bank), bank.translate(TEXT, { from: 'en', to: 'he' })]).toEqual([['פתח'], 'פתח']);
});

it.each([
  ['de-DE', 'de-CH', 'Die Straße ist groß.', 'Die Strasse ist gross.'],
  ['en-US', 'en-GB', 'The color is gray.', 'The colour is grey.'],
])('translates both ways between %s and %s, and gives them back', async (a, b, first, second) => {
  const bank = open();
  await bank.import([tmx({ [a]: first, [b]: second }), path('v.tsv', `${b}\t${a}\n${second}\t${first}\n`)]);
  expect([bank.langs, targets(bank)]).toEqual([[a, b], [second]]);
  expect(bank.translate(second, { from: b, to: a })).toBe(first);
  const { source, target, translation } = soundReply(bank, { from: b, to: a, text: second.slice(4) });
  expect([source.lang, target.lang, translation]).toEqual([
    b,
    a,
    expect.stringContaining(first.split(' ')[1].slice(1)),
  ]);
  expect(() => bank.translate(first, { from: `${a.slice(0, 2)}-IT`, to: b })).toThrow('has no');
  for (const format of ['jsonl', 'tmx', 'tsv']) {
    const copy = open();
    await copy.import([path('export', treebank(['export', '--bank', bank.file, '--format', format]).stdout)]);
    expect([copy.langs, targets(copy)]).toEqual([[a, b], [second]]);
  }
});
