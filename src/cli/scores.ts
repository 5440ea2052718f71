/** An evaluation as text. */
import type { Comparison, Estimate } from '../evaluation/bootstrap.js';
import type { CurveStep, HeldOutEvaluation } from '../evaluation/held-out.js';
import type { Evaluation } from '../evaluation/scoring.js';
import { tableText } from '../report/terminal.js';
import { counted, grouped, printable } from '../report/text.js';

const figure = (score: number): string => score.toFixed(1);
const signed = (score: number): string => (score < 0 ? '' : '+') + figure(score);
const rate = (share: number): string => `${figure(share * 100)}%`;
const estimate = ({ score, low, high }: Estimate): string => `${figure(score)} (${figure(low)} to ${figure(high)})`;
const difference = ({ score, low, high, p }: Comparison): string =>
  `${signed(score)} (${signed(low)} to ${signed(high)}), p = ${p.toFixed(3)}`;

function heldOutLine({ sources, tested, atOnce, banks }: HeldOutEvaluation['heldOut']): string {
  const how = atOnce === 1 ? 'one at a time' : `in ${counted(banks, 'fold')} of up to ${grouped(atOnce)}`;
  return `Left out ${grouped(tested)} of the bank's ${grouped(sources)} source sentences, ${how}, building it again without them.`;
}

function sizeOf({ sentences, words }: Evaluation): string {
  const references = sentences.reduce((count, sentence) => count + sentence.references.length, 0);
  return `${counted(sentences.length, 'sentence')}, ${counted(references, 'reference')}, ${counted(words, 'word')}`;
}

function storedLines({ stored, sentences }: Evaluation): string[] {
  const share = `${grouped(stored)} of the ${counted(sentences.length, 'test sentence')}`;
  return stored ? [`The bank holds ${share}. Those are recalled, not translated, so new text will score lower.`] : [];
}

function heading(evaluation: Evaluation | HeldOutEvaluation): string {
  const { from, to, unknownRate, segmentation } = evaluation;
  const lines = [
    `${from} to ${to}: ${sizeOf(evaluation)}.`,
    ...('heldOut' in evaluation ? [heldOutLine(evaluation.heldOut)] : []),
    ...storedLines(evaluation),
    `Unknown words: ${rate(unknownRate)}.`,
    `BLEU counts the words of ${segmentation}. Brackets hold 95% bootstrap intervals.`,
  ];
  return `${lines.join('\n')}\n`;
}

export function evaluationText(evaluation: Evaluation): string {
  const { systems } = evaluation;
  const overall = systems.map(({ name, bleu, chrf, untranslatedRate }) => [
    name,
    estimate(bleu),
    estimate(chrf),
    rate(untranslatedRate),
  ]);
  const comparisons = systems.flatMap(({ name, comparison: it }) =>
    it ? [[name, difference(it.bleu), difference(it.chrf), grouped(it.better), grouped(it.worse)]] : [],
  );
  const bands = systems[0].bands.map(({ band, sentences }, index) => [
    band,
    grouped(sentences),
    ...systems.map(({ bands }) => `${figure(bands[index].bleu)} / ${figure(bands[index].chrf)}`),
  ]);
  const tables = [
    [['System', 'BLEU', 'chrF', 'Untranslated'], ...overall],
    [[`Against ${systems[0].name}`, 'BLEU', 'chrF', 'Better', 'Worse'], ...comparisons],
    [['BLEU / chrF by match', 'Sentences', ...systems.map(({ name }) => name)], ...bands],
  ];
  return [heading(evaluation), ...tables.filter(({ length }) => length > 1).map(tableText)].join('\n');
}

/** Each sentence with its references, and each system's translation with its chrF. */
export function* sentencesText({ systems, sentences }: Evaluation): Generator<string> {
  for (const [index, { source, references, percent, outputs }] of sentences.entries()) {
    const rows = [
      ...references.map((reference) => ['', 'reference', '', reference]),
      ...outputs.map(({ translation, chrf }, system) => ['', systems[system].name, figure(chrf), translation]),
    ];
    yield `${index + 1}. ${printable(source)} (${percent}% match)\n${tableText(rows)}\n`;
  }
}

/** What a learning curve was measured on: some files or, with none, a part of the bank. */
export function curveNotes(steps: CurveStep[], files: readonly string[]): string[] {
  const { evaluation } = steps[steps.length - 1];
  const tested = files.join(', ') || 'a random part of the bank, which is kept out at every size';
  return [
    `Every size is tested on ${tested}: ${sizeOf(evaluation)}.`,
    ...(evaluation.stored ? storedLines(evaluation) : ['No test sentence is in the bank at any size.']),
    'Each size is a random half of the next, with all of any dictionary, glossary and lower banks.',
  ];
}

export function curveText(steps: CurveStep[], files: readonly string[]): string {
  const rows = steps.map(({ size, evaluation: { systems, unknownRate, stored } }) => [
    grouped(size),
    grouped(stored),
    rate(unknownRate),
    ...systems.map(({ bleu, chrf }) => `${figure(bleu.score)} / ${figure(chrf.score)}`),
  ]);
  const names = steps[0].evaluation.systems.map(({ name }) => name);
  const notes = curveNotes(steps, files).map((note) => `${printable(note)}\n`);
  return notes.join('') + tableText([['BLEU / chrF by examples', 'Tests in the bank', 'Unknown', ...names], ...rows]);
}
