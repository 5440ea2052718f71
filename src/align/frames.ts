/** Spreads the links between stems to the rest of their nuclei: marker to marker, auxiliary to auxiliary, mark to mark. */
import { withRoom } from '../base/packed.js';
import { PairTable } from '../base/pair-table.js';
import type { Corpus } from '../corpus/corpus.js';
import { Flag, PARTICLE, Part, Person, partOf, relationIndex } from '../corpus/grammar.js';
import { Nuclei } from '../corpus/nuclei.js';
import { CARRIED, CONTENT, NEGATION, NUMBER, UPOS_MASK, uposIndex } from '../corpus/traits.js';
import { type Link, otherSide, SIDES, type SideIndex } from '../tree/example.js';
import { linkingOfLinks, UNLINKED } from '../tree/units.js';
import type { Evidence } from './aligner.js';
import { pinnedLinks } from './links.js';
import { isAligned } from './stems.js';

const COMPOUND = relationIndex('compound');
const DETERMINER = uposIndex('DET');
/** A stem is taken for a word of a frame if it is left over beside that word this often, in this share of its uses, and this much more often than chance. */
const [LEAST_COUNT, LEAST_SHARE, LEAST_RATIO] = [2, 0.06, 4];

/** It is taken for part of a stem's translation if it is beside that stem in this share of the stem's uses. */
const LEAST_STEM_SHARE = 0.25;

const ordered = (side: SideIndex, own: number, other: number): Link => (side ? [other, own] : [own, other]);

class FrameLinker {
  private readonly trees = [new Nuclei(), new Nuclei()];
  /** For each nucleus of each side, the highest nucleus of the other that it is linked to, or -1. */
  private readonly partners: number[][] = [[], []];
  private readonly units: number[][] = [[], []];
  /** By side: how often each stem is left over beside each word of the other side's frames, and how common both are. */
  private readonly meetings = SIDES.map(() => ({ pairs: new PairTable(), counts: new Int32Array(0) }));
  private readonly occurrences: Int32Array[];
  private readonly leftOver: Int32Array[];
  private readonly nuclei = [0, 0];

  constructor(
    private readonly corpus: Corpus,
    private readonly stems: Corpus,
    private readonly base: Evidence | undefined,
  ) {
    this.occurrences = corpus.sides.map(({ strings }) => new Int32Array(strings.size));
    this.leftOver = corpus.sides.map(({ strings }) => new Int32Array(strings.size));
  }

  count(example: number): void {
    this.load(example);
    for (const side of SIDES) {
      const { words, size, word: heads } = this.trees[side];
      const meetings = this.meetings[side];
      this.nuclei[side] += size;
      for (let word = 0; word < words.size; word++) this.occurrences[side][words.stem[word]]++;
      for (let nucleus = 0; nucleus < size; nucleus++) {
        if (this.partners[side][nucleus] >= 0) continue;
        this.leftOver[side][words.stem[heads[nucleus]]]++;
        for (const word of this.wordsBeside(side, nucleus)) {
          const pair = meetings.pairs.intern(words.stem[heads[nucleus]], this.trees[otherSide(side)].words.stem[word]);
          meetings.counts = withRoom(meetings.counts, pair + 1);
          meetings.counts[pair]++;
        }
      }
    }
  }

  link(example: number): void {
    this.load(example);
    const [source, target] = this.trees;
    const links = pinnedLinks(this.corpus, example).filter(
      ([word]) => partOf(source.words.layout[word]) === Part.Markup,
    );
    const taken = [new Set<number>(), new Set<number>()];
    for (const side of SIDES) {
      const tree = this.trees[side];
      for (let nucleus = 0; nucleus < tree.size; nucleus++) {
        const partner = this.partners[side][nucleus];
        const other = partner >= 0 ? this.trees[otherSide(side)].word[partner] : this.absorber(side, nucleus);
        if (other < 0 || taken[otherSide(side)].has(other)) continue;
        if (partOf(this.trees[otherSide(side)].words.layout[other]) > Part.Stem) taken[otherSide(side)].add(other);
        for (const word of this.wordsOf(side, nucleus, (part) => part <= Part.Stem))
          links.push(ordered(side, word, other));
      }
    }
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      const partner = this.partners[0][nucleus];
      if (partner >= 0 && this.partners[1][partner] === nucleus)
        links.push(...this.frameLinks([nucleus, partner], taken));
    }
    this.corpus.link(example, linkingOfLinks(links, source.words.size, target.words.size));
  }

  private frameLinks(nuclei: [number, number], taken: Set<number>[]): Link[] {
    const kindOf = (side: SideIndex, word: number): number => {
      const { layout, traits } = this.trees[side].words;
      const part = partOf(layout[word]);
      if (part === Part.Punctuation) return 2 * part + Number(word > this.trees[side].word[nuclei[side]]);
      if (taken[side].has(word) || (traits[word] & UPOS_MASK) === DETERMINER) return 0;
      return traits[word] & NEGATION ? 1 : 2 * part;
    };
    const [sources, targets] = SIDES.map((side) =>
      this.wordsOf(side, nuclei[side], (part) => part > Part.Stem && part < Part.Markup),
    );
    const links: Link[] = [];
    for (const source of sources) {
      const kind = kindOf(0, source);
      for (const target of targets) if (kind && kind === kindOf(1, target)) links.push([source, target]);
    }
    return links;
  }

  /** The word of the other side that a left-over stem belongs with, or -1. */
  private absorber(side: SideIndex, nucleus: number): number {
    const { words, word: heads } = this.trees[side];
    const other = otherSide(side);
    const stem = words.stem[heads[nucleus]];
    let [best, chosen] = [0, -1];
    for (const word of this.wordsBeside(side, nucleus)) {
      const partner = this.trees[other].words.stem[word];
      const { base } = this;
      const { pairs, counts } = this.meetings[side];
      const count = (counts[pairs.find(stem, partner)] ?? 0) + (base?.links(...ordered(side, stem, partner)) ?? 0);
      const uses = this.occurrences[side][stem] + (base?.occurrences(side, stem) ?? 0);
      const partnerUses = this.occurrences[other][partner] + (base?.occurrences(other, partner) ?? 0);
      const usual = partnerUses / (this.nuclei[other] + (base?.words(other) ?? 0) / 2);
      const ratio = count / (base ? uses : this.leftOver[side][stem]) / usual;
      const isStem = partOf(this.trees[other].words.layout[word]) === Part.Head;
      const isUsual = isStem ? count >= LEAST_STEM_SHARE * partnerUses : count >= LEAST_SHARE * uses;
      if (count < LEAST_COUNT || !isUsual || ratio < LEAST_RATIO) continue;
      if (count * Math.log(ratio) > best) [best, chosen] = [count * Math.log(ratio), word];
    }
    return chosen;
  }

  /** The words that a nucleus may be part of: those of the translation of its governor or, if it heads others, of its dependents. */
  private wordsBeside(side: SideIndex, nucleus: number): number[] {
    const tree = this.trees[side];
    const isLeaf = tree.isLeaf(nucleus);
    const isPerson = tree.pronounPerson(nucleus) !== Person.None;
    if (tree.words.traits[tree.word[nucleus]] & CARRIED || tree.layout[nucleus] & Flag.Asks || isPerson) return [];
    const hosts = isLeaf && tree.governor[nucleus] >= 0 ? [this.partners[side][tree.governor[nucleus]]] : [];
    for (let below = tree.firstDependent[nucleus]; below >= 0; below = tree.nextSibling[below])
      hosts.push(this.partners[side][below]);
    // An argument is never a word of a frame.
    const lastPart = tree.isNominal(nucleus) && tree.marker[nucleus] && isLeaf ? Part.Head : Part.Marker;
    const other = this.trees[otherSide(side)];
    const areRootsLeft = nucleus === tree.root && this.partners[otherSide(side)][other.root] < 0;
    const words = hosts.flatMap((host) =>
      host < 0 ? [] : this.wordsOf(otherSide(side), host, (part) => part <= lastPart && part !== Part.Stem),
    );
    return areRootsLeft ? [other.word[other.root], ...words] : words;
  }

  private wordsOf(side: SideIndex, nucleus: number, fits: (part: Part) => boolean): number[] {
    const { words, owner } = this.trees[side];
    const found: number[] = [];
    for (let word = 0; word < words.size; word++)
      if (owner[word] === nucleus && fits(partOf(words.layout[word]))) found.push(word);
    return found;
  }

  private load(example: number): void {
    for (const side of SIDES) {
      const tree = this.trees[side];
      this.corpus.sides[side].loadWhole(example, tree.words);
      const { words, owner } = tree.load(false);
      const linked = this.stems.sides[side].slice('unit', example);
      const units = this.units[side];
      units.length = tree.size;
      units.fill(UNLINKED);
      for (let word = 0, place = 0; word < words.size; word++) {
        const unit = isAligned(words, tree, word) ? linked[place++] : UNLINKED;
        if (unit !== UNLINKED && (units[owner[word]] === UNLINKED || partOf(words.layout[word]) === Part.Head))
          units[owner[word]] = unit;
      }
    }
    this.pairUp();
    this.untangleFigures();
    for (const side of SIDES) this.joinCompounds(side);
    this.pairUp();
  }

  /** Equal figures are first linked in their order. They change partners if that puts each beside what it counts. */
  private untangleFigures(): void {
    const [source, target] = this.trees;
    const [partners] = this.partners;
    const [units] = this.units;
    const agrees = (nucleus: number, partner: number): number =>
      Number(source.governor[nucleus] >= 0 && partners[source.governor[nucleus]] === target.governor[partner]);
    for (let a = 0; a < source.size; a++) {
      if (!(source.words.traits[source.word[a]] & NUMBER) || partners[a] < 0) continue;
      for (let b = a + 1; b < source.size; b++) {
        if (partners[b] < 0 || source.words.key[source.word[a]] !== source.words.key[source.word[b]]) continue;
        if (agrees(a, partners[b]) + agrees(b, partners[a]) <= agrees(a, partners[a]) + agrees(b, partners[b]))
          continue;
        [units[a], units[b], partners[a], partners[b]] = [units[b], units[a], partners[b], partners[a]];
      }
    }
  }

  /** A left-over part of a compound goes with the rest, unless the other side has a word left over for it. */
  private joinCompounds(side: SideIndex): void {
    const [tree, other] = [this.trees[side], this.trees[otherSide(side)]];
    const units = this.units[side];
    const isSpare = (nucleus: number): boolean =>
      nucleus >= 0 &&
      this.partners[otherSide(side)][nucleus] < 0 &&
      (other.words.traits[other.word[nucleus]] & CONTENT) !== 0;
    for (let nucleus = 0; nucleus < tree.size; nucleus++) {
      const [above, relation] = [tree.governor[nucleus], tree.relation(nucleus)];
      if (above < 0 || (relation !== PARTICLE && (relation !== COMPOUND || above !== nucleus + 1))) continue;
      const [linked, loose] = units[nucleus] === UNLINKED ? [above, nucleus] : [nucleus, above];
      const partner = this.partners[side][linked];
      if (
        partner < 0 ||
        units[loose] !== UNLINKED ||
        (tree.words.traits[tree.word[loose]] | tree.words.traits[tree.word[linked]]) & (CARRIED | NUMBER)
      )
        continue;
      let hasRival = isSpare(other.governor[partner]) && loose === above;
      for (let below = other.firstDependent[partner]; below >= 0; below = other.nextSibling[below])
        hasRival ||= isSpare(below) && loose !== above;
      if (relation === PARTICLE || !hasRival) units[loose] = units[linked];
    }
  }

  private pairUp(): void {
    const tops = SIDES.map((side) => {
      const found: number[] = [];
      const { upwards, size } = this.trees[side];
      for (let index = 0; index < size; index++)
        if (this.units[side][upwards[index]] !== UNLINKED) found[this.units[side][upwards[index]]] = upwards[index];
      return found;
    });
    for (const side of SIDES) this.partners[side] = this.units[side].map((unit) => tops[otherSide(side)][unit] ?? -1);
  }
}

/** `stems` is the corpus's `stemCorpus`, aligned. The links of `examples` are set from it. */
export function linkFrames(corpus: Corpus, stems: Corpus, examples: readonly number[], base?: Evidence): void {
  const linker = new FrameLinker(corpus, stems, base);
  for (const example of examples) linker.count(example);
  for (const example of examples) linker.link(example);
}
