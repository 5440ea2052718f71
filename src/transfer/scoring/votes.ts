import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import { Part, partOf } from '../../corpus/grammar.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { Bond, type Pair } from '../examples/pair.js';
import { stemPlace } from '../models/network/layout.js';
import { END_KEY, START_KEY } from './words.js';

const LONGEST_VOTED = 4;
/** A vote's strength is this much at most, and falls with this power of the voter's similarity. */
const STRONGEST = 0.7;
const SHARPNESS = 1.5;
const [NGRAM, INPUT] = [-1, -2];

export const strengthOf = (similarity: number): number => STRONGEST * similarity ** SHARPNESS;

/** How strongly the nearest examples call for each target n-gram, and for each translation of each input word. */
export class Votes {
  private readonly ballots = new PairTable(1024);
  private strengths = new Float32Array(0);
  /** The neighbour that last voted on each ballot. */
  private voters = new Int32Array(0);

  clear(): void {
    this.ballots.clear();
  }

  /** `partners` has, for each nucleus of the input, the one in its place in the pair's source. */
  cast(
    input: Nuclei,
    { example, source, target, from, bond, group }: Pair,
    partners: readonly number[],
    similarity: number,
  ): void {
    const strength = strengthOf(similarity);
    const { size, neutral, layout } = target.words;
    for (let last = 0; last <= size; last++) {
      for (let first = last, hash = 0; first >= -1 && last - first < LONGEST_VOTED; first--) {
        hash = mix(hash, first < 0 ? START_KEY : first === size ? END_KEY : neutral[first]);
        this.vote(hash, NGRAM, strength, example);
      }
    }
    for (let nucleus = 0; nucleus < input.size; nucleus++) {
      const isSame = partners[nucleus] >= 0 && source.lemma[partners[nucleus]] === input.lemma[nucleus];
      const partner = isSame ? partners[nucleus] : source.lemma.indexOf(input.lemma[nucleus]);
      for (let word = 0; partner >= 0 && partner < source.size && word < size; word++) {
        const owner = target.owner[word];
        if (bond[owner] === Bond.Stem && from[owner] === group[partner] && partOf(layout[word]) <= Part.Stem)
          this.vote(neutral[word], stemPlace(nucleus), strength, example);
      }
    }
  }

  /** The input votes for its own pairs of words, which a translation that copies both keeps together. */
  castInput(keys: readonly number[]): void {
    for (let word = 1; word < keys.length; word++) this.vote(mix(keys[word - 1] + 1, keys[word]), INPUT, 1, 0);
  }

  isInputPair(first: number, second: number): boolean {
    return this.ballots.find(mix(first + 1, second), INPUT) >= 0;
  }

  /** An n-gram's hash mixes its keys into 0, from the last to the first. */
  forNgram(hash: number): number {
    return this.forLink(hash, NGRAM);
  }

  forLink(key: number, place: number): number {
    const ballot = this.ballots.find(key, place);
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
