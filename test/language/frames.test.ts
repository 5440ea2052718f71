import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Category, Feature, featureNames, Part, partOf, Zone } from '../../src/corpus/grammar.js';
import { Setting } from '../../src/corpus/nuclei.js';
import { languageFor } from '../../src/language/index.js';
import { nucleate } from '../../src/language/nucleate.js';
import { registerOf } from '../../src/language/register.js';
import { parserFor } from '../../src/parse/index.js';
import { LINES } from '../bank/banks.js';

const nodesOf = (lang, text) => parserFor(lang).parse(text).nodes;
const bitsOf = (names) => names.split(' ').reduce((bits, name) => bits | (Feature[name] ?? 0), 0);

function rootFeatures(lang, text) {
  const nodes = nodesOf(lang, text);
  const { parent, features } = nucleate(nodes, languageFor(lang), true);
  return featureNames(features[nodes.findIndex((_, word) => parent[word] < 0)]).join(' ');
}

describe('reading', () => {
  it.each([
    ['en', 'She was not swimming.', 'negative past progressive'],
    ['en', 'Has the wall been painted?', 'perfect passive question'],
    ['en', 'You must wait.', 'must'],
    ['en', 'Do not run.', 'negative command'],
    ['ja', '彼女は泳いでいませんでした。', 'negative past progressive polite'],
    ['ja', '壁は塗られましたか。', 'past passive question polite'],
    ['ja', '待たなければならない。', 'must'],
    ['ja', '走らないでください。', 'negative command polite'],
  ])('finds the features of %s %s', (lang, text, expected) => expect(rootFeatures(lang, text)).toBe(expected));

  it('tells the register of Japanese alone', () => {
    const texts = [
      ['ja', '雨が降ります。'],
      ['ja', '雨が降った。'],
      ['ja', '赤い傘'],
      ['en', 'It rains.'],
    ];
    expect(texts.map(([lang, text]) => registerOf(nodesOf(lang, text), languageFor(lang)))).toEqual([
      'polite',
      'plain',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['en', 0],
    ['ja', 1],
  ])('makes one tree of nuclei of any %s words', (lang, side) => {
    const piece = fc.constantFrom(
      ...LINES.slice(0, 200).flatMap((line) => nodesOf(lang, line.split('\t')[side]).map(({ form }) => form)),
      '"',
      '(',
      ')',
    );
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 14 }), (forms) => {
        const nodes = nodesOf(lang, forms.join(side ? '' : ' '));
        const { parent, layout } = nucleate(nodes, languageFor(lang), true);
        expect([...nodes.keys()].filter((word) => parent[word] < 0)).toHaveLength(1);
        for (const word of nodes.keys()) {
          let [above, steps] = [word, 0];
          while (parent[above] >= 0 && steps++ <= nodes.length) above = parent[above];
          expect([parent[above], partOf(layout[above])]).toEqual([-1, Part.Head]);
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe('writing', () => {
  function written(lang, word, category, names, style = 'plain') {
    const { grammar, spaced } = languageFor(lang);
    const token =
      lang === 'en'
        ? { form: word, lemma: word, upos: category === Category.Verb ? 'VERB' : 'ADJ' }
        : nodesOf(lang, word)[0];
    const features = bitsOf(`Clause Tensed ${names}`);
    const [frame] = grammar.build({ category, features, setting: Setting.HasSubject, relation: 'root', style });
    const words = grammar.write([{ token, part: Part.Head, zone: Zone.Stem, deprel: 'root' }], category, frame);
    return words.map(({ token }) => token.form).join(spaced ? ' ' : '');
  }

  it.each([
    ['読む', 'Past', 'plain', '読んだ'],
    ['泳ぐ', 'Progressive', 'plain', '泳いでいる'],
    ['書く', 'Passive Past', 'plain', '書かれた'],
    ['食べる', 'Causative', 'plain', '食べさせる'],
    ['行く', 'Past', 'plain', '行った'],
    ['来る', 'Negative Past', 'polite', '来ませんでした'],
    ['する', 'Want', 'polite', 'したいです'],
  ])('gives %s the ending for %s, %s', (verb, names, style, expected) =>
    expect(written('ja', verb, Category.Verb, names, style)).toBe(expected),
  );

  it("leaves a number as it is written, in an adjective's place", () => {
    const { grammar } = languageFor('en');
    const token = { form: '2 million', lemma: '2000000', upos: 'NUM' };
    const [frame] = grammar.build({ category: Category.Adjective, features: 0, setting: 0, relation: 'amod' });
    const stem = [{ token, part: Part.Head, zone: Zone.Stem, deprel: 'amod' }];
    expect(grammar.write(stem, Category.Adjective, frame).map((word) => word.token)).toEqual([token]);
  });

  it('inflects a Japanese adjective', () =>
    expect(written('ja', '高い', Category.Adjective, 'Negative Past')).toBe('高くなかった'));

  it.each([
    ['eat', 'Past', /^ate$/],
    ['eat', 'Past Negative', /^did (?:not|n't) eat$/],
    ['write', 'Perfect Passive', /^ha(?:s|ve) been written$/],
    ['run', 'Future Progressive', /^will be running$/],
  ])('gives %s the auxiliaries for %s', (verb, names, expected) =>
    expect(written('en', verb, Category.Verb, names)).toMatch(expected),
  );
});
