import { copyFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { EN_JA, fileOf, open, pair, path, soundReply } from './banks.js';

const THINGS = { brush: 'ブラシ', layer: 'レイヤー', file: 'ファイル', image: '画像', folder: 'フォルダ' };
const DEEDS = { delete: '削除', copy: 'コピー', select: '選択', save: '保存', show: '表示' };
const OLD = Object.entries(THINGS).flatMap(([thing, 物]) =>
  Object.entries(DEEDS).flatMap(([deed, 行い]) => [
    pair(`I ${deed} the ${thing}.`, `私は${物}を${行い}します。`),
    pair(`We cannot ${deed} the ${thing}.`, `私たちは${物}を${行い}できません。`),
    pair(`She will ${deed} the new ${thing}.`, `彼女は新しい${物}を${行い}します。`),
  ]),
);

let [original, copies] = ['', 0];
beforeAll(async () => {
  original = await fileOf(OLD);
});

async function corrected(...pairs: [string, string][]): Promise<Bank> {
  const file = path(`copy${copies++}.bank`);
  copyFileSync(original, file);
  const bank = open(file);
  for (const [en, ja] of pairs) await bank.add(pair(en, ja, { correction: true }));
  return bank;
}

const said = (bank: Bank, text: string, more = {}) => soundReply(bank, { ...EN_JA, text, ...more }).translation;

it('carries a new term over to any sentence, before and after a packing', async () => {
  const bank = await corrected(['I delete the brush.', '私は絵筆を削除します。']);
  for (const repack of [false, true]) {
    if (repack) await bank.remove([], { repack, threads: 1 });
    expect(said(bank, 'We cannot save the new brush.')).toBe('私たちは新しい絵筆を保存できません。');
    expect(said(bank, 'I delete the new layer.')).toBe('私は新しいレイヤーを削除します。');
  }
});

it('carries a verb over, though its noun is new too', async () => {
  const bank = await corrected(['I show the toolbar.', '私はツールバーを見せます。']);
  expect(said(bank, 'I show the new file.')).toBe('私は新しいファイルを見せます。');
  expect(said(bank, 'I save the toolbar.')).toBe('私はツールバーを保存します。');
});

it('carries a frame and an added word over to similar sentences only', async () => {
  const bank = await corrected(
    ['We cannot save the file.', '私たちはファイルを保存することができません。'],
    ['I delete the image.', '私は画像を完全に削除します。'],
  );
  expect(said(bank, 'We cannot copy the new file.')).toBe('私たちは新しいファイルをコピーすることができません。');
  expect(said(bank, 'I delete the new image.')).toMatch(/^私は(完全に新しい画像を|新しい画像を完全に)削除します。$/);
  expect(said(bank, 'She will save the file.')).toBe('彼女はファイルを保存します。');
});

it('follows the newer of two corrections, and neither once it is left out or removed', async () => {
  const bank = await corrected(
    ['I delete the brush.', '私は絵筆を削除します。'],
    ['I copy the brush.', '私は刷毛をコピーします。'],
  );
  const [older, newer] = [...bank.examples()].slice(-2).map(({ id }) => id);
  const text = 'I save the new brush.';
  expect(said(bank, text)).toContain('刷毛');
  expect(said(bank, text, { exclude: [newer] })).toContain('絵筆');
  await bank.remove([older, newer]);
  expect(said(bank, text)).toContain('ブラシ');
});

it('holds for its own sentence however that is typed', async () => {
  const bank = await corrected(['I delete the brush.', 'わたくしが絵筆を消します。']);
  for (const text of ['i delete the  brush.', 'I delete the brush'])
    expect(said(bank, text)).toMatch(/^わたくしが絵筆を消します/);
});

it('gives way to the glossary, and an ordinary example does not rule', async () => {
  const bank = await corrected(['I delete the brush.', '私は絵筆を削除します。']);
  await bank.add(pair('I delete the folder.', '私は書類入れを削除します。'));
  await bank.add(pair('brush', '刷毛', { kind: 'glossary' }));
  expect(said(bank, 'I save the new brush.')).toContain('刷毛');
  expect(said(bank, 'We cannot save the new folder.')).toContain('フォルダ');
});
