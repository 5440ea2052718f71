import { CONTENT } from '../../../corpus/traits.js';
import type { View } from '../../../corpus/view.js';
import { UNLINKED } from '../../../tree/units.js';
import { MAX_WORDS, type Material } from '../material.js';
import { END, FIRST_WORD, NO_SYMBOL, START, symbolOf } from '../symbols.js';
import { FIXED_ROWS } from './encoder.js';
import {
  BAG,
  CURRENT,
  EDGE,
  GRADIENT,
  HISTORY,
  HISTORY_ROWS,
  HISTORY_WORDS,
  LAST,
  layoutFor,
  MOVE,
  MOVE_LIST,
  NOWHERE,
  WRONG_LIST,
  WRONG_WORDS,
  ZERO,
} from './layout.js';
import { groupOf, Network, type PackedNetwork } from './network.js';
import { drawRival, FIRST_GROUP, type Rivals, sampleRivals } from './rivals.js';

/** A small bank can afford more epochs, and needs them: their number falls with this power of its size. */
const EPOCHS_AT_ONE_THOUSAND = 10;
const EPOCH_DECLINE = 0.35;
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
  private readonly anchors = new Int32Array(MAX_WORDS);
  private readonly room: number;

  constructor(private readonly material: Material) {
    this.symbols.set([NO_SYMBOL, NO_SYMBOL, START]);
    this.places.set([NOWHERE, NOWHERE, EDGE]);
    this.room = layoutFor(material.vocabulary).output.room;
  }

  /** A linked word's place is its unit's first content word, or else its first word. */
  load(source: View, target: View): void {
    const { anchors, symbols, places } = this;
    for (const wanted of [-1, CONTENT]) {
      for (let word = source.size - 1; word >= 0; word--) {
        if (source.unit[word] !== UNLINKED && source.traits[word] & wanted) anchors[source.unit[word]] = word;
      }
    }
    for (let word = 0; word < target.size; word++) {
      symbols[HISTORY_WORDS + word] = symbolOf(
        this.material.vocabulary.target.keys,
        target.key[word],
        target.traits[word],
        this.room,
      );
      places[HISTORY_WORDS + word] = target.unit[word] === UNLINKED ? NOWHERE : anchors[target.unit[word]];
    }
    this.end = HISTORY_WORDS + target.size;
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

  constructor(private readonly material: Material) {
    const { vocabulary, random } = material;
    const reading = new Reading(material);
    this.reading = reading;
    this.rivals = sampleRivals(FIRST_GROUP + FIRST_WORD + vocabulary.source.sizes[1], (visit) => {
      material.survey((source, target) => {
        reading.load(source, target);
        for (let word = HISTORY_WORDS; word < reading.end; word++)
          visit(groupOf(vocabulary, source, reading.places[word]), reading.symbols[word]);
      });
    });
    this.network = new Network(vocabulary, this.rivals, random);
  }

  learnPair(source: View, target: View, pace: number): void {
    const { network, reading } = this;
    const { kernel } = network.rows;
    this.inputRate = INPUT_RATE * pace;
    this.outputRate = OUTPUT_RATE * pace;
    network.read(source);
    reading.load(source, target);
    for (let last = HISTORY_WORDS; last <= reading.end; last++) this.learnWord(source, last);
    for (let word = 0; word < source.size; word++) {
      kernel.activate(CURRENT + word, BAG, ZERO);
      kernel.learn(
        network.rows.row(network.layout.unlinkedOutput),
        source.unit[word] === UNLINKED ? 1 : 0,
        0,
        this.outputRate,
      );
      kernel.spread(GRADIENT + CURRENT + word, GRADIENT + BAG, GRADIENT + ZERO);
      this.settle(CURRENT + word);
      this.settle(LAST + word);
    }
    this.settle(BAG);
    for (const row of FIXED_ROWS) this.settle(row);
  }

  /** Passes a working row's gradient on to the parameters that it is the sum of. */
  private settle(row: number): void {
    const { rows, encoder } = this.network;
    rows.kernel.step(GRADIENT + row, encoder.listStart[row], encoder.listLength[row], this.inputRate);
  }

  /** Tells the right place from random ones, and at the right place the right word from its rivals. */
  private learnWord(source: View, last: number): void {
    const { network, inputRate, outputRate } = this;
    const { rows, layout } = network;
    const { kernel, list } = rows;
    const { symbols, places } = this.reading;
    const { random } = this.material;
    const before = network.recall(
      symbols,
      places,
      last,
      random() < SHORT_HISTORIES ? Math.floor(random() * HISTORY_WORDS) : HISTORY_WORDS,
    );
    kernel.sum(HISTORY, 0, HISTORY_ROWS, 1);
    for (let sample = 0; sample <= WRONG_PLACES; sample++) {
      const drawn = Math.floor(random() * (source.size + 2));
      const place = !sample ? places[last] : drawn < source.size ? drawn : NOWHERE + drawn - source.size;
      list[MOVE_LIST] = network.move(before, place);
      kernel.activate(HISTORY, CURRENT + place, list[MOVE_LIST]);
      kernel.learn(rows.row(layout.placeOutput), sample ? 0 : 1, PLACE_OFFSET, outputRate);
      if (!sample && symbols[last] !== END) {
        const group = groupOf(this.material.vocabulary, source, place);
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

export function learnNetwork(material: Material): PackedNetwork {
  const trainer = new Trainer(material);
  const epochs = EPOCHS_AT_ONE_THOUSAND / Math.max(1, material.examples.length / 1000) ** EPOCH_DECLINE;
  material.study(epochs, (source, target, pace) => trainer.learnPair(source, target, pace));
  return { ...trainer.network.rows.pack(), rivals: trainer.rivals };
}
