/** The banks of one request, the first on top. A single bank is a stack of one. */
import type { Corpus } from '../corpus/corpus.js';
import type { Lexicon } from '../corpus/lexicon.js';
import type { Analysis } from '../parse/parser.js';
import type { Store } from '../store/store.js';
import type { Termbase } from '../terms/termbase.js';
import type { Translator } from '../transfer/translator.js';
import { type Example, otherSide, PARTS, type SideIndex } from '../tree/example.js';
import { flipDraft } from '../tree/facing.js';

/** What a session needs of a bank in memory. */
export interface PackedBank {
  readonly setup: { langs: [string, string]; analyses: [Analysis, Analysis] };
  readonly corpus: Corpus;
  readonly lexicon: Lexicon;
  /** The indexes of the examples that are gone; and of those with the forbidden terms. */
  readonly removed: ReadonlySet<number>;
  readonly unusable: ReadonlySet<number>;
  termbase(from: SideIndex): Termbase;
  translator(from: SideIndex): Translator;
  readonly hasCorrections: boolean;
  corrections(from: SideIndex): Translator;
  /** The bank's default weights for translating from a side. */
  weights(from: SideIndex): Float64Array;
}

export interface StackedBank {
  /** What replies call it. */
  name: string;
  store: Store;
  /** Whether its languages are in the other order than the top bank's. */
  isReversed: boolean;
  /** Reads its derived data, if that is not in memory yet. */
  snapshot(): PackedBank;
}

/** The side of a bank that is in the language of one of the top bank's. */
export const sideIn = ({ isReversed }: Pick<StackedBank, 'isReversed'>, side: SideIndex): SideIndex =>
  isReversed ? otherSide(side) : side;

export class Stack {
  constructor(readonly banks: readonly StackedBank[]) {}

  /** An id that a higher bank has too is given as `name:id`, so that each id of a stack is one example's. */
  idOf(bank: StackedBank, id: string): string {
    const above = this.banks.slice(0, this.banks.indexOf(bank));
    return above.some(({ store }) => store.rowOf(id) !== undefined) ? `${bank.name}:${id}` : id;
  }

  /** One of a bank's examples, under its id in the stack and with its sides in the order of the top bank's. */
  faced(bank: StackedBank, example: Example): Example {
    const id = this.idOf(bank, example.id);
    const turned = bank.isReversed ? flipDraft(example) : example;
    return id === example.id ? turned : { ...turned, id };
  }

  idAtRow(bank: StackedBank, row: number): string {
    return this.idOf(bank, bank.store.idAt(row));
  }

  exampleAtRow(bank: StackedBank, row: number): Example {
    return this.faced(bank, bank.store.at(row) as Example);
  }

  /** An example by its index in its bank's corpus. */
  exampleAt(bank: StackedBank, example: number): Example {
    return this.exampleAtRow(bank, bank.snapshot().corpus.rows[example]);
  }

  /** What a result says of where it is from: nothing, unless there are several banks. */
  placeOf({ name }: StackedBank): { bank?: string } {
    return this.banks.length > 1 ? { bank: name } : {};
  }

  /** Each bank's examples that have a text on a side, which is counted as the top bank's are. */
  withText(side: SideIndex, text: string): Example[][] {
    return this.withLetters(side, [text]).map((found) => found.filter((example) => example[PARTS[side]].text === text));
  }

  /** The same, for any text that has the letters and digits of one of some. */
  withLetters(side: SideIndex, texts: readonly string[]): Example[][] {
    return this.banks.map((bank) => {
      const rows = new Map(
        texts
          .flatMap((text) => bank.store.withLetters(sideIn(bank, side), text))
          .map(({ row, example }) => [row, example]),
      );
      return Array.from(rows.values(), (example) => this.faced(bank, example));
    });
  }

  locate(id: string): { bank: StackedBank; row: number } | undefined {
    for (const [depth, bank] of this.banks.entries()) {
      const { name, store } = bank;
      const isQualified = depth > 0 && id.startsWith(`${name}:`);
      const row = store.rowOf(id) ?? (isQualified ? store.rowOf(id.slice(name.length + 1)) : undefined);
      if (row !== undefined) return { bank, row };
    }
    return undefined;
  }

  get(id: string): Example | undefined {
    const found = this.locate(id);
    return found && this.exampleAtRow(found.bank, found.row);
  }
}
