/** Where templates lie in a bank's examples. */

import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import type { Corpus } from '../../corpus/corpus.js';
import { KEY, type Side } from '../../corpus/side.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import { Extractor, type Occurrence } from './extract.js';

/** A use of a template is a record: its example, the template's use before it, and the bytes of `Occurrence`. */
const [WITNESS, PREVIOUS, SPANS, SOURCE_SLOTS, TARGET_SLOTS, USE] = [0, 1, 2, 3, 4, 5];
const NO_USE = -1;

type Span = [start: number, end: number];

/** One side of a use, in tokens. */
export interface Outline {
  side: Side;
  span: Span;
  slots: Span[];
}

function outlineOf(side: Side, example: number, span: number, slots: number): Outline {
  const first = side.starts[example];
  const spanOf = (bytes: number): Span => [first + (bytes & 0xff), first + ((bytes >> 8) & 0xff)];
  return { side, span: spanOf(span), slots: slots >>> 16 ? [spanOf(slots), spanOf(slots >>> 16)] : [spanOf(slots)] };
}

/** The tokens outside the slots. */
export function fixedWords({ span, slots }: Outline): number[] {
  const tokens: number[] = [];
  for (let token = span[0]; token < span[1]; token++)
    if (!slots.some(([start, end]) => token >= start && token < end)) tokens.push(token);
  return tokens;
}

/** A hash of the words of a sentence that lie outside an outline. */
function surroundings({ side, span }: Outline, example: number): number {
  let hash = span[0] - side.starts[example];
  for (let token = side.starts[example]; token < side.starts[example + 1]; token++)
    if (token < span[0] || token >= span[1]) hash = mix(hash, side.field(token, KEY));
  return hash;
}

/** The uses of every template whose source recurs in some sentences. */
export class Uses {
  /** For each template: its last use, how many it has, and how many its source has. */
  readonly last: number[] = [];
  readonly counts: number[] = [];
  readonly sourceCounts: number[] = [];
  private records = new Int32Array(0);
  private size = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly from: SideIndex,
    examples: number[],
  ) {
    const [sources, templates] = [new PairTable(), new PairTable()];
    const recurrences: number[] = [];
    const count = new Extractor(corpus, from, {
      wants: (pattern) => {
        const source = sources.intern(pattern, 0);
        recurrences[source] = (recurrences[source] ?? 0) + 1;
        return false;
      },
      take: () => {},
    });
    for (const example of examples) count.extract(example);
    let example = 0;
    const collect = new Extractor(corpus, from, {
      wants: (pattern) => recurrences[sources.find(pattern, 0)] > 1,
      take: (occurrence) => {
        const template = templates.intern(occurrence.pattern, occurrence.translation);
        this.sourceCounts[template] = recurrences[sources.find(occurrence.pattern, 0)];
        this.add(template, example, occurrence);
      },
    });
    for (example of examples) collect.extract(example);
  }

  of(template: number): number[] {
    const uses: number[] = [];
    for (let use = this.last[template]; use !== NO_USE; use = this.records[use + PREVIOUS]) uses.push(use);
    return uses;
  }

  example(use: number): number {
    return this.records[use + WITNESS];
  }

  source(use: number): Outline {
    const { records, corpus, from } = this;
    return outlineOf(corpus.sides[from], this.example(use), records[use + SPANS], records[use + SOURCE_SLOTS]);
  }

  target(use: number): Outline {
    const { records, corpus, from } = this;
    const side = corpus.sides[otherSide(from)];
    return outlineOf(side, this.example(use), records[use + SPANS] >>> 16, records[use + TARGET_SLOTS]);
  }

  /** Templates have few words. Where a template's examples agree on all the rest too, it becomes the whole sentence. */
  widen(template: number): void {
    const uses = this.of(template);
    const restOf = (use: number): number =>
      mix(surroundings(this.source(use), this.example(use)), surroundings(this.target(use), this.example(use)));
    const rest = restOf(uses[0]);
    if (uses.some((use) => restOf(use) !== rest)) return;
    for (const use of uses) {
      const [source, target] = [this.source(use), this.target(use)].map(({ side }) => side.length(this.example(use)));
      this.records[use + SPANS] = (source << 8) | (target << 24);
    }
  }

  private add(template: number, example: number, { spans, sourceSlots, targetSlots }: Occurrence): void {
    this.records = withRoom(this.records, this.size + USE);
    this.records.set([example, this.last[template] ?? NO_USE, spans, sourceSlots, targetSlots], this.size);
    this.last[template] = this.size;
    this.counts[template] = (this.counts[template] ?? 0) + 1;
    this.size += USE;
  }
}
