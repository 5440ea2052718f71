/** A stack as the search sees it for one request: each bank is a layer, and its corrections are another above it. */
import type { Analysis } from '../parse/parser.js';
import type { Layer, Near } from '../transfer/layers/layer.js';
import { Mixture } from '../transfer/layers/mixture.js';
import { isOfTerm } from '../transfer/layers/rulings.js';
import { POLICIES } from '../transfer/methods.js';
import { MAX_WORDS } from '../transfer/models/training-set.js';
import type { Outcome } from '../transfer/outcome.js';
import { SCORE_NAMES } from '../transfer/scoring/scores.js';
import type { Fragment } from '../transfer/sources/source.js';
import type { SearchSettings, Translator } from '../transfer/translator.js';
import type { Match } from '../tree/edits.js';
import { type Example, KINDS, otherSide, PARTS, type SideIndex } from '../tree/example.js';
import type { Method, Style } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW, type Net, WIDE } from '../treematch/example-index.js';
import type { Tracer } from './passage.js';
import { type Settings, withDefaults } from './settings.js';
import { type Stack, type StackedBank, sideIn } from './stack.js';

export interface SearchOptions {
  exclude?: readonly string[];
  method?: Method;
  style?: Style;
  settings?: Settings;
  explain?: boolean;
}

const rowIn = (layer: Layer, example: number): number => layer.translator().direction.corpus.rows[example];

export class Layers {
  readonly settings: Omit<SearchSettings, 'weights' | 'isLive'>;
  private readonly all: Layer[];

  /** `from` is a side of the top bank. */
  constructor(
    private readonly stack: Stack,
    private readonly from: SideIndex,
    private readonly options: SearchOptions,
  ) {
    const { costs, neighbours, exhaustive, beam } = withDefaults(options.settings);
    const { method = 'all', style, explain: tracing = false } = options;
    this.settings = { costs, neighbours, exhaustive, beam, method, style, tracing };
    this.all = stack.banks.flatMap((bank, depth) => this.layersOf(bank, depth));
  }

  /** How a side is parsed: by the highest model that a user gave, or else as the bank with most sentences does. */
  analysis(side: SideIndex): Analysis {
    const { banks } = this.stack;
    const analysisIn = (bank: StackedBank): Analysis => bank.snapshot().setup.analyses[sideIn(bank, side)];
    const rivals = this.all.filter(({ kind }) => kind === 'examples').map(({ depth }) => banks[depth]);
    const sizeOf = (bank: StackedBank): number => bank.snapshot().corpus.size;
    const [largest = banks[0]] = rivals.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    return analysisIn(rivals.find((bank) => analysisIn(bank).model) ?? largest);
  }

  /** How often a word is translated, in the first bank that has it. */
  translations(lemma: string): number {
    for (const layer of this.all) {
      const count = layer.kind !== 'corrections' && layer.translator().direction.translations(lemma);
      if (count) return count;
    }
    return 0;
  }

  /** The nearest examples in all the banks, nearest first. */
  nearest(sentence: Sentence, net: Net = WIDE): Near[] {
    const { settings } = this;
    const banks = this.all.filter(({ kind }) => kind === 'examples');
    const found = banks.flatMap((layer) =>
      layer
        .translator()
        .match(sentence, { ...settings, isLive: layer.isLive }, net)
        .map((neighbour) => ({ ...neighbour, layer })),
    );
    return found.sort((a, b) => a.distance - b.distance).slice(0, settings.neighbours);
  }

  search(sentence: Sentence, leeway?: number): Outcome {
    const settingsFor = (host: Layer): SearchSettings => ({
      ...this.settings,
      weights: host.weights(),
      isLive: host.isLive,
    });
    const [top, second] = this.all;
    if (!second) return top.translator().translate(sentence, settingsFor(top), leeway);
    const mixture = new Mixture(this.all, sentence, this.settings, NARROW);
    const { layer } = mixture.host;
    return layer.translator().search(mixture.neighbours, settingsFor(layer), leeway, mixture);
  }

  /** Whether a stored translation from a lower bank lacks a term that a layer above that bank settles. */
  overrules(sentence: Sentence, stored: Example): boolean {
    const { stack, from, settings } = this;
    const depth = stack.banks.length > 1 ? stack.banks.indexOf(stack.locate(stored.id)?.bank as StackedBank) : 0;
    if (depth < 1 || POLICIES[settings.method].copiesNearest || sentence.nodes.length > MAX_WORDS) return false;
    const { nodes, text } = stored[PARTS[otherSide(from)]];
    const isHeld = ({ top }: Fragment): boolean =>
      top.stem.words.every(
        ({ token }) => text.includes(token.form) || nodes.some(({ lemma }) => lemma === token.lemma),
      );
    const { rulings } = this.search(sentence).problem.mixture as Mixture;
    return rulings.some(
      (ruling) => ruling && ruling.by.layer.depth < depth && isOfTerm(ruling) && !ruling.fragments.some(isHeld),
    );
  }

  /** Neighbours of the sentence in hand, with their edits. */
  matchesOf(neighbours: readonly Near[]): Match[] {
    return neighbours.map(({ layer = this.all[0], ...neighbour }) => ({
      ...layer.translator().explain(neighbour, this.settings),
      example: this.idOf(layer, neighbour.example),
    }));
  }

  /** With its sides in the order of the top bank's. */
  exampleOf({ layer = this.all[0], example }: Near): Example {
    return this.stack.exampleAtRow(this.stack.banks[layer.depth], rowIn(layer, example));
  }

  tracerOf({ problem: { mixture } }: Outcome): Tracer {
    return ({ citation, source }) => {
      const layer = mixture?.layerOf(source?.side) ?? this.all[0];
      const { corpus, target } = layer.translator().direction;
      const example = citation?.example as number;
      const position = (source?.origin as number) - target.starts[example];
      return { id: this.idOf(layer, example), kind: KINDS[corpus.kinds[example]], position };
    };
  }

  private idOf(layer: Layer, example: number): string {
    return this.stack.idAtRow(this.stack.banks[layer.depth], rowIn(layer, example));
  }

  private layersOf(bank: StackedBank, depth: number): Layer[] {
    const { stack, options } = this;
    const from = sideIn(bank, this.from);
    const places = (options.exclude ?? []).flatMap((id) => stack.locate(id) ?? []);
    const excluded = new Set(places.flatMap((place) => (place.bank === bank ? place.row : [])));
    const given = options.settings?.weights;
    const weights = (): Float64Array => {
      const usual = bank.snapshot().weights(from);
      return given ? usual.map((weight, model) => given[SCORE_NAMES[model]] ?? weight) : usual;
    };
    const isLive = (example: number): boolean => {
      const { unusable, corpus } = bank.snapshot();
      return !(unusable.size && unusable.has(example)) && !(excluded.size && excluded.has(corpus.rows[example]));
    };
    const kind = stack.banks.length > 1 && bank.store.isDictionary() ? 'dictionary' : 'examples';
    const own: Layer = { kind, depth, weights, isLive, translator: () => bank.snapshot().translator(from) };
    if (kind === 'dictionary' || !bank.snapshot().hasCorrections) return [own];
    const translator = (): Translator => bank.snapshot().corrections(from);
    const isWanted = (example: number): boolean => !excluded.has(translator().direction.corpus.rows[example]);
    return [{ kind: 'corrections', depth, weights, isLive: isWanted, translator }, own];
  }
}
