/** Pairs on their way into a bank wait here in packed form, since a large import would not fit the heap as objects. */

import { Corpus } from '../../corpus/corpus.js';
import { identityOf } from '../../store/store.js';
import type { Draft, DraftSide, Example, Kind, Part } from '../../tree/example.js';
import { ALL_PARTS, PARTS, SIDES } from '../../tree/example.js';
import { plainWord, type Sentence } from '../../tree/sentence.js';
import { unitsOf } from '../../tree/units.js';
import type { Setup } from '../analysis.js';
import type { Crew } from './crew.js';

/** Batches grow to this share of the pairs before them: each describes its words anew, but the last keeps the others waiting. */
const [BATCH, LARGEST_BATCH, BATCH_SHARE] = [2000, 6000, 0.2];
/** Workers are worth starting for this many batches. */
const BATCHES_FOR_WORKERS = 2;
/** How many batches may be read ahead of each worker. */
const READ_AHEAD = 2;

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
export class Staged {
  readonly identity: string;
  readonly kind: Kind;
  /** Whether it came with links. */
  readonly isLinked: boolean;
  /** The id that it should keep, if it has one. */
  id: string | undefined;
  /** Outside the heap. */
  private readonly json: Buffer;

  constructor(
    draft: Draft,
    readonly corpus: Corpus,
    readonly index: number,
  ) {
    this.identity = identityOf(draft);
    this.kind = draft.kind ?? 'example';
    this.isLinked = Boolean(draft.units ?? draft.links);
    this.id = draft.id;
    this.json = Buffer.from(JSON.stringify(slim(draft)));
  }

  /** Without the trees and links that `corpus` can give back. */
  get draft(): Draft {
    return { ...JSON.parse(this.json.toString()), id: this.id };
  }
}

/** Parses drafts, on the crew's workers if there are many. */
export async function stage(
  drafts: Drafts,
  setup: Setup,
  crew: Crew,
  onProgress?: (done: number) => void,
): Promise<Staged[]> {
  const staged: Staged[] = [];
  const running: Promise<Staged[]>[] = [];
  const start = (batch: Draft[]): void => {
    const task = crew.run('analyse', { drafts: batch, setup }).then((packed) => {
      const corpus = new Corpus(packed);
      return batch.map((draft, index) => new Staged(draft, corpus, index));
    });
    // A failure is reported when the batch's turn comes.
    task.catch(() => {});
    running.push(task);
  };
  const finishOldest = async (): Promise<void> => {
    staged.push(...(await (running.shift() as Promise<Staged[]>)));
    onProgress?.(staged.length);
  };
  const waiting: Draft[] = [];
  let [size, enough] = [BATCH, BATCHES_FOR_WORKERS * BATCH];
  for await (const draft of drafts) {
    if (waiting.push(draft) < enough) continue;
    await crew.hire();
    while (waiting.length) start(waiting.splice(0, size));
    size = Math.min(LARGEST_BATCH, Math.max(BATCH, Math.round(BATCH_SHARE * staged.length)));
    enough = size;
    while (running.length > READ_AHEAD * crew.threads) await finishOldest();
  }
  if (waiting.length) start(waiting);
  while (running.length) await finishOldest();
  return staged;
}

/** The pairs again, with those for which `revise` gives a draft parsed anew from that. */
export async function restage(
  staged: readonly Staged[],
  revise: (pair: Staged) => Draft | undefined,
  setup: Setup,
  crew: Crew,
): Promise<Staged[]> {
  const places: number[] = [];
  function* revised(): Generator<Draft> {
    for (const [place, pair] of staged.entries()) {
      const draft = revise(pair);
      if (!draft) continue;
      places.push(place);
      yield draft;
    }
  }
  const result = [...staged];
  for (const [index, pair] of (await stage(revised(), setup, crew)).entries()) result[places[index]] = pair;
  return result;
}

/** Copies staged pairs into one corpus, in which they have the given rows. */
export function gather(staged: readonly Staged[], rowOf: (index: number) => number): Corpus {
  const corpus = new Corpus();
  const copiers = new Map<Corpus, ((sentence: number) => void)[]>();
  staged.forEach(({ kind, corpus: batch, index }, place) => {
    if (!copiers.has(batch))
      copiers.set(
        batch,
        SIDES.map((side) => corpus.sides[side].copierFrom(batch.sides[side])),
      );
    for (const copy of copiers.get(batch) ?? []) copy(index);
    corpus.close(kind, rowOf(place));
  });
  return corpus;
}

/** The document of a staged pair, with the trees and links that it now has in a corpus. Its fields have one fixed order. */
export function documentOf(draft: Draft, id: string, corpus: Corpus, index: number): Example {
  const [source, target] = SIDES.map((side): Sentence => {
    const { lang, text, nodes, comments, extraRows } = draft[PARTS[side]];
    return { lang, text, nodes: nodes?.map(plainWord) ?? corpus.sides[side].nodes(index), comments, extraRows };
  });
  const [sourceHeads, targetHeads] = corpus.sides.map((side) => side.slice('head', index));
  const {
    kind = 'example',
    units = unitsOf(sourceHeads, targetHeads, corpus.linking(index)),
    supplied,
    context,
    date,
    file,
    line,
  } = draft;
  const { snode, stree } = units;
  return {
    id,
    kind,
    source,
    target,
    units: { snode, stree },
    supplied,
    context: context || undefined,
    date,
    file,
    line,
  };
}
