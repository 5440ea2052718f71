import type { Corpus } from '../corpus/corpus.js';
import { FORM } from '../corpus/side.js';
import type { Edit } from '../tree/edits.js';
import type { SideIndex } from '../tree/example.js';
import type { Word } from '../tree/sentence.js';
import { COST_SCALE, type EditCosts, Pricer, Weighed } from './costs.js';
import { lastMapping, shapeDistance } from './distance.js';
import type { ExampleIndex, Net } from './example-index.js';
import type { Meanings } from './meanings.js';
import { Shape } from './shape.js';

const CANDIDATES_PER_NEIGHBOUR = 1.5;
/** Examples longer than this many times the input, plus the slack, are never near it and would be slow to compare. */
const [LONGEST_RATIO, LONGEST_SLACK] = [3, 100];

export interface MatchSettings {
  costs: EditCosts;
  neighbours: number;
  /** Compare with every example instead of the index's candidates. */
  exhaustive: boolean;
}

export interface Neighbour {
  example: number;
  distance: number;
  similarity: number;
  /** For each input word, the position of the example's word that it is mapped to, or -1. */
  partners: number[];
}

/** Finds the examples nearest to a sentence by tree edit distance. */
export class Matcher {
  private readonly inputShape = new Shape();
  private readonly shape = new Shape();
  private readonly example = new Weighed();
  private readonly pricer: Pricer;

  constructor(
    private readonly corpus: Corpus,
    private readonly from: SideIndex,
    private readonly index: ExampleIndex,
    readonly meanings: Meanings,
  ) {
    this.pricer = new Pricer(meanings);
  }

  /** Nearest first, and of equally near ones the newest. */
  nearest(input: Weighed, settings: MatchSettings, net: Net, isLive: (example: number) => boolean): Neighbour[] {
    const { costs, neighbours: wanted } = settings;
    const { inputShape, shape, pricer } = this;
    const side = this.corpus.sides[this.from];
    inputShape.load(input.head, 0, input.size);
    const nearest: Neighbour[] = [];
    for (const example of this.candidates(input, settings, net, isLive)) {
      if (side.length(example) > LONGEST_RATIO * input.size + LONGEST_SLACK) continue;
      const whole = this.price(input, example, costs);
      const scaled = shapeDistance(inputShape, shape, pricer);
      const distance = scaled / COST_SCALE;
      let rank = nearest.length;
      while (rank > 0 && (nearest[rank - 1].distance - distance || example - nearest[rank - 1].example) > 0) rank--;
      if (rank >= wanted) continue;
      const similarity = Math.max(0, 1 - scaled / (whole || 1));
      nearest.splice(rank, 0, { example, distance, similarity, partners: lastMapping() });
      if (nearest.length > wanted) nearest.pop();
    }
    return nearest;
  }

  /** The edit script that turns a neighbour into the input, whose words are `nodes`. */
  edits(input: Weighed, nodes: readonly Word[], { example, partners }: Neighbour, costs: EditCosts): Edit[] {
    const { pricer } = this;
    this.price(input, example, costs);
    const side = this.corpus.sides[this.from];
    const stored = (position: number): Pick<Edit, 'example'> => ({
      example: { position, form: side.text(side.starts[example] + position, FORM) },
    });
    const weighing = (exact: number): Pick<Edit, 'weight'> => {
      const weight = Math.round(100 * exact) / 100;
      return weight === 1 ? {} : { weight };
    };
    const alone = (scaled: number, weight: number): Pick<Edit, 'weight' | 'cost' | 'costs'> => ({
      ...weighing(weight),
      cost: scaled / COST_SCALE,
      costs: { node: scaled / COST_SCALE },
    });
    const edits = nodes.map(({ form }, position): Edit => {
      const partner = partners[position];
      if (partner < 0)
        return {
          op: 'insert',
          input: { position, form },
          example: null,
          ...alone(pricer.onlyA[position], input.weight[position]),
        };
      const parts = pricer.itemise(input, position, this.example, partner, costs);
      const cost = pricer.substitute[position * this.example.size + partner] / COST_SCALE;
      const op = input.key[position] === this.example.key[partner] && !cost ? 'keep' : 'substitute';
      const weight = (input.weight[position] + this.example.weight[partner]) / 2;
      return { op, input: { position, form }, ...stored(partner), ...weighing(weight), cost, costs: parts };
    });
    for (let position = 0; position < this.example.size; position++) {
      if (!partners.includes(position))
        edits.push({
          op: 'delete',
          input: null,
          ...stored(position),
          ...alone(pricer.onlyB[position], this.example.weight[position]),
        });
    }
    return edits;
  }

  private candidates(
    input: Weighed,
    settings: MatchSettings,
    net: Net,
    isLive: (example: number) => boolean,
  ): number[] {
    const count = Math.max(net.candidates, Math.ceil(settings.neighbours * CANDIDATES_PER_NEIGHBOUR));
    if (!settings.exhaustive && this.corpus.size > count) {
      const proposed = this.index.candidates(input, count, net, isLive);
      if (proposed.length >= settings.neighbours) return proposed;
      return [...new Set([...proposed, ...this.index.newest(count, isLive)])];
    }
    return this.corpus.sentences().filter(isLive);
  }

  private price(input: Weighed, example: number, costs: EditCosts): number {
    this.corpus.sides[this.from].load(example, this.example);
    this.shape.load(this.example.head, 0, this.example.size);
    return this.pricer.fill(input, this.example.weigh(this.meanings, costs), costs);
  }
}
