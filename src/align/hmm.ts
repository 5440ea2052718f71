import { withRoom } from '../base/packed.js';
import { KINSHIPS, kinship, UNRELATED } from '../corpus/kinship.js';
import { CONTENT } from '../corpus/traits.js';
import type { View } from '../corpus/view.js';

const MAX_JUMP = 6;
const JUMPS = 2 * MAX_JUMP + 1;

/** The two ends of a move are related by their kinship in the tree, unless it is the sentence's first. */
const FROM_START = KINSHIPS;
const RELATIONS = KINSHIPS + 1;

/** Each end is a content word or not. */
const END_KINDS = 4;
/** A move's kind: its relation, the kinds of its ends, and its length. */
const MOVE_KINDS = RELATIONS * END_KINDS * JUMPS;
/** The first weights of a move to an unrelated word, and of one to the next word. */
const [UNRELATED_WEIGHT, ADJACENT_WEIGHT] = [0.7, 1.5];
/** Moves seen fewer times than this stay near their first weight. */
const PRIOR_MOVES = 5;

/** A link this much less likely than a word's best is not followed, which saves most of the work. */
const NEGLIGIBLE = 0.004;

/** Weights that favour short moves, to start from. */
export function initialMoves(): Float32Array {
  return Float32Array.from({ length: MOVE_KINDS }, (_, kind) => {
    const jump = (kind % JUMPS) - MAX_JUMP;
    const relation = Math.floor(kind / JUMPS / END_KINDS);
    return (relation === UNRELATED ? UNRELATED_WEIGHT : 1) * (Math.abs(jump) === 1 ? ADJACENT_WEIGHT : 1);
  });
}

/**
 * A hidden Markov model of one direction (Vogel, Ney and Tillmann 1996): each observed word is linked to a word of the
 * hidden sentence, or to none, which keeps the place. Matrices have a row for each observed word.
 */
export class Hmm {
  /** In: how likely each hidden word is to give the observed one. Out: the posterior of that link. */
  cells = new Float32Array(0);
  /** In: how likely each observed word is to come from nothing. */
  unlinked = new Float32Array(0);
  /** These two have a row for each word that is moved to. */
  private kinds = new Int32Array(0);
  private transitions = new Float32Array(0);
  private departures = new Float32Array(0);
  private arrivals = new Float32Array(0);
  private forward = new Float32Array(0);
  private backward = new Float32Array(0);
  private scales = new Float32Array(0);
  private readonly seen = new Float64Array(MOVE_KINDS);
  private readonly expected = new Float64Array(MOVE_KINDS);

  constructor(readonly moves: Float32Array) {}

  reserve(hidden: number, observed: number): void {
    this.cells = withRoom(this.cells, hidden * observed);
    this.unlinked = withRoom(this.unlinked, observed);
  }

  /** Posteriors that ignore word order, as in IBM Model 1. */
  inferUnordered(hidden: number, observed: number): void {
    const { cells, unlinked } = this;
    for (let word = 0, row = 0; word < observed; word++, row += hidden) {
      let total = unlinked[word] * hidden;
      for (let cell = row; cell < row + hidden; cell++) total += cells[cell];
      for (let cell = row; cell < row + hidden; cell++) cells[cell] /= total;
    }
  }

  /** Forward-backward. With `learning`, notes the moves for `update`. */
  infer(sentence: View, observed: number, learning: boolean): void {
    const hidden = sentence.size;
    // The place after the last word stands for the start of the sentence.
    const places = hidden + 1;
    this.arrivals = withRoom(this.arrivals, hidden * observed);
    this.forward = withRoom(this.forward, places * (observed + 1));
    this.backward = withRoom(this.backward, 2 * places);
    this.scales = withRoom(this.scales, observed);
    this.prepareTransitions(sentence);
    this.runForward(hidden, observed);
    const { cells, unlinked, transitions, arrivals, forward, backward, scales, kinds, seen, departures } = this;
    const leaving = places;
    backward.fill(1, 0, places);
    departures.fill(0, 0, places);
    for (let word = observed - 1; word >= 0; word--) {
      const row = word * hidden;
      for (let from = 0; from < places; from++) backward[leaving + from] = 0;
      for (let to = 0; to < hidden; to++) {
        if (cells[row + to] === 0) continue;
        const onward = cells[row + to] * backward[to] * scales[word];
        cells[row + to] = arrivals[row + to] * onward;
        for (let from = 0, move = to * places; from < places; from++, move++) {
          backward[leaving + from] += transitions[move] * onward;
          if (learning) seen[kinds[move]] += forward[word * places + from] * transitions[move] * onward;
        }
      }
      const stay = unlinked[word] * scales[word];
      for (let from = 0; from < places; from++) {
        departures[from] += forward[word * places + from] * backward[leaving + from];
        backward[from] = backward[leaving + from] + stay * backward[from];
      }
    }
    for (let move = 0; learning && move < hidden * places; move++)
      this.expected[kinds[move]] += departures[move % places] * transitions[move];
  }

  /** Scales each weight by how much more often its move was made than the weights foresaw. */
  update(): void {
    const { moves, seen, expected } = this;
    for (let kind = 0; kind < MOVE_KINDS; kind++)
      moves[kind] *= (seen[kind] + PRIOR_MOVES) / (expected[kind] + PRIOR_MOVES);
    seen.fill(0);
    expected.fill(0);
  }

  private runForward(hidden: number, observed: number): void {
    const { cells, unlinked, transitions, arrivals, forward, scales } = this;
    const places = hidden + 1;
    forward.fill(0, 0, hidden);
    forward[hidden] = 1;
    for (let word = 0; word < observed; word++) {
      const row = word * hidden;
      const before = word * places;
      const after = before + places;
      let likeliest = unlinked[word];
      for (let to = 0; to < hidden; to++) if (cells[row + to] > likeliest) likeliest = cells[row + to];
      forward[after + hidden] = forward[before + hidden] * unlinked[word];
      let total = forward[after + hidden];
      for (let to = 0; to < hidden; to++) {
        let arriving = 0;
        if (cells[row + to] < likeliest * NEGLIGIBLE) cells[row + to] = 0;
        else
          for (let from = 0; from < places; from++)
            arriving += forward[before + from] * transitions[to * places + from];
        arrivals[row + to] = arriving;
        forward[after + to] = arriving * cells[row + to] + forward[before + to] * unlinked[word];
        total += forward[after + to];
      }
      const scale = 1 / total;
      scales[word] = scale;
      for (let place = 0; place < places; place++) forward[after + place] *= scale;
    }
  }

  private prepareTransitions({ size, head, traits }: View): void {
    this.kinds = withRoom(this.kinds, (size + 1) * size);
    this.transitions = withRoom(this.transitions, (size + 1) * size);
    this.departures = withRoom(this.departures, size + 1);
    const { kinds, transitions, moves } = this;
    for (let from = 0; from <= size; from++) {
      const atStart = from === size;
      const fromContent = !atStart && traits[from] & CONTENT ? 2 : 0;
      let total = 0;
      for (let to = 0; to < size; to++) {
        const relation = atStart ? FROM_START : kinship(head, from, to);
        const jump = Math.max(-MAX_JUMP, Math.min(MAX_JUMP, to - (atStart ? -1 : from)));
        const kind = (relation * END_KINDS + fromContent + (traits[to] & CONTENT ? 1 : 0)) * JUMPS + jump + MAX_JUMP;
        kinds[to * (size + 1) + from] = kind;
        total += moves[kind];
      }
      for (let move = from; move < size * (size + 1); move += size + 1) transitions[move] = moves[kinds[move]] / total;
    }
  }
}
