import { expect, it } from 'vitest';
import { languageFor } from '../../src/language/index.js';
import { asItIs } from '../../src/text/bare.js';
import { dress } from '../../src/text/dress.js';

const oneWord = (text: string) => ({
  lang: 'en',
  text,
  nodes: [{ form: text, lemma: text, upos: 'NOUN', head: 0, deprel: 'root' }],
});

it('escapes every quotation mark of a word, where the input escapes its own', () => {
  const wording = { ...oneWord('"Hund"'), links: [] };
  expect(dress(asItIs(oneWord('&quot;dog&quot;')), wording, languageFor('de')).text).toBe('&quot;Hund&quot;');
});
