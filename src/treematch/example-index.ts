/** An inverted index from stems and word bigrams to examples. It proposes the candidates for tree edit distance. */

import { mix } from '../base/hash.js';
import { accumulate, powerOfTwo, withRoom } from '../base/packed.js';
import { ListReader, ListWriter, type PackedLists } from '../base/packed-lists.js';
import { type Corpus, EXAMPLE, type Range } from '../corpus/corpus.js';
import { View } from '../corpus/view.js';
import type { SideIndex } from '../tree/example.js';

/** How candidates are gathered. */
export interface Net {
  /** At least this many are compared by tree edit distance. */
  candidates: number;
  /** A query reads this many postings at most, rarest terms first, so its time does not grow with the bank. */
  postings: number;
  /** What a shared stem and a shared bigram score, and what the log of a term's rarity adds. */
  stem: number;
  bigram: number;
  rarity: number;
  /** What each word costs by which an example is longer than the input, or shorter. */
  longer: number;
  shorter: number;
}

/** For translating. It favours rare shared words, which makes for better translations than the very nearest trees do. */
export const NARROW: Net = { candidates: 6, postings: 2000, stem: 1, bigram: 1, rarity: 1, longer: 0.5, shorter: 0.5 };
/** For showing the nearest examples. Its scores follow the edit distance, in which a wrong word costs more than none. */
export const WIDE: Net = {
  candidates: 200,
  postings: 200_000,
  stem: 6,
  bigram: 2,
  rarity: 0.2,
  longer: 7,
  shorter: -1,
};

/** The weights of longer sentences are scaled down, so that their scores fit a byte. */
const SHORT_SENTENCE = 20;
const MAX_SCORE = 0xff;
/** An index has a bucket for each word and these besides, up to the most. */
const SPARE_BUCKETS = 4096;
const MAX_BUCKETS = 1 << 22;
const EDGE = -2;
/** The bit that tells a bigram's term from a stem's. It lies above those of any bucket. */
const BIGRAM = 1 << 29;

/** For each bucket that has examples: how many, the newest, and then how much older each is than the one before. */
export type PackedIndex = PackedLists;

/** The distinct hashes of a sentence's terms. */
function termsOf({ size, stem, key }: View): Set<number> {
  const terms = new Set<number>();
  for (let word = 0; word <= size; word++) {
    if (word < size) terms.add((mix(0, stem[word]) >>> 2) & ~BIGRAM);
    terms.add((mix(mix(1, word ? key[word - 1] : EDGE), word < size ? key[word] : EDGE) >>> 2) | BIGRAM);
  }
  return terms;
}

const bucketOf = (term: number, buckets: number): number => term & (buckets - 1);

export function buildIndex(corpus: Corpus, from: SideIndex, range: Range): PackedIndex {
  const side = corpus.sides[from];
  const view = new View();
  const examples = corpus.sentences(range).reverse();
  const words = side.starts[range.to] - side.starts[range.from];
  const buckets = Math.min(MAX_BUCKETS, powerOfTwo(SPARE_BUCKETS + words));
  const starts = new Int32Array(buckets + 1);
  for (const example of examples)
    for (const term of termsOf(side.load(example, view))) starts[bucketOf(term, buckets) + 1]++;
  const next = accumulate(starts).slice();
  const postings = new Int32Array(starts[buckets]);
  for (const example of examples)
    for (const term of termsOf(side.load(example, view))) postings[next[bucketOf(term, buckets)]++] = example;
  const writer = new ListWriter();
  return writer.pack(buckets, (bucket) => {
    const [first, end] = [starts[bucket], starts[bucket + 1]];
    if (first === end) return;
    writer.add(end - first);
    writer.add(postings[first]);
    for (let posting = first + 1; posting < end; posting++) writer.add(postings[posting - 1] - postings[posting]);
  });
}

/** How many examples of a segment have a term. The segment then gives them. */
function openTerm(segment: ListReader, term: number): number {
  return segment.open(bucketOf(term, segment.count)).hasNext ? segment.next() : 0;
}

export class ExampleIndex {
  /** Bytes, so that they stay in the cache. */
  private scores = new Uint8Array(0);
  private touched = new Int32Array(0);
  private readonly segments: ListReader[];

  constructor(
    private readonly corpus: Corpus,
    private readonly from: SideIndex,
    /** Newest first. */
    segments: PackedIndex[],
  ) {
    this.segments = segments.map((segment) => new ListReader(segment));
  }

  /** Up to `count` examples that share the most terms with a sentence and are about as long. */
  candidates(sentence: View, count: number, net: Net, isLive: (example: number) => boolean): number[] {
    const found = this.score(sentence, net);
    const greatestBonus = Math.max(0, -net.shorter * sentence.size);
    const { scores, touched } = this;
    const { starts } = this.corpus.sides[this.from];
    const best: number[] = [];
    const merits: number[] = [];
    let bar = -(2 ** 30);
    for (let index = 0; index < found; index++) {
      const example = touched[index];
      const score = scores[example];
      scores[example] = 0;
      if (score + greatestBonus <= bar) continue;
      const excess = starts[example + 1] - starts[example] - sentence.size;
      const merit = score - Math.max(0, excess) * net.longer - Math.max(0, -excess) * net.shorter;
      if (merit <= bar || !isLive(example)) continue;
      let rank = Math.min(best.length, count - 1);
      for (; rank > 0 && merits[rank - 1] < merit; rank--) {
        best[rank] = best[rank - 1];
        merits[rank] = merits[rank - 1];
      }
      best[rank] = example;
      merits[rank] = merit;
      if (best.length === count) bar = merits[count - 1];
    }
    return best;
  }

  /** The newest sentences, for input that shares too little with any. */
  newest(count: number, isLive: (example: number) => boolean): number[] {
    const found: number[] = [];
    const { kinds, size } = this.corpus;
    for (let example = kinds.lastIndexOf(EXAMPLE, size - 1); example >= 0 && found.length < count; ) {
      if (isLive(example)) found.push(example);
      example = example ? kinds.lastIndexOf(EXAMPLE, example - 1) : -1;
    }
    return found;
  }

  /** Adds up term weights in `scores`, and returns how many examples it listed in `touched`. */
  private score(sentence: View, net: Net): number {
    const { size } = this.corpus;
    this.scores = withRoom(this.scores, size);
    this.touched = withRoom(this.touched, net.postings);
    const { scores, touched } = this;
    const terms = Array.from(termsOf(sentence), (term) => {
      let frequency = 0;
      for (const segment of this.segments) frequency += openTerm(segment, term);
      return { term, frequency };
    });
    const scale = Math.min(1, SHORT_SENTENCE / sentence.size);
    let budget = net.postings;
    let found = 0;
    for (const { term, frequency } of terms.sort((a, b) => a.frequency - b.frequency)) {
      const worth = (term & BIGRAM ? net.bigram : net.stem) + net.rarity * Math.log((size + 1) / (frequency + 1));
      const weight = Math.max(1, Math.round(scale * worth));
      for (const segment of this.segments) {
        const count = Math.min(budget, openTerm(segment, term));
        for (let posting = 0, example = 0; posting < count; posting++) {
          example = posting ? example - segment.next() : segment.next();
          if (scores[example] === 0) touched[found++] = example;
          scores[example] = Math.min(MAX_SCORE, scores[example] + weight);
        }
        budget -= count;
      }
    }
    return found;
  }
}
