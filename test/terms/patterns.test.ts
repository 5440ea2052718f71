import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bankOf, EN_JA, JA_EN, open, path, soundReply } from '../bank/banks.js';
import { drafts, type Row } from './termbases.js';

const PATTERNS: Row[] = [
  ['[X] is on the point of [Y].', '[X]は[Y]ところです。'],
  ['[X] is fond of [Y].', '[X]は[Y]に目がありません。'],
  ['How about [X]?', '[X]はいかがでしょうか。'],
  ['from [X] to [Y]', '[X]より[Y]まで'],
  ['Welcome to [X:city|country]!', '[X]へいらっしゃい！'],
  ['Do not hesitate to [X].', '遠慮せず[X]てください。'],
  ['It seems that [X].', 'どうやら[X]ようです。'],
  ['Dr. [X]', '[X]博士'],
];

describe('patterns over the starter bank', async () => {
  const own = await bankOf(drafts('pattern', PATTERNS));
  const bank = open([own.file, 'starter'], {});
  const usesPattern = (text: string) =>
    bank.transfer({ ...EN_JA, text }).target.nodes.some(({ origin }) => origin.kind === 'pattern');

  it.each([
    ['She is on the point of writing a letter.', '彼女は手紙を書くところです。', EN_JA],
    ['He was not on the point of buying a car.', '彼は車を買うところではありませんでした。', EN_JA],
    ['Is she fond of cats?', '彼女は猫に目がありませんか。', EN_JA],
    ['How about this book?', 'この本はいかがでしょうか。', EN_JA],
    ['Do not hesitate to read the book.', '遠慮せず本を読んでください。', EN_JA],
    ['Welcome to Tokyo!', '東京へいらっしゃい！', EN_JA],
    ['彼らは泳ぐところでした。', 'They were on the point of swimming.', JA_EN],
    ['この本はいかがでしょうか。', 'How about this book?', JA_EN],
  ])('translates %s, and cites the pattern', (text, translation, direction) => {
    const reply = soundReply(bank, { ...direction, text });
    expect(reply.translation).toBe(translation);
    expect(reply.examples?.map(({ kind }) => kind)).toContain('pattern');
    expect(reply.confidence).toBeGreaterThan(0.5);
  });

  it.each([
    ['She walked from the station to the hotel.', /駅よりホテルまで歩/],
    ['It seems that he did not come.', /^(?:どうやら彼[はが]|彼はどうやら)来なかったようです。$/],
    ['I met Dr. Tanaka.', /博士[にと]会/],
    ['She said that he was on the point of buying a car.', /車を買うところ(だ|だった)と/],
  ])('works inside %s', (text, expected) => expect(soundReply(bank, { ...EN_JA, text }).translation).toMatch(expected));

  it('is not used for a filler of another class, nor where its words do not hang together', () => {
    expect(['Welcome to my house!', 'The letter from Tom is easy to read.'].filter(usesPattern)).toEqual([]);
  });

  it('is less sure of a pattern with an unknown filler, or with much around it', () => {
    const [whole, ...others] = [
      'How about this book?',
      'How about this zorblatt?',
      'Seldom had the old committee so surprised Dr. Tanaka.',
    ].map((text) => bank.transfer({ ...EN_JA, text }).confidence);
    for (const other of others) expect(other).toBeLessThan(whole / 2);
  });

  it('takes the register that is asked for', () => {
    expect(bank.translate('He is on the point of buying a car.', { ...EN_JA, style: 'plain' })).toBe(
      '彼は車を買うところだ。',
    );
  });
});

describe('patterns in a language without a grammar', async () => {
  const langs = ['en', 'de'];
  const examples: Row[] = [
    ['The dog sleeps.', 'Der Hund schläft.'],
    ['The cat sleeps.', 'Die Katze schläft.'],
    ['The dog eats.', 'Der Hund frisst.'],
    ['The cat eats fish.', 'Die Katze frisst Fisch.'],
    ['The dog eats meat.', 'Der Hund frisst Fleisch.'],
  ];
  const patterns: Row[] = [
    ['[X] cannot stand [Y].', '[X] kann [Y] nicht ausstehen.'],
    ['Is there any [X:food] left?', 'Ist noch [X] übrig?'],
  ];
  const bank = await bankOf([...drafts('example', examples, langs), ...drafts('pattern', patterns, langs)]);

  it.each([
    ['The dog cannot stand fish.', 'Der Hund kann Fisch nicht ausstehen.', 'en', 'de'],
    ['Die Katze kann Fleisch nicht ausstehen.', 'The cat cannot stand meat.', 'de', 'en'],
    ['Is there any meat left?', 'Ist noch Fleisch übrig?', 'en', 'de'],
    ['Ist noch Fleisch übrig?', 'Is there any meat left?', 'de', 'en'],
  ])('translates %s', (text, translation, from, to) =>
    expect(soundReply(bank, { from, to, text }).translation).toBe(translation),
  );
});

describe('importing patterns', () => {
  const imported = async (content: string) => {
    const [file, bank] = [path('patterns.txt'), open()];
    writeFileSync(file, content);
    await bank.import([file], { as: 'pattern', langs: ['en', 'ja'], threads: 1 });
    return Array.from(bank.examples(), ({ source, target }) => `${source.text} = ${target.text}`);
  };

  it('takes what a search for patterns prints', async () => {
    const listing = `How much is that [X]? ↔ あの[X]はいくらですか。  (2 of 2 examples)
  small camera ↔ 小さいカメラ
  and 3 more
X has <number> Y ↔ XにはYが<number>あります  (1,002 of 1,200 examples)
`;
    expect(await imported(listing)).toEqual([
      'How much is that [X]? = あの[X]はいくらですか。',
      '[X] has [N1:number] [Y] = [X]には[Y]が[N1:number]あります',
    ]);
  });

  it('keeps apart two classes that begin alike, in whichever order they come', async () => {
    expect(await imported('the <ordinal> use of <option> ↔ <option>の<ordinal>の使用\n')).toEqual([
      'the [O1:ordinal] use of [P1:option] = [P1:option]の[O1:ordinal]の使用',
    ]);
  });

  it('refuses an unknown kind before it reads a file', () =>
    expect(open().import(['absent.tsv'], { as: 'patterns' as never })).rejects.toThrow(/one of .*, not "patterns"/));

  it('takes slots however they are typed', async () => {
    expect(await imported('to [ x : city ]\t［Ｘ］へ\n')).toEqual(['to [X:city] = [X]へ']);
  });

  it.each([
    ['[X] and [Y]\t[X]と\n', /line 1: the slot \[Y\] is on one side only/],
    ['[X] and [X]\t[X]と[X]\n', /comes twice/],
    ['good\t良い\n', /needs a slot/],
  ])('refuses %s', (content, cause) => expect(imported(content)).rejects.toThrow(cause));
});
