// What the features are given to do: at the usual size, and at ten times that.
import { copyFileSync } from 'node:fs';
import { COMMAND } from './common.js';
import { type Corpus, type Pair, scratch, type Training } from './corpus.js';
import type { Work } from './features.js';
import { ARCHIVES, DOCUMENTS, termsOf, tsvOf } from './files.js';
import { runScript } from './processes.js';

export const GROWTH = 10;
/** What needs no search is given this many times as many sentences. */
const BULK = 10;
const TERMS_PER_PATTERN = 10;

export interface Material {
  corpus: Corpus;
  langs: [string, string];
  tests: Pair[];
  /** A part of the corpus, and all of it. */
  trainings: [Training, Training];
}

const treebank = (args: string[], input?: string): Promise<unknown> => runScript([COMMAND, ...args], input);
const linesOf = (pairs: readonly Pair[], side = 0): string => tsvOf(pairs.map((pair) => [pair[side]]));

export class Workloads {
  /** `banks` has the bank of each file that was imported. */
  constructor(
    private readonly material: Material,
    private readonly isLarge: boolean,
    private readonly banks = new Map<string, string>(),
  ) {}

  /** The usual size and the large one, which share their banks. */
  static of(material: Material): Workloads[] {
    const usual = new Workloads(material, false);
    return [usual, new Workloads(material, true, usual.banks)];
  }

  /** The corpus, for a new bank. */
  pairs(): Work {
    const { file, size } = this.training;
    return { items: size, banks: [scratch('bank')], files: [file] };
  }

  /** A bank that grows, and some sentences that do not. */
  async bank(sentences = this.usualSize): Promise<Work> {
    const { file, size } = this.training;
    return {
      items: size,
      banks: [await this.bankOf(file)],
      files: this.filesOf(this.material.tests.slice(0, sentences)),
    };
  }

  /** The same, with a bank that may be changed. */
  async copy(): Promise<Work> {
    const [work, copy] = [await this.bank(1), scratch('bank')];
    copyFileSync(work.banks[0], copy);
    return { ...work, banks: [copy] };
  }

  /** Sentences that the whole corpus's bank lacks. */
  async sentences(...below: string[]): Promise<Work> {
    const tests = this.material.tests.slice(0, this.size);
    return { items: tests.length, banks: [await this.wholeBank(), ...below], files: this.filesOf(tests) };
  }

  /** Many sentences, and no bank. */
  async texts(): Promise<Work> {
    const pairs = await this.bulk();
    return { items: pairs.length, banks: [], files: this.filesOf(pairs) };
  }

  /** The sentences' trees, and other trees of the same text. */
  async treebanks(): Promise<Work> {
    const [work, pairs] = [await this.texts(), await this.bulk()];
    const files = [scratch('conllu'), scratch('conllu')];
    // Without a language's parser, the same words get other trees.
    for (const [side, lang] of [this.material.langs[0], 'und'].entries())
      await treebank(['parse', '--lang', lang, '-o', files[side]], linesOf(pairs));
    return { ...work, files };
  }

  /** It has the bank's own sentences, so that reading and writing count for most. */
  async document(extension: string): Promise<Work> {
    const texts = (await this.bulk()).map(([source]) => source);
    const file = scratch(extension, DOCUMENTS[extension](texts, this.material.langs));
    return { items: texts.length, banks: [await this.wholeBank()], files: [file] };
  }

  /** A few pairs repeat, so that little of the time is learning. */
  async archive(extension: string): Promise<Work> {
    const pairs = await this.material.corpus.sample(GROWTH);
    const file = scratch(`tsv.${extension}`, ARCHIVES[extension](tsvOf(pairs).repeat(this.size)));
    return { items: pairs.length * this.size, banks: [scratch('bank')], files: [file] };
  }

  /** A glossary, for a new bank. */
  async glossary(): Promise<Work> {
    const terms = termsOf(await this.bulk());
    return { items: terms.length, banks: [scratch('bank')], files: [this.tableOf(terms)] };
  }

  /** A termbase with patterns that grows, over the whole corpus's bank, and some sentences that do not. */
  async termbase(): Promise<Work> {
    const terms = termsOf(await this.bulk());
    const patterns = terms.slice(0, terms.length / TERMS_PER_PATTERN).map(([a, b]): Pair => [`${a} [X]`, `[X] ${b}`]);
    const bank = await this.imported(this.tableOf(terms), 'glossary');
    await this.imported(this.tableOf(patterns), 'patterns', bank);
    const files = this.filesOf(this.material.tests.slice(0, this.usualSize));
    return { items: terms.length + patterns.length, banks: [bank, await this.wholeBank()], files };
  }

  private get training(): Training {
    return this.material.trainings[Number(this.isLarge)];
  }

  private get usualSize(): number {
    return Math.ceil(this.material.tests.length / GROWTH);
  }

  private get size(): number {
    return this.isLarge ? this.material.tests.length : this.usualSize;
  }

  private bulk(): Promise<Pair[]> {
    return this.material.corpus.sample(BULK * this.size);
  }

  private async bankOf(file: string): Promise<string> {
    const bank = this.banks.get(file) ?? (await this.imported(file));
    this.banks.set(file, bank);
    return bank;
  }

  private wholeBank(): Promise<string> {
    return this.bankOf(this.material.trainings[1].file);
  }

  private tableOf(pairs: readonly Pair[]): string {
    return scratch('tsv', tsvOf([this.material.langs, ...pairs]));
  }

  /** The sources, their translations, and a table of both. */
  private filesOf(pairs: readonly Pair[]): string[] {
    return [scratch('txt', linesOf(pairs)), scratch('txt', linesOf(pairs, 1)), this.tableOf(pairs)];
  }

  private async imported(file: string, as = 'examples', bank = scratch('bank')): Promise<string> {
    await treebank(['import', file, '--as', as, '--bank', bank, '--langs', this.material.langs.join()]);
    return bank;
  }
}
