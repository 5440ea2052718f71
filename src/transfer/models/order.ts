/** Whether two input words keep their order in translation: logistic regression on their places in the tree. */
import { mix } from '../../base/hash.js';
import { powerOfTwo, withRoom } from '../../base/packed.js';
import { GRAMMATICAL, PUNCTUATION, UPOS_MASK } from '../../corpus/traits.js';
import type { View } from '../../corpus/view.js';
import { UNLINKED } from '../../tree/units.js';
import { MAX_WORDS, type Material } from './material.js';

const RATE = 0.15;
const MAX_WEIGHTS = 1 << 19;
const WEIGHTS_PER_EXAMPLE = 64;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [0.3, 3];
/** Words that are neither siblings nor head and dependent count only this close together, and for less. */
const REACH = 4;
const DISTANT_SHARE = 0.4;
const MAX_ODDS = 5;
const FEATURES = 15;

export type PackedOrder = { weights: Float32Array };

export class Order {
  /** Two-dimensional running sums of the pairs' log odds of staying in order. */
  private sums = new Float32Array(0);
  private width = 0;
  private readonly features = new Int32Array(FEATURES);
  private readonly depths = new Int32Array(MAX_WORDS);
  /** For each word, a hash of its grammatical dependents: its case marker or preposition. */
  private readonly markers = new Int32Array(MAX_WORDS);
  /** How many punctuation marks come before each word. */
  private readonly marks = new Int32Array(MAX_WORDS + 1);

  constructor(private readonly model: PackedOrder) {}

  static learn(material: Material): PackedOrder {
    const { length } = material.examples;
    const weights = new Float32Array(Math.min(MAX_WEIGHTS, powerOfTwo(1024 + length * WEIGHTS_PER_EXAMPLE)));
    const squares = new Float32Array(weights.length).fill(1);
    const order = new Order({ weights });
    const { features } = order;
    const places = new Int32Array(MAX_WORDS);
    material.study(material.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), (source, target) => {
      for (let word = target.size - 1; word >= 0; word--)
        if (target.unit[word] !== UNLINKED) places[target.unit[word]] = word;
      order.prepare(source);
      const { size, unit } = source;
      for (let left = 0; left < size; left++) {
        for (let right = left + 1; unit[left] !== UNLINKED && right < size; right++) {
          if (unit[right] === UNLINKED || unit[right] === unit[left] || !order.describe(source, left, right)) continue;
          const error = (places[unit[left]] < places[unit[right]] ? 1 : 0) - 1 / (1 + Math.exp(-order.odds()));
          for (let index = 0; index < FEATURES; index++) {
            squares[features[index]] += error * error;
            weights[features[index]] += (RATE * error) / Math.sqrt(squares[features[index]]);
          }
        }
      }
    });
    return { weights };
  }

  read(source: View): void {
    this.width = source.size + 1;
    const { width } = this;
    this.sums = withRoom(this.sums, width * width).fill(0, 0, width * width);
    const { sums } = this;
    this.prepare(source);
    for (let left = 0; left < source.size; left++) {
      let row = 0;
      for (let right = 0; right < source.size; right++) {
        const share = right > left ? this.describe(source, left, right) : 0;
        if (share) row += share * Math.max(-MAX_ODDS, Math.min(MAX_ODDS, this.odds()));
        sums[(left + 1) * width + right + 1] = sums[left * width + right + 1] + row;
      }
    }
  }

  /** The evidence that a span's translation comes before that of a later span. */
  straight(leftStart: number, leftEnd: number, rightStart: number, rightEnd: number): number {
    const { sums, width } = this;
    const top = leftStart * width;
    const bottom = leftEnd * width;
    return sums[bottom + rightEnd] - sums[top + rightEnd] - sums[bottom + rightStart] + sums[top + rightStart];
  }

  private odds(): number {
    let odds = 0;
    for (let index = 0; index < FEATURES; index++) odds += this.model.weights[this.features[index]];
    return odds;
  }

  private prepare({ size, head, key, traits }: View): void {
    const { depths, markers, marks } = this;
    markers.fill(0, 0, size);
    for (let word = 0; word < size; word++) {
      depths[word] = 0;
      for (let above = head[word]; above >= 0; above = head[above]) depths[word]++;
      if (traits[word] & GRAMMATICAL && head[word] >= 0 && !markers[head[word]]) markers[head[word]] = key[word];
      marks[word + 1] = marks[word] + (traits[word] & PUNCTUATION ? 1 : 0);
    }
  }

  /** Sets `features` for a pair, and returns how much the pair counts: 0 if it is not modelled. */
  private describe({ head, key, stem, traits, deprel }: View, left: number, right: number): number {
    const isClose = head[left] === right || head[right] === left || head[left] === head[right];
    if (!isClose && right - left > REACH) return 0;
    const { depths, markers, marks, features } = this;
    // Climb to the lowest common head, remembering the branch by which each word reaches it.
    let top = left;
    let other = right;
    let leftBranch = -1;
    let rightBranch = -1;
    while (top !== other) {
      if (depths[top] >= depths[other]) {
        leftBranch = top;
        top = head[top];
      } else {
        rightBranch = other;
        other = head[other];
      }
    }
    const leftRelation = leftBranch < 0 ? 0 : deprel[leftBranch];
    const rightRelation = rightBranch < 0 ? 0 : deprel[rightBranch];
    const branches = mix(mix(isClose ? 1 : 2, leftRelation), rightRelation);
    const leftClass = traits[left] & UPOS_MASK;
    const rightClass = traits[right] & UPOS_MASK;
    const classes = mix(mix(3, leftClass), rightClass);
    const leftMarker = leftBranch < 0 ? 0 : markers[leftBranch];
    const rightMarker = rightBranch < 0 ? 0 : markers[rightBranch];
    features[0] = Math.min(2, marks[right] - marks[left + 1]);
    features[1] = branches;
    features[2] = mix(mix(branches, classes), features[0]);
    features[3] = mix(branches, stem[top]);
    features[4] = mix(mix(branches, leftMarker), rightMarker);
    features[5] = mix(mix(branches, deprel[left]), deprel[right]);
    features[6] = mix(branches, key[left]);
    features[7] = mix(branches, key[right]);
    features[8] = mix(mix(4, key[left]), rightClass);
    features[9] = mix(mix(5, key[right]), leftClass);
    features[10] = mix(mix(6, stem[left]), stem[right]);
    features[11] = mix(classes, Math.min(REACH, right - left));
    features[12] = mix(mix(branches, deprel[top]), markers[top]);
    features[13] = mix(mix(classes, markers[left]), markers[right]);
    features[14] = mix(mix(classes, key[left + 1]), right - left > 1 ? 1 : 0);
    const mask = this.model.weights.length - 1;
    for (let index = 0; index < FEATURES; index++) features[index] = mix(features[index], index) & mask;
    return isClose ? 1 : DISTANT_SHARE;
  }
}
