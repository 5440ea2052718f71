/** Changes a bank in one transaction: as an overlay if the change is small, and else by packing it anew. */
import { InputError } from '../../base/errors.js';
import { Transaction } from '../../store/transaction.js';
import { type Example, SIDES } from '../../tree/example.js';
import { Pool } from '../../workers/pool.js';
import { threadCount } from '../../workers/threads.js';
import type { Setup } from '../analysis.js';
import { BASE, MODEL_NAMES, PACKING_VERSION, partOf } from '../derived.js';
import { isOutdated, setupOf } from '../setup.js';
import type { Snapshot } from '../snapshot.js';
import { type Below, linkBy } from './link.js';
import { mergeRepeats } from './merge.js';
import { Packer, type Progress, parsedBy } from './pack.js';
import { type Drafts, type ParsedPair, parseAll } from './parse.js';
import { wipeRemoved } from './wipe.js';
import { insert, noteTrees } from './write.js';

/** Every reader indexes the overlay when it starts, so it holds at most this many changes, and this share of the bank. */
const MAX_OVERLAY = 1000;
const OVERLAY_SHARE = 0.1;
/** Each change checks parts of the derived data until it has read this many bytes. The next goes on from there. */
const CHECKED_BYTES = 16 * 2 ** 20;
const DERIVED_PARTS = [BASE, ...SIDES.flatMap((from) => MODEL_NAMES.map((model) => partOf(from, model)))];

export interface WriteOptions {
  threads?: number;
  onProgress?: Progress;
  /** Pack the bank anew even for a small change, so that the models forget removed examples too. */
  repack?: boolean;
}

/** What a change needs of the bank that it changes. */
export interface Target extends WriteOptions {
  file: string;
  /** Whether the change removes examples for good, so that their text must go from the derived data too. */
  wipe?: boolean;
  /** The bank as others last committed it. Called under the write lock. */
  snapshot(): Snapshot;
  below: Below;
}

export interface Stored {
  /** New examples, and those that the bank or the same import already had. */
  added: number;
  repeated: number;
  /** The last to be stored. */
  last: Example | undefined;
}

function findsDamage(transaction: Transaction): boolean {
  if (!DERIVED_PARTS.every((part) => transaction.hasDerived(part))) return true;
  let next = transaction.meta('nextCheck') ?? 0;
  for (let [checked, read] = [0, 0]; checked < DERIVED_PARTS.length && read < CHECKED_BYTES; checked++) {
    const bytes = transaction.verified(DERIVED_PARTS[next++ % DERIVED_PARTS.length]);
    if (bytes === undefined) return true;
    read += bytes;
  }
  transaction.setMeta('nextCheck', next % DERIVED_PARTS.length);
  return false;
}

function isPackingDue(transaction: Transaction, setup: Setup, arriving: number): boolean {
  const packing = transaction.meta('packing');
  if (packing?.version !== PACKING_VERSION) return true;
  const isFull = transaction.pending(packing.lastRow) + arriving > Math.min(MAX_OVERLAY, packing.size * OVERLAY_SHARE);
  return isFull || isOutdated(transaction, setup) || findsDamage(transaction);
}

async function withPool<T>({ threads }: WriteOptions, work: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new Pool(threadCount(threads));
  try {
    return await work(pool);
  } finally {
    await pool.stop();
  }
}

/** Gives a new bank its languages. Another import may have made the bank meanwhile. */
function claimLangs(transaction: Transaction, langs: [string, string]): void {
  const known = transaction.meta('langs');
  if (!known) transaction.setMeta('langs', langs);
  else if (known.join() !== langs.join())
    throw new InputError(`the bank is for ${known.join(',')}, not ${langs.join(',')}`, { file: transaction.file });
}

/** Stores pairs without packing the bank anew. */
function overlay(transaction: Transaction, pairs: ParsedPair[], target: Target): void {
  const firstRow = transaction.lastRow() + 1;
  const corpus = linkBy(target.snapshot(), target.below, pairs, (index) => firstRow + index);
  for (const [index, pair] of pairs.entries()) insert(transaction, pair, corpus, index);
  noteTrees(transaction, pairs, transaction.meta('suppliedTrees'));
}

/** Stores drafts in the bank's languages. All are read and parsed before the bank is touched, first by `prepare`. */
export function storeDrafts(
  target: Target,
  drafts: Drafts,
  setup: Setup,
  prepare: (transaction: Transaction) => void,
): Promise<Stored> {
  const { langs } = setup;
  return withPool(target, async (pool) => {
    const parsed = await parseAll(drafts, setup, pool, (done) => target.onProgress?.('parsing', done));
    return Transaction.run(target.file, async (transaction) => {
      claimLangs(transaction, langs);
      prepare(transaction);
      const { pairs, replaced } = await mergeRepeats(transaction, parsed, setup, pool);
      // Another writer may have changed the analysis while these were being parsed.
      const current = setupOf(langs, transaction);
      if (target.repack || isPackingDue(transaction, current, pairs.length) || target.snapshot().isDamaged())
        await new Packer(transaction, langs, pool, target.below, target.onProgress).pack({ pairs, setup });
      else overlay(transaction, await parsedBy(current, { pairs, setup }, pool), target);
      const added = pairs.length - replaced;
      return { added, repeated: parsed.length - added, last: transaction.at(transaction.lastRow()) };
    });
  });
}

/** Makes any other change, and packs the bank afterwards if that is due or asked for. */
export function change<T>(target: Target, langs: [string, string], apply: (transaction: Transaction) => T): Promise<T> {
  return withPool(target, (pool) =>
    Transaction.run(target.file, async (transaction) => {
      claimLangs(transaction, langs);
      const result = apply(transaction);
      const setup = setupOf(langs, transaction);
      if (target.repack || isPackingDue(transaction, setup, 0) || (target.wipe && !wipeRemoved(transaction, setup)))
        await new Packer(transaction, langs, pool, target.below, target.onProgress).pack({ pairs: [], setup });
      return result;
    }),
  );
}
