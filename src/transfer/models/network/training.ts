import { Part, partOf } from '../../../corpus/grammar.js';
import type { Nuclei } from '../../../corpus/nuclei.js';
import type { Pair } from '../../examples/pair.js';
import { adheres } from '../../examples/selection.js';
import { END, FIRST_WORD, NO_SYMBOL, START, symbolOf } from '../symbols.js';
import { MAX_WORDS, type TrainingSet } from '../training-set.js';
import { FIXED_ROWS } from './encoder.js';
import {
  BAG,
  CURRENT,
  EDGE,
  framePlace,
  GRADIENT,
  HISTORY,
  HISTORY_ROWS,
  HISTORY_WORDS,
  LAST,
  layoutFor,
  MOVE,
  MOVE_LIST,
  NOWHERE,
  stemPlace,
  WRONG_LIST,
  WRONG_WORDS,
  ZERO,
} from './layout.js';
import { FRAME_GROUPS, groupOf, Network, type PackedNetwork } from './network.js';
import { drawRival, FIRST_GROUP, type Rivals, type Sightings, sampleRivals } from './rivals.js';

/** A small bank can afford more epochs, and needs them: their number falls with this power of its size. */
const EPOCHS_AT_ONE_THOUSAND = 10;
const EPOCH_DECLINE = 0.35;
/** Once it has studied this many sentences, seeing any of them again teaches it next to nothing. */
const ENOUGH_STUDIED = 80_000;
const INPUT_RATE = 0.9;
const OUTPUT_RATE = 0.05;
const WRONG_PLACES = 2;
const PLACE_OFFSET = -Math.log(WRONG_PLACES);
const WORD_OFFSET = -Math.log(WRONG_WORDS);
/** The share of words that are learnt with a shortened history, as the first words of a fragment are scored. */
const SHORT_HISTORIES = 0.2;

/** A target sentence as the network reads it: between padding and its end, each word's symbol and place. */
class Reading {
  readonly symbols = new Int32Array(HISTORY_WORDS + MAX_WORDS + 1);
  readonly places = new Int32Array(this.symbols.length);
  /** The index of the sentence's end. */
  end = 0;
  private readonly room: number;

  constructor(private readonly set: TrainingSet) {
    this.symbols.set([NO_SYMBOL, NO_SYMBOL, START]);
    this.places.set([NOWHERE, NOWHERE, EDGE]);
    this.room = layoutFor(set.vocabulary).output.room;
  }

  load(pair: Pair): void {
    const { symbols, places } = this;
    const { words, owner } = pair.target;
    this.end = HISTORY_WORDS;
    for (let word = 0; word < words.size; word++) {
      const [part, nucleus] = [partOf(words.layout[word]), owner[word]];
      if (part === Part.Markup) continue;
      const isOfFrame = part > Part.Stem || (nucleus !== pair.target.root && adheres(pair, nucleus));
      symbols[this.end] = symbolOf(this.set.vocabulary.target.keys, words.neutral[word], words.traits[word], this.room);
      places[this.end++] = isOfFrame ? framePlace(pair.from[nucleus]) : stemPlace(pair.from[nucleus]);
    }
    symbols[this.end] = END;
    places[this.end] = EDGE;
  }
}

class Trainer {
  readonly rivals: Rivals;
  readonly network: Network;
  private readonly reading: Reading;
  private inputRate = INPUT_RATE;
  private outputRate = OUTPUT_RATE;

  constructor(private readonly set: TrainingSet) {
    const { vocabulary, random } = set;
    this.reading = new Reading(set);
    this.rivals = sampleRivals(FIRST_GROUP + FRAME_GROUPS + FIRST_WORD + vocabulary.source.sizes[1], this.sightings());
    this.network = new Network(vocabulary, this.rivals, random);
  }

  learnPair(pair: Pair, pace: number): void {
    const { network, reading } = this;
    const { kernel } = network.rows;
    const { source, into, absorber } = pair;
    this.inputRate = INPUT_RATE * pace;
    this.outputRate = OUTPUT_RATE * pace;
    network.read(source);
    reading.load(pair);
    for (let last = HISTORY_WORDS; last <= reading.end; last++) this.learnWord(source, last);
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      const row = CURRENT + stemPlace(nucleus);
      kernel.activate(row, BAG, ZERO);
      kernel.learn(
        network.rows.row(network.layout.unlinkedOutput),
        into[nucleus] < 0 && absorber[nucleus] < 0 ? 1 : 0,
        0,
        this.outputRate,
      );
      kernel.spread(GRADIENT + row, GRADIENT + BAG, GRADIENT + ZERO);
    }
    for (let place = 0; place < stemPlace(source.size); place++) {
      this.settle(CURRENT + place);
      this.settle(LAST + place);
    }
    this.settle(BAG);
    for (const row of FIXED_ROWS) this.settle(row);
  }

  private sightings(): Sightings {
    const { reading } = this;
    const { pair, examples, vocabulary } = this.set;
    const [groups, symbols] = [new Int32Array(pair.targetSide.tokenCount), new Uint16Array(pair.targetSide.tokenCount)];
    let size = 0;
    for (const example of examples) {
      reading.load(pair.load(example));
      for (let word = HISTORY_WORDS; word < reading.end; word++, size++) {
        groups[size] = groupOf(vocabulary, pair.source, reading.places[word]);
        symbols[size] = reading.symbols[word];
      }
    }
    return { groups: groups.subarray(0, size), symbols: symbols.subarray(0, size) };
  }

  /** Passes a working row's gradient on to the parameters that it is the sum of. */
  private settle(row: number): void {
    const { rows, encoder } = this.network;
    rows.kernel.step(GRADIENT + row, encoder.listStart[row], encoder.listLength[row], this.inputRate);
  }

  /** Tells the right place from random ones, and at the right place the right word from its rivals. */
  private learnWord(source: Nuclei, last: number): void {
    const { network, inputRate, outputRate } = this;
    const { rows, layout } = network;
    const { kernel, list } = rows;
    const { symbols, places } = this.reading;
    const { random } = this.set;
    const before = network.recall(
      symbols,
      places,
      last,
      random() < SHORT_HISTORIES ? Math.floor(random() * HISTORY_WORDS) : HISTORY_WORDS,
    );
    kernel.sum(HISTORY, 0, HISTORY_ROWS, 1);
    for (let sample = 0; sample <= WRONG_PLACES; sample++) {
      const drawn = Math.floor(random() * (stemPlace(source.size) + 1));
      const place = !sample ? places[last] : drawn < stemPlace(source.size) ? drawn : EDGE;
      list[MOVE_LIST] = network.move(before, place);
      kernel.activate(HISTORY, CURRENT + place, list[MOVE_LIST]);
      kernel.learn(rows.row(layout.placeOutput), sample ? 0 : 1, PLACE_OFFSET, outputRate);
      if (!sample && symbols[last] !== END) {
        const group = groupOf(this.set.vocabulary, source, place);
        for (let wrong = 0; wrong < WRONG_WORDS; wrong++)
          list[WRONG_LIST + wrong] = rows.row(layout.output.first + drawRival(this.rivals, group, random));
        kernel.learn(rows.row(layout.output.first + symbols[last]), 1, WORD_OFFSET, outputRate);
        kernel.learnAgainst(WRONG_LIST, WRONG_WORDS, WORD_OFFSET, outputRate);
      }
      kernel.spread(GRADIENT + HISTORY, GRADIENT + CURRENT + place, GRADIENT + MOVE);
      kernel.step(GRADIENT + MOVE, MOVE_LIST, 1, inputRate);
    }
    kernel.add(GRADIENT + LAST + before, GRADIENT + HISTORY, 1);
    kernel.add(GRADIENT + BAG, GRADIENT + HISTORY, 1);
    kernel.step(GRADIENT + HISTORY, 0, HISTORY_WORDS, inputRate);
  }
}

export function learnNetwork(set: TrainingSet): PackedNetwork {
  const trainer = new Trainer(set);
  const { length } = set.examples;
  const afforded = EPOCHS_AT_ONE_THOUSAND / Math.max(1, length / 1000) ** EPOCH_DECLINE;
  const epochs = Math.min(afforded, Math.max(1, ENOUGH_STUDIED / length));
  set.study(epochs, (pair, pace) => trainer.learnPair(pair, pace));
  return { ...trainer.network.rows.pack(), rivals: trainer.rivals };
}
