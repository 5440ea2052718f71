import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchAcross } from '../../src/curation/expansion.js';
import { lexicon } from '../../src/curation/lexicon.js';
import { searchPatterns } from '../../src/curation/patterns.js';
import { type SearchQuery, search } from '../../src/curation/search.js';
import { bankOf, pair } from '../bank/banks.js';
import { TREES } from '../query/trees.js';
import { ANIMALS, linked, SHOP } from './banks.js';

const shop = await bankOf(SHOP);
const animals = await bankOf(ANIMALS);

/** Each result as `words found=linked words`. */
function found(query: SearchQuery, bank = shop) {
  const { side, results } = search(bank, query);
  return results.map(({ example, hits, linked }) => {
    const other = example[side === 'source' ? 'target' : 'source'];
    return `${hits.map((at) => example[side].nodes[at].form)}=${linked.map((at) => other.nodes[at].form)}`;
  });
}

describe('the concordance', () => {
  it.each([
    [{ text: 'HOW  much' }, ['How,much=いくら', 'How,much=いくら']],
    [{ text: 'don’t' }, ["do,n't=ん"]],
    [{ text: 'umbrella?' }, ['umbrella,?=傘,。']],
    [{ text: 'umbrell' }, []],
    [{ text: 'howmuch' }, []],
    [{ text: 'um brella' }, []],
    [{ text: 'ｶﾒﾗ' }, ['カメラ=camera']],
    [{ text: 'さいカメ' }, ['小さい,カメラ=small,camera']],
    [{ text: 'cd', lang: 'ja' }, ['ＣＤ=CD']],
    [{ lemma: 'buy' }, ['bought=買い', 'buy=買い']],
    [{ lemma: 'buy', upos: 'noun' }, []],
    [{ lemma: 'umbrella', deprel: 'obj' }, ['umbrellas=傘']],
    [{ text: 'a cd', deprel: 'det' }, ['a,CD=ＣＤ']],
  ])('finds %j', (query, expected) => expect(found(query)).toEqual(expected));

  it('finds any part of a Japanese sentence in just the sentences that hold it', () => {
    const texts = ANIMALS.map(({ target }) => target.text);
    const part = fc.tuple(fc.constantFrom(...texts), fc.nat(6), fc.integer({ min: 1, max: 8 }));
    const property = fc.property(part, ([whole, start, length]) => {
      const text = whole.slice(start, start + length);
      expect(search(animals, { text, limit: 0 }).total).toBe(texts.filter((other) => other.includes(text)).length);
    });
    fc.assert(property, { seed: 1 });
  });

  it('looks in the second language for a relation that the first lacks, and in both when asked', async () => {
    const bank = await bankOf(TREES);
    expect(found({ deprel: 'obl' }, bank)).toEqual(['Kind=child']);
    const sides = (query: SearchQuery) => search(bank, query).results.map(({ side }) => side);
    expect([sides({ text: 'Er', lang: 'either' }), sides({ upos: 'PRON' })]).toEqual([
      ['target'],
      ['source', 'source'],
    ]);
    await bank.add({
      ...TREES[1],
      id: 'mirror',
      source: { ...TREES[1].target, lang: 'en' },
      target: { ...TREES[1].source, lang: 'de' },
    });
    expect([sides({ upos: 'ADV' }), sides({ upos: 'ADV', lang: 'either' })]).toEqual([
      ['source'],
      ['source', 'target'],
    ]);
  });

  it('pages through every example, newest first, for an empty query', () => {
    const { total, results } = search(shop, { offset: 1, limit: 2 });
    expect([total, ...results.map(({ example }) => example.id)]).toEqual([4, SHOP[2].id, SHOP[1].id]);
  });

  it.each([
    [{ upos: 'thing' }, /not a word class/],
    [{ lang: 'fr' }, /has no "fr"/],
    [{ limit: -1 }, /limit must be/],
    [{ text: 'a'.repeat(3000) }, /at most 2000/],
  ])('refuses a bad query (%#)', (query, message) => expect(() => search(shop, query)).toThrow(message));
});

describe('the lexicon', () => {
  it('gives counts and both probabilities, from either language, without classes', async () => {
    const bank = await bankOf([...SHOP, linked('I bought 300 parasols', '傘 を 300 買っ た', '1-3 2-2 3-0')]);
    const entries = lexicon(bank, { from: 'ja' });
    expect(entries.filter(({ source }) => source === '傘')).toEqual([
      { source: '傘', target: 'umbrella', count: 2, sourceCount: 3, targetCount: 2, forward: 0.6667, backward: 1 },
      { source: '傘', target: 'parasol', count: 1, sourceCount: 3, targetCount: 1, forward: 0.3333, backward: 1 },
    ]);
    expect(JSON.stringify(entries)).not.toContain('\\n');
  });
});

describe('cross-language search', () => {
  it('ranks first the sentences that translate every word', () => {
    const { from, lang, expansions, results, total } = searchAcross(animals, { text: 'the white horses', limit: 4 });
    expect([from, lang, total]).toEqual(['en', 'ja', 40]);
    expect(expansions.map(({ translations }) => translations)).toEqual([
      [{ lemma: '白い', weight: 1 }],
      [{ lemma: '馬', weight: 1 }],
    ]);
    for (const { example, hits } of results)
      expect(hits.map((at) => example.target.nodes[at].form)).toEqual(['白い', '馬']);
  });

  it('detects the language, and says which words it cannot translate', () => {
    const { lang, expansions } = searchAcross(animals, { text: '猫と鯨' });
    expect([lang, ...expansions.map(({ translations }) => translations[0]?.lemma)]).toEqual(['en', 'cat', undefined]);
  });
});

describe('patterns', () => {
  it('generalises a minimal pair', async () => {
    const [best] = searchPatterns(await bankOf(SHOP.slice(0, 2))).templates;
    expect(best).toMatchObject({
      source: 'How much is that X?',
      target: 'あのXはいくらですか。',
      count: 2,
      variety: 2,
    });
    expect(best.fillers).toContainEqual({
      source: ['red umbrella'],
      target: ['赤い傘'],
      count: 1,
      example: SHOP[0].id,
    });
  });

  it('keeps the words of a query out of the slots', () => {
    const { templates } = searchPatterns(animals, { text: '売っ' });
    expect(templates.length).toBeGreaterThan(0);
    for (const { source, target } of templates) expect(`${source} ${target}`).toMatch(/売っ.*sold/);
  });
});

it('shows additions and removals at once in every listing', async () => {
  const bank = await bankOf([...ANIMALS, ...SHOP]);
  await bank.remove([SHOP[1].id as string]);
  await bank.add(pair('I saw a zebra.', '私はシマウマを見た。'));
  expect([found({ text: 'camera' }, bank).length, found({ text: 'zebra' }, bank).length]).toEqual([0, 1]);
  expect(lexicon(bank).filter(({ source }) => source === 'camera')).toEqual([]);
  expect(searchAcross(bank, { text: 'camera' })).toMatchObject({ total: 0, expansions: [{ translations: [] }] });
  expect(searchPatterns(bank, { text: 'how much' }).total).toBe(0);
});
