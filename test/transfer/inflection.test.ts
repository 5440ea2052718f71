import { describe, expect, it } from 'vitest';
import { inflectLike } from '../../src/language/affixes.js';
import { bankOf, soundReply } from '../bank/banks.js';

const bankFor = (lang: string, pairs: string[]) =>
  bankOf(
    pairs.map((pair) => {
      const [source, target] = pair.split(' = ');
      return { source: { lang: 'en', text: source }, target: { lang, text: target } };
    }),
  );

describe('a pair without grammars', () => {
  it('understands and produces a known stem with a known ending', async () => {
    const bank = await bankFor('hu', [
      'Paint the house = Fesd ház',
      'Paint the window = Fesd ablak',
      'Look in the window = Nézz ablakban',
      'Paint the table = Fesd asztal',
      'Look in the table = Nézz asztalban',
      'Paint the corner = Fesd sarok',
    ]);
    expect(soundReply(bank, { from: 'en', to: 'hu', text: 'Look in the corner' }).translation).toBe('Nézz sarokban');
    const reply = soundReply(bank, { from: 'hu', to: 'en', text: 'Nézz sarokban' });
    expect([reply.translation, reply.untranslated]).toEqual(['Look in the corner', []]);
  });

  it('inflects a verb for the head that its dependent becomes', async () => {
    const bank = await bankFor('nl', [
      'He likes to walk. = Hij wandelt graag.',
      'She likes to write. = Zij schrijft graag.',
      'He likes to paint. = Hij schildert graag.',
      'He sleeps. = Hij slaapt.',
      'She works. = Zij werkt.',
      'She walks. = Zij wandelt.',
    ]);
    expect(bank.translate('Zij werkt graag.', { from: 'nl', to: 'en' })).toBe('She likes to work.');
    expect(bank.translate('Hij schrijft.', { from: 'nl', to: 'en' })).toBe('He writes.');
  });
});

describe('inflection by analogy', () => {
  const noun = (form: string, lemma: string, feats?: string) => ({ form, lemma, upos: 'NOUN', feats });
  const ablatives = [noun('evden', 'ev', 'Case=Abl'), noun('okuldan', 'okul', 'Case=Abl')];

  it('follows the supplied lemma that rhymes best', () => {
    expect(inflectLike(noun("İstanbul'a", 'İstanbul'), ablatives, () => false)?.feats).toBe('Case=Abl');
    expect(inflectLike(noun('Bavulu', 'bavul'), ablatives, () => false)?.form).toBe('Bavuldan');
  });

  it('coins no form without a rhyme, but takes a known one', () => {
    expect(inflectLike(noun('şehir', 'şehir'), ablatives, () => false)).toBeUndefined();
    expect(inflectLike(noun('şehir', 'şehir'), ablatives, (form) => form === 'şehirden')?.form).toBe('şehirden');
  });
});
