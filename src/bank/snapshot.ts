/** A bank in memory: its last packing, and the overlay of examples added and removed since. */

import type { Evidence } from '../align/aligner.js';
import { reversed } from '../align/evidence.js';
import type { Packed } from '../base/packed.js';
import { primarySubtag } from '../base/subtag.js';
import { Corpus, type Range } from '../corpus/corpus.js';
import { Lexicon } from '../corpus/lexicon.js';
import { languageFor } from '../language/index.js';
import type { Packing, Store } from '../store/store.js';
import { Termbase } from '../terms/termbase.js';
import { calibrated, UNCALIBRATED } from '../transfer/calibration.js';
import { Direction, Models } from '../transfer/direction.js';
import { buildTable } from '../transfer/examples/table/builder.js';
import { Habits } from '../transfer/models/habits.js';
import { type Bitext, LEARNERS, type ModelName, type PackedModels, pairOf } from '../transfer/models/learn.js';
import { Translator } from '../transfer/translator.js';
import { blendWeights, traitsOf } from '../transfer/weights.js';
import { otherSide, SIDES, type SideIndex, type TermStatus } from '../tree/example.js';
import { buildIndex, ExampleIndex, type PackedIndex } from '../treematch/example-index.js';
import { Meanings } from '../treematch/meanings.js';
import { Matcher } from '../treematch/nearest.js';
import { Thesaurus } from '../treematch/thesaurus.js';
import { appenderTo, type Setup } from './analysis.js';
import { baseOfCorrections } from './corrections.js';
import { BASE, type Base, baseOf, bitextOf, learn, MODEL_NAMES, PACKING_VERSION, partOf } from './derived.js';
import { isShallow, setupOf } from './setup.js';

/** Derived data that one thread has read, for another to use without a copy. */
export interface SharedBank {
  generation: string | undefined;
  parts: Record<string, Packed>;
}

export class Snapshot {
  readonly setup: Setup;
  readonly corpus: Corpus;
  readonly packing: Packing | undefined;
  /** The indexes of the examples that are gone. */
  removed = new Set<number>();
  /** Those, and the forbidden terms. */
  unusable = new Set<number>();
  /** Of the glossary's entries, by index. */
  private statuses = new Map<number, TermStatus>();
  private termbases: (Termbase | undefined)[] = [];
  private readonly base: Base;
  private parts: Record<string, Packed>;
  private readonly packedSize: number;
  /** A base that was made again numbers its words differently, so no stored part fits it. */
  private isRebuilt = false;
  private hasDamagedPart = false;
  private lastRow: number;
  private thesaurusVersion: number | undefined;
  private thesaurus: Thesaurus | undefined;
  private mergedLexicon: Lexicon | undefined;
  private readonly models: (Models | undefined)[] = [];
  private readonly fittedWeights = new WeakMap<Translator, Float64Array>();
  /** The indexes of the corrections, by rank, and the bank that they make by themselves. */
  private corrected: number[] = [];
  private correctionLayer: { base: Base; corpus: Corpus; translators: Translator[] } | undefined;
  private translators: (Translator | undefined)[] = [];

  /** This, and every method that may load, needs the store to stay in one state meanwhile. */
  constructor(
    private readonly store: Store,
    shared?: SharedBank,
  ) {
    this.setup = setupOf(store.langs(), store);
    this.packing = store.meta('packing');
    this.parts = shared?.generation && shared.generation === this.packing?.generation ? { ...shared.parts } : {};
    const stored = this.packing?.version === PACKING_VERSION ? (this.parts[BASE] ?? store.derived(BASE)) : undefined;
    this.base = (stored as Base | undefined) ?? this.rebuild();
    this.parts[BASE] = this.base;
    this.corpus = new Corpus(this.base.corpus);
    this.packedSize = this.corpus.size;
    this.lastRow = this.corpus.rows[this.packedSize - 1] ?? 0;
    this.catchUp();
  }

  /** Takes in what was added and removed. */
  catchUp(): void {
    const { corpus, store } = this;
    const { size } = corpus;
    const append = appenderTo(corpus, this.setup);
    for (const { row, example } of store.rows(this.lastRow)) {
      append(example, row);
      this.lastRow = row;
    }
    const examplesOf = (rows: number[]): number[] =>
      rows.map((row) => corpus.exampleOf(row)).filter((example) => example >= 0);
    this.removed = new Set(examplesOf(store.removed()));
    this.statuses = new Map(store.terms().map(([row, status]) => [corpus.exampleOf(row), status]));
    this.termbases = [];
    const forbidden = [...this.statuses.keys()].filter((example) => this.statuses.get(example) === 'forbidden');
    this.unusable = new Set([...this.removed, ...forbidden]);
    const version = store.meta('thesaurusVersion');
    const isRedefined = version !== this.thesaurusVersion;
    if (isRedefined) {
      this.thesaurusVersion = version;
      this.thesaurus = undefined;
      this.translators = [];
    }
    const corrected = examplesOf(store.corrections());
    if (isRedefined || corrected.join() !== this.corrected.join()) {
      this.corrected = corrected;
      this.correctionLayer = undefined;
    }
    if (corpus.size > size) {
      this.mergedLexicon = undefined;
      this.translators = [];
    }
  }

  get lexicon(): Lexicon {
    if (this.mergedLexicon) return this.mergedLexicon;
    const { corpus, overlay } = this;
    const packed = new Lexicon(this.base.lexicon);
    this.mergedLexicon = overlay ? Lexicon.learn(corpus, overlay, packed) : packed;
    if (overlay) this.mergedLexicon.price(corpus, overlay);
    return this.mergedLexicon;
  }

  translator(from: SideIndex): Translator {
    this.translators[from] ??= new Translator(this.direction(from));
    return this.translators[from];
  }

  termbase(from: SideIndex): Termbase {
    const languages = [from, otherSide(from)].map((side) => languageFor(this.setup.langs[side]));
    this.termbases[from] ??= new Termbase(this.corpus, this.statuses, from, languages);
    return this.termbases[from];
  }

  get hasCorrections(): boolean {
    return this.corrected.length > 0;
  }

  /** Finds and cuts the corrections alone. They have no table, and never host a search. */
  corrections(from: SideIndex): Translator {
    if (!this.correctionLayer) {
      const base = baseOfCorrections(this.corpus, this.corrected);
      this.correctionLayer = { base, corpus: new Corpus(base.corpus), translators: [] };
    }
    const { base, corpus, translators } = this.correctionLayer;
    if (translators[from]) return translators[from];
    const [bitext, lexicon] = [bitextOf(corpus, base, this.setup.langs, from), new Lexicon(base.lexicon)];
    const matcher = this.matcherOf(bitext, [LEARNERS.index(bitext)], lexicon);
    const habits = new Habits(LEARNERS.habits(bitext), bitext.languages[1]);
    const models = (): Models => this.translator(from).direction.models;
    translators[from] = new Translator(new Direction({ bitext, tables: [], matcher, lexicon, habits, models }));
    return translators[from];
  }

  /** The default weights for its traits, as the last packing fitted them. */
  weights(from: SideIndex): Float64Array {
    const translator = this.translator(from);
    const fitted = this.isRebuilt ? undefined : this.packing?.calibrations?.[from];
    const weights =
      this.fittedWeights.get(translator) ??
      calibrated(blendWeights(traitsOf(translator.direction, this.isShallow(from))), fitted ?? UNCALIBRATED);
    this.fittedWeights.set(translator, weights);
    return weights;
  }

  isShallow(side: SideIndex): boolean {
    return isShallow(this.setup, side);
  }

  /** Reads what translating from these sides needs. */
  share(sides: readonly SideIndex[]): SharedBank {
    for (const from of sides) for (const model of MODEL_NAMES) this.part(from, model);
    return { generation: this.isRebuilt ? undefined : this.packing?.generation, parts: this.parts };
  }

  /** Whether any stored derived data that was read is unusable. Readers make it again in memory; writers replace it. */
  isDamaged(): boolean {
    return this.isRebuilt || this.hasDamagedPart;
  }

  /** What this bank knows of the words of another corpus, whose sides may be in the other order. */
  evidence(other: Corpus, isReversed = false): Evidence {
    const { corpus, lexicon } = this;
    const strings = SIDES.map((side) => other.sides[isReversed ? otherSide(side) : side].strings);
    const idOf = (side: SideIndex, stem: number): number => corpus.sides[side].strings.find(strings[side].text(stem));
    const ids = SIDES.map((side) => Int32Array.from({ length: strings[side].size }, (_, stem) => idOf(side, stem)));
    const evidence: Evidence = {
      moves: this.base.moves,
      words: (side) => corpus.sides[side].tokenCount,
      occurrences: (side, stem) => lexicon.occurrences(side, ids[side][stem]),
      unlinked: (side, stem) => lexicon.unlinked(side, ids[side][stem]),
      links: (source, target) =>
        ids[0][source] < 0 || ids[1][target] < 0 ? 0 : lexicon.links(ids[0][source], ids[1][target]),
    };
    return isReversed ? reversed(evidence) : evidence;
  }

  private get overlay(): Range | undefined {
    return this.corpus.size > this.packedSize ? { from: this.packedSize, to: this.corpus.size } : undefined;
  }

  private rebuild(): Base {
    const corpus = new Corpus();
    const append = appenderTo(corpus, this.setup);
    for (const { row, example } of this.store.rows()) append(example, row);
    this.parts = {};
    this.isRebuilt = true;
    return baseOf(corpus);
  }

  private part<Name extends ModelName>(from: SideIndex, model: Name): PackedModels[Name] {
    const name = partOf(from, model);
    const known = this.parts[name] ?? (this.isRebuilt ? undefined : this.store.derived(name));
    this.hasDamagedPart ||= !known;
    this.parts[name] = known ?? learn({ base: this.base, langs: this.setup.langs, from, model });
    return this.parts[name] as PackedModels[Name];
  }

  private matcherOf({ corpus, from }: Bitext, segments: PackedIndex[], lexicon: Lexicon): Matcher {
    this.thesaurus ??= new Thesaurus(this.store.thesaurus());
    const langs = this.setup.langs.map(primarySubtag) as [string, string];
    const meanings = new Meanings(corpus, from, langs, lexicon, this.thesaurus);
    return new Matcher(corpus, from, new ExampleIndex(corpus, from, segments), meanings);
  }

  private direction(from: SideIndex): Direction {
    const { corpus, overlay, lexicon, setup } = this;
    const bitext = bitextOf(corpus, this.base, setup.langs, from);
    const [table, index] = [this.part(from, 'table'), this.part(from, 'index')];
    const habits = new Habits(this.part(from, 'habits'), bitext.languages[1]);
    const models = (): Models => {
      const packed = Object.fromEntries(MODEL_NAMES.map((name) => [name, this.part(from, name)])) as PackedModels;
      this.models[from] ??= new Models(bitext, packed, habits);
      return this.models[from];
    };
    const matcher = this.matcherOf(bitext, overlay ? [buildIndex(corpus, from, overlay), index] : [index], lexicon);
    const tables = overlay ? [buildTable(corpus, pairOf(bitext), overlay), table] : [table];
    return new Direction({ bitext, tables, matcher, lexicon, habits, models, termbase: () => this.termbase(from) });
  }
}
