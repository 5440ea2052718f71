import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { primarySubtag } from '../../src/base/subtag.js';
import { Category } from '../../src/corpus/grammar.js';
import { articleFor } from '../../src/language/english/articles.js';
import { inflect, lemmatize } from '../../src/language/english/morphology.js';
import { tokenize } from '../../src/language/english/tokenize.js';
import { languageFor } from '../../src/language/index.js';
import { splitSentences } from '../../src/language/sentences.js';
import { splitWords } from '../../src/language/words.js';
import { parserFor } from '../../src/parse/index.js';

const english = languageFor('en-GB');
const nodesOf = (text) => parserFor('en').parse(text).nodes;
const squeezed = (text) => text.replace(/\s/g, '');
const piece = fc.constantFrom(
  ...'a|B|n\'t|’s|.|. |-|&|%s|<b>|1|,000|:30| |\n|猫|。|😀|\u200d|\u0301|\ud83d|"'.split('|'),
);
const texts = fc.oneof(fc.string({ unit: piece, maxLength: 40 }), fc.string({ unit: 'binary' }));
const seeded = { seed: 7, numRuns: 500 };

describe('splitting', () => {
  test.each([
    ["I don't know, John's can’t; we cannot.", "I do n't know , John 's ca n’t ; we can not ."],
    ['Pay $1,000 or 3.5% at 10:30 on the 15th', 'Pay $ 1,000 or 3.5 % at 10:30 on the 15th'],
    ['Print A4, a.out and max_wal_size.', 'Print A4 , a.out and max_wal_size .'],
    ['&File E&xit "%1$s": <b>{name}</b> --no-sync -v', '&File E&xit " %1$s " : <b> {name} </b> --no-sync -v'],
    ['Mr. Lee e-mailed a well-known man at 3 p.m.', 'Mr. Lee e-mailed a well - known man at 3 p.m .'],
    ['wait—what...ok👨‍👩‍👧🇯🇵', 'wait — what ... ok 👨‍👩‍👧 🇯🇵'],
  ])('English: %s', (text, words) => expect(tokenize(text).join(' ')).toBe(words));

  test('other languages keep placeholders and numbers whole', () => {
    const words = splitWords('Größe „%2$s“: 1.200,50 um 10:30 (&Datei)', 'de');
    expect(words.join(' ')).toBe('Größe „ %2$s “ : 1.200,50 um 10:30 ( &Datei )');
  });

  test('a long run without spaces is cut only between words', () => {
    expect(splitWords('straße,'.repeat(200), 'de').join(' ')).toBe('straße , '.repeat(200).trim());
  });

  test.each([
    ["It rained. I didn't. Why? Go!", ['It rained. ', "I didn't. ", 'Why? ', 'Go!']],
    ['Mr. J. Lee paid 3.5 U.S. Dollars.', ['Mr. J. Lee paid 3.5 U.S. Dollars.']],
    ['He said "Stop. Wait." Then he left.', ['He said "Stop. Wait." ', 'Then he left.']],
    ['<b>Stop. Wait.</b> Open %s. Then go.', ['<b>Stop. ', 'Wait.</b> ', 'Open %s. ', 'Then go.']],
    ['「はい。」と言った。雨だ。', ['「はい。」と言った。', '雨だ。']],
  ])('sentences: %s', (text, sentences) => expect(splitSentences(text)).toEqual(sentences));

  test('no character is lost', () => {
    const spells = (text) => {
      for (const words of [tokenize(text), splitWords(text, 'de')]) {
        expect(squeezed(words.join(''))).toBe(squeezed(text));
        expect(words.every((form) => form && form === form.trim())).toBe(true);
      }
      expect(splitSentences(text).join('')).toBe(text);
    };
    fc.assert(fc.property(texts, spells), seeded);
  });
});

describe('inflection', () => {
  test.each([
    ['NNS', 'child children, city cities, knife knives, horseman horsemen, human humans, bus buses, tax taxes'],
    ['NNS', 'movie movies, potato potatoes, sheep sheep, tablespace tablespaces'],
    ['VBZ', 'go goes, try tries, watch watches, have has, use uses'],
    ['VBD', 'go went, stop stopped, hope hoped, prefer preferred, visit visited, snow snowed, intend intended'],
    ['VBN', 'come come, write written, overwrite overwritten, call called, deserialize deserialized'],
    ['VBG', 'die dying, see seeing, run running, make making, begin beginning, travel traveling'],
    ['JJR', 'good better, big bigger, happy happier, large larger'],
  ])('%s: %s', (tag, pairs) => {
    for (const [lemma, form] of pairs.split(', ').map((pair) => pair.split(' '))) {
      expect([inflect(lemma, tag), lemmatize(form, tag)]).toEqual([form, lemma]);
    }
  });

  test('a supplied word needs no Penn tag', () => {
    const flights = { form: 'flights', lemma: 'flight', upos: 'NOUN' };
    const left = { form: 'left', lemma: 'leave', upos: 'VERB', feats: 'Tense=Past|VerbForm=Part' };
    expect([flights, left].map(english.inflectionOf)).toEqual(['plural', 'participle']);
  });

  test('a headword has each category that it can be', () => {
    const categories = (form) => english.grammar.categories(nodesOf(form)[0]).map((category) => Category[category]);
    expect(categories('book').sort()).toEqual(['Noun', 'Verb']);
    expect(categories('potato')).toEqual(['Noun']);
  });
});

describe('agreement', () => {
  /** Grafts a word into a parsed sentence, and repairs the result. */
  function grafted(text, form, newcomer) {
    const nodes = nodesOf(text).map((node) => (node.form === form ? { ...node, ...newcomer } : node));
    const forms = nodes.map((node) => node.form);
    for (const [position, token] of english.grammar.agree(nodes)) forms[position] = token.form;
    return forms.join(' ');
  }
  const named = (form) => ({ form, lemma: form });

  test.each([
    ['I ate a pear', 'pear', 'apple', 'I ate an apple'],
    ['He buys a book', 'He', 'I', 'I buy a book'],
    ['I am tired', 'I', 'they', 'they are tired'],
    ["I 'm tired", 'I', 'she', "she 's tired"],
    ['Do you like tea ?', 'you', 'he', 'Does he like tea ?'],
    ['They were not here', 'They', 'she', 'she was not here'],
    ['They will go home', 'They', 'she', 'she will go home'],
    ['I have one small child', 'one', 'three', 'I have three small children'],
    ['This book is old', 'This', 'These', 'This book is old'],
  ])('%s, with %s as %s', (text, form, newcomer, repaired) => {
    expect(grafted(text, form, named(newcomer))).toBe(repaired);
  });

  test.each(['Tom and I are friends.', 'If I were you, I would go.', 'It is a ten dollar bill.', 'Let him go.'])(
    'nothing is wrong with: %s',
    (text) => expect([...english.grammar.agree(nodesOf(text))]).toEqual([]),
  );

  test('articles follow sound', () => {
    for (const form of ['hour', 'umbrella', 'unknown', 'SQL', '8', '11', 'X'])
      expect(articleFor(form), form).toBe('an');
    for (const form of ['user', 'European', 'one', 'URL', 'NULL', '110', 'Mr.'])
      expect(articleFor(form), form).toBe('a');
    expect(articleFor('%s')).toBeUndefined();
  });
});

test('negation', () => {
  const nodes = nodesOf('I don’t go without it, not only today.');
  expect(nodes.filter((_, at) => english.isNegation(nodes, at)).map(({ form }) => form)).toEqual(['n’t', 'without']);
});

test('numbers', () => {
  const values = nodesOf('Wait a second for the third of twelve, 1,200 or 3.5 on the 21st').map(english.numberValue);
  expect(values.filter(Boolean)).toEqual(['3', '12', '1200', '3.5', '21']);
  const spellings = ['1', '12', '23', '1200', '3.5'].flatMap(english.numerals).map(({ form }) => form);
  expect(spellings.join(' ')).toBe('1 1st 12 12th 23 23rd 1200 1200th 3.5');
});

test('any other language gets the generic treatment', () => {
  expect(primarySubtag('PT_br')).toBe('pt');
  expect([languageFor('de-AT').spaced, languageFor('zh-Hant').spaced]).toEqual([true, false]);
  expect(languageFor('de').numberValue({ form: '1.200,5', lemma: '1.200,5', upos: 'NUM' })).toBe('1200.5');
});
