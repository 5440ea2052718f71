import { mapList } from '../base/lists.js';
import { Feature } from '../corpus/grammar.js';
import type { Match } from '../tree/edits.js';
import type { Method, Style } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW, WIDE } from '../treematch/example-index.js';
import type { MatchSettings, Neighbour } from '../treematch/nearest.js';
import type { Direction } from './direction.js';
import { isFiled } from './examples/table/extract.js';
import { markerKey } from './examples/table/keys.js';
import { Input } from './input/input.js';
import { POLICIES } from './methods.js';
import { Outcome } from './outcome.js';
import type { Problem } from './problem.js';
import { Fluency } from './scoring/fluency.js';
import { Scale } from './scoring/scores.js';
import { scorersFor } from './scoring/structure.js';
import { searchReadings } from './search/readings.js';
import { sourcesFor } from './sources/index.js';

export interface SearchSettings extends MatchSettings {
  /** How many translations each phrase keeps. */
  beam: number;
  /** By index in `SCORE_NAMES`. */
  weights: Float64Array;
  method: Method;
  style?: Style;
  /** Keep each model's value, to explain or tune. */
  tracing: boolean;
  isLive(example: number): boolean;
}

/** A near example, by its index in the corpus. */
export type NearExample = Omit<Match, 'example'> & { example: number };

/** Translates parsed sentences of at most `MAX_WORDS` words, one way. */
export class Translator {
  private readonly input: Input;
  private readonly fluency: Fluency;

  constructor(readonly direction: Direction) {
    this.input = new Input(direction.source.strings, direction.sourceLanguage, direction.cutter.pair.hasFrames);
    this.fluency = new Fluency(direction.models);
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
    const { fluency } = this;
    const neighbours = this.match(sentence, settings, NARROW);
    const voters = neighbours.slice(0, POLICIES[settings.method].neighbours);
    const problem = this.pose(settings, voters);
    fluency.reset(settings.weights);
    fluency.votes.castInput(this.input.descriptions.map(({ neutral }) => this.direction.cutter.types.idOf(neutral)));
    const sources = sourcesFor(problem, voters, fluency.votes);
    const scorers = scorersFor(problem, fluency.words);
    const candidates = searchReadings(problem, () => ({ ...sources(), scorers, fluency }), {
      beam: settings.beam,
      leeway,
    });
    return new Outcome(problem, fluency, neighbours, candidates);
  }

  private pose({ weights, method, tracing, isLive, style }: SearchSettings, voters: readonly Neighbour[]): Problem {
    const { direction, input } = this;
    const { network, expectation, attachment, habits } = direction.models;
    const { nuclei } = input;
    input.group((marker) => direction.shelves.has(markerKey(marker)) || this.isShown(marker, voters));
    const doubts = attachment.resolve(nuclei);
    input.readMarkers();
    network.read(nuclei);
    expectation.read(input);
    const unlinkedOdds = Array.from({ length: nuclei.size }, (_, nucleus) => network.unlinkedOdds(nucleus));
    const chosen = style ?? habits.style;
    const scale = new Scale(weights, tracing);
    return {
      direction,
      input,
      scale,
      policy: POLICIES[method],
      style: chosen ?? this.styleOf(voters),
      isStyleVoted: !chosen,
      unlinkedOdds,
      doubts,
      isLive,
    };
  }

  /** Whether a near example has a marker, so that analogy can translate it though no frame does by itself. */
  private isShown(marker: number, voters: readonly Neighbour[]): boolean {
    const { cutter, corpus } = this.direction;
    return voters.some(({ example }) => {
      if (!isFiled(corpus, example)) return false;
      const { source } = cutter.pair.load(example);
      return source.marker.subarray(0, source.size).includes(marker);
    });
  }

  private styleOf(voters: readonly Neighbour[]): Style {
    const { starts, parent, features } = this.direction.target;
    let politeness = 0;
    for (const { example, similarity } of voters) {
      const root = parent.indexOf(-1, starts[example]);
      if (features[root] & Feature.Tensed) politeness += (features[root] & Feature.Polite ? 1 : -1) * similarity ** 2;
    }
    return politeness > 0 ? 'polite' : 'plain';
  }
}
