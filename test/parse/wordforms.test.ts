import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/base/hash.js';
import { parserFor } from '../../src/parse/index.js';
import { learnAnalysis } from '../../src/parse/learn.js';
import { treeFault } from '../../src/tree/check.js';
import type { DraftSide } from '../../src/tree/example.js';

const learnt = (lang: string, sides: (string | DraftSide)[]) =>
  parserFor(
    lang,
    learnAnalysis(
      lang,
      {},
      sides.map((side) => (typeof side === 'string' ? { lang, text: side } : side)),
    ),
  );
const forms = ({ nodes }: { nodes: { form: string }[] }) => nodes.map(({ form }) => form).join(' ');

describe('letters', () => {
  it('keeps the marks that a language writes as letters inside its words', () => {
    const parser = learnt('xx', ["ye' m+k+ ane", "ja' k+ye", "be' tsi+ni, +ki", "se' n+a"]);
    expect(forms(parser.parse("ka' p+k+, +a 1 + 2"))).toBe("ka' p+k+ , +a 1 + 2");
  });

  it('leaves quotation marks alone', () => {
    const parser = learnt('xx', ["ana 'ki' ne", "'ka' ti", "ti 'ya'", "ne 'so' ka"]);
    expect(forms(parser.parse("ka 'ti'"))).toBe("ka ' ti '");
  });
});

describe('stems and affixes', () => {
  const analysed = (parser: ReturnType<typeof learnt>, text: string) =>
    parser.parse(text).nodes.map(({ lemma, xpos }) => `${lemma}${xpos ?? ''}`);

  it('reads a known stem with a known ending, and nothing else', () => {
    const parser = learnt('fi', ['talo talossa', 'kirja kirjassa', 'kansio', 'metsä']);
    expect(analysed(parser, 'kansiossa puistossa kansiota Kansiossa')).toEqual([
      'kansio…ssa',
      'puistossa',
      'kansiota',
      'kansiossa',
    ]);
  });

  it('finds Korean endings', () => {
    const parser = learnt('ko', ['파일 파일을', '이름 이름을', '목록']);
    expect(analysed(parser, '목록을')).toEqual(['목록…을']);
  });

  it('cuts off beginnings only in a language that inflects with them', () => {
    const swahili = ['kitabu vitabu', 'kikombe vikombe', 'anasoma ninasoma', 'soma wasoma', 'pika wapika', 'cheza'];
    expect(analysed(learnt('sw', swahili), 'wacheza')).toEqual(['chezawa…']);
    const plurals = ['casa', 'mesa', 'libro', 'perro', 'gato'].map((word) => `${word} ${word}s`);
    expect(analysed(learnt('es', [...plurals, 'posible imposible puro impuro par perfecto']), 'imperfecto')).toEqual([
      'imperfecto',
    ]);
  });
});

it('lets markers follow their phrase where the bank has them do so', () => {
  const texts = Array.from({ length: 400 }, (_, n) => `ghar${n} se naam${n % 97} ko kaam${n % 89} hai.`);
  const { nodes } = learnt('xx', texts).parse('ghar1 se naam2 ko kaam3 hai.');
  expect(nodes.map(({ head }) => head)).toEqual([5, 1, 5, 3, 0, 5, 5]);
});

describe('a bank with supplied trees', () => {
  const tree = (text: string, words: string, extraRows?: string[]): DraftSide => ({
    lang: 'xx',
    text,
    extraRows,
    nodes: words.split(' ').map((word, position, all) => {
      const [form, upos, lemma = form] = word.split('/');
      return { form, lemma, upos, head: position === all.length - 1 ? 0 : all.length, deprel: 'dep' };
    }),
  });
  const parser = learnt('xx', [
    ...['الكتاب', 'البيت', 'القلم'].map((noun) => tree(`و${noun}`, `و/CCONJ ${noun}/NOUN`)),
    tree('الولد', 'الولد/NOUN/وَلَد'),
    tree('zum Haus', 'zu/ADP dem/DET/der Haus/NOUN', ['1-2\tzum\t_\t_\t_\t_\t_\t_\t_\t_']),
  ]);

  it('splits a clitic off any word that the trees have, and tags both as they do', () => {
    expect(parser.parse('والولد وصل').nodes.map(({ lemma, upos }) => `${lemma} ${upos}`)).toEqual([
      'و CCONJ',
      'وَلَد NOUN',
      'وصل NOUN',
    ]);
  });

  it('takes a contraction apart, and records how it is written', () => {
    const sentence = parser.parse('Zum Haus');
    expect([forms(sentence), sentence.extraRows?.[0].split('\t', 2)]).toEqual(['Zu dem Haus', ['1-2', 'Zum']]);
  });
});

it('gives any text one tree that spells it, whatever was learnt', () => {
  const random = seededRandom(5);
  const pieces = ['ka', 'ti', 'mune', "'", '+', ' ', ' ', ',', 'É', '%s', '한', 'İ', '😀', '(', ')'];
  const text = () => Array.from({ length: 14 }, () => pieces[Math.floor(random() * pieces.length)]).join('');
  const texts = Array.from({ length: 400 }, text);
  for (const lang of ['xx', 'tr', 'de']) {
    const parser = learnt(lang, texts);
    for (const given of Array.from({ length: 100 }, text)) {
      const sentence = parser.parse(given);
      expect([treeFault(sentence.nodes), forms(sentence).replaceAll(' ', '')]).toEqual([
        undefined,
        given.replaceAll(' ', ''),
      ]);
    }
  }
});
