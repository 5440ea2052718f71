import { mix } from '../../base/hash.js';
import { mapList } from '../../base/lists.js';
import { Category, Part, Zone } from '../../corpus/grammar.js';
import { Nuclei } from '../../corpus/nuclei.js';
import { type Strings, UNKNOWN } from '../../corpus/strings.js';
import { CARRIED, type Description, GRAMMATICAL, NEGATION, NUMBER } from '../../corpus/traits.js';
import { WordTypes } from '../../corpus/word-types.js';
import { contextsOf, describe } from '../../language/describe.js';
import type { Language } from '../../language/language.js';
import { nucleate } from '../../language/nucleate.js';
import type { Node, NucleusTree } from '../../language/nucleus-tree.js';
import type { Sentence } from '../../tree/sentence.js';
import { Weighed } from '../../treematch/costs.js';
import { longNumbersOf } from './numbers.js';

const MAX_REMEMBERED = 50_000;
const FOREIGN = /^(?:\p{Lu}|[^\p{L}\p{P}])/u;

/** The sentence in hand, in the terms of the bank. Words that the bank lacks get ids of their own past its strings. */
export class Input extends Weighed {
  sentence!: Sentence;
  descriptions: Description[] = [];
  isNegated = false;
  readonly nuclei = new Nuclei(this);
  /** By the position of its head word: the value of a number that takes several words. */
  readonly longNumbers = new Map<number, string>();
  private remembered = new WordTypes<Description>();

  constructor(
    private readonly strings: Strings,
    readonly language: Language,
    readonly hasFrames: boolean,
  ) {
    super();
  }

  isUnknown(word: number): boolean {
    return this.key[word] >= this.strings.size && this.stem[word] >= this.strings.size;
  }

  read(sentence: Sentence): this {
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
    this.resize(nodes.length);
    this.descriptions = mapList(nodes, (node, word) => {
      const context = contexts[word];
      const description =
        this.remembered.get(node, context) ??
        this.remembered.add(node, context, describe(node, context, this.language));
      this.key[word] = idOf(description.key);
      this.neutral[word] = description.neutral === description.key ? this.key[word] : idOf(description.neutral);
      this.stem[word] = idOf(description.stem);
      this.traits[word] = description.traits;
      this.head[word] = node.head - 1;
      this.deprel[word] = idOf(node.deprel);
      return description;
    });
    this.isNegated = this.descriptions.some(({ traits }) => traits & NEGATION);
    return this;
  }

  /** Groups the words into `nuclei`. `isTranslatable` tells the markers that the bank has a translation for. */
  group(isTranslatable: (marker: number) => boolean): void {
    const { parent, layout, features } = nucleate(this.sentence.nodes, this.language, this.hasFrames, (tree) => {
      this.longNumbers.clear();
      for (const { first, last, value } of longNumbersOf(this))
        this.longNumbers.set(joinRun(tree, first, last).position, value);
      this.joinForeign(tree);
      for (const node of tree.nodes) if (node.part === Part.Head) this.releaseMarkers(tree, node, isTranslatable);
    });
    this.parent.set(parent);
    this.layout.set(layout);
    this.features.set(features);
    this.nuclei.load(!this.hasFrames);
  }

  /** A run of unknown names or symbols is copied as one. */
  private joinForeign(tree: NucleusTree): void {
    const { size, traits, sentence } = this;
    const isForeign = (word: number): boolean =>
      word < size &&
      tree.nodes[word].part === Part.Head &&
      this.isUnknown(word) &&
      !(traits[word] & (CARRIED | NUMBER | GRAMMATICAL)) &&
      FOREIGN.test(sentence.nodes[word].form);
    for (let first = 0, last = 0; first < size; first = ++last) {
      while (isForeign(first) && isForeign(last + 1)) last++;
      if (last > first) joinRun(tree, first, last);
    }
  }

  /** Markers that no frame of the bank translates become nuclei, so that a dictionary or a copy can stand for them. */
  private releaseMarkers(tree: NucleusTree, head: Node, isTranslatable: (marker: number) => boolean): void {
    const markers = tree.family(head).filter(({ part }) => part === Part.Marker);
    const isKnown = (run: Node[]): boolean =>
      isTranslatable(run.reduce((hash, { position }) => mix(hash, this.stem[position]), 0));
    if (!markers.length || isKnown(markers)) return;
    let kept: Node[] = [];
    for (let length = markers.length - 1; length > 0 && !kept.length; length--) {
      for (let start = 0; start + length <= markers.length && !kept.length; start++)
        if (isKnown(markers.slice(start, start + length))) kept = markers.slice(start, start + length);
    }
    for (const marker of markers) if (!kept.includes(marker)) tree.release(marker);
  }
}

/** Makes one stem of some neighbouring words, and returns its head. */
function joinRun(tree: NucleusTree, first: number, last: number): Node {
  const run = tree.nodes.slice(first, last + 1).filter(({ part }) => part !== Part.Markup);
  const heads = run.filter(({ part }) => part === Part.Head);
  const head = tree.upwards().findLast((node) => heads.includes(node)) ?? tree.headOf(run[0]);
  for (const node of run) if (node !== head) tree.join(node, head, Part.Stem, Zone.Stem);
  if (head.category === Category.Other) head.category = Category.Noun;
  return head;
}
