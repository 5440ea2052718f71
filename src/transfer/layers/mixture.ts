/**
 * The layers of a stack as a mixture for one sentence. The bank under whose words the sentence is likeliest hosts the
 * search, with its learnt models and weights. The others offer it fragments, frames and near examples.
 */
import type { Side } from '../../corpus/side.js';
import { UNKNOWN } from '../../corpus/strings.js';
import type { Sentence } from '../../tree/sentence.js';
import type { Net } from '../../treematch/example-index.js';
import type { MatchSettings } from '../../treematch/nearest.js';
import type { Entry, Reader } from '../examples/shelves.js';
import type { Knower } from '../input/input.js';
import type { Problem } from '../problem.js';
import { Component } from './component.js';
import type { Layer, Near } from './layer.js';
import type { Ruling } from './rulings.js';

/** A bank's counts of words are smoothed with this many words of the whole stack's. */
const SMOOTHING = 500;
/** In nats for each word: what a bank's models gain from e times as many sentences. */
const WORTH_OF_SIZE = 0.15;
const LEAST_WEIGHT = 0.02;
/** How much nearer an example counts for lying in a bank above the host, at full weight. */
const HEAD_START = 0.2;
/** How much farther it counts for each nat by which its bank weighs less than the host. */
const HANDICAP = 0.08;
/** A correction that is less similar than this is only an example of its bank. */
export const LEAST_SIMILARITY = 0.3;
/** From these similarities, the wording of a correction and of a higher bank's example is followed. */
const SIMILAR = 0.5;
export const CLOSE = 0.6;
/** A newer or higher example gives way to one that is this much more similar. */
export const CLEARLY_NEARER = 0.2;
/** How many sightings of a frame the layers below are worth. */
const FRAME_PRIOR = 2;

/** The log likelihood of the input under each bank's counts of words. */
function likelihoodsOf(banks: readonly Component[]): number[] {
  const likelihoods = banks.map(() => 0);
  const sizes = banks.map(({ direction }) => direction.source.tokenCount + SMOOTHING);
  for (let word = 0; word < banks[0].input.size; word++) {
    const counts = banks.map(({ direction, input }) => direction.lexicon.occurrences(direction.from, input.stem[word]));
    const overall = counts.reduce((sum, count, bank) => sum + count / sizes[bank], 0) / banks.length;
    for (const [bank, count] of overall ? counts.entries() : [])
      likelihoods[bank] += Math.log((count + SMOOTHING * overall) / sizes[bank]);
  }
  return likelihoods;
}

/** Each takes of what those above it leave, by its weight and by how much it has seen beside a `prior`. */
export function sharesOf(banks: readonly Component[], sightings: readonly number[], prior: number): number[] {
  let rest = 1;
  return banks.map(({ weight }, bank) => {
    const share = (rest * weight * sightings[bank]) / (sightings[bank] + prior);
    rest -= share;
    return share;
  });
}

export class Mixture {
  /** The highest first. */
  readonly components: readonly Component[];
  /** Those that are consulted about every word, and the dictionaries that are kept in reserve. */
  readonly banks: readonly Component[];
  readonly reserves: readonly Component[];
  readonly host: Component;
  /** Nearest first, after any near correction. */
  readonly neighbours: Near[];
  /** The example to follow whatever the host's models say: a similar correction, or a close one from a higher bank. */
  readonly precedent: Near | undefined;
  /** By nucleus, as the search comes to it. */
  readonly rulings: (Ruling | undefined)[] = [];

  constructor(layers: readonly Layer[], sentence: Sentence, settings: MatchSettings, net: Net) {
    const knowers = layers
      .filter(({ kind }) => kind !== 'corrections')
      .map(
        (layer): Knower =>
          (text) =>
            layer.translator().direction.source.strings.find(text) !== UNKNOWN,
      );
    const components = layers.map((layer) => new Component(layer, sentence, knowers));
    const first = layers.findIndex(({ kind }) => kind === 'examples');
    this.components = components;
    this.reserves = components.filter(({ layer }, rank) => layer.kind === 'dictionary' && rank > first && first >= 0);
    this.banks = components.filter((each) => each.layer.kind !== 'corrections' && !this.reserves.includes(each));
    for (const component of components) {
      const { layer } = component;
      if (layer.kind === 'dictionary' || !component.input.size) continue;
      const found = layer.translator().nearest({ ...settings, isLive: layer.isLive }, net);
      component.neighbours = found.map((neighbour) => ({ ...neighbour, layer }));
    }
    this.host = this.weigh();
    this.neighbours = this.gather().slice(0, settings.neighbours);
    this.precedent = this.neighbours.find((near) => this.isPrecedent(near));
  }

  componentOf({ layer }: Near): Component {
    return this.components.find((component) => component.layer === layer) as Component;
  }

  /** The layer that an output word was cut from. The dictionaries come last, since asking reads them. */
  layerOf(side: Side | undefined): Layer {
    const others = this.components.filter((component) => !this.reserves.includes(component));
    return ([...others, ...this.reserves].find(({ direction }) => direction.target === side) as Component).layer;
  }

  /** What the banks have under a key, as one list. `keyOf` gives the key in a layer's own numbers. */
  entries<Item>(keyOf: (problem: Problem) => number, reader: Reader<Item>, limit: number): readonly Entry<Item>[] {
    const lists = this.banks.map(({ problem }) =>
      problem.direction.shelves.entries(keyOf(problem), reader, limit, problem.isLive),
    );
    const totals = lists.map((list) => list[0]?.total ?? 0);
    const total = totals.reduce((sum, own, bank) => sum + own * this.banks[bank].weight, 0);
    if (total === totals[this.banks.indexOf(this.host)]) return lists[this.banks.indexOf(this.host)];
    const shares = sharesOf(this.banks, totals, FRAME_PRIOR);
    const scale = total / shares.reduce((sum, share) => sum + share);
    const pooled = new Map<number, Entry<Item>>();
    for (const [bank, list] of lists.entries()) {
      for (const entry of list) {
        const identity = reader.identity(entry.item);
        const twin = pooled.get(identity) ?? { ...entry, count: 0, total };
        twin.count += (scale * shares[bank] * entry.count) / totals[bank];
        pooled.set(identity, twin);
      }
    }
    return [...pooled.values()].sort((a, b) => b.count - a.count).slice(0, limit);
  }

  private isPrecedent({ layer, similarity }: Near): boolean {
    if (layer?.kind === 'corrections') return similarity >= SIMILAR;
    const nearest = Math.max(...this.neighbours.map((near) => near.similarity));
    return (layer as Layer).depth < this.host.layer.depth && similarity >= Math.max(CLOSE, nearest - CLEARLY_NEARER);
  }

  /** Gives each bank its weight, and returns the host. */
  private weigh(): Component {
    const banks = this.banks.filter(({ direction }) => direction.sentences > 0);
    if (banks.length < 2) return banks[0] ?? this.banks[0];
    const [likelihoods, { size }] = [likelihoodsOf(banks), banks[0].input];
    const merits = banks.map(
      ({ direction }, bank) => likelihoods[bank] + size * WORTH_OF_SIZE * Math.log(direction.sentences),
    );
    // A handful of examples teaches the models nothing, however well it knows the words.
    const fewest = Math.min(...banks.map(({ direction }) => direction.handful));
    const able = [...banks.keys()].filter((bank) => banks[bank].direction.handful === fewest);
    const host = able.reduce((best, bank) => (merits[bank] > merits[best] ? bank : best));
    for (const [bank, component] of banks.entries()) {
      // Words of one sentence are no independent witnesses.
      const odds = Math.exp((likelihoods[bank] - likelihoods[host]) / Math.sqrt(size));
      component.weight = Math.max(LEAST_WEIGHT, Math.min(1, odds));
    }
    return banks[host];
  }

  private gather(): Near[] {
    const rowOf = (near: Near): number => this.componentOf(near).direction.corpus.rows[near.example];
    const corrections = this.components
      .flatMap(({ layer, neighbours }) => (layer.kind === 'corrections' ? neighbours.slice(0, 2) : []))
      .filter(({ similarity }) => similarity >= LEAST_SIMILARITY);
    const isListed = (near: Near): boolean =>
      corrections.some((other) => other.layer?.depth === near.layer?.depth && rowOf(other) === rowOf(near));
    const merit = (near: Near): number => {
      const { layer, weight } = this.componentOf(near);
      const isAbove = layer.depth < this.host.layer.depth;
      return near.similarity + HEAD_START * Number(isAbove) * weight + HANDICAP * Math.log(weight);
    };
    const others = this.banks.flatMap(({ neighbours }) => neighbours).filter((near) => !isListed(near));
    return [...corrections, ...(this.banks.length > 1 ? others.sort((a, b) => merit(b) - merit(a)) : others)];
  }
}
