import { describe, expect, it } from 'vitest';
import {
  bleuScore,
  bleuStats,
  chrfScore,
  chrfStats,
  sentenceBleuScore,
  sumStats,
  tokenize13a,
} from '../../src/base/metrics.js';
import { confidenceInterval, pairedBootstrap } from '../../src/evaluation/bootstrap.js';

const bleuOf = (output, ...references) => bleuStats(tokenize13a(output), references.map(tokenize13a));

describe('BLEU and chrF', () => {
  // The expected scores are sacreBLEU 2.6's.
  const rows = [
    ['The cat sat on a mat.', 'The cat sat on the mat.', 'A cat was on a mat.'],
    ['It costs $3.50, sir', 'That costs $3.50.', 'It is 3-4 dollars, sir!'],
    ['猫がいる', '猫がいます', '犬'],
  ];
  const bleu = rows.map((row) => bleuOf(...row));
  const chrf = rows.map(([output, ...references]) => chrfStats(output, references));

  it('score a corpus against several references', () => {
    expect(bleuScore(sumStats(bleu))).toBeCloseTo(58.92928, 4);
    expect(chrfScore(sumStats(chrf))).toBeCloseTo(63.76739, 4);
  });

  it('score single sentences', () => {
    expect(bleu.map((stats) => sentenceBleuScore(stats).toFixed(2))).toEqual(['79.53', '39.76', '0.00']);
    expect(chrf.map((stats) => chrfScore(stats).toFixed(2))).toEqual(['65.80', '66.31', '37.74']);
    expect(sentenceBleuScore(bleuOf('Go.', 'Go.'))).toBe(100);
  });

  it('give nothing for empty output or no sentences', () => {
    expect([bleuScore(bleuOf('', 'a b')), chrfScore(chrfStats('', ['a b']))]).toEqual([0, 0]);
    expect([bleuScore(sumStats([])), chrfScore(sumStats([]))]).toEqual([0, 0]);
  });

  it('split punctuation but not numbers, apostrophes or hyphenated words', () => {
    expect(tokenize13a("It's 1,000.5 (3-4) e-mails &amp; more.").join(' ')).toBe(
      "It's 1,000.5 ( 3 - 4 ) e-mails & more .",
    );
  });
});

describe('the bootstrap', () => {
  const system = (isRight, size = 100) =>
    Array.from({ length: size }, (_, n) => bleuOf(isRight(n) ? 'a b c d e' : 'a b x d e', 'a b c d e'));

  it('gives a repeatable interval that narrows with more sentences', () => {
    const interval = (size) =>
      confidenceInterval(
        system((n) => n % 2, size),
        bleuScore,
      );
    const [few, many] = [interval(20), interval(500)];
    expect(interval(20)).toEqual(few);
    const ascending = [few.low, many.low, many.score, many.high, few.high];
    expect(ascending.toSorted((a, b) => a - b)).toEqual(ascending);
  });

  it('tells a real gain from chance', () => {
    const baseline = system((n) => n % 2);
    const against = (isRight) => pairedBootstrap(baseline, system(isRight), bleuScore);
    const gain = against((n) => n % 2 || n < 30);
    expect(gain.p).toBeLessThan(0.01);
    expect(gain.low).toBeGreaterThan(0);
    expect(against((n) => n < 52).p).toBeGreaterThan(0.3);
    expect(against((n) => n % 2)).toEqual({ score: 0, low: 0, high: 0, p: 1 });
  });
});
