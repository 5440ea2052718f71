import { withRoom } from '../base/packed.js';
import { GRAMMATICAL, PUNCTUATION, UPOS_MASK } from '../corpus/traits.js';
import { View } from '../corpus/view.js';
import type { EditCost } from '../tree/edits.js';
import type { CostTable } from './distance.js';
import type { Meanings } from './meanings.js';

export interface EditCosts {
  /** A word that only the input has, and one that only the example has. */
  insert: number;
  delete: number;
  /** Substituting: the same lemma in another form; or another lemma, plus up to `thesaurus` for its distance in meaning. */
  form: number;
  lemma: number;
  thesaurus: number;
  upos: number;
  deprel: number;
  /** What a function word or punctuation mark weighs beside a content word. */
  functionWord: number;
  /** The share of a word's weight that depends on how well it predicts its translation. */
  predictive: number;
}

export const DEFAULT_COSTS: EditCosts = {
  insert: 1,
  delete: 1,
  form: 0.2,
  lemma: 0.6,
  thesaurus: 0.4,
  upos: 0.2,
  deprel: 0.1,
  functionWord: 0.7,
  predictive: 0.3,
};

/** The distance is computed in integers, this many to a unit of cost. */
export const COST_SCALE = 1000;

/** A sentence with each word's concept and weight. */
export class Weighed extends View {
  concept = new Int32Array(0);
  weight = new Float32Array(0);

  /** `stems` spells the stems, for a sentence that may have words that the bank lacks. */
  weigh(meanings: Meanings, costs: EditCosts, stems?: string[]): this {
    const { size, stem, traits } = this;
    this.concept = withRoom(this.concept, size);
    const { concept } = this;
    this.weight = withRoom(this.weight, size);
    const { weight } = this;
    for (let word = 0; word < size; word++) {
      concept[word] = meanings.conceptOf(stem[word], traits[word], stems?.[word]);
      const rank = traits[word] & (GRAMMATICAL | PUNCTUATION) ? costs.functionWord : 1;
      weight[word] = rank * (1 - costs.predictive * (1 - meanings.predictiveness(stem[word])));
    }
    return this;
  }
}

/** How two words differ, as bits. Words of different lemmas do not also differ in form. */
const DIFFERENCES = ['form', 'lemma', 'upos', 'deprel'] as const;
const [FORM, LEMMA, UPOS, DEPREL] = [1, 2, 4, 8];

const differencesOf = (keys: number, stems: number, traits: number, relations: number): number =>
  (stems ? LEMMA : keys ? FORM : 0) | (traits & UPOS_MASK ? UPOS : 0) | (relations ? DEPREL : 0);

/** Prices the edits between the input and one example. */
export class Pricer implements CostTable {
  onlyA = new Int32Array(0);
  onlyB = new Int32Array(0);
  substitute = new Int32Array(0);
  private costs: EditCosts | undefined = undefined;
  /** The cost of each combination of differences. */
  private readonly prices = new Float64Array(2 ** DIFFERENCES.length);

  constructor(private readonly meanings: Meanings) {}

  /** Fills the table, and returns the cost of the costlier of the two trees as a whole. */
  fill(input: Weighed, example: Weighed, costs: EditCosts): number {
    if (costs !== this.costs) this.adopt(costs);
    const { size, key, stem, traits, deprel, concept, weight } = example;
    this.onlyA = withRoom(this.onlyA, input.size);
    this.onlyB = withRoom(this.onlyB, size);
    this.substitute = withRoom(this.substitute, input.size * size);
    const { onlyA, onlyB, substitute, prices, meanings } = this;
    const { thesaurus } = costs;
    let inserted = 0;
    let deleted = 0;
    for (let b = 0; b < size; b++) deleted += onlyB[b] = (COST_SCALE * costs.delete * weight[b]) | 0;
    for (let a = 0, cell = 0; a < input.size; a++) {
      const keyA = input.key[a];
      const stemA = input.stem[a];
      const traitsA = input.traits[a];
      const deprelA = input.deprel[a];
      const conceptA = input.concept[a];
      const weightA = input.weight[a];
      inserted += onlyA[a] = (COST_SCALE * costs.insert * weightA) | 0;
      for (let b = 0; b < size; b++) {
        const differences = differencesOf(keyA ^ key[b], stemA ^ stem[b], traitsA ^ traits[b], deprelA ^ deprel[b]);
        const remoteness = differences & LEMMA ? meanings.distance(conceptA, concept[b]) : 0;
        substitute[cell++] = (COST_SCALE / 2) * (weightA + weight[b]) * (prices[differences] + thesaurus * remoteness);
      }
    }
    return Math.max(inserted, deleted);
  }

  /** The cost, attribute by attribute, of putting input word `a` in the place of example word `b`. */
  itemise(input: Weighed, a: number, example: Weighed, b: number, costs: EditCosts): EditCost {
    const differ = (column: 'key' | 'stem' | 'traits' | 'deprel'): number => input[column][a] ^ example[column][b];
    const differences = differencesOf(differ('key'), differ('stem'), differ('traits'), differ('deprel'));
    const weight = (input.weight[a] + example.weight[b]) / 2;
    const parts: EditCost = {};
    const note = (name: keyof EditCost, cost: number): void => {
      if (cost) parts[name] = Math.round(COST_SCALE * weight * cost) / COST_SCALE;
    };
    for (const [bit, name] of DIFFERENCES.entries()) {
      if (!(differences & (1 << bit))) continue;
      note(name, costs[name]);
      if (name === 'lemma')
        note('thesaurus', costs.thesaurus * this.meanings.distance(input.concept[a], example.concept[b]));
    }
    return parts;
  }

  private adopt(costs: EditCosts): void {
    this.costs = costs;
    this.prices.forEach((_, differences) => {
      this.prices[differences] = DIFFERENCES.reduce(
        (sum, name, bit) => sum + ((differences >> bit) & 1) * costs[name],
        0,
      );
    });
  }
}
