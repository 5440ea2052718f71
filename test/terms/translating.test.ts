import { describe, expect, it } from 'vitest';
import { bankOf, EN_JA, fileOf, JA_EN, open, soundReply } from '../bank/banks.js';
import { drafts, type Row } from './termbases.js';

const MEMORY: Row[] = [
  ['She opened the door.', '彼女はドアを開けた。'],
  ['He opened the box.', '彼は箱を開けた。'],
  ['She bought a box.', '彼女は箱を買った。'],
  ['She bought an apple.', '彼女はりんごを買った。'],
  ['He bought the apples.', '彼はりんごを買った。'],
  ['He washed the car.', '彼は車を洗った。'],
  ['She washed the apple.', '彼女はりんごを洗った。'],
  ['Restart the server.', 'サーバを再起動します。'],
  ['Good luck!', '頑張って！'],
];
const examples = drafts('example', MEMORY);

describe('a termbase over a memory', async () => {
  const bank = await bankOf([
    ...examples,
    ...drafts('glossary', [
      ['server', 'サーバー'],
      ['server', 'サーバ', 'forbidden'],
      ['wash', 'すすぐ'],
      ['fruit', 'りんご'],
      ['luck', '運'],
      ['car', '車', 'forbidden'],
      ['Box', 'Box', 'do-not-translate'],
      ['purchase order', '発注書'],
    ]),
  ]);
  const reply = (text: string, direction = EN_JA) => soundReply(bank, { ...direction, text });

  it.each([
    ['He opened the PURCHASE-ORDERS.', '彼は発注書を開けた。'],
    ['She opened the box.', '彼女は箱を開けた。'],
    ['She bought Box.', '彼女はBoxを買った。'],
    ['He washed the door.', '彼はドアをすすいだ。'],
  ])('translates %s', (text, translation) => expect(reply(text)).toMatchObject({ translation }));

  it('copies a word sooner than use its forbidden translation', () => {
    expect(reply('She bought a car.').untranslated).toEqual(['car']);
  });

  it.each([
    ['Restart the server.', 'サーバーを再起動します。', EN_JA],
    ['She washed the apple.', '彼女はりんごをすすいだ。', EN_JA],
    ['彼女はりんごを買った。', 'She bought a fruit.', JA_EN],
    ['彼はりんごを買った。', 'He bought the fruits.', JA_EN],
  ])('mends the stored translation of %s', (text, translation, direction) => {
    const found = reply(text, direction);
    expect(found).toMatchObject({ translation, confidence: 0.9, termFaults: [{ mended: true }] });
    expect(found.target.nodes.map(({ origin }) => origin.kind)).toContain('glossary');
  });

  it('says why a stored translation that it cannot mend is in doubt', () => {
    expect(reply('Good luck!')).toMatchObject({
      translation: '頑張って！',
      confidence: 0.6,
      termFaults: [{ kind: 'missing', message: '"luck" must be translated as "運"' }],
    });
    expect(reply('She opened the door.').confidence).toBe(1);
  });

  it("leaves the user's correction as it is", async () => {
    await bank.add({ ...drafts('example', [['Stop the server.', 'サーバを止めます。']])[0], correction: true });
    expect(reply('Stop the server.')).toMatchObject({
      translation: 'サーバを止めます。',
      termFaults: [{ kind: 'forbidden' }],
    });
  });
});

it("holds a lower bank's memory to the highest termbase", async () => {
  const upper = await fileOf(drafts('glossary', [['扉', 'door']], ['ja', 'en']));
  const lower = await fileOf([...examples, ...drafts('glossary', [['door', '戸']])]);
  expect(open([upper, lower], {}).translate('She opened the door.', EN_JA)).toBe('彼女は扉を開けた。');
});
