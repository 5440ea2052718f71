/** Step 6, when it is due: parses what is outdated, links every example again, and learns both directions' models. */

import { randomUUID } from 'node:crypto';
import { pooled } from '../../align/evidence.js';
import { shared } from '../../base/packed.js';
import { Corpus } from '../../corpus/corpus.js';
import { languageFor } from '../../language/index.js';
import { haveFrames } from '../../language/nucleate.js';
import type { Packing } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import { calibrate } from '../../transfer/calibration.js';
import { heldOut } from '../../transfer/models/training-set.js';
import { withDefaults } from '../../translate/settings.js';
import { type Draft, type DraftSide, PARTS, SIDES, type SideIndex } from '../../tree/example.js';
import type { Pool } from '../../workers/pool.js';
import type { Setup } from '../analysis.js';
import { BASE, type Base, baseOf, MODEL_NAMES, PACKING_VERSION, partOf } from '../derived.js';
import { renewSetup, stampsOf } from '../setup.js';
import { Snapshot } from '../snapshot.js';
import { type Below, gather, linkPairs } from './link.js';
import { isSupplied, type ParsedPair, parseAll, reparse } from './parse.js';
import { LEARN, startWorkers } from './tasks.js';
import { documentOf, insert, noteTrees } from './write.js';

/** Below this many words, starting workers would take longer than learning the models. */
const WORDS_FOR_WORKERS = 15_000;
/** From this many, a model leaves so much garbage that each is learnt in a new worker. */
const WORDS_FOR_ISOLATION = 2_000_000;
/** A bank of this many pairs learns its links without the banks below it. */
const SELF_TAUGHT = 2000;
/** Writing examples pauses this often, so that workers that have finished get their next task. */
const WRITES_BETWEEN_PAUSES = 500;

export type Phase = 'downloading' | 'parsing' | 'aligning' | 'learning';
/** `total` is absent while it is not yet known. */
export type Progress = (phase: Phase, done: number, total?: number) => void;

/** Pairs that are not stored yet, and how they were parsed. */
interface NewPairs {
  pairs: ParsedPair[];
  setup: Setup;
}

/** The pairs as a setup parses them. Units count the words of the trees that they came with, so those pairs stay. */
export async function parsedBy(setup: Setup, arriving: NewPairs, pool: Pool): Promise<ParsedPair[]> {
  if (!arriving.pairs.length || stampsOf(setup).join() === stampsOf(arriving.setup).join()) return arriving.pairs;
  return reparse(arriving.pairs, ({ draft, isLinked }) => (!isLinked || draft.links ? draft : undefined), setup, pool);
}

/** A draft without the trees of outdated sides. Supplied links count the words of both trees, so those stay. */
function withoutOutdated(draft: Draft, outdated: boolean[]): Draft {
  if (isSupplied(draft, 'units')) return draft;
  const keeps = (side: SideIndex): boolean => !outdated[side] || isSupplied(draft, PARTS[side]);
  const [source, target] = SIDES.map((side) =>
    keeps(side) ? draft[PARTS[side]] : { ...draft[PARTS[side]], nodes: undefined },
  );
  return { ...draft, source, target, units: undefined };
}

/** A side without its tree, unless that was supplied. A correction's is as a rule the parser's own, handed back. */
function asSupplied(draft: Draft, side: SideIndex): DraftSide {
  const { lang, text } = draft[PARTS[side]];
  return isSupplied(draft, PARTS[side]) && !draft.correction ? draft[PARTS[side]] : { lang, text };
}

/** One packing of a bank, under its write lock. */
export class Packer {
  /** The rows of the examples that are stored already. They come first in `pairs`. */
  private readonly rows: number[] = [];
  private pairs: ParsedPair[] = [];

  constructor(
    private readonly transaction: Transaction,
    private readonly langs: [string, string],
    private readonly pool: Pool,
    private readonly below: Below,
    private readonly progress?: Progress,
  ) {}

  async pack(arriving: NewPairs): Promise<void> {
    const { transaction, pool } = this;
    transaction.sortRows();
    const setup = await this.parse(arriving);
    // The workers' parsers are of no more use.
    await pool.stop();
    const base = this.link(setup);
    const corpus = new Corpus(base.corpus);
    const [lastRow, size] = [corpus.rows.at(-1) ?? 0, corpus.size];
    const packing = { generation: randomUUID(), version: PACKING_VERSION, lastRow, size };
    transaction.startPacking(packing);
    noteTrees(transaction, this.pairs);
    transaction.setDerived(BASE, base);
    const words = corpus.sides[0].tokenCount;
    if (words > WORDS_FOR_WORKERS) await startWorkers(pool, { isolateWorkers: words > WORDS_FOR_ISOLATION });
    await Promise.all([this.learn(base), this.write(corpus)]);
    this.calibrate(corpus, packing);
  }

  private calibrate(corpus: Corpus, packing: Packing): void {
    const { transaction } = this;
    if (!heldOut(corpus, haveFrames(this.langs.map(languageFor))).length) return;
    const snapshot = new Snapshot(transaction);
    const calibrations = SIDES.map((from) => {
      const settings = { ...withDefaults(), weights: snapshot.weights(from), method: 'all' as const };
      return calibrate(snapshot.translator(from), settings);
    });
    transaction.setMeta('packing', { ...packing, calibrations });
  }

  private async parse(arriving: NewPairs): Promise<Setup> {
    const { transaction, pool, rows } = this;
    const { setup, outdated } = await renewSetup(transaction, this.langs, function* (side) {
      for (const { example } of transaction.rows()) yield asSupplied(example, side);
      for (const { draft } of arriving.pairs) yield asSupplied(draft, side);
    });
    function* storedDrafts(): Generator<Draft> {
      for (const { row, example } of transaction.rows()) {
        rows.push(row);
        yield withoutOutdated(example, outdated);
      }
    }
    const stored = await parseAll(storedDrafts(), setup, pool, (done) => this.progress?.('parsing', done));
    this.pairs = stored.concat(await parsedBy(setup, arriving, pool));
    return setup;
  }

  private link(setup: Setup): Base {
    const { rows, pairs } = this;
    const firstFreeRow = this.transaction.lastRow() + 1;
    const corpus = gather(pairs, (index) => rows[index] ?? firstFreeRow + index - rows.length);
    const onProgress = (share: number): void => this.progress?.('aligning', share * 100, 100);
    const below = this.below(corpus, setup.langs);
    const base = corpus.size < SELF_TAUGHT ? pooled(below) : undefined;
    return shared(baseOf(corpus, linkPairs(corpus, setup, pairs, { base, onProgress })));
  }

  /** Each model is stored as soon as it is learnt, so only as many are in memory as there are threads. */
  private async learn(base: Base): Promise<void> {
    const { transaction, langs, pool } = this;
    const queue = MODEL_NAMES.values();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const model of queue) {
        const { forward, backward } = await pool.run(LEARN, { base, langs, model });
        transaction.setDerived(partOf(0, model), forward);
        transaction.setDerived(partOf(1, model), backward);
        this.progress?.('learning', ++done, MODEL_NAMES.length);
      }
    };
    await Promise.all(Array.from({ length: pool.threads }, work));
  }

  private async write(corpus: Corpus): Promise<void> {
    const { transaction, rows } = this;
    for (const [index, pair] of this.pairs.entries()) {
      if (index % WRITES_BETWEEN_PAUSES === 0) await new Promise(setImmediate);
      if (index >= rows.length) insert(transaction, pair, corpus, index);
      else if (!pair.isLinked)
        transaction.rewrite(rows[index], documentOf(pair.draft, pair.id as string, corpus, index));
    }
  }
}
