/** Compares two analyses of the same text, which may split it into different words and sentences. */
import { InputError } from '../base/errors.js';
import { NONE, pairByKey, pairSentences, spelling } from './pairing.js';
import { baseRelation, type Sentence, type Word } from './sentence.js';

/** `word`: the other analysis has no such word. */
export type Difference = 'word' | 'head' | 'deprel' | 'upos';

export interface WordDiff {
  /** The same word's position in the other analysis, or -1. */
  partner: number;
  differences: Difference[];
}

export interface TreeDiff {
  a: Sentence;
  b: Sentence;
  /** For each word of `a`, and of `b`. */
  words: [WordDiff[], WordDiff[]];
  /** How many words differ. A word that both analyses have counts once. */
  errors: number;
  scores: Agreement;
}

/** F1 from 0 to 100, as in the CoNLL 2018 shared task; accuracy when the words are the same. LAS ignores subtypes. */
export interface Agreement {
  words: number;
  upos: number;
  uas: number;
  las: number;
}

export interface Confusion {
  a: string;
  b: string;
  count: number;
  /** The numbers of the sentences that have it. */
  sentences: number[];
}

export interface SentenceDiff extends TreeDiff {
  /** The sentence's number in the first treebank, from 1. */
  number: number;
}

export interface Comparison {
  /** Over the sentences that both treebanks have. */
  scores: Agreement;
  compared: number;
  /** The numbers of the sentences that only the first has, and only the second. */
  unpaired: [number[], number[]];
  /** Commonest first. `head` counts words by their relation in each analysis when their heads differ. */
  confusions: Record<'deprel' | 'upos' | 'head', Confusion[]>;
  /** Worst first. */
  differing: SentenceDiff[];
}

/** Aligning two spellings of a sentence takes a table of their lengths' product. */
const MAX_RESPELT_WORDS = 5000;

/** Pairs the words that cover the same characters, as far as the texts agree. Returns the words passed on each side. */
function pairBySpan(a: string[], b: string[], pair: (i: number, j: number) => void): [number, number] {
  let passed: [number, number] = [0, 0];
  let [i, j, left, right] = [0, 0, '', ''];
  while (left.length <= right.length ? i < a.length : j < b.length) {
    if (left.length <= right.length) left += a[i++];
    else right += b[j++];
    if (left === right && left) {
      if (i === passed[0] + 1 && j === passed[1] + 1) pair(i - 1, j - 1);
      [passed, left, right] = [[i, j], '', ''];
    } else if (left.length === right.length && left) break;
  }
  return passed;
}

/** Pairs a longest common subsequence. */
function pairByOrder(a: string[], b: string[], pair: (i: number, j: number) => void): void {
  if (Math.max(a.length, b.length) > MAX_RESPELT_WORDS) {
    throw new InputError(`cannot compare sentences whose texts differ over more than ${MAX_RESPELT_WORDS} words`);
  }
  const row = b.length + 1;
  const longest = new Uint16Array((a.length + 1) * row);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1, at = i * row + j; j >= 0; j--, at--) {
      longest[at] = a[i] === b[j] ? longest[at + row + 1] + 1 : Math.max(longest[at + row], longest[at + 1]);
    }
  }
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pair(i++, j++);
    else if (longest[(i + 1) * row + j] >= longest[i * row + j + 1]) i++;
    else j++;
  }
}

/** For each word of `a`, its position in `b`: by characters up to where the texts part, and by form from there. */
function alignWords(a: Sentence, b: Sentence): number[] {
  const [formsA, formsB] = [a.nodes.map(spelling), b.nodes.map(spelling)];
  const partners = formsA.map(() => NONE);
  const [fromA, fromB] = pairBySpan(formsA, formsB, (i, j) => {
    partners[i] = j;
  });
  pairByOrder(formsA.slice(fromA), formsB.slice(fromB), (i, j) => {
    partners[fromA + i] = fromB + j;
  });
  return partners;
}

function agreementOf(diffs: readonly Pick<TreeDiff, 'a' | 'b' | 'words'>[]): Agreement {
  const right = { words: 0, upos: 0, uas: 0, las: 0 };
  let total = 0;
  for (const { a, b, words } of diffs) {
    total += a.nodes.length + b.nodes.length;
    for (const [i, { partner, differences }] of words[0].entries()) {
      if (partner === NONE) continue;
      right.words++;
      if (!differences.includes('upos')) right.upos++;
      if (differences.includes('head')) continue;
      right.uas++;
      if (baseRelation(a.nodes[i].deprel) === baseRelation(b.nodes[partner].deprel)) right.las++;
    }
  }
  const f1 = (count: number): number => (total ? (200 * count) / total : 0);
  return { words: f1(right.words), upos: f1(right.upos), uas: f1(right.uas), las: f1(right.las) };
}

function diffOf(a: Sentence, b: Sentence, partners: number[]): TreeDiff {
  const alone = (): WordDiff => ({ partner: NONE, differences: ['word'] });
  const words: TreeDiff['words'] = [a.nodes.map(alone), b.nodes.map(alone)];
  for (const [i, j] of partners.entries()) {
    if (j === NONE) continue;
    const [first, second] = [a.nodes[i], b.nodes[j]];
    const sameHead =
      first.head && second.head ? partners[first.head - 1] === second.head - 1 : first.head === second.head;
    const differences: Difference[] = sameHead ? [] : ['head'];
    for (const field of ['deprel', 'upos'] as const) if (first[field] !== second[field]) differences.push(field);
    words[0][i] = { partner: j, differences };
    words[1][j] = { partner: i, differences };
  }
  const errors =
    words[0].filter((word) => word.differences.length).length + words[1].filter((word) => word.partner === NONE).length;
  return { a, b, words, errors, scores: agreementOf([{ a, b, words }]) };
}

/** Compares two analyses of one sentence. */
export function compareTrees(a: Sentence, b: Sentence): TreeDiff {
  return diffOf(a, b, alignWords(a, b));
}

/** Compares two translations of one sentence, in which a word may have moved or be inflected otherwise. */
export function compareTranslations(a: Sentence, b: Sentence): TreeDiff {
  const lemmas = ({ nodes }: Sentence): string[] => nodes.map((node) => (node.lemma || node.form).toLowerCase());
  return diffOf(a, b, pairByKey(lemmas(a), lemmas(b), alignWords(a, b)));
}

/** Several sentences as one forest. */
function joinSentences(sentences: readonly Sentence[]): Sentence {
  if (sentences.length === 1) return sentences[0];
  const nodes: Word[] = [];
  for (const sentence of sentences) {
    const offset = nodes.length;
    for (const node of sentence.nodes) nodes.push({ ...node, head: node.head && node.head + offset });
  }
  const comments = sentences.flatMap((sentence) => sentence.comments ?? []);
  const text = sentences.map((sentence) => sentence.text).join(' ');
  return { ...sentences[0], text, nodes, ...(comments.length > 0 && { comments }) };
}

export type ConfusionKind = keyof Comparison['confusions'];

/** The field by which words that differ in one way are tallied. */
export const confusedField = (kind: ConfusionKind): 'upos' | 'deprel' => (kind === 'upos' ? 'upos' : 'deprel');

function confusionsOf(diffs: readonly SentenceDiff[], kind: ConfusionKind): Confusion[] {
  const field = confusedField(kind);
  const tallies = new Map<string, Confusion>();
  for (const { a, b, words, number } of diffs) {
    for (const [i, { partner, differences }] of words[0].entries()) {
      if (!differences.includes(kind)) continue;
      const first: Confusion = { a: a.nodes[i][field], b: b.nodes[partner][field], count: 0, sentences: [] };
      const key = `${first.a}\t${first.b}`;
      const tally = tallies.get(key) ?? first;
      tally.count++;
      if (tally.sentences.at(-1) !== number) tally.sentences.push(number);
      tallies.set(key, tally);
    }
  }
  return [...tallies.values()].sort((x, y) => y.count - x.count);
}

/** Compares two treebanks. Sentences are paired by their text, so either may lack some, or split them otherwise. */
export function compareTreebanks(a: readonly Sentence[], b: readonly Sentence[]): Comparison {
  const passages = pairSentences(a, b);
  const diffs = passages.map(([inA, inB]) => ({
    ...compareTrees(joinSentences(inA.map((i) => a[i])), joinSentences(inB.map((j) => b[j]))),
    number: inA[0] + 1,
  }));
  const unpaired = (sentences: readonly Sentence[], side: number): number[] => {
    const paired = new Set(passages.flatMap((passage) => passage[side]));
    return sentences.flatMap((_, index) => (paired.has(index) ? [] : [index + 1]));
  };
  return {
    scores: agreementOf(diffs),
    compared: diffs.length,
    unpaired: [unpaired(a, 0), unpaired(b, 1)],
    confusions: {
      deprel: confusionsOf(diffs, 'deprel'),
      upos: confusionsOf(diffs, 'upos'),
      head: confusionsOf(diffs, 'head'),
    },
    differing: diffs.filter((diff) => diff.errors).sort((x, y) => y.errors - x.errors || x.scores.las - y.scores.las),
  };
}
