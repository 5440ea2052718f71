/**
 * BLEU and chrF2 as sacreBLEU computes them by default. A sentence gives a vector of counts, and any set of sentences
 * is scored from the sum of its vectors. Scores run from 0 to 100.
 */
import { tally } from './maps.js';

export type Stats = readonly number[];

export function sumStats(sentences: Iterable<Stats>): number[] {
  const sum: number[] = [];
  for (const stats of sentences) {
    for (let index = 0; index < stats.length; index++) sum[index] = (sum[index] ?? 0) + stats[index];
  }
  return sum;
}

/** Python's white space, which unlike `\s` has NEL and the four separators but not the byte-order mark. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: sacreBLEU splits at these.
const SPACES = /(?:[^\S\ufeff]|[\x1c-\x1f\x85])+/g;

/** The words of text that is already segmented. */
function splitOnSpaces(text: string): string[] {
  return text.split(SPACES).filter(Boolean);
}

/** The tokenisation of WMT's mteval-v13a. */
export function tokenize13a(text: string): string[] {
  const plain = text
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return splitOnSpaces(
    ` ${plain} `
      .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

type Counts = Map<string, number>;

/** The counts of n-grams of each order from 1 up. */
function countNgrams(items: readonly string[], orders: number): Counts[] {
  const counts = Array.from({ length: orders }, (): Counts => new Map());
  for (let start = 0; start < items.length; start++) {
    let ngram = '';
    for (let order = 0; order < orders && start + order < items.length; order++) {
      ngram += ` ${items[start + order]}`;
      tally(counts[order], ngram);
    }
  }
  return counts;
}

/** An n-gram counts at most as often as any one reference has it. */
function clippedMatches(output: Counts, references: Counts[]): number {
  let matches = 0;
  for (const [ngram, count] of output) {
    let allowed = 0;
    for (const reference of references) allowed = Math.max(allowed, reference.get(ngram) ?? 0);
    matches += Math.min(count, allowed);
  }
  return matches;
}

const ngramCount = (length: number, order: number): number => Math.max(0, length - order);

const BLEU_ORDERS = 4;

/** The output's length and the closest reference's, then the matches of each order, then the output's n-grams of each. */
export function bleuStats(output: readonly string[], references: readonly (readonly string[])[]): number[] {
  const gap = (length: number): number => Math.abs(length - output.length);
  const [closest = 0] = references.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b);
  const referenceCounts = references.map((words) => countNgrams(words, BLEU_ORDERS));
  const matches = countNgrams(output, BLEU_ORDERS).map((counts, order) => {
    const allowed = referenceCounts.map((reference) => reference[order]);
    return clippedMatches(counts, allowed);
  });
  return [output.length, closest, ...matches, ...matches.map((_, order) => ngramCount(output.length, order))];
}

function bleuOver([outputLength, referenceLength, ...counts]: Stats, orders: number): number {
  if (!counts[0]) return 0;
  let logPrecisions = 0;
  // Each order without a match gets half the credit of the one before.
  let credit = 1;
  for (let order = 0; order < orders; order++) {
    const total = counts[BLEU_ORDERS + order];
    if (!total) return 0;
    if (!counts[order]) credit /= 2;
    logPrecisions += Math.log((counts[order] || credit) / total);
  }
  return 100 * Math.exp(Math.min(0, 1 - referenceLength / outputLength) + logPrecisions / orders);
}

export function bleuScore(stats: Stats): number {
  return bleuOver(stats, BLEU_ORDERS);
}

/** BLEU for one sentence, which leaves out the orders that it is too short to have. */
export function sentenceBleuScore(stats: Stats): number {
  const [outputLength] = stats;
  return bleuOver(stats, Math.min(BLEU_ORDERS, outputLength));
}

const CHRF_ORDERS = 6;
const CHRF_FIELDS = 3;
/** Recall weighs this many times as much as precision. */
const BETA = 2;

/** For each order, the character n-grams of the output, of the best reference, and of both. White space is ignored. */
export function chrfStats(output: string, references: readonly string[]): number[] {
  const charactersOf = (text: string): string[] => [...text.replace(SPACES, '')];
  const characters = charactersOf(output);
  const outputCounts = countNgrams(characters, CHRF_ORDERS);
  const candidates = (references.length ? references : [''])
    .map(charactersOf)
    .map((reference) =>
      countNgrams(reference, CHRF_ORDERS).flatMap((counts, order) => [
        counts.size ? ngramCount(characters.length, order) : 0,
        ngramCount(reference.length, order),
        clippedMatches(outputCounts[order], [counts]),
      ]),
    );
  return candidates.reduce((best, stats) => (chrfScore(stats) > chrfScore(best) ? stats : best));
}

/** For one sentence or for a sum. */
export function chrfScore(stats: Stats): number {
  let precision = 0;
  let recall = 0;
  let orders = 0;
  for (let at = 0; at < stats.length; at += CHRF_FIELDS) {
    const [inOutput, inReference, inBoth] = stats.slice(at, at + CHRF_FIELDS);
    if (!inOutput || !inReference) continue;
    precision += inBoth / inOutput;
    recall += inBoth / inReference;
    orders++;
  }
  return precision ? (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall) / orders : 0;
}
