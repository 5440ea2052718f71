/** Step 2: parses drafts. They then wait in packed form, since a large import would not fit the heap as objects. */

import { Corpus } from '../../corpus/corpus.js';
import { identityOf } from '../../store/store.js';
import { ALL_PARTS, type Draft, type DraftSide, detailsOf, type Kind, PARTS, type Part } from '../../tree/example.js';
import type { Pool } from '../../workers/pool.js';
import { packedKind, type Setup } from '../analysis.js';
import { PARSE, startWorkers } from './tasks.js';

/** Batches grow to this share of the pairs before them: each describes its words anew, but the last keeps the others waiting. */
const [BATCH, LARGEST_BATCH, BATCH_SHARE] = [2000, 6000, 0.2];
/** Workers are worth starting for this many batches. */
const BATCHES_FOR_WORKERS = 2;
/** How many batches may be read ahead of each worker. */
const READ_AHEAD = 2;

export type RankedDraft = Draft & { rank?: number };
export type Drafts = AsyncIterable<Draft> | Iterable<Draft>;

export const isSupplied = (draft: Draft, part: Part): boolean => draft.supplied?.includes(part) ?? false;

function slim(draft: Draft): Draft {
  const [source, target] = PARTS.map((part): DraftSide => {
    const { nodes, ...rest } = draft[part];
    return isSupplied(draft, part) || nodes?.some((node) => node.misc || node.deps) ? draft[part] : rest;
  });
  const parts = ALL_PARTS.filter((part) => isSupplied(draft, part) || (part === 'units' && draft.links));
  const supplied = parts.length ? parts : undefined;
  return { ...draft, source, target, supplied, units: isSupplied(draft, 'units') ? draft.units : undefined };
}

/** A parsed pair: sentence `index` of its batch's corpus. */
export class ParsedPair {
  readonly identity: string;
  /** As it is packed. */
  kind: Kind;
  isCorrection: boolean;
  /** Whether it came with links. */
  readonly isLinked: boolean;
  readonly supplied: Draft['supplied'];
  /** The id that it should keep, if it has one. */
  id: string | undefined;
  /** The rank that it should keep, if it is not to be the newest. */
  rank: number | undefined;
  /** Outside the heap. */
  private json: Buffer;

  constructor(
    draft: RankedDraft,
    readonly corpus: Corpus,
    readonly index: number,
  ) {
    this.identity = identityOf(draft);
    this.kind = packedKind(draft);
    this.isCorrection = Boolean(draft.correction);
    this.isLinked = Boolean(draft.units ?? draft.links);
    this.supplied = draft.supplied;
    this.id = draft.id;
    this.rank = draft.rank;
    this.json = Buffer.from(JSON.stringify(slim(draft)));
  }

  /** Without the trees and links that `corpus` can give back. */
  get draft(): RankedDraft {
    return { ...JSON.parse(this.json.toString()), id: this.id, rank: this.rank };
  }

  /** Takes over from another copy of the pair all that needs no parsing. */
  amend(other: RankedDraft): void {
    const amended = { ...this.draft, ...detailsOf(other) };
    this.json = Buffer.from(JSON.stringify(amended));
    this.isCorrection = Boolean(amended.correction);
    [this.id, this.rank, this.kind] = [other.id, other.rank, packedKind(other)];
  }
}

/** Parses drafts, on the pool's workers if there are many. */
export async function parseAll(
  drafts: Drafts,
  setup: Setup,
  pool: Pool,
  onProgress?: (done: number) => void,
): Promise<ParsedPair[]> {
  const parsed: ParsedPair[] = [];
  const running: Promise<ParsedPair[]>[] = [];
  const start = (batch: Draft[]): void => {
    const task = pool.run(PARSE, { drafts: batch, setup }).then((packed) => {
      const corpus = new Corpus(packed);
      return batch.map((draft, index) => new ParsedPair(draft, corpus, index));
    });
    // A failure is reported when the batch's turn comes.
    task.catch(() => {});
    running.push(task);
  };
  const finishOldest = async (): Promise<void> => {
    parsed.push(...(await (running.shift() as Promise<ParsedPair[]>)));
    onProgress?.(parsed.length);
  };
  const waiting: Draft[] = [];
  let [size, enough] = [BATCH, BATCHES_FOR_WORKERS * BATCH];
  for await (const draft of drafts) {
    if (waiting.push(draft) < enough) continue;
    await startWorkers(pool);
    while (waiting.length) start(waiting.splice(0, size));
    size = Math.min(LARGEST_BATCH, Math.max(BATCH, Math.round(BATCH_SHARE * parsed.length)));
    enough = size;
    while (running.length > READ_AHEAD * pool.threads) await finishOldest();
  }
  if (waiting.length) start(waiting);
  while (running.length) await finishOldest();
  return parsed;
}

/** The pairs again, with those for which `revise` gives a draft parsed anew from that. */
export async function reparse(
  parsed: readonly ParsedPair[],
  revise: (pair: ParsedPair) => Draft | undefined,
  setup: Setup,
  pool: Pool,
): Promise<ParsedPair[]> {
  const places: number[] = [];
  function* revised(): Generator<Draft> {
    for (const [place, pair] of parsed.entries()) {
      const draft = revise(pair);
      if (!draft) continue;
      places.push(place);
      yield draft;
    }
  }
  const result = [...parsed];
  for (const [index, pair] of (await parseAll(revised(), setup, pool)).entries()) result[places[index]] = pair;
  return result;
}
