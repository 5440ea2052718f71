import { mix } from '../../base/hash.js';
import { mapList } from '../../base/lists.js';
import { Part, RELATIONS } from '../../corpus/grammar.js';
import { Nuclei, wordsOf } from '../../corpus/nuclei.js';
import { type Strings, UNKNOWN } from '../../corpus/strings.js';
import { CARRIED, type Description, GRAMMATICAL, NEGATION, NUMBER } from '../../corpus/traits.js';
import { WordTypes } from '../../corpus/word-types.js';
import { contextsOf, describe, isInCapitals } from '../../language/describe.js';
import type { Language } from '../../language/language.js';
import { nucleate } from '../../language/nucleate.js';
import type { Node, NucleusTree } from '../../language/nucleus-tree.js';
import type { Focus, Marking, Senses } from '../../language/senses.js';
import type { Sentence, Token } from '../../tree/sentence.js';
import { Weighed } from '../../treematch/costs.js';
import { longNumbersOf } from './numbers.js';

const MAX_REMEMBERED = 50_000;
const LATIN_WORD = /^[A-Za-z_]\w+$/;
const FOREIGN = /^(?:\p{Lu}|[^\p{L}\p{P}])/u;

/** Tells whether a bank has a word. */
export type Knower = (text: string) => boolean;

/** The sentence in hand, in the terms of the bank. Words that the bank lacks get ids of their own past its strings. */
export class Input extends Weighed {
  sentence!: Sentence;
  descriptions: Description[] = [];
  isNegated = false;
  hasLiterals = false;
  readonly nuclei = new Nuclei(this);
  /** By the position of its head word: the value of a number that takes several words. */
  readonly longNumbers = new Map<number, string>();
  /** By nucleus: what its markers mean, if that is known, and what they add. */
  readonly senses: (Senses | undefined)[] = [];
  readonly foci: (Focus | undefined)[] = [];
  /** By word: the features that it adds to the lemma under which the bank knows it. */
  private readonly implied: number[] = [];
  private knowers: readonly Knower[] = [];
  private remembered = new WordTypes<Description>();

  constructor(
    private readonly strings: Strings,
    readonly language: Language,
    readonly hasFrames: boolean,
  ) {
    super();
  }

  isUnknown(word: number): boolean {
    const { key, stem } = this.descriptions[word];
    const isLacking = this.key[word] >= this.strings.size && this.stem[word] >= this.strings.size;
    return isLacking && !this.implied[word] && !this.knowers.some((knows) => knows(key) || knows(stem));
  }

  /** In a stack, `knowers` stand for its banks, so that all read a word alike. */
  read(sentence: Sentence, knowers: readonly Knower[] = [(text) => this.strings.find(text) !== UNKNOWN]): this {
    const { nodes } = sentence;
    const contexts = contextsOf(nodes, this.language);
    const strangers: string[] = [];
    const idOf = (text: string): number => {
      const id = this.strings.find(text);
      if (id !== UNKNOWN) return id;
      if (!strangers.includes(text)) strangers.push(text);
      return this.strings.size + strangers.indexOf(text);
    };
    if (this.remembered.size > MAX_REMEMBERED) this.remembered = new WordTypes();
    this.sentence = sentence;
    this.knowers = knowers;
    this.resize(nodes.length);
    this.descriptions = mapList(nodes, (node, word) => {
      const context = contexts[word];
      const description =
        this.remembered.get(node, context) ??
        this.remembered.add(node, context, describe(node, context, this.language));
      this.key[word] = idOf(description.key);
      this.neutral[word] = description.neutral === description.key ? this.key[word] : idOf(description.neutral);
      const [stem, features] = this.lemmaOf(node, description.stem);
      this.implied[word] = features;
      this.stem[word] = idOf(stem);
      this.traits[word] = description.traits;
      this.head[word] = node.head - 1;
      this.deprel[word] = idOf(node.deprel);
      return description;
    });
    this.isNegated = this.descriptions.some(({ traits }) => traits & NEGATION);
    this.hasLiterals = nodes.some((_, word) => this.isLiteral(word));
    return this;
  }

  /** Groups the words into `nuclei`. `isTranslatable` tells the markers, by their positions, that have a translation. */
  group(isTranslatable: (words: number[]) => boolean): void {
    const { parent, layout, features } = nucleate(this.sentence.nodes, this.language, this.hasFrames, (tree) => {
      this.longNumbers.clear();
      for (const { first, last, value } of longNumbersOf(this))
        this.longNumbers.set(tree.joinRun(first, last).position, value);
      this.joinForeign(tree);
      for (const node of tree.nodes) if (node.part === Part.Head) this.releaseMarkers(tree, node, isTranslatable);
    });
    this.parent.set(parent);
    this.layout.set(layout);
    for (let word = 0; word < this.size; word++) this.features[word] = features[word] | this.implied[word];
    this.nuclei.load(!this.hasFrames);
    this.lowerFoci();
  }

  /** The hash that `Nuclei` gives some markers. */
  markerOf(words: readonly number[]): number {
    return words.reduce((hash, word) => mix(hash, this.stem[word]), 0);
  }

  /** Groups the words as another bank's reading of the same sentence has them. */
  groupAs(other: Input): void {
    for (const column of ['parent', 'layout', 'features'] as const)
      this[column].set(other[column].subarray(0, this.size));
    this.longNumbers.clear();
    for (const [word, value] of other.longNumbers) this.longNumbers.set(word, value);
    this.nuclei.load(!this.hasFrames);
    this.hangAs(other);
  }

  hangAs({ nuclei }: Input): void {
    for (const column of ['governor', 'layout'] as const)
      this.nuclei[column].set(nuclei[column].subarray(0, nuclei.size));
    this.nuclei.link();
    this.readMarkers();
  }

  /** The lemma under which the first bank that knows a word has it, and the features that the word adds to that. */
  private lemmaOf(node: Token, stem: string): readonly [string, number] {
    for (const knows of this.hasFrames && this.language.grammar?.variants ? this.knowers : []) {
      if (knows(stem)) break;
      const variant = this.language.grammar?.variants?.(node).find(([lemma]) => knows(lemma));
      if (variant) return variant;
    }
    return [stem, 0];
  }

  /** Reads `senses` and `foci` off the tree as it now hangs. */
  readMarkers(): void {
    const { nuclei } = this;
    const grammar = this.hasFrames ? this.language.grammar : undefined;
    for (let nucleus = 0; nucleus < nuclei.size; nucleus++) {
      const marking = grammar && this.markingOf(nucleus);
      this.senses[nucleus] = marking && nucleus !== nuclei.root ? grammar.senses(marking) : undefined;
      this.foci[nucleus] = marking && grammar.focus?.(marking);
    }
  }

  private markingOf(nucleus: number): Marking {
    const { nuclei, sentence } = this;
    const above = nuclei.governor[nucleus];
    const wordOf = (each: number): Token => sentence.nodes[nuclei.word[each]];
    const markers = wordsOf(nuclei, [nucleus], Part.Marker, Part.Marker).map((word) => sentence.nodes[word].form);
    return {
      markers: markers.join(''),
      relation: RELATIONS[nuclei.relation(nucleus)],
      context:
        above < 0 ? undefined : { head: wordOf(nucleus), governor: wordOf(above), setting: nuclei.setting[nucleus] },
      features: nuclei.features[nucleus],
    };
  }

  /** What a nucleus says if it is a word such as `only`, which a frame of the target may say instead. */
  focusOf(nucleus: number): Focus | undefined {
    return this.hasFrames
      ? this.language.grammar?.focusOf?.(this.sentence.nodes[this.nuclei.word[nucleus]])
      : undefined;
  }

  /** Whether a word is of the kind that translators copy: a keyword in capitals, or a foreign word in an unspaced text. */
  isLiteral(word: number): boolean {
    const { key } = this.descriptions[word];
    return this.language.spaced ? isInCapitals(key) : LATIN_WORD.test(key);
  }

  /** In `he only drinks water` it is the object that is singled out. Only a tree that is not written may have that arc. */
  private lowerFoci(): void {
    const { nuclei } = this;
    for (let adverb = 0; adverb < nuclei.size; adverb++) {
      const verb = nuclei.governor[adverb];
      if (verb !== adverb + 1 || this.focusOf(adverb) !== 'only') continue;
      let last = adverb;
      while (nuclei.nextSibling[last] >= 0) last = nuclei.nextSibling[last];
      if (RELATIONS[nuclei.relation(last)] !== 'obj' || !nuclei.isLeaf(adverb)) continue;
      nuclei.governor[adverb] = last;
      nuclei.link();
    }
  }

  /** A run of unknown names or symbols is copied as one, and so is a person's name of which a part is unknown. */
  private joinForeign(tree: NucleusTree): void {
    const { size, traits, sentence, language } = this;
    const isForeign = (word: number): boolean =>
      word < size &&
      tree.nodes[word].part === Part.Head &&
      this.isUnknown(word) &&
      !(traits[word] & (CARRIED | NUMBER | GRAMMATICAL)) &&
      FOREIGN.test(sentence.nodes[word].form);
    const isName = (word: number): boolean =>
      word < size && language.spaced && language.names?.isPart(sentence.nodes, word) === true;
    const isStrange = (word: number): boolean =>
      this.stem[word] >= this.strings.size || sentence.nodes[word].form.endsWith('.');
    for (let first = 0, last = 0; first < size; first = ++last) {
      while (isName(first) && isName(last + 1)) last++;
      if (!sentence.nodes.slice(first, last + 1).some((_, index) => isStrange(first + index))) last = first;
      while (isForeign(last) && isForeign(last + 1)) last++;
      if (last > first) tree.joinRun(first, last);
    }
  }

  /** Markers that no frame of the bank translates become nuclei, so that a dictionary or a copy can stand for them. */
  private releaseMarkers(tree: NucleusTree, head: Node, isTranslatable: (words: number[]) => boolean): void {
    const markers = tree.family(head).filter(({ part }) => part === Part.Marker);
    const isKnown = (run: Node[]): boolean => isTranslatable(run.map(({ position }) => position));
    if (!markers.length || isKnown(markers)) return;
    const marking = {
      markers: markers.map(({ word }) => word.form).join(''),
      relation: head.relation,
      features: head.features,
    };
    if (head.parent >= 0 && this.language.grammar?.senses(marking)) return;
    let kept: Node[] = [];
    for (let length = markers.length - 1; length > 0 && !kept.length; length--) {
      for (let start = 0; start + length <= markers.length && !kept.length; start++)
        if (isKnown(markers.slice(start, start + length))) kept = markers.slice(start, start + length);
    }
    for (const marker of markers) if (!kept.includes(marker)) tree.release(marker);
  }
}
