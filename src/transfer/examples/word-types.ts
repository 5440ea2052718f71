import { hashText, mix } from '../../base/hash.js';
import { Part, Zone } from '../../corpus/grammar.js';
import { KEY, NEUTRAL, type Side, STEM, TRAITS } from '../../corpus/side.js';
import { UNKNOWN } from '../../corpus/strings.js';
import { WordTypes } from '../../corpus/word-types.js';
import { CLOSES_QUOTE, describe, NAMES_MONTH, NEGATES, uncapitalised } from '../../language/describe.js';
import type { NucleusWord } from '../../language/grammar.js';
import type { Language } from '../../language/language.js';
import { monthNumber } from '../../language/months.js';
import { plainForm } from '../../text/spelling.js';
import type { Token } from '../../tree/sentence.js';
import { asToken, asWord } from './shapes.js';

/** Keeps a bank's size plus a hash a small integer. */
const SPARE_BITS = 3;

/** An output word as the models know it. Ids past the bank's strings are for words that it lacks. */
export interface WordType {
  token: Token;
  key: string;
  neutral: number;
  stem: number;
  traits: number;
  maker: TargetTypes;
}

/** The target language's word types, each made once. */
export class TargetTypes {
  private readonly stored = new Map<number, WordType>();
  private readonly hostIds = new Map<number, number>();
  private readonly made = new WordTypes<WordType>();

  /** `usualForm` gives the spelling that the bank prefers for a token. With a `host`, words have that one's ids. */
  constructor(
    private readonly side: Side,
    readonly language: Language,
    readonly byForm: boolean,
    private readonly usualForm: (token: number) => string | undefined,
    private readonly host?: TargetTypes,
  ) {}

  get size(): number {
    return this.stored.size + this.made.size;
  }

  /** A word of the corpus, without what it owes to its place in its sentence. */
  at(token: number): WordType {
    const { side } = this;
    let type = this.stored.get(side.type[token]);
    if (type) return type;
    const word = asToken(side.word(token));
    const key = side.text(token, KEY);
    word.form = plainForm(this.usualForm(token) ?? (key[0] === word.form[0] ? word.form : uncapitalised(word)));
    type = {
      token: word,
      key,
      neutral: this.renumbered(side.field(token, NEUTRAL)),
      stem: this.renumbered(side.field(token, STEM)),
      traits: side.field(token, TRAITS),
      maker: this,
    };
    this.stored.set(side.type[token], type);
    return type;
  }

  of(word: NucleusWord): WordType {
    const type = word.type as WordType | undefined;
    return type?.token === word.token && type.maker === this ? type : this.find(word);
  }

  private find({ token, origin, side, zone }: NucleusWord): WordType {
    const stored = origin === undefined || side !== this.side ? undefined : this.at(origin);
    if (stored?.token === token) return stored;
    const place = token.form === '"' && zone > Zone.Stem ? CLOSES_QUOTE : 0;
    const known = this.made.get(token, place);
    if (known) return known;
    const isMonth = token.upos === 'PROPN' && monthNumber(token, this.language) > 0;
    const context = place | (this.language.isNegation([token], 0) ? NEGATES : 0) | (isMonth ? NAMES_MONTH : 0);
    const { key, neutral, stem, traits } = describe(token, context, this.language);
    return this.made.add(token, place, {
      token: asToken(token),
      key,
      neutral: this.idOf(neutral),
      stem: this.idOf(stem),
      traits,
      maker: this,
    });
  }

  /** A word that the grammar made or changed, in the shape of the corpus's. */
  uniform(word: NucleusWord): NucleusWord {
    return asWord(word, this.of(word));
  }

  /** The hashes that `Nuclei` gives the stem, the markers and the punctuation among some words. */
  lemmaOf(words: readonly NucleusWord[]): number {
    return words.reduce((hash, word) => mix(hash, this.byForm ? this.of(word).neutral : this.of(word).stem), 0);
  }

  markerOf(words: readonly NucleusWord[]): number {
    return words.reduce((hash, word) => (word.part === Part.Marker ? mix(hash, this.of(word).stem) : hash), 0);
  }

  marksOf(words: readonly NucleusWord[]): number {
    return words.reduce((hash, word) => mix(mix(hash, this.of(word).stem), Number(word.zone > Zone.Stem)), 0);
  }

  /** The id that one of the bank's own strings goes by. */
  renumbered(id: number): number {
    if (!this.host) return id;
    if (!this.hostIds.has(id)) this.hostIds.set(id, this.host.idOf(this.side.strings.text(id)));
    return this.hostIds.get(id) as number;
  }

  idOf(text: string): number {
    if (this.host) return this.host.idOf(text);
    const known = this.side.strings.find(text);
    // A number from its spelling, since one by order of arrival would make a translation depend on those before it.
    return known === UNKNOWN ? this.side.strings.size + (hashText(text) >>> SPARE_BITS) : known;
  }
}
