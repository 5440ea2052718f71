import { mapList } from '../base/lists.js';
import { Feature } from '../corpus/grammar.js';
import type { Match } from '../tree/edits.js';
import type { Method, Style } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW, type Net, WIDE } from '../treematch/example-index.js';
import type { MatchSettings, Neighbour } from '../treematch/nearest.js';
import type { Direction } from './direction.js';
import { isFiled } from './examples/table/extract.js';
import { markerKey } from './examples/table/keys.js';
import { Input } from './input/input.js';
import type { Near } from './layers/layer.js';
import type { Mixture } from './layers/mixture.js';
import { POLICIES } from './methods.js';
import { Outcome } from './outcome.js';
import type { Problem } from './problem.js';
import { Fluency } from './scoring/fluency.js';
import { Scale } from './scoring/scores.js';
import { scorersFor } from './scoring/structure.js';
import type { Parts } from './search/beam.js';
import { searchReadings } from './search/readings.js';
import { sourcesFor } from './sources/index.js';
import { settlePatterns } from './sources/patterns.js';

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
  readonly input: Input;
  private fluency: Fluency | undefined;

  constructor(readonly direction: Direction) {
    this.input = new Input(direction.source.strings, direction.sourceLanguage, direction.cutter.pair.hasFrames);
  }

  /** Takes a sentence in hand and finds its nearest examples. */
  match(sentence: Sentence, settings: MatchSettings & Pick<SearchSettings, 'isLive'>, net = WIDE): Neighbour[] {
    this.input.read(sentence);
    return this.nearest(settings, net);
  }

  /** The nearest examples of the sentence that `input` has read. */
  nearest(settings: MatchSettings & Pick<SearchSettings, 'isLive'>, net: Net): Neighbour[] {
    const { input } = this;
    const { matcher } = this.direction;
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
    return this.search(this.match(sentence, settings, NARROW), settings, leeway);
  }

  /** Translates the sentence in hand. With a `mixture`, this is its host. */
  search(neighbours: Near[], settings: SearchSettings, leeway = 1, mixture?: Mixture): Outcome {
    this.fluency ??= new Fluency(this.direction.models);
    const { fluency } = this;
    const voters = neighbours.slice(0, POLICIES[settings.method].neighbours);
    const problem = this.pose(settings, voters, mixture);
    for (const component of mixture?.components ?? []) component.join(problem);
    fluency.reset(problem.scale);
    fluency.votes.castInput(this.input.descriptions.map(({ neutral }) => this.direction.cutter.types.idOf(neutral)));
    const patterns = settlePatterns(problem);
    const sources = sourcesFor(problem, voters, fluency.votes, patterns);
    const partsFor = (): Parts => {
      const { fragments, copies, frames } = sources();
      return { fragments, copies, frames, scorers: scorersFor(problem, fluency.words), fluency };
    };
    // Another reading could break a pattern up.
    const settled = patterns.length ? { ...problem, doubts: [] } : problem;
    const candidates = searchReadings(settled, partsFor, {
      beam: settings.beam,
      leeway,
    });
    const nearestFirst = mixture ? neighbours.toSorted((a, b) => a.distance - b.distance) : neighbours;
    return new Outcome(problem, fluency, nearestFirst, candidates, patterns);
  }

  private pose(
    { weights, method, tracing, isLive, style }: SearchSettings,
    voters: readonly Near[],
    mixture?: Mixture,
  ): Problem {
    const { direction, input } = this;
    const { network, expectation, attachment } = direction.models;
    const { nuclei } = input;
    const translators = mixture?.banks.map(({ layer }) => layer.translator()) ?? [this];
    input.group(
      (words) =>
        translators.some((each) => each.direction.shelves.has(markerKey(each.input.markerOf(words)))) ||
        voters.some((voter) => this.holderOf(voter).shows(voter, words)),
    );
    const doubts = attachment.resolve(nuclei);
    input.readMarkers();
    network.read(nuclei);
    expectation.read(input);
    const unlinkedOdds = Array.from({ length: nuclei.size }, (_, nucleus) => network.unlinkedOdds(nucleus));
    const chosen = style ?? this.settledStyle(mixture);
    const scale = new Scale(weights, tracing);
    return {
      direction,
      input,
      scale,
      policy: POLICIES[method],
      style: chosen ?? this.styleOf(voters),
      isStyleVoted: !chosen,
      isStyleAsked: style !== undefined,
      unlinkedOdds,
      doubts,
      habits: mixture?.banks[0].direction.habits.over(direction.habits) ?? direction.habits,
      mixture,
      isLive,
    };
  }

  private holderOf({ layer }: Near): Translator {
    return layer?.translator() ?? this;
  }

  /** Whether a near example has some markers of the input, so that analogy can translate them though no frame does by itself. */
  private shows({ example }: Near, words: readonly number[]): boolean {
    const { cutter, corpus } = this.direction;
    if (!isFiled(corpus, example)) return false;
    const { source } = cutter.pair.load(example);
    return source.marker.subarray(0, source.size).includes(this.input.markerOf(words));
  }

  /** That of a similar correction; else of the top bank or the host, if it has a clear one. */
  private settledStyle(mixture?: Mixture): Style | undefined {
    const precedent = mixture?.precedent;
    if (precedent?.layer?.kind === 'corrections' && this.politenessOf(precedent)) return this.styleOf([precedent]);
    const top = mixture?.banks.find(({ direction }) => direction.habits.hasRegister)?.direction;
    return top?.habits.style ?? this.direction.habits.style;
  }

  /** 1 for a polite example, -1 for a plain one, and 0 for one that is no sentence. */
  private politenessOf(voter: Near): number {
    const { starts, parent, features } = this.holderOf(voter).direction.target;
    const own = features[parent.indexOf(-1, starts[voter.example])];
    return own & Feature.Tensed ? (own & Feature.Polite ? 1 : -1) : 0;
  }

  private styleOf(voters: readonly Near[]): Style {
    const politeness = voters.reduce((sum, voter) => sum + this.politenessOf(voter) * voter.similarity ** 2, 0);
    return politeness > 0 ? 'polite' : 'plain';
  }
}
