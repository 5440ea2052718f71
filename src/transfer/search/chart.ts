import { PIECE, type Pieces } from '../../corpus/pieces.js';
import { CARRIED, CONTENT, GRAMMATICAL, NUMBER } from '../../corpus/traits.js';
import { pairTags, tagOf } from '../../language/tags.js';
import type { Method } from '../../tree/reply.js';
import type { Menu } from '../fragments/fragment.js';
import { SHORT_SPAN } from '../fragments/patterns.js';
import type { Input } from '../input.js';
import { type LongNumber, longNumbersOf } from '../numbers.js';
import type { Hypothesis } from './hypothesis.js';

/** Fragments that could translate a span, all with the same slots. */
export interface Offer {
  menu: Menu;
  /** The spans that fill the slots, in input order. */
  fillers: readonly Cell[];
}

/** A span of the input that may be translated as a whole. */
export class Cell {
  readonly offers: Offer[] = [];
  /** Its best translations, best first. */
  readonly hypotheses: Hypothesis[] = [];

  constructor(
    readonly start: number,
    readonly end: number,
    /** The input word that heads it. */
    readonly head: number,
    /** `PIECE` and `SUBTREE` bits. */
    readonly kind: number,
  ) {}
}

/** Made from a list of cells, so that the engine gives it the same kind of elements as any other list of fillers. */
export const NO_FILLERS: readonly Cell[] = [new Cell(0, 0, 0, 0)].slice(1);

/** The longest span that the phrase method takes from an example, whatever the tree. */
const LONGEST_PHRASE = 8;

const FOREIGN = /^(?:\p{Lu}|[^\p{L}\p{P}])/u;

/** The spans that the search may use: pieces of the input's tree and short spans, which never part tags, runs or numbers. */
export class Chart {
  /** Each opening tag with its closing one. */
  readonly tagPairs: [open: number, close: number][];
  /** The first and last word of each run of unknown symbols or names, which is copied as one. */
  readonly runs: [first: number, last: number][] = [];
  readonly numbers: LongNumber[];
  private readonly bonds: [number, number][] = [];
  private readonly cells: (Cell | undefined)[];

  constructor(
    private readonly input: Input,
    method: Method,
    /** Working space, which is loaded with the input. */
    private readonly pieces: Pieces,
  ) {
    const { kinds, width } = pieces.load(input);
    this.cells = new Array(width * width).fill(undefined);
    this.tagPairs = pairTags(input.sentence.nodes.map(({ form }) => tagOf(form)));
    this.findRuns();
    this.numbers = longNumbersOf(input);
    for (const bond of [...this.tagPairs, ...this.runs]) this.bonds.push(bond);
    for (const { first, last } of this.numbers) this.bonds.push([first, last]);
    const crossing = method === 'all' ? SHORT_SPAN : method === 'phrase' ? LONGEST_PHRASE : 1;
    for (let start = 0; start < input.size; start++) {
      for (let end = start + 1; end <= input.size; end++) {
        if (kinds[start * width + end] & PIECE || end - start <= crossing) this.open(start, end);
      }
    }
  }

  at(start: number, end: number): Cell | undefined {
    return this.cells[start * this.pieces.width + end];
  }

  /** The cell for a span, added if need be; none for a span that would part a pair of tags, a run or a number. */
  open(start: number, end: number): Cell | undefined {
    const index = start * this.pieces.width + end;
    if (this.cells[index]) return this.cells[index];
    if (this.bonds.length && this.breaksBond(start, end)) return undefined;
    const { head, traits } = this.input;
    let top = -1;
    for (let word = start; word < end; word++) {
      const isTop = head[word] < start || head[word] >= end;
      if (isTop && (top < 0 || traits[word] & CONTENT || !(traits[top] & CONTENT))) top = word;
    }
    this.cells[index] = new Cell(start, end, top, this.pieces.kinds[index]);
    return this.cells[index];
  }

  /** All cells, shortest first, after adding any that a longer one needs in order to be made of two. */
  complete(): Cell[] {
    const { size } = this.input;
    const cells: Cell[] = [];
    for (let length = size; length > 0; length--) {
      for (let start = 0; start + length <= size; start++) {
        const cell = length === size ? this.open(0, size) : this.at(start, start + length);
        if (!cell) continue;
        cells.push(cell);
        this.makeDivisible(cell);
      }
    }
    return cells.reverse();
  }

  private breaksBond(start: number, end: number): boolean {
    return this.bonds.some(([open, close]) => (open >= start && open < end) !== (close >= start && close < end));
  }

  private makeDivisible({ start, end }: Cell): void {
    for (let split = start + 1; split < end; split++) if (this.at(start, split) && this.at(split, end)) return;
    for (let split = end - 1; split > start; split--) if (this.at(start, split) && this.open(split, end)) return;
  }

  private findRuns(): void {
    const { size, traits, sentence } = this.input;
    const isForeign = (word: number): boolean =>
      word < size &&
      this.input.isUnknown(word) &&
      !(traits[word] & (CARRIED | NUMBER | GRAMMATICAL)) &&
      FOREIGN.test(sentence.nodes[word].form);
    for (let first = 0, last = 0; first < size; first = ++last) {
      while (isForeign(first) && isForeign(last + 1)) last++;
      if (last > first) this.runs.push([first, last]);
    }
  }
}
