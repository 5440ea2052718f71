/** What WordNet says of each one-word lemma: its word classes, their frequencies and its first senses. */

import { tally } from '../base/maps.js';
import type { WordClass } from '../language/english/lexicon.js';
import { linesOf } from './wordnet-source.js';

export interface Usage {
  /** For each class, its senses' counts in WordNet's tagged texts, and a little for each sense that has none. */
  counts: Partial<Record<WordClass, number>>;
  /** The part of those counts that is written with a capital. */
  capitals: number;
  nounSense: number;
  frames: number;
}

const DATA_FILES = ['noun', 'verb', 'adj', 'adv'];
const UNTAGGED_SENSE = 0.2;
/** By a sense key's synset type, which counts from 1; the last is for adjective satellites. */
const SYNSET_TYPES = [
  ['noun', 'NOUN'],
  ['verb', 'VERB'],
  ['adj', 'ADJ'],
  ['adv', 'ADV'],
  ['adj', 'ADJ'],
] as const;
/** WordNet's verb frames by complement: none, an object, two objects, a clause, another verb. */
const FRAME_KINDS = [[1, 2, 4, 22], [8, 9, 10, 11], [14], [26, 29, 34], [24, 25, 28, 32, 33, 35]];

function framesOf(synset: string): number {
  const frames = Array.from(synset.matchAll(/\+ (\d\d) [\da-f]{2}(?= )/g), (match) => Number(match[1]));
  return FRAME_KINDS.reduce((bits, kind, bit) => bits | (Number(kind.some((id) => frames.includes(id))) << bit), 0);
}

export function readUsages(): Map<string, Usage> {
  const synsets = new Map<string, string>();
  for (const file of DATA_FILES) {
    for (const line of linesOf(`data.${file}`)) synsets.set(file + line.split(' ', 1), line.split('|', 1)[0]);
  }
  const usages = new Map<string, Usage>();
  for (const line of linesOf('index.sense')) {
    const sense = /^([a-z][a-z-]*)%(\d):(\d\d)\S* (\d+) (\d+) (\d+)/.exec(line);
    if (!sense) continue;
    const [, lemma, type, lexicographerFile, offset, rank, tagged] = sense;
    const [file, common] = SYNSET_TYPES[Number(type) - 1];
    const synset = synsets.get(file + offset) ?? '';
    const hasCapital = !synset.includes(` ${lemma} `) && !synset.includes(` ${lemma}(`);
    const wordClass = hasCapital && common === 'NOUN' ? 'PROPN' : common;
    const usage = usages.get(lemma) ?? { counts: {}, capitals: 0, nounSense: 0, frames: 0 };
    const count = Number(tagged) || UNTAGGED_SENSE;
    usage.counts[wordClass] = (usage.counts[wordClass] ?? 0) + count;
    if (hasCapital) usage.capitals += count;
    if (common === 'NOUN' && rank === '1') usage.nounSense = Number(lexicographerFile);
    if (common === 'VERB' && (rank === '1' || count > 2)) usage.frames |= framesOf(synset);
    usages.set(lemma, usage);
  }
  return usages;
}

/** How often each word occurs in WordNet's definitions and examples, which is evidence for one spelling over another. */
export function countGlossWords(): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of DATA_FILES.flatMap((file) => linesOf(`data.${file}`))) {
    for (const word of line.split('|')[1]?.match(/[a-z]+/g) ?? []) tally(counts, word);
  }
  return counts;
}
