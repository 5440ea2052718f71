import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { STARTER_BANK } from '../../src/bank/names.js';
import { languageFor } from '../../src/language/index.js';
import { tagOf, tagsNest } from '../../src/language/tags.js';
import { parse } from '../../src/translate/parsing.js';
import { sentencesOf } from '../../src/translate/segments.js';
import { bankOf, EN_JA, JA_EN, open, pair, soundReply } from '../bank/banks.js';

const starter = open(STARTER_BANK, { readOnly: true });
const toJapanese = (text: string) => soundReply(starter, { ...EN_JA, text }).translation;
const toEnglish = (text: string) => soundReply(starter, { ...JA_EN, text }).translation;
const seeded = { seed: 7, numRuns: 40 };
const sentence = fc.constantFrom(
  'My brother washed the old car.',
  'The teacher did not read my letter.',
  'Did your sister buy a red bag at the station?',
  'Please open the window in the kitchen.',
  "We don't drink cold coffee.",
);

describe('the words of a translation stay the same', () => {
  it('whatever subtree is wrapped in tags', () => {
    const wrapper = fc.constantFrom(
      ['<b>', '</b>'],
      ['<0>', '</0>'],
      ['[i]', '[/i]'],
      ['**', '**'],
      ['[', '](a.html)'],
    );
    fc.assert(
      fc.property(sentence, fc.nat(), wrapper, (text, choice, [opening, closing]) => {
        const { nodes } = parse(text, 'en');
        const top = (choice % (nodes.length - 1)) + 1;
        const isBelow = (id: number): boolean => id === top || (id > 0 && isBelow(nodes[id - 1].head));
        let end = 0;
        const spans = nodes.flatMap(({ form }, word) => {
          const start = text.indexOf(form, end);
          end = start + form.length;
          return isBelow(word + 1) ? [start, end] : [];
        });
        const [from, to] = [spans[0], spans.at(-1)];
        const tagged = toJapanese(text.slice(0, from) + opening + text.slice(from, to) + closing + text.slice(to));
        expect(tagged.indexOf(opening)).toBeLessThan(tagged.lastIndexOf(closing));
        expect(tagged.replace(opening, '').replace(closing, '')).toBe(toJapanese(text));
      }),
      seeded,
    );
  });

  it('in capitals, and however an apostrophe or a word is spelt', () => {
    const respelling = fc.constantFrom<(text: string) => string>(
      (text) => text.toUpperCase(),
      (text) => text.replace('not', 'NOT').replace("'", '´'),
      (text) => text.replace("'", '&rsquo;').replace(' ', '&nbsp;'),
      (text) => text.replace(/(?<=[a-z]{2})(?=[a-z]{2})/, '\u00ad'),
      (text) => text.replace(/ (?=\S+$)/, '\n'),
    );
    fc.assert(
      fc.property(sentence, respelling, (text, respell) => toJapanese(respell(text)) === toJapanese(text)),
      seeded,
    );
  });

  it('whatever the syntax of a placeholder', () => {
    const syntax = fc.constantFrom('{ $who }', '{{who}}', '#{who}', '$WHO', '[X3X]', '{% who %}', '{who!r}', '%(who)s');
    const template = fc.constantFrom('I met @ at the station.', '@ did not open the door.', 'Where is @?');
    fc.assert(
      fc.property(template, syntax, (text, form) => {
        expect(toJapanese(text.replace('@', () => form)).replace(form, '%s')).toBe(toJapanese(text.replace('@', '%s')));
      }),
      seeded,
    );
  });
});

it('accounts for any mixture of markup, and keeps tags nested', () => {
  const piece = fc.constantFrom(
    ...'<b>|</b>|<i>|</i>|<br>|<x0/>|**|_|&|- |: |...|(|)|{}|%s|&amp;|&#39;|\u200b|\n|\t|🎉|May 5|3-4|NOT|the|dog|ran|. | | | '.split(
      '|',
    ),
  );
  const tagsOf = (text: string) => (text.match(/<\/?\w>/g) ?? []).map(tagOf);
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 10 }), (pieces) => {
      const text = pieces.join('').trim();
      fc.pre(text !== '');
      const { translation, target } = starter.transfer({ ...EN_JA, text });
      expect(
        target.nodes
          .map(({ form }) => form)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(translation.replace(/\s/g, ''));
      expect(target.nodes.filter(({ head }) => !head)).toHaveLength(1);
      expect(tagsOf(translation)).toHaveLength(tagsOf(text).length);
      if (tagsNest(tagsOf(text))) expect(tagsNest(tagsOf(translation))).toBe(true);
    }),
    { ...seeded, numRuns: 300 },
  );
});

it.each([
  ['We met on 4 October 1999.', /1999年10月4日に/],
  ['The train leaves at 6:05 p.m.', /午後6時5分に/],
  ['I bought 2-3 apples.', /2〜3/],
  ['This car costs 4 million yen.', /400万円/],
  ['I paid €70.', /70ユーロ/],
  ['Mr. Baker met Grace Hill.', /Baker.*Grace Hill/],
  ['Read ~/notes/today.txt and press Alt+F4.', /~\/notes\/today\.txt.*Alt\+F4/],
  ['I sent {} to {}.', /^私は(?:\{1\}に\{0\}を|\{\}を\{\}に)/],
  ['{who, select, a {He} other {She}} opened the door.', /^\{who, select, a \{彼は[^{}]+\} other \{彼女は[^{}]+\}\}$/],
  ['2. Close the door ;)', /^2\. ドアを閉め.*;\)$/],
  ['Op_en the window...', /^窓を開け[^。]*\(_E\)\.\.\.$/],
  ['She said, "It is cold. Close the window."', /^彼女は言いました、?「[^「」]*寒い[^「」]*。窓を閉めて[^「」]*。」$/],
  ['"Where is the key?" "It is here."', /^「鍵はどこ[^「」]*」「[^「」]*ここ[^「」]*」$/],
  ["Use `--fast' or `--slow' today.", /使/],
  ['(+81) 3-1234-5678', /^\(\+81\) 3-1234-5678$/],
])('translates %s', (text, expected) => expect(toJapanese(text)).toMatch(expected));

it.each([
  ['私は昭和60年3月2日に生まれました。', /born on March 2, 1985/],
  ['電車は午前6時半に出発します。', /at 6:30 AM/],
  ['学生の7割が来ました。', /70%/],
  ['林さんは医者です。', /Hayashi/],
  [
    '母は「雨が降っています。傘を使いなさい。」と言いました。',
    /^My mother said: "It is raining\. Use [^"]*umbrella\."$/,
  ],
  ['窓を開けてください(&O)', /&open/i],
])('translates %s', (text, expected) => expect(toEnglish(text)).toMatch(expected));

it.each([
  ['See Fig. 2 now. It is by A. B. Jones.', 2],
  ['<b>Stop. Wait here.</b> Then go.', 3],
  ['He said "Stop. Wait here." to me.', 1],
  ['apple\nbanana\ncherry', 3],
  ['It was built by the\nRomans, and it is\nstill in use.', 1],
])('splits %j into %d', (text, count) => expect(sentencesOf(text, languageFor('en'))).toHaveLength(count));

describe('in a small bank', () => {
  let [labels, german]: Bank[] = [];
  beforeAll(async () => {
    labels = await bankOf([
      pair('_Empty the bin', 'ごみ箱を空にする(_E)'),
      pair('The disk is full.', 'ディスクがいっぱいです。'),
      pair('Use the VERBOSE option.', 'VERBOSEオプションを使います。'),
    ]);
    const rows = [
      ['The tank holds 2,400.5 litres.', 'Der Tank fasst 2.400,5 Liter.'],
      ['It opens on 7 June.', 'Es öffnet am 7. Juni.'],
      ['Read section 2.1 first.', 'Lies zuerst Abschnitt 2.1.'],
    ];
    german = await bankOf(
      rows.map(([en, de]) => ({ source: { lang: 'en', text: en }, target: { lang: 'de', text: de } })),
    );
  });

  it.each([
    [EN_JA, 'Empty the bin', 'ごみ箱を空にする'],
    [EN_JA, 'Empty the &bin...', 'ごみ箱を空にする(&B)...'],
    [EN_JA, 'the  disk is full', 'ディスクがいっぱいです'],
    [EN_JA, '- THE DISK IS FULL.', '- ディスクがいっぱいです。'],
    [JA_EN, 'ディスクがいっぱいです', 'The disk is full'],
    [JA_EN, 'ごみ箱を空にする。', 'Empty the bin.'],
  ])('finds a stored sentence however it is typed: %o %s', (direction, text, translation) => {
    expect(soundReply(labels, { ...direction, text })).toMatchObject({ translation, confidence: 1 });
  });

  it('does not take a question, or another keyword, for the stored sentence', () => {
    for (const text of ['The disk is full?', 'Use the Verbose option.'])
      expect(labels.transfer({ ...EN_JA, text }).confidence).toBeLessThan(1);
  });

  it.each([
    ['The tank holds 3,100 litres.', /3\.100 /],
    ['The tank holds 7.25 litres.', /7,25 /],
    ['It opens on October 21, 2031.', /21\. Oktober 2031/],
    ['Read section 5.3 first.', /5\.3/],
  ])('writes %s by German conventions', (text, expected) => {
    expect(german.translate(text, { from: 'en', to: 'de' })).toMatch(expected);
  });
});
