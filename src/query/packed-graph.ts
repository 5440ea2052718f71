/** The same graph read straight from the packed corpus, since building one for every pair would take many seconds. */
import type { Corpus } from '../corpus/corpus.js';
import type { Side } from '../corpus/side.js';
import { type Example, otherSide, PARTS, SIDES, type SideIndex, type SideName } from '../tree/example.js';
import { UNLINKED } from '../tree/units.js';
import { basisOf, featureOf, metadataOf } from './features.js';
import type { WordGraph } from './graph.js';
import { accepts, type Test } from './request.js';

/** Works something out from a feature of a side's tokens, only once for each word type or relation. */
function memoized<Result>(
  side: Side,
  lang: string,
  feature: string,
  derive: (value: string | undefined) => Result,
): (token: number) => Result {
  const isRelation = basisOf(feature) === 'relation';
  const ids = isRelation ? side.deprel : side.type;
  /** For each id, the index of its result. The first result is not used. */
  const indexes = new Int32Array(isRelation ? side.strings.size : side.types.length);
  const results = [derive(undefined)];
  return (token) => {
    indexes[ids[token]] ||= results.push(derive(featureOf(side.word(token), lang, feature))) - 1;
    return results[indexes[ids[token]]];
  };
}

/** Whether a token passes a test of its word type or its relation. */
export function tokenTester(side: Side, lang: string, test: Test): (token: number) => boolean {
  return memoized(side, lang, test.feature, (value) => accepts(test, value));
}

/** A word is its index among the words of both sides. */
export class PackedGraph implements WordGraph<number> {
  private example = 0;
  private stored: Example | undefined;
  /** Where each side's words start among the pair's, and where the last ends. */
  private readonly bounds = [0, 0, 0];
  /** What turns a word of each side into its token. */
  private readonly shifts = [0, 0];
  private readonly wordsBySize: number[][] = [];

  /** What is not packed is read from the example, which `load` gives only when a request gets that far. */
  constructor(
    private readonly corpus: Corpus,
    private readonly langs: readonly string[],
    private readonly load: (example: number) => Example,
  ) {}

  show(example: number): void {
    this.example = example;
    this.stored = undefined;
    for (const index of SIDES) {
      const side = this.corpus.sides[index];
      this.shifts[index] = side.starts[example] - this.bounds[index];
      this.bounds[index + 1] = this.bounds[index] + side.length(example);
    }
  }

  words(): number[] {
    const length = this.bounds[SIDES.length];
    this.wordsBySize[length] ??= Array.from({ length }, (_, word) => word);
    return this.wordsBySize[length];
  }

  head(word: number): number | undefined {
    const side = this.sideOf(word);
    const head = this.corpus.sides[side].head[word + this.shifts[side]];
    return head < 0 ? undefined : head + this.bounds[side];
  }

  dependents(word: number): number[] {
    const side = this.sideOf(word);
    return this.having(side, 'head', word - this.bounds[side]);
  }

  partners(word: number): number[] {
    const side = this.sideOf(word);
    const unit = this.corpus.sides[side].unit[word + this.shifts[side]];
    return unit === UNLINKED ? [] : this.having(otherSide(side), 'unit', unit);
  }

  side(word: number): SideName {
    return PARTS[this.sideOf(word)];
  }

  position(word: number): number {
    return word - this.bounds[this.sideOf(word)];
  }

  reader<Result>(feature: string, derive: (value: string | undefined) => Result): (word: number) => Result {
    if (basisOf(feature) === 'misc')
      return (word) => derive(featureOf(this.loaded[this.side(word)].nodes[this.position(word)], '', feature));
    const [source, target] = SIDES.map((side) => memoized(this.corpus.sides[side], this.langs[side], feature, derive));
    const { bounds, shifts } = this;
    return (word) => (word < bounds[1] ? source(word + shifts[0]) : target(word + shifts[1]));
  }

  metadata(name: string): string[] {
    return metadataOf(this.loaded, name);
  }

  private get loaded(): Example {
    this.stored ??= this.load(this.example);
    return this.stored;
  }

  private sideOf(word: number): SideIndex {
    return word < this.bounds[1] ? 0 : 1;
  }

  /** The words of a side that have a value in a column. */
  private having(side: SideIndex, column: 'head' | 'unit', value: number): number[] {
    const values = this.corpus.sides[side][column];
    const words: number[] = [];
    for (let word = this.bounds[side]; word < this.bounds[side + 1]; word++)
      if (values[word + this.shifts[side]] === value) words.push(word);
    return words;
  }
}
