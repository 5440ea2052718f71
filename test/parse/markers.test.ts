import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { learnAnalysis } from '../../src/parse/learn.js';
import { markerParser, readMarkers } from '../../src/parse/markers/index.js';
import { treeFault } from '../../src/tree/check.js';

/** Each subtree in square brackets, its head starred. A tree that is not projective comes out reordered. */
function bracketed({ nodes }, head = nodes.findIndex((node) => !node.head), mark = ['[', '*', ']']) {
  const parts = nodes.flatMap((node, word) => {
    if (word === head) return [`\0${node.form}`];
    return node.head === head + 1 ? [bracketed({ nodes }, word, mark)] : [];
  });
  if (parts.length === 1) return nodes[head].form;
  return mark[0] + parts.join(' ').replace('\0', mark[1]) + mark[2];
}

describe('markerParser', () => {
  it.each([
    ['de', 'Der schöne Junge hat das Buch gelesen.', '[[Der schöne *Junge] hat [das *Buch] *gelesen .]'],
    ['de', 'Fehler in der Datei »%s«: kein Platz', '[*Fehler [in der *Datei [» *%s «]] : [kein *Platz]]'],
    ['ro', 'eroare într-un fișier nou (cod %d)', '[*eroare [într- un *fișier nou [( *cod %d )]]]'],
    ['fr', "le nom de l'homme", "[le *nom [de l' *homme]]"],
    ['fi', 'uusi talo, <b>vanha auto</b>', '[uusi *talo , [<b> vanha *auto </b>]]'],
  ])('makes phrases subtrees in %s: %s', (lang, text, tree) => {
    expect(bracketed(markerParser(lang).parse(text))).toBe(tree);
  });

  it('classes words by the given list and by their shape', () => {
    const { nodes } = markerParser('de', { Na: 'ADP' }).parse('na Die 3,5 %S1 %s http://a.org constructor !');
    expect(nodes.map((node) => node.upos).join(' ')).toBe('ADP NOUN NUM SYM NOUN SYM X NOUN PUNCT');
    expect(nodes[0].deprel).toBe('case');
    expect(nodes[1].lemma).toBe('die');
  });

  it('stamps by the list, whatever its order', () => {
    const stamp = (markers) => markerParser('nl', markers).stamp;
    expect(stamp({ de: 'DET', in: 'ADP' })).toBe(stamp({ in: 'ADP', de: 'DET' }));
    expect(stamp({ de: 'DET' })).not.toBe(stamp({ de: 'ADP' }));
  });

  it('gives any text one projective tree that spells it', () => {
    const pieces = [...'(),:."»«-\' ', ...'der in und dass ist nicht Haus neu de l o 3 %s <b> </b> 😀'.split(' ')];
    const anyText = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', '')), { size: 'medium' });
    const parsers = ['de', 'ro', 'fr', 'fi'].map((lang) => markerParser(lang));
    const property = fc.property(fc.constantFrom(...parsers), anyText, (parser, parts) => {
      const text = `${parts.flat().join('')}x`;
      const sentence = parser.parse(text);
      expect(treeFault(sentence.nodes)).toBeUndefined();
      expect(bracketed(sentence, undefined, ['', '', '']).replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it('takes empty text and deep nesting', () => {
    expect(markerParser('de').parse(' ').nodes).toEqual([]);
    expect(treeFault(markerParser('de').parse(`${'( a '.repeat(5000)}${') '.repeat(5000)}`).nodes)).toBeUndefined();
  });
});

describe('readMarkers', () => {
  it('reads words with or without a class, and skips comments', () => {
    expect(readMarkers('# Dutch\r\nDe\tdet\r\n\r\nvan\r\n', 'nl.tsv')).toEqual({ de: 'DET', van: 'ADP' });
  });

  it.each([
    ['de\tDET\nvan\tPREP', 'nl.tsv, line 2: "PREP" is not a word class'],
    ['de DET', 'nl.tsv, line 1: "de DET" is not one word'],
    ['de\tDET\tx', 'found 3 columns'],
    ['# nothing', 'nl.tsv: the list has no marker words'],
  ])('refuses %j', (text, message) => {
    expect(() => readMarkers(text, 'nl.tsv')).toThrow(message);
  });
});

describe('learnt markers', () => {
  const learnMarkers = (texts: string[], lang: string) =>
    learnAnalysis(
      lang,
      {},
      texts.map((text) => ({ lang, text })),
    ).markers;
  const texts = Array.from({ length: 400 }, (_, n) => `bestand${n} van de naam${n % 97} in de map${n % 89} mislukt.`);

  it('finds short words that come before many others', () => {
    expect(
      learnMarkers(
        [...texts, ...texts.map((_, n) => [`lijst van ding${n}`, `de lijst${n}`, `van de rij${n}`][n % 3])],
        'nl',
      ),
    ).toEqual({
      van: 'ADP',
      in: 'ADP',
      de: 'DET',
    });
  });

  it('learns nothing from a few sentences', () => {
    expect(learnMarkers(texts.slice(0, 20), 'nl')).toEqual({});
  });
});
