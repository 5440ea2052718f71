/** From translations and references to scores. */

import {
  bleuScore,
  bleuStats,
  chrfScore,
  chrfStats,
  type Stats,
  sentenceBleuScore,
  sumStats,
  tokenize13a,
} from '../base/metrics.js';
import { BANDS, type Band, bandOf } from '../curation/fuzzy.js';
import { languageFor } from '../language/index.js';
import { tokenize } from '../language/japanese/tokenizer.js';
import { splitWords } from '../language/words.js';
import type { Assessment, System } from './assess.js';
import { type Comparison, confidenceInterval, type Estimate, pairedBootstrap } from './bootstrap.js';
import { type TestSentence, textOf } from './test-set.js';

export interface Scores {
  bleu: number;
  chrf: number;
}

export interface SystemScores {
  name: string;
  bleu: Estimate;
  chrf: Estimate;
  /** The share of the input's words that it left untranslated. */
  untranslatedRate: number;
  /** The bands that have sentences. */
  bands: (Scores & { band: Band; sentences: number })[];
  /** Against the first system. `better` and `worse` count sentences by their chrF. */
  comparison?: { bleu: Comparison; chrf: Comparison; better: number; worse: number };
}

export interface SentenceScores {
  source: string;
  references: string[];
  /** The match percentage. */
  percent: number;
  unknown: string[];
  /** For each system. */
  outputs: (Scores & { translation: string; confidence: number })[];
}

export interface Evaluation {
  from: string;
  to: string;
  /** How BLEU's words were found. */
  segmentation: string;
  words: number;
  /** How many of the sentences the bank holds. They are recalled, and say nothing of new text. */
  stored: number;
  /** The share of the input's words that the bank has never seen. */
  unknownRate: number;
  systems: SystemScores[];
  sentences: SentenceScores[];
}

function segmenterOf(lang: string): { name: string; split(text: string): string[] } {
  if (lang === 'ja') {
    return { name: "Treegraft's IPADIC tokenizer", split: (text) => tokenize(text).map(({ form }) => form) };
  }
  return languageFor(lang).spaced
    ? { name: "sacreBLEU's 13a tokenizer", split: tokenize13a }
    : { name: "Unicode's word boundaries", split: (text) => splitWords(text, lang) };
}

/** One system's counts for each sentence. */
type Counts = Record<keyof Scores, Stats[]>;

function bandsOf(counts: Counts, assessments: Assessment[]): SystemScores['bands'] {
  return BANDS.flatMap(({ name: band }) => {
    const [bleu, chrf] = [counts.bleu, counts.chrf].map((all) =>
      all.filter((_, index) => bandOf(assessments[index].percent) === band),
    );
    const sentences = bleu.length;
    return sentences ? { band, sentences, bleu: bleuScore(sumStats(bleu)), chrf: chrfScore(sumStats(chrf)) } : [];
  });
}

function compare(baseline: Counts, counts: Counts): SystemScores['comparison'] {
  const gains = counts.chrf.map((stats, index) => chrfScore(stats) - chrfScore(baseline.chrf[index]));
  return {
    bleu: pairedBootstrap(baseline.bleu, counts.bleu, bleuScore),
    chrf: pairedBootstrap(baseline.chrf, counts.chrf, chrfScore),
    better: gains.filter((gain) => gain > 0).length,
    worse: gains.filter((gain) => gain < 0).length,
  };
}

export function score(
  sentences: readonly TestSentence[],
  assessments: Assessment[],
  { from, to, systems }: { from: string; to: string; systems: System[] },
): Evaluation {
  const segmenter = segmenterOf(to);
  const counts = systems.map((): Counts => ({ bleu: [], chrf: [] }));
  const scored = sentences.map(({ input, references }, index): SentenceScores => {
    const { percent, unknown, outputs } = assessments[index];
    const segmented = references.map(segmenter.split);
    return {
      source: textOf(input),
      references,
      percent,
      unknown,
      outputs: outputs.map(({ translation, confidence }, system) => {
        const [bleu, chrf] = [bleuStats(segmenter.split(translation), segmented), chrfStats(translation, references)];
        counts[system].bleu.push(bleu);
        counts[system].chrf.push(chrf);
        return { translation, confidence, bleu: sentenceBleuScore(bleu), chrf: chrfScore(chrf) };
      }),
    };
  });
  const total = (count: (assessment: Assessment) => number): number =>
    assessments.reduce((sum, assessment) => sum + count(assessment), 0);
  const words = total((assessment) => assessment.words);
  return {
    from,
    to,
    segmentation: segmenter.name,
    words,
    stored: total(({ percent }) => Number(percent === 100)),
    unknownRate: words && total(({ unknown }) => unknown.length) / words,
    systems: systems.map(({ name }, system) => ({
      name,
      bleu: confidenceInterval(counts[system].bleu, bleuScore),
      chrf: confidenceInterval(counts[system].chrf, chrfScore),
      untranslatedRate: words && total(({ outputs }) => outputs[system].untranslated) / words,
      bands: bandsOf(counts[system], assessments),
      comparison: system ? compare(counts[0], counts[system]) : undefined,
    })),
    sentences: scored,
  };
}
