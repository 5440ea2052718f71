import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import type { View } from '../../corpus/view.js';
import { UNLINKED } from '../../tree/units.js';
import type { Neighbour } from '../../treematch/nearest.js';
import type { Pair } from '../fragments/pair.js';

export const LONGEST_VOTED = 4;
/** The keys that stand for the start and the end of a sentence. */
export const START_KEY = -2;
export const END_KEY = -3;
/** A vote's strength is this much at most, and falls with this power of the voter's similarity. */
const STRONGEST = 0.7;
const SHARPNESS = 1.5;
const NGRAM = -1;

/** How strongly the nearest examples call for each target n-gram, and for each translation of each input word. */
export class Votes {
  private readonly ballots = new PairTable(1024);
  private strengths = new Float32Array(0);
  /** The neighbour that last voted on each ballot. */
  private voters = new Int32Array(0);

  clear(): void {
    this.ballots.clear();
  }

  /** `pair` holds the neighbour's example. */
  cast(input: View, { example, similarity, partners }: Neighbour, { source, target }: Pair): void {
    const strength = STRONGEST * similarity ** SHARPNESS;
    for (let last = 0; last <= target.size; last++) {
      for (let first = last, hash = 0; first >= -1 && last - first < LONGEST_VOTED; first--) {
        hash = mix(hash, first < 0 ? START_KEY : first === target.size ? END_KEY : target.key[first]);
        this.vote(hash, NGRAM, strength, example);
      }
    }
    for (let word = 0; word < input.size; word++) {
      const mapped = partners[word] >= 0 && source.stem[partners[word]] === input.stem[word];
      const partner = mapped ? partners[word] : source.stem.indexOf(input.stem[word]);
      if (partner < 0 || partner >= source.size || source.unit[partner] === UNLINKED) continue;
      for (let other = 0; other < target.size; other++) {
        if (target.unit[other] === source.unit[partner]) this.vote(target.key[other], word, strength, example);
      }
    }
  }

  /** An n-gram's hash mixes its keys into 0, from the last to the first. */
  forNgram(hash: number): number {
    return this.forLink(hash, NGRAM);
  }

  forLink(key: number, word: number): number {
    const ballot = this.ballots.find(key, word);
    return ballot < 0 ? 0 : this.strengths[ballot];
  }

  /** Votes combine as independent chances, so the total stays below 1. */
  private vote(subject: number, kind: number, strength: number, voter: number): void {
    const known = this.ballots.size;
    const ballot = this.ballots.intern(subject, kind);
    if (ballot === known) {
      this.strengths = withRoom(this.strengths, known + 1);
      this.voters = withRoom(this.voters, known + 1);
      this.strengths[ballot] = strength;
    } else if (this.voters[ballot] !== voter) this.strengths[ballot] += strength * (1 - this.strengths[ballot]);
    this.voters[ballot] = voter;
  }
}
