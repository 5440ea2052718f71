import { accumulate, withRoom } from '../base/packed.js';
import { PairTable } from '../base/pair-table.js';
import { otherSide, SIDES, type SideIndex } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';
import type { Corpus, Range } from './corpus.js';
import { STEM, TRAITS, VALUE } from './side.js';
import { CARRIED } from './traits.js';

/** `Side.cost` holds negative log probabilities in steps of this size. */
export const COST_STEP = 1 / 16;
/** The cost of a carried word without its twin on the other side. Reusing it would lose or invent a value. */
export const ORPHAN = 255;
/** Added to every total, so that a word seen once is not certain of its translation. */
const DOUBT = 0.5;

/** For each stem of one side: its translations, commonest first, and how often it occurs and is left unlinked. */
type Entries = {
  starts: Int32Array;
  partners: Int32Array;
  counts: Int32Array;
  occurrences: Int32Array;
  unlinked: Int32Array;
  /** One number: the sum of `unlinked`. */
  allUnlinked: Int32Array;
};

export type PackedLexicon = { source: Entries; target: Entries };

export interface Translation {
  stem: number;
  count: number;
}

/** Visits every pair of tokens that share an Snode unit. */
function forEachLink(corpus: Corpus, example: number, visit: (source: number, target: number) => void): void {
  const [source, target] = corpus.sides;
  for (let left = source.starts[example]; left < source.starts[example + 1]; left++) {
    const unit = source.unit[left];
    if (unit === UNLINKED) continue;
    for (let right = target.starts[example]; right < target.starts[example + 1]; right++) {
      if (target.unit[right] === unit) visit(left, right);
    }
  }
}

function entriesOf(corpus: Corpus, index: SideIndex, range: Range, pairs: PairTable, pairCounts: Int32Array): Entries {
  const side = corpus.sides[index];
  const stems = side.strings.size;
  const occurrences = new Int32Array(stems);
  const unlinked = new Int32Array(stems);
  const allUnlinked = new Int32Array(1);
  for (let token = side.starts[range.from]; token < side.starts[range.to]; token++) {
    const stem = side.field(token, STEM);
    occurrences[stem]++;
    if (side.unit[token] !== UNLINKED) continue;
    unlinked[stem]++;
    allUnlinked[0]++;
  }
  const own = new Int32Array(pairs.size);
  const other = new Int32Array(pairs.size);
  const starts = new Int32Array(stems + 1);
  pairs.forEach((source, target, pair) => {
    own[pair] = index ? target : source;
    other[pair] = index ? source : target;
    starts[own[pair] + 1]++;
  });
  const order = own.map((_, pair) => pair).sort((a, b) => own[a] - own[b] || pairCounts[b] - pairCounts[a] || b - a);
  const partners = order.map((pair) => other[pair]);
  const counts = order.map((pair) => pairCounts[pair]);
  return { starts: accumulate(starts), partners, counts, occurrences, unlinked, allUnlinked };
}

/** How often each pair of stems is linked. An overlay's lexicon counts its own examples and adds those of its `base`. */
export class Lexicon {
  private readonly entries: [Entries, Entries];

  constructor(
    readonly packed: PackedLexicon,
    private readonly base?: Lexicon,
  ) {
    this.entries = [packed.source, packed.target];
  }

  static learn(corpus: Corpus, range: Range, base?: Lexicon): Lexicon {
    const [source, target] = corpus.sides;
    const pairs = new PairTable();
    let counts = new Int32Array(0);
    const count = (left: number, right: number): void => {
      const pair = pairs.intern(source.field(left, STEM), target.field(right, STEM));
      counts = withRoom(counts, pair + 1);
      counts[pair]++;
    };
    for (let example = range.from; example < range.to; example++) forEachLink(corpus, example, count);
    const [sourceEntries, targetEntries] = SIDES.map((side) => entriesOf(corpus, side, range, pairs, counts));
    return new Lexicon({ source: sourceEntries, target: targetEntries }, base);
  }

  occurrences(side: SideIndex, stem: number): number {
    return (this.entries[side].occurrences[stem] ?? 0) + (this.base?.occurrences(side, stem) ?? 0);
  }

  unlinked(side: SideIndex, stem: number): number {
    return (this.entries[side].unlinked[stem] ?? 0) + (this.base?.unlinked(side, stem) ?? 0);
  }

  allUnlinked(side: SideIndex): number {
    return this.entries[side].allUnlinked[0] + (this.base?.allUnlinked(side) ?? 0);
  }

  links(sourceStem: number, targetStem: number): number {
    const inherited = this.base?.links(sourceStem, targetStem) ?? 0;
    const [source, target] = this.entries;
    if (sourceStem >= source.occurrences.length || targetStem >= target.occurrences.length) return inherited;
    // The rarer word has the shorter list.
    const bySource = source.occurrences[sourceStem] <= target.occurrences[targetStem];
    const { starts, partners, counts } = bySource ? source : target;
    const stem = bySource ? sourceStem : targetStem;
    const partner = bySource ? targetStem : sourceStem;
    for (let entry = starts[stem]; entry < starts[stem + 1]; entry++) {
      if (partners[entry] === partner) return inherited + counts[entry];
    }
    return inherited;
  }

  /** Up to `limit` stems that a stem is linked to, commonest first. */
  translations(side: SideIndex, stem: number, limit: number): Translation[] {
    const found = this.base?.translations(side, stem, limit) ?? [];
    const { starts, partners, counts } = this.entries[side];
    const end = Math.min(starts[stem + 1], starts[stem] + limit);
    for (let entry = starts[stem]; entry < end; entry++) {
      const known = found.find((translation) => translation.stem === partners[entry]);
      if (known) known.count += counts[entry];
      else found.push({ stem: partners[entry], count: counts[entry] });
    }
    return this.base ? found.sort((a, b) => b.count - a.count).slice(0, limit) : found;
  }

  /** Fills in `Side.cost`: each word's mean probability given its unit's other side, or as a word that is unlinked. */
  price(corpus: Corpus, range: Range): void {
    for (const index of SIDES) {
      const side = corpus.sides[index];
      for (let example = range.from; example < range.to; example++) {
        for (let token = side.starts[example]; token < side.starts[example + 1]; token++) {
          side.cost[token] = this.costOf(corpus, index, example, token);
        }
      }
    }
  }

  private costOf(corpus: Corpus, index: SideIndex, example: number, token: number): number {
    const side = corpus.sides[index];
    const other = corpus.sides[otherSide(index)];
    const stem = side.field(token, STEM);
    const unit = side.unit[token];
    const isCarried = side.field(token, TRAITS) & CARRIED;
    let [sum, partners, carried, twins] = [0, 0, 0, 0];
    for (let partner = other.starts[example]; unit !== UNLINKED && partner < other.starts[example + 1]; partner++) {
      if (other.unit[partner] !== unit) continue;
      const partnerStem = other.field(partner, STEM);
      const links = index ? this.links(partnerStem, stem) : this.links(stem, partnerStem);
      sum += Math.min(1, links / (this.occurrences(otherSide(index), partnerStem) + DOUBT));
      partners++;
      if (!isCarried || !(other.field(partner, TRAITS) & CARRIED)) continue;
      carried++;
      if (other.text(partner, VALUE) === side.text(token, VALUE)) twins++;
    }
    if (isCarried) return carried === 1 && twins === 1 ? 0 : ORPHAN;
    const probability = partners ? sum / partners : this.unlinked(index, stem) / (this.allUnlinked(index) + DOUBT);
    return Math.min(ORPHAN - 1, Math.round(-Math.log(probability) / COST_STEP));
  }
}
