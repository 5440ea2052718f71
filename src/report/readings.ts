/** Adds Japanese readings to words before they go to a browser, which has no dictionary. */
import { readingsOf } from '../language/japanese/word-readings.js';
import type { LinkedPair } from '../tree/example.js';
import type { Reply } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';

/** Kanji are given readings, and so are digits that a counter follows. */
const UNSPELT = /\p{Script=Han}|^[\d０-９,，]+$/u;

export function hasReadings({ lang }: Sentence): boolean {
  return /^ja\b/i.test(lang);
}

export function withReadings<Read extends Sentence>(sentence: Read): Read {
  if (!hasReadings(sentence)) return sentence;
  const readings = readingsOf(sentence.nodes.map(({ form }) => form));
  const nodes = sentence.nodes.map((node, position) => {
    const reading = readings[position];
    return UNSPELT.test(node.form) && reading !== node.form ? { ...node, reading } : node;
  });
  return { ...sentence, nodes };
}

export function pairWithReadings<Pair extends LinkedPair>(pair: Pair): Pair {
  return { ...pair, source: withReadings(pair.source), target: withReadings(pair.target) };
}

export function replyWithReadings(reply: Reply): Reply {
  return { ...pairWithReadings(reply), examples: reply.examples?.map(pairWithReadings) };
}
