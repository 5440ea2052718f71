/** Turns an input sentence into the network's working rows: one for the whole, and two for each stem and each frame. */
import { mix } from '../../../base/hash.js';
import { fillInts } from '../../../base/packed.js';
import { Part, partOf } from '../../../corpus/grammar.js';
import type { Nuclei } from '../../../corpus/nuclei.js';
import type { Rows } from '../rows.js';
import { FIRST_WORD, type Ranks, START, symbolOf } from '../symbols.js';
import { MAX_WORDS } from '../training-set.js';
import {
  BAG,
  CURRENT,
  EDGE,
  framePlace,
  GRADIENT,
  HASHED_ROWS,
  LAST,
  type Layout,
  NOWHERE,
  SENTENCE_LISTS,
  stemPlace,
  type Table,
} from './layout.js';

const BAG_SCALE = 0.3;
const MAX_DEPENDENTS = 5;
/** In training, this share of the inputs is left out at random. */
const DROPOUT = 0.15;

/** The working rows that do not depend on the input's words. */
export const FIXED_ROWS = [CURRENT + EDGE, LAST + NOWHERE, LAST + EDGE];

/** What is hashed into the shared rows. */
enum Hashed {
  Sentence,
  Role,
  FrameRole,
  Frame,
  Setting,
  Governor,
  DependentRole,
  LastStem,
  LastFrame,
  LastGovernor,
  NounClass,
  Fixed,
}

export class Encoder {
  /** Where each working row's list of parameters starts, and how long it is. */
  readonly listStart = new Int32Array(GRADIENT);
  readonly listLength = new Int32Array(GRADIENT);
  private listEnd = 0;
  private source!: Nuclei;
  /** Each word's symbols by key, by stem, and by shape for tables with no room for it. */
  private readonly keys = new Int32Array(MAX_WORDS);
  private readonly stems = new Int32Array(MAX_WORDS);
  private readonly shapes = new Int32Array(MAX_WORDS);
  /** The words of each nucleus but its head, as linked lists. */
  private readonly firstWord = new Int32Array(MAX_WORDS);
  private readonly nextWord = new Int32Array(MAX_WORDS);

  constructor(
    private readonly rows: Rows,
    private readonly layout: Layout,
    private readonly ranks: Ranks,
    /** Given only in training. */
    private readonly random?: () => number,
  ) {}

  encode(source: Nuclei): void {
    this.prepare(source);
    for (let word = 0; word < source.words.size; word++) this.note(this.layout.bag, this.stems, word);
    this.noteHashed(Hashed.Sentence, source.features[source.root]);
    this.noteHashed(Hashed.Sentence, source.frame[source.root]);
    this.finish(BAG, SENTENCE_LISTS, BAG_SCALE);
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      this.encodeStem(nucleus);
      this.encodeFrame(nucleus);
      this.encodeLast(nucleus);
    }
    for (const row of FIXED_ROWS) {
      const start = this.listEnd;
      this.noteHashed(Hashed.Fixed, row);
      this.finish(row, start, 1);
    }
  }

  private encodeStem(nucleus: number): void {
    const { layout, source, keys, stems, listEnd: start } = this;
    const word = source.word[nucleus];
    this.note(layout.key, keys, word);
    this.note(layout.stem, stems, word);
    this.note(layout.before, keys, word - 1);
    this.note(layout.after, keys, word + 1);
    this.noteHead(layout.head, source.governor[nucleus]);
    this.noteOwn(layout.own, nucleus);
    this.noteHashed(Hashed.Role, mix(source.relation(nucleus), source.category(nucleus)));
    this.noteDependents(layout.dependent, nucleus, true);
    this.finish(CURRENT + stemPlace(nucleus), start, 1);
  }

  private encodeFrame(nucleus: number): void {
    const { layout, source, listEnd: start } = this;
    const above = source.governor[nucleus];
    this.noteHead(layout.framed, nucleus);
    this.noteHead(layout.frameHead, above);
    this.noteOwn(layout.frame, nucleus);
    this.noteHashed(Hashed.FrameRole, source.role(nucleus));
    if (source.nounClass(nucleus))
      this.noteHashed(Hashed.NounClass, mix(source.nounClass(nucleus), source.marker[nucleus]));
    this.noteHashed(Hashed.Frame, mix(source.features[nucleus], Number(above < 0)));
    this.noteHashed(Hashed.Setting, mix(source.setting[nucleus], source.category(nucleus)));
    if (above >= 0) this.noteHashed(Hashed.Governor, mix(source.features[above], source.relation(above)));
    this.noteDependents(layout.frameDependent, nucleus, false);
    this.finish(CURRENT + framePlace(nucleus), start, 1);
  }

  private encodeLast(nucleus: number): void {
    const { layout, source, listEnd: start } = this;
    this.noteHead(layout.lastStem, nucleus);
    this.noteHashed(Hashed.LastStem, mix(source.role(nucleus), source.category(nucleus)));
    const middle = this.finish(LAST + stemPlace(nucleus), start, 1);
    this.noteHead(layout.lastHead, source.governor[nucleus]);
    this.noteHashed(Hashed.LastFrame, mix(source.role(nucleus), source.marks[nucleus]));
    this.noteHashed(Hashed.LastGovernor, mix(source.features[nucleus], source.setting[nucleus]));
    this.finish(LAST + framePlace(nucleus), middle, 1);
  }

  private prepare(source: Nuclei): void {
    const { ranks, firstWord, nextWord } = this;
    const { size, neutral, stem, traits, layout } = source.words;
    this.source = source;
    this.listEnd = SENTENCE_LISTS;
    fillInts(firstWord, -1, source.size);
    for (let word = size - 1; word >= 0; word--) {
      this.keys[word] = symbolOf(ranks.keys, neutral[word], traits[word]);
      this.stems[word] = symbolOf(ranks.stems, stem[word], traits[word]);
      this.shapes[word] = symbolOf(ranks.keys, neutral[word], traits[word], 0);
      if (partOf(layout[word]) === Part.Head) continue;
      nextWord[word] = firstWord[source.owner[word]];
      firstWord[source.owner[word]] = word;
    }
  }

  /** Sums the parameters listed from `start` into a working row, and returns the end of the list. */
  private finish(row: number, start: number, scale: number): number {
    this.listStart[row] = start;
    this.listLength[row] = this.listEnd - start;
    this.rows.kernel.sum(row, start, this.listEnd - start, this.random ? scale / (1 - DROPOUT) : scale);
    return this.listEnd;
  }

  private list(parameter: number): void {
    if (!this.random || this.random() >= DROPOUT) this.rows.list[this.listEnd++] = this.rows.row(parameter);
  }

  private noteHashed(kind: Hashed, value: number): void {
    this.list(this.layout.hashed + (mix(kind + 1, value) & (HASHED_ROWS - 1)));
  }

  private note({ first, room }: Table, symbols: Int32Array, word: number): void {
    if (word < 0 || word >= this.source.words.size) this.list(first + START);
    else this.list(first + (symbols[word] < FIRST_WORD + room ? symbols[word] : this.shapes[word]));
  }

  private noteHead(table: Table, nucleus: number): void {
    this.note(table, this.stems, nucleus < 0 ? -1 : this.source.word[nucleus]);
  }

  private noteOwn(table: Table, nucleus: number): void {
    for (let word = this.firstWord[nucleus]; word >= 0; word = this.nextWord[word]) this.note(table, this.keys, word);
  }

  private noteDependents(table: Table, nucleus: number, withRoles: boolean): void {
    const { source } = this;
    for (
      let below = source.firstDependent[nucleus], noted = 0;
      below >= 0 && noted++ < MAX_DEPENDENTS;
      below = source.nextSibling[below]
    ) {
      this.noteHead(table, below);
      if (withRoles) this.noteHashed(Hashed.DependentRole, source.role(below));
      if (withRoles && source.nounClass(below))
        this.noteHashed(Hashed.NounClass, mix(source.nounClass(below), source.relation(below)));
    }
  }
}
