import { withRoom } from '../base/packed.js';
import { contractionsOf, type Sentence, spacesAfter, type Token, type Word } from '../tree/sentence.js';
import { UNLINKED } from '../tree/units.js';
import type { Nucleation } from './grammar.js';
import { type PackedStrings, Strings } from './strings.js';
import type { Description } from './traits.js';
import type { View } from './view.js';
import { WordTypes } from './word-types.js';

/** A word type is a record of string ids, then its traits. */
export const FORM = 0;
const LEMMA = 1;
const UPOS = 2;
const XPOS = 3;
const FEATS = 4;
export const KEY = 5;
export const STEM = 6;
export const VALUE = 7;
export const INFLECTION = 8;
export const NEUTRAL = 9;
export const TRAITS = 10;
export const TYPE_SIZE = 11;

/** The id of the empty string, which is interned first. */
export const NO_STRING = 0;

/** A contraction is a record of its first token, its number of words, and the string id of its form. */
const CONTRACTION_SIZE = 3;

const TOKEN_COLUMNS = ['type', 'head', 'deprel', 'unit', 'spaced', 'cost', 'parent', 'layout', 'features'] as const;

export type PackedSide = Pick<Side, (typeof TOKEN_COLUMNS)[number] | 'types' | 'starts' | 'contractions'> & {
  strings: PackedStrings;
};

/** What a language adds to a word; see `src/language/describe.ts`. */
export interface Describer {
  /** The words as the rest of these take them, however they were typed. */
  plainWords(sentence: Sentence): readonly Word[];
  contexts(nodes: readonly Token[]): number[];
  describe(word: Token, context: number): Description;
  nucleate(nodes: readonly Word[]): Nucleation;
}

/**
 * One language's sentences of a corpus, end to end. A `token` is an index into the columns; a `position` counts within
 * its sentence. Read a sentence through `load` or `nodes` unless the loop is hot.
 */
export class Side {
  readonly strings: Strings;
  types: Int32Array = new Int32Array(0);
  /** The first token of each sentence, and the end of the last. */
  starts: Int32Array = new Int32Array(1);
  /** The offset of the token's record in `types`. */
  type: Int32Array = new Int32Array(0);
  head: Int16Array = new Int16Array(0);
  deprel: Int32Array = new Int32Array(0);
  unit: Int16Array = new Int16Array(0);
  /** 1 if white space follows. */
  spaced: Uint8Array = new Uint8Array(0);
  /** How unlikely the word is as a translation of its unit's other side; see `Lexicon.price`. */
  cost: Uint8Array = new Uint8Array(0);
  /** Read them through `contracted`. */
  contractions: Int32Array = new Int32Array(0);
  /** See `Nucleation`. */
  parent: Int16Array = new Int16Array(0);
  layout: Int32Array = new Int32Array(0);
  features: Int32Array = new Int32Array(0);
  size = 0;
  private typesEnd = 0;
  private contractionsEnd = 0;
  /** The offsets of the types that were added as words, and of those that were copied as records. */
  private readonly added = new WordTypes<number>();
  private readonly copied = new Map<string, number>();

  constructor(packed?: PackedSide) {
    this.strings = new Strings(packed?.strings);
    this.strings.intern('');
    if (!packed) return;
    const { strings: _, ...arrays } = packed;
    Object.assign(this, arrays);
    this.size = packed.starts.length - 1;
    this.typesEnd = packed.types.length;
    this.contractionsEnd = this.contractions.length;
  }

  get tokenCount(): number {
    return this.starts[this.size];
  }

  length(sentence: number): number {
    return this.starts[sentence + 1] - this.starts[sentence];
  }

  /** A field of a token's word type. */
  field(token: number, field: number): number {
    return this.types[this.type[token] + field];
  }

  text(token: number, field: number): string {
    return this.strings.text(this.field(token, field));
  }

  /** Appends a sentence, as yet unlinked. */
  add(sentence: Sentence, describer: Describer): void {
    const { nodes } = sentence;
    const start = this.open(nodes.length);
    const plain = describer.plainWords(sentence);
    const contexts = describer.contexts(plain);
    const spaces = spacesAfter(sentence);
    const nucleation = describer.nucleate(plain);
    for (const column of ['parent', 'layout', 'features'] as const) this[column].set(nucleation[column], start);
    nodes.forEach((node, position) => {
      const token = start + position;
      this.type[token] = this.typeOf(node, plain[position], contexts[position], describer);
      this.head[token] = node.head - 1;
      this.deprel[token] = this.strings.intern(node.deprel);
      this.spaced[token] = Number(spaces[position]);
    });
    for (const { form, start: first, end } of contractionsOf(sentence))
      this.addContraction(start + first, end - first, this.strings.intern(form));
  }

  /** The runs of words that are written as one other token, by their first token. `form` is a string id. */
  contracted(): Map<number, { size: number; form: number }> {
    const found = new Map<number, { size: number; form: number }>();
    for (let at = 0; at < this.contractionsEnd; at += CONTRACTION_SIZE) {
      const [token, size, form] = this.contractions.subarray(at, at + CONTRACTION_SIZE);
      found.set(token, { size, form });
    }
    return found;
  }

  /** Returns a function that appends a sentence of another side, whose strings and types are numbered differently. */
  copierFrom(other: Side): (sentence: number) => void {
    const ids = new Int32Array(other.strings.size).fill(-1);
    const offsets = new Int32Array(other.typesEnd / TYPE_SIZE).fill(-1);
    const idOf = (id: number): number => {
      if (ids[id] < 0) ids[id] = this.strings.intern(other.strings.text(id));
      return ids[id];
    };
    const offsetOf = (offset: number): number => {
      const type = offset / TYPE_SIZE;
      if (offsets[type] >= 0) return offsets[type];
      const record = [...other.types.subarray(offset, offset + TRAITS).map(idOf), other.types[offset + TRAITS]];
      const name = record.join();
      offsets[type] = this.copied.get(name) ?? this.addType(record);
      this.copied.set(name, offsets[type]);
      return offsets[type];
    };
    const contracted = other.contracted();
    return (sentence) => {
      let token = this.open(other.length(sentence));
      for (let from = other.starts[sentence]; from < other.starts[sentence + 1]; from++, token++) {
        this.type[token] = offsetOf(other.type[from]);
        this.head[token] = other.head[from];
        this.deprel[token] = idOf(other.deprel[from]);
        this.unit[token] = other.unit[from];
        this.spaced[token] = other.spaced[from];
        this.parent[token] = other.parent[from];
        this.layout[token] = other.layout[from];
        this.features[token] = other.features[from];
        const contraction = contracted.get(from);
        if (contraction) this.addContraction(token, contraction.size, idOf(contraction.form));
      }
    };
  }

  load(sentence: number, view: View): View {
    const start = this.starts[sentence];
    const { key, stem, traits, head, deprel, unit, size } = view.resize(this.starts[sentence + 1] - start);
    const { types } = this;
    for (let position = 0, token = start; position < size; position++, token++) {
      const type = this.type[token];
      key[position] = types[type + KEY];
      stem[position] = types[type + STEM];
      traits[position] = types[type + TRAITS];
      head[position] = this.head[token];
      deprel[position] = this.deprel[token];
      unit[position] = this.unit[token];
    }
    return view;
  }

  /** Loads what `load` does, and what nuclei are read from. */
  loadWhole(sentence: number, view: View): View {
    const { neutral, parent, layout, features, size } = this.load(sentence, view);
    for (let position = 0, token = this.starts[sentence]; position < size; position++, token++) {
      neutral[position] = this.types[this.type[token] + NEUTRAL];
      parent[position] = this.parent[token];
      layout[position] = this.layout[token];
      features[position] = this.features[token];
    }
    return view;
  }

  /** A sentence's part of a token column, as a window on it. */
  slice(column: 'head' | 'unit', sentence: number): Int16Array {
    return this[column].subarray(this.starts[sentence], this.starts[sentence + 1]);
  }

  word(token: number): Word {
    const word = { form: this.text(token, FORM), lemma: this.text(token, LEMMA), upos: this.text(token, UPOS) } as Word;
    if (this.field(token, XPOS) !== NO_STRING) word.xpos = this.text(token, XPOS);
    if (this.field(token, FEATS) !== NO_STRING) word.feats = this.text(token, FEATS);
    word.head = this.head[token] + 1;
    word.deprel = this.strings.text(this.deprel[token]);
    return word;
  }

  nodes(sentence: number): Word[] {
    const nodes: Word[] = [];
    for (let token = this.starts[sentence]; token < this.starts[sentence + 1]; token++) nodes.push(this.word(token));
    return nodes;
  }

  pack(): PackedSide {
    const columns = TOKEN_COLUMNS.map((column) => [column, this[column].slice(0, this.tokenCount)]);
    return {
      ...Object.fromEntries(columns),
      strings: this.strings.pack(),
      types: this.types.slice(0, this.typesEnd),
      starts: this.starts.slice(0, this.size + 1),
      contractions: this.contractions.slice(0, this.contractionsEnd),
    };
  }

  /** Makes room for one more sentence and returns its first token. */
  private open(length: number): number {
    const start = this.tokenCount;
    this.starts = withRoom(this.starts, this.size + 2);
    this.starts[++this.size] = start + length;
    if (start + length > this.type.length) {
      for (const column of TOKEN_COLUMNS) Object.assign(this, { [column]: withRoom(this[column], start + length) });
    }
    this.unit.fill(UNLINKED, start, start + length);
    return start;
  }

  private addContraction(token: number, size: number, form: number): void {
    this.contractions = withRoom(this.contractions, this.contractionsEnd + CONTRACTION_SIZE);
    this.contractions.set([token, size, form], this.contractionsEnd);
    this.contractionsEnd += CONTRACTION_SIZE;
  }

  private typeOf(word: Word, plain: Word, context: number, describer: Describer): number {
    const known = this.added.get(word, context);
    if (known !== undefined) return known;
    const { form, lemma, upos, xpos = '', feats = '' } = word;
    const { key, stem, value, inflection, neutral, traits } = describer.describe(plain, context);
    const ids = [form, lemma, upos, xpos, feats, key, stem, value, inflection, neutral].map((text) =>
      this.strings.intern(text),
    );
    return this.added.add(word, context, this.addType([...ids, traits]));
  }

  private addType(record: number[]): number {
    const offset = this.typesEnd;
    this.typesEnd += TYPE_SIZE;
    this.types = withRoom(this.types, this.typesEnd);
    this.types.set(record, offset);
    return offset;
  }
}
