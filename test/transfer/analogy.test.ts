import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bankOf, EN_JA, JA_EN, pair, soundReply } from '../bank/banks.js';

const cases = JSON.parse(readFileSync('fixtures/analogies.json', 'utf8'));

describe('from a handful of examples and a small dictionary', () => {
  it.each(cases)('$name', async ({ examples, dictionary, tests }) => {
    const bank = await bankOf([
      ...dictionary.map(([en, ja]) => pair(en, ja, { kind: 'dictionary' })),
      ...examples.map(([en, ja]) => pair(en, ja)),
    ]);
    const outputs = tests.map(
      ([from, text]) => soundReply(bank, { ...(from === 'en' ? EN_JA : JA_EN), text }).translation,
    );
    expect(outputs).toEqual(tests.map((test) => test[2]));
  });

  it('gives an article the case of its slot, in a language that is parsed by its markers', async () => {
    const rows = [
      ['The old man sleeps.', 'Der alte Mann schläft.'],
      ['The beautiful boy sings.', 'Der schöne Junge singt.'],
      ['The beautiful boy laughs.', 'Der schöne Junge lacht.'],
      ['The old man sings.', 'Der alte Mann singt.'],
      ['I see the old man.', 'Ich sehe den alten Mann.'],
      ['I know the beautiful boy.', 'Ich kenne den schönen Jungen.'],
      ['We know the old man.', 'Wir kennen den alten Mann.'],
      ['We see the dog.', 'Wir sehen den Hund.'],
    ];
    const bank = await bankOf(
      rows.map(([en, de]) => ({ source: { lang: 'en', text: en }, target: { lang: 'de', text: de } })),
    );
    const translate = (text) => bank.translate(text, { from: 'en', to: 'de' });
    expect(translate('The beautiful boy sleeps.')).toBe('Der schöne Junge schläft.');
    expect(translate('I see the beautiful boy.')).toBe('Ich sehe den schönen Jungen.');
  });

  it('splits an unknown compound into words that it has', async () => {
    const words = [
      ['partition', 'パーティション'],
      ['index', 'インデックス'],
      ['table', 'テーブル'],
      ['drop', '削除'],
    ];
    const bank = await bankOf([
      ...words.map(([en, ja]) => pair(en, ja, { kind: 'dictionary' })),
      pair('drop the table', 'テーブルを削除'),
    ]);
    const reply = soundReply(bank, { ...JA_EN, text: 'パーティションインデックスを削除' });
    expect([reply.translation, reply.untranslated]).toEqual(['drop the partition index', []]);
  });
});
