import { describe, expect, it } from 'vitest';
import { translated } from './documents.js';

describe('JSON', () => {
  it('has its strings translated, and its keys, numbers and layout kept', async () => {
    const json = (a: string, b: string) =>
      `\uFEFF{ // note\r\n\t"Key": [${a}, 1.50],"description":${b}, "url": "https://a.org",}`;
    const { text } = await translated('en.json', json('"Say \\"hi\\"\\n"', '"Caf\\u00e9"'), {
      'Say "hi"': '"やあ"\\',
      Café: '店',
    });
    expect(text).toBe(json('"\\"やあ\\"\\\\\\n"', '"店"'));
  });

  it("keeps the notes of ARB and of an extension's messages", async () => {
    const arb = (lang: string, text: string) =>
      `{"@@locale": "${lang}", "a": "${text}", "@a": {"description": "A verb"}}`;
    expect((await translated('app.arb', arb('en', 'Open'), { Open: '開く' })).text).toBe(arb('ja', '開く'));
    await translated('messages.json', '{"a": {"message": "Open", "description": "A verb"}}', { Open: '開く' });
  });

  it('is refused with its line if it is broken', async () => {
    await expect(translated('a.json', '{\n"a": "b"\n"c": 1}', {})).rejects.toThrow(
      'line 3: malformed JSON: comma expected',
    );
    await expect(translated('a.json', '['.repeat(1e5), {})).rejects.toThrow('nested more than 200 deep');
  });
});

describe('Android strings', () => {
  const file = (content: string) =>
    `<resources xmlns:x="urn:oasis:names:tc:xliff:document:1.2"><string name="b" translatable="false">No</string><string name="c">@string/b</string><plurals name="a"><item quantity="other">${content}</item></plurals></resources>`;

  it.each([
    ["\n  Don\\'t\n  go &amp; see\\n\n", { "Don't go & see": "@it's <" }, "\n  \\@it\\'s &lt;\\n\n"],
    ['"It\'s <b>here</b> "', { "It's <g0>here</g0>": '<g0>ここ</g0>だ' }, '<b>ここ</b>だ\\u0020'],
    ['Call <x:g id="n">%s</x:g>', { 'Call <x0/>': '<x0/>に電話' }, '<x:g id="n">%s</x:g>に電話'],
    ['<![CDATA[Go <b>on</b>]]>', { 'Go <b>on</b>': '<b>次</b>へ' }, '<![CDATA[<b>次</b>へ]]>'],
  ])('translate %j', async (content, table, expected) => {
    expect((await translated('strings.xml', file(content), table)).text).toBe(file(expected));
  });
});

describe('subtitles', () => {
  const film = (a: string, b: string) =>
    `1\r\n00:00:01,000 --> 00:00:03,5 X1:4\r\n${a}\r\n2\r\n0:00:04.000 --> 0:00:06.000\r\n${b}\r\n\r\n`;

  it('keep their times and speakers, and are wrapped between words', async () => {
    const { text } = await translated('film.srt', film('{\\an8}<i>It is\r\nlong.</i>', '- Yes.\r\n-No.'), {
      'It is long.': '私の姉は昨日駅の近くの店で\n\n赤い自転車を買いました。',
      'Yes.': 'はい。',
      'No.': 'いいえ。',
    });
    expect(text).toBe(
      film('{\\an8}<i>私の姉は昨日駅の近くの店で\r\n赤い自転車を買いました。</i>', '- はい。\r\n-いいえ。'),
    );
  });
});
