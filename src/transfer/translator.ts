import { mapList } from '../base/lists.js';
import { Pieces } from '../corpus/pieces.js';
import type { Match } from '../tree/edits.js';
import type { Method, Scores } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW, WIDE } from '../treematch/example-index.js';
import type { MatchSettings, Neighbour } from '../treematch/nearest.js';
import { confidenceOf } from './confidence.js';
import type { Direction } from './direction.js';
import { FEATURE_NAMES, Tally } from './features.js';
import { offerAnalogies } from './fragments/analogy.js';
import { offerFallbacks } from './fragments/fallbacks.js';
import { Pair } from './fragments/pair.js';
import { StoredFragments } from './fragments/stored.js';
import { offerSubstitutes } from './fragments/substitutes.js';
import { Input } from './input.js';
import { derive } from './output/derivation.js';
import { type Linearised, linearise } from './output/linearise.js';
import type { Derivation } from './output/output-word.js';
import { search } from './search/beam.js';
import { Chart } from './search/chart.js';
import type { Context } from './search/context.js';
import { Fluency } from './search/fluency.js';
import { type Candidate, rerank, valuesOf } from './search/rerank.js';
import { Votes } from './search/votes.js';
import { Words } from './search/words.js';

/** The nearest examples serve as models for analogy, and so do later ones that are this similar. */
const MODELS = 2;
const MODEL_SIMILARITY = 0.5;

const isModel = ({ similarity }: Neighbour, rank: number): boolean => rank < MODELS || similarity >= MODEL_SIMILARITY;

export interface SearchSettings extends MatchSettings {
  /** How many translations each span keeps. */
  beam: number;
  /** By index in `FEATURE_NAMES`. */
  weights: Float64Array;
  method: Method;
  /** Keep each model's value, to explain or tune. */
  tracing: boolean;
  isLive(example: number): boolean;
}

export interface Rendering extends Linearised {
  derivation: Derivation;
}

/** A near example, by its index in the corpus. */
export type NearExample = Omit<Match, 'example'> & { example: number };

/** The result of one search. It is read from the translator's working memory, so it lasts until the next. */
export class Outcome {
  constructor(
    readonly context: Context,
    readonly neighbours: Neighbour[],
    /** Best first. */
    readonly candidates: Candidate[],
  ) {}

  render(candidate: Candidate): Rendering {
    const derivation = derive(this.context, candidate.hypothesis);
    return { derivation, ...linearise(this.context, derivation) };
  }

  values(candidate: Candidate): Float64Array {
    return valuesOf(this.context, candidate);
  }

  scores(candidate: Candidate): Scores {
    const { weights } = this.context.tally;
    const shares = Array.from(this.values(candidate), (value, feature) => [
      FEATURE_NAMES[feature],
      Math.round(1000 * value * weights[feature]) / 1000,
    ]);
    return Object.fromEntries(shares.filter(([, share]) => share));
  }

  confidence(candidate: Candidate, rendering: Rendering): number {
    return confidenceOf(this, candidate, rendering.derivation);
  }
}

/** Translates parsed sentences of at most `MAX_WORDS` words, one way. */
export class Translator {
  private readonly input: Input;
  private readonly words: Words;
  private readonly votes = new Votes();
  private readonly fluency: Fluency;
  private readonly tally = new Tally();
  /** Fluency is measured in the middle of other tallies. */
  private readonly fluencyTally = new Tally();
  private readonly pair: Pair;
  private readonly stored = new StoredFragments();
  private readonly pieces = new Pieces();

  constructor(readonly direction: Direction) {
    this.input = new Input(direction.source.strings, direction.sourceLanguage);
    this.words = new Words(direction);
    this.fluency = new Fluency(direction.models, this.words, this.votes, this.fluencyTally);
    this.pair = new Pair(direction.corpus, direction.from);
  }

  /** Takes a sentence in hand and finds its nearest examples. */
  match(sentence: Sentence, settings: MatchSettings & Pick<SearchSettings, 'isLive'>, net = WIDE): Neighbour[] {
    const { matcher } = this.direction;
    const input = this.input.read(sentence);
    input.weigh(
      matcher.meanings,
      settings.costs,
      mapList(input.descriptions, ({ stem }) => stem),
    );
    return matcher.nearest(input, settings, net, settings.isLive);
  }

  /** A neighbour of the sentence in hand, with its edits. */
  explain(neighbour: Neighbour, { costs }: MatchSettings): NearExample {
    const { example, distance, similarity } = neighbour;
    const edits = this.direction.matcher.edits(this.input, this.input.sentence.nodes, neighbour, costs);
    return { example, distance, similarity: Math.round(1000 * similarity) / 1000, edits };
  }

  /** With more `leeway`, translations far behind the best are kept too. */
  translate(sentence: Sentence, settings: SearchSettings, leeway = 1): Outcome {
    const neighbours = this.match(sentence, settings, NARROW);
    const context = this.prepare(settings);
    const { input, votes, pair } = this;
    const { method } = settings;
    const voters = method === 'sentence' ? neighbours.slice(0, 1) : neighbours;
    votes.clear();
    for (const neighbour of voters) votes.cast(input, neighbour, pair.load(neighbour.example));
    offerSubstitutes(context);
    this.stored.offer(context);
    offerFallbacks(context);
    const offered = new Set<number>();
    for (const neighbour of method === 'stree' ? [] : voters.filter(isModel))
      offerAnalogies(context, neighbour, pair.load(neighbour.example), offered);
    return new Outcome(context, neighbours, rerank(context, search(context, settings.beam, leeway)));
  }

  private prepare({ weights, method, tracing, isLive }: SearchSettings): Context {
    const { direction, input, words, fluency, tally } = this;
    const { network, expectation, order } = direction.models;
    network.read(input);
    expectation.read(input);
    order.read(input);
    words.clear();
    fluency.reset();
    tally.weights.set(weights);
    this.fluencyTally.weights.set(weights);
    const unlinkedOdds = Array.from({ length: input.size }, (_, word) => network.unlinkedOdds(word));
    const chart = new Chart(input, method, this.pieces);
    return {
      direction,
      input,
      chart,
      words,
      fluency,
      tally,
      terms: [],
      method,
      tracing,
      unlinkedOdds,
      isLive,
    };
  }
}
