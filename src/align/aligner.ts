/**
 * Alignment of stems: IBM Model 1, then two HMMs trained to agree (Liang, Taskar and Klein 2006). Each pair is
 * aligned with its own counts taken out, so a rare word cannot explain its sentence by having been seen in it.
 */

import { accumulate, withRoom } from '../base/packed.js';
import { type Corpus, EXAMPLE } from '../corpus/corpus.js';
import { STEM } from '../corpus/side.js';
import { CONTENT, GRAMMATICAL } from '../corpus/traits.js';
import { View } from '../corpus/view.js';
import { type Link, SIDES, type SideIndex } from '../tree/example.js';
import { linkingOfLinks, UNLINKED } from '../tree/units.js';
import { linkFrames } from './frames.js';
import { Hmm, initialMoves } from './hmm.js';
import { chooseLinks, entryLinking, pinnedLinks } from './links.js';
import { affinity, COGNATE, IDENTICAL, Spellings } from './priors.js';
import { Roles } from './roles.js';
import { stemCorpus } from './stems.js';

/** Passes without word order, then with it. Counts change after every pair, so a large corpus settles in fewer. */
const PASSES = [2, 4];
const PASSES_IF_LARGE = [2, 3];
const LARGE_CORPUS = 30_000;
/** How many sightings of a word the prior is worth. */
const PRIOR_WEIGHT = 4;
/** How readily a word comes from nothing. */
const UNLINKED_WEIGHT = 0.5;
/** Frequencies are taken as if the bank had this many more words, or in a tiny bank every word would seem common. */
const UNSEEN_WORDS = 1000;
/** A link between function words counts this much if their heads are not linked. Any link gains if they are. */
const STRAY = 0.4;
const ATTACHED = 2;
/** Words of unlike classes must be seen together more than this before it counts. */
const COINCIDENCE = 1;
/** The prior chance of staying unlinked. */
const UNLINKED_CONTENT = 0.03;
const UNLINKED_FUNCTION = 0.5;
/** How many words that prior is worth. */
const UNLINKED_PRIOR_WEIGHT = 50;
/** The HMM takes cubic time, so longer sentences are aligned without word order, and the longest by pins alone. */
const MAX_ORDERED_WORDS = 120;
const MAX_CELLS = 250_000;
/** About this many pairs in a pass teach the HMMs their moves. */
const MOVE_SAMPLE = 8000;
/** A stem that occurs less often than this has posteriors that cannot be trusted. */
const RARE = 3;
/** Posteriors are kept as bytes. */
const CERTAIN = 255;

/** What aligning later pairs needs besides the lexicon: each direction's move weights, and the affinities of roles. */
export type PackedMoves = { source: Float32Array; target: Float32Array; roles?: Float32Array };

/** What the examples that are already in a bank taught, by the stems of the corpus that is being aligned. */
export interface Evidence {
  moves: PackedMoves;
  words(side: SideIndex): number;
  occurrences(side: SideIndex, stem: number): number;
  unlinked(side: SideIndex, stem: number): number;
  links(sourceStem: number, targetStem: number): number;
}

export interface AlignOptions {
  /** Whether an example's links are already set and must stay. */
  isFixed(example: number): boolean;
  /** For a pair of languages that write each other's words in different scripts; see `Language.soundKey`. */
  soundKey?(word: string): string;
  /** A side's trees come from marker words, so they tell only the heads of function words. */
  isShallow: boolean;
  /** A side's word classes are only guessed, so they tell no more than words from punctuation. */
  isUntagged?: boolean;
  base?: Evidence;
  onProgress?(share: number): void;
}

/** The running counts of one side, by stem. */
class Tally {
  readonly view = new View();
  readonly occurrences: Float32Array;
  readonly unlinked: Float32Array;
  /** Each stem's share of all words. */
  readonly frequency: Float32Array;
  words = 0;
  /** By position in the sentence in hand: the sum of its link posteriors. */
  linked = new Float32Array(0);

  constructor(
    stems: number,
    readonly spellings: Spellings,
    /** Explains this side's words by those of the other side. */
    readonly hmm: Hmm,
  ) {
    this.occurrences = new Float32Array(stems);
    this.unlinked = new Float32Array(stems);
    this.frequency = new Float32Array(stems);
  }
}

class Aligner {
  readonly tallies: Tally[];
  readonly roles: Roles;
  private counts = new Float32Array(0);
  /** For each example, its source-by-target matrix of posteriors, as last counted. */
  private readonly posteriors: Uint8Array;
  /** For each cell of those matrices, the index in `counts` of its pair of stems. */
  private readonly cellPairs: Int32Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly options: AlignOptions,
  ) {
    let cells = 0;
    for (let example = 0; example < corpus.size; example++) cells += this.cellsOf(example);
    this.posteriors = new Uint8Array(cells);
    this.cellPairs = new Int32Array(cells);
    const { base } = options;
    this.roles = new Roles(base?.moves.roles?.slice());
    this.tallies = SIDES.map((index) => {
      const side = corpus.sides[index];
      const moves = base?.moves[index ? 'target' : 'source'].slice() ?? initialMoves();
      const tally = new Tally(side.strings.size, new Spellings(corpus, index, options.soundKey), new Hmm(moves));
      tally.words = base?.words(index) ?? 0;
      const words = tally.words + side.tokenCount + UNSEEN_WORDS;
      for (let token = 0; token < side.tokenCount; token++) {
        const stem = side.field(token, STEM);
        if (!tally.frequency[stem] && base) {
          tally.occurrences[stem] = base.occurrences(index, stem);
          tally.unlinked[stem] = base.unlinked(index, stem);
          tally.frequency[stem] = tally.occurrences[stem] / words;
        }
        tally.frequency[stem] += 1 / words;
        tally.spellings.prepare(stem);
      }
      return tally;
    });
    this.numberPairs();
  }

  /** Counts the links that are given, so that they guide the very first pass. */
  countFixed(): void {
    const [source, target] = this.tallies.map((tally) => tally.view);
    this.forEachExample(true, (example, offset) => {
      if (!this.options.isFixed(example)) {
        this.corpus.link(example, entryLinking(source, target));
        this.corpus.sides[0].load(example, source);
        this.corpus.sides[1].load(example, target);
      }
      if (!this.cellsOf(example)) return;
      for (let left = 0, cell = offset; left < source.size; left++) {
        for (let right = 0; right < target.size; right++, cell++) {
          if (source.unit[left] !== UNLINKED && source.unit[left] === target.unit[right])
            this.posteriors[cell] = CERTAIN;
        }
      }
      this.count(offset, 1);
    });
  }

  pass(number: number, ordered: boolean, isLast: boolean): void {
    const stride = Math.ceil(this.corpus.size / MOVE_SAMPLE);
    const [source, target] = this.tallies;
    const [left, right] = [source.view, target.view];
    this.forEachExample(false, (example, offset) => {
      const pinned = pinnedLinks(this.corpus, example);
      if (!this.cellsOf(example)) return this.corpus.link(example, linkingOfLinks(pinned, left.size, right.size));
      if (number > 0) this.count(offset, -1);
      this.weigh(offset, pinned);
      if (ordered && Math.max(left.size, right.size) <= MAX_ORDERED_WORDS) {
        const learning = !this.options.base && example % stride === number % stride;
        source.hmm.infer(right, left.size, learning);
        target.hmm.infer(left, right.size, learning);
      } else {
        source.hmm.inferUnordered(right.size, left.size);
        target.hmm.inferUnordered(left.size, right.size);
      }
      if (isLast) this.link(example, pinned);
      this.agree(offset, ordered);
      this.count(offset, 1);
    });
    for (const { hmm } of this.tallies) hmm.update();
    if (!this.options.base && !isLast) this.roles.update();
  }

  private cellsOf(example: number): number {
    const cells = this.corpus.sides[0].length(example) * this.corpus.sides[1].length(example);
    return cells > MAX_CELLS ? 0 : cells;
  }

  /** Loads in turn the examples whose links are given, or those whose links are to be found. */
  private forEachExample(given: boolean, visit: (example: number, offset: number) => void): void {
    const { corpus, options } = this;
    for (let example = 0, offset = 0; example < corpus.size; offset += this.cellsOf(example++)) {
      if ((corpus.kinds[example] !== EXAMPLE || options.isFixed(example)) !== given) continue;
      for (const side of SIDES) corpus.sides[side].load(example, this.tallies[side].view);
      visit(example, offset);
    }
  }

  /** Numbers the pairs of stems, one source stem at a time: a hash table of them all would miss the cache at every cell. */
  private numberPairs(): void {
    const { corpus, cellPairs } = this;
    const [source, target] = corpus.sides;
    const starts = new Int32Array(source.strings.size + 1);
    for (let token = 0; token < source.tokenCount; token++) starts[source.field(token, STEM) + 1]++;
    const next = accumulate(starts).slice();
    // For each source token, by stem: its example, and where its row of cells starts.
    const [examples, rows] = [new Int32Array(source.tokenCount), new Int32Array(source.tokenCount)];
    for (let example = 0, offset = 0; example < corpus.size; example++) {
      for (let token = source.starts[example]; this.cellsOf(example) && token < source.starts[example + 1]; token++) {
        const place = next[source.field(token, STEM)]++;
        examples[place] = example;
        rows[place] = offset;
        offset += target.length(example);
      }
    }
    const targetStems = target.type.subarray(0, target.tokenCount).map((type) => target.types[type + STEM]);
    const numbers = new Int32Array(target.strings.size).fill(-1);
    const { base } = this.options;
    for (let stem = 0, pairs = 0; stem < source.strings.size; stem++) {
      const firstPair = pairs;
      for (let place = starts[stem]; place < next[stem]; place++) {
        const example = examples[place];
        this.counts = withRoom(this.counts, pairs + target.length(example));
        for (let token = target.starts[example], cell = rows[place]; token < target.starts[example + 1]; token++) {
          const partner = targetStems[token];
          if (numbers[partner] < firstPair) {
            if (base) this.counts[pairs] = base.links(stem, partner);
            numbers[partner] = pairs++;
          }
          cellPairs[cell++] = numbers[partner];
        }
      }
    }
  }

  /** Adds the example in hand to the counts, or takes it out. */
  private count(offset: number, sign: 1 | -1): void {
    const { counts, cellPairs, posteriors } = this;
    const [source, target] = this.tallies;
    for (const tally of this.tallies)
      tally.linked = withRoom(tally.linked, tally.view.size).fill(0, 0, tally.view.size);
    for (let left = 0, cell = 0; left < source.view.size; left++) {
      for (let right = 0; right < target.view.size; right++, cell++) {
        if (!posteriors[offset + cell]) continue;
        const posterior = posteriors[offset + cell] / (CERTAIN + 1);
        counts[cellPairs[offset + cell]] += sign * posterior;
        source.linked[left] += posterior;
        target.linked[right] += posterior;
      }
    }
    for (const tally of this.tallies) {
      const { view, occurrences, unlinked, linked } = tally;
      tally.words += sign * view.size;
      for (let word = 0; word < view.size; word++) {
        occurrences[view.stem[word]] += sign;
        unlinked[view.stem[word]] += sign * Math.max(0, 1 - linked[word]);
      }
    }
  }

  /** Fills both models with how likely each word is to give each other word, or to come from nothing. */
  private weigh(offset: number, pinned: Link[]): void {
    const [source, target] = this.tallies;
    const rows = source.view.size;
    const columns = target.view.size;
    source.hmm.reserve(columns, rows);
    target.hmm.reserve(rows, columns);
    const { counts, cellPairs, posteriors } = this;
    const sourceCells = source.hmm.cells;
    const targetCells = target.hmm.cells;
    for (let left = 0, cell = 0; left < rows; left++) {
      const leftStem = source.view.stem[left];
      const leftTraits = source.view.traits[left];
      const exact = source.spellings.exact[leftStem];
      const rough = source.spellings.rough[leftStem];
      const leftHead = leftTraits & GRAMMATICAL || !this.options.isShallow ? source.view.head[left] : -1;
      const leftShare = 1 / (source.occurrences[leftStem] - source.unlinked[leftStem] + PRIOR_WEIGHT);
      for (let right = 0; right < columns; right++, cell++) {
        const rightStem = target.view.stem[right];
        const likeness = affinity(leftTraits, target.view.traits[right], this.options.isUntagged);
        const prior = PRIOR_WEIGHT * likeness;
        let evidence = Math.max(0, counts[cellPairs[offset + cell]] - (likeness < 1 ? COINCIDENCE : 0));
        if (rough === target.spellings.rough[rightStem]) {
          evidence += exact === target.spellings.exact[rightStem] ? IDENTICAL : COGNATE;
        }
        const rightHead = target.view.head[right];
        const kinship =
          leftHead < 0 || rightHead < 0 || (leftTraits ^ target.view.traits[right]) & GRAMMATICAL
            ? 1
            : (leftTraits & GRAMMATICAL ? STRAY : 1) +
              (ATTACHED * posteriors[offset + leftHead * columns + rightHead]) / CERTAIN;
        const support = kinship * this.roles.affinity(source.view.deprel[left], target.view.deprel[right]);
        sourceCells[cell] =
          (support * (evidence + prior * source.frequency[leftStem])) /
          (target.occurrences[rightStem] - target.unlinked[rightStem] + PRIOR_WEIGHT);
        targetCells[right * rows + left] = support * (evidence + prior * target.frequency[rightStem]) * leftShare;
      }
    }
    for (const { view, hmm, unlinked, frequency, words } of this.tallies) {
      for (let word = 0; word < view.size; word++) {
        const stem = view.stem[word];
        const prior = (view.traits[word] & CONTENT ? UNLINKED_CONTENT : UNLINKED_FUNCTION) * frequency[stem];
        const count = Math.max(0, unlinked[stem]) + UNLINKED_PRIOR_WEIGHT * prior;
        hmm.unlinked[word] = (UNLINKED_WEIGHT * count) / (words + UNLINKED_PRIOR_WEIGHT);
      }
    }
    for (const [left, right] of pinned) {
      for (let other = 0; other < columns; other++)
        sourceCells[left * columns + other] = targetCells[other * rows + left] = 0;
      for (let other = 0; other < rows; other++)
        sourceCells[other * columns + right] = targetCells[right * rows + other] = 0;
      sourceCells[left * columns + right] = targetCells[right * rows + left] = 1;
    }
  }

  private agree(offset: number, ordered: boolean): void {
    const [source, target] = this.tallies;
    const rows = source.view.size;
    const columns = target.view.size;
    for (let left = 0, cell = 0; left < rows; left++) {
      for (let right = 0; right < columns; right++, cell++) {
        const product = source.hmm.cells[cell] * target.hmm.cells[right * rows + left];
        // Early posteriors are flat, and their product would starve every count.
        this.posteriors[offset + cell] = Math.round(CERTAIN * (ordered ? product : Math.sqrt(product)));
        this.roles.note(
          source.view.deprel[left],
          target.view.deprel[right],
          this.posteriors[offset + cell] / CERTAIN,
          1 / Math.max(rows, columns),
        );
      }
    }
  }

  private link(example: number, pinned: Link[]): void {
    const [source, target] = this.tallies;
    const isRare = (side: number, position: number): boolean =>
      this.tallies[side].occurrences[this.tallies[side].view.stem[position]] < RARE;
    const { isUntagged } = this.options;
    const posteriors = {
      isUntagged,
      cells: [source.hmm.cells, target.hmm.cells] as [Float32Array, Float32Array],
      isRare,
    };
    this.corpus.link(example, chooseLinks([source.view, target.view], pinned, posteriors));
  }
}

/** Links the words of a corpus's examples, in place. */
export function align(corpus: Corpus, options: AlignOptions): PackedMoves {
  const stems = stemCorpus(corpus);
  const aligner = new Aligner(stems, options);
  const [unordered, ordered] = corpus.size > LARGE_CORPUS ? PASSES_IF_LARGE : PASSES;
  const passes = unordered + ordered;
  aligner.countFixed();
  for (let pass = 0; pass < passes; pass++) {
    aligner.pass(pass, pass >= unordered, pass === passes - 1);
    options.onProgress?.((pass + 1) / passes);
  }
  const [source, target] = aligner.tallies.map(({ hmm }) => hmm.moves);
  const examples = Array.from({ length: corpus.size }, (_, example) => example).filter(
    (example) => !options.isFixed(example),
  );
  linkFrames(corpus, stems, examples, options.base);
  return { source, target, roles: aligner.roles.affinities };
}
