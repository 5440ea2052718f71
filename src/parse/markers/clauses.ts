/** A shallow, projective tree over chunks, clauses and enclosed stretches. */
import type { Word } from '../../tree/sentence.js';
import { attach, type Chunk, Chunker, type HeadRule, type Item, NOMINAL_MARKERS, VERBAL_MARKERS } from './chunks.js';
import { enclosures } from './enclosures.js';

/** These end a clause only before a space, so `%s:%d` and `pre-commit` stay together. */
const SPACED_BREAK = /^[,;:.!?-]$/;
const BREAK = /^[…–—，；：。！？、،؛؟।]$/;

interface Clause {
  head: number;
  /** The word class of the marker that it starts with. */
  opener?: string;
  hasPredicate: boolean;
}

const isVerbal = ({ markers, isNominal }: Chunk): boolean =>
  !isNominal && VERBAL_MARKERS.includes(markers.at(-1) ?? '');

const isOblique = ({ markers, followers }: Chunk): boolean => markers.includes('ADP') || followers.includes('ADP');

export class TreeBuilder {
  private readonly chunker: Chunker;

  constructor(
    private readonly nodes: Word[],
    private readonly spaces: readonly boolean[],
    private readonly markerRole: (position: number) => Item['role'] | undefined,
    private readonly rule: HeadRule,
  ) {
    this.chunker = new Chunker(nodes, spaces, rule);
  }

  /** Sets every word's head and relation. */
  build(): void {
    const { nodes } = this;
    const forms = nodes.map((node) => node.form);
    const openings = enclosures(forms, this.spaces);
    const items: Item[] = [];
    for (let position = 0; position < nodes.length; position++) {
      const opening = openings.get(position);
      if (opening === undefined) {
        items.push({ position, role: this.roleOf(position) });
        continue;
      }
      const inside = items.splice(items.findLastIndex((item) => item.position === opening)).slice(1);
      const head = inside.length ? this.joinClauses(inside) : opening;
      attach(nodes, opening, head);
      attach(nodes, position, head);
      items.push({ position: head, role: 'enclosed' });
    }
    if (items.length) attach(nodes, this.joinClauses(items), -1, 'root');
  }

  private roleOf(position: number): Item['role'] {
    const { form, upos } = this.nodes[position];
    if (upos !== 'PUNCT') return this.markerRole(position) ?? 'content';
    const isLast = position === this.nodes.length - 1;
    return BREAK.test(form) || (SPACED_BREAK.test(form) && (isLast || this.spaces[position])) ? 'break' : 'glue';
  }

  /** Hangs the clauses of a stretch, and the punctuation between them, on its main clause. Returns the head. */
  private joinClauses(items: Item[]): number {
    const { nodes } = this;
    const runs: Item[][] = [[]];
    for (const item of items) {
      const isSubordinator = item.role === 'marker' && nodes[item.position].upos === 'SCONJ';
      if (item.role === 'break' || (isSubordinator && runs.at(-1)?.at(-1)?.role !== 'marker')) runs.push([]);
      if (item.role !== 'break') runs[runs.length - 1].push(item);
    }
    const clauses = runs.filter((run) => run.length).map((run) => this.joinChunks(run));
    const independent = clauses.filter(({ opener }) => opener !== 'SCONJ');
    const main = independent.find((clause) => clause.hasPredicate) ?? independent[0] ?? clauses[0];
    const head = main?.head ?? items[0].position;
    for (const { position, role } of items) if (role === 'break') attach(nodes, position, head);
    for (const clause of clauses) {
      const relation = clause.opener === 'SCONJ' ? 'advcl' : clause.opener === 'CCONJ' ? 'conj' : 'parataxis';
      attach(nodes, clause.head, head, nodes[clause.head].upos === 'PUNCT' ? 'punct' : relation);
    }
    return head;
  }

  private predicateOf(chunks: Chunk[]): Chunk | undefined {
    const verbs = chunks.filter(({ head }) => this.nodes[head].upos === 'VERB');
    if (verbs.length) return verbs[0];
    // Where nouns have capitals, a chunk without one is a verb or a predicate adjective.
    if (this.rule !== 'capital') return chunks.find(isVerbal);
    return chunks.findLast(({ isNominal, markers }) => !isNominal && !NOMINAL_MARKERS.includes(markers.at(-1) ?? ''));
  }

  private joinChunks(items: Item[]): Clause {
    const { nodes } = this;
    const { chunks, trailing } = this.chunker.chunk(items);
    const predicate = this.predicateOf(chunks);
    const isFinal = this.rule === 'final';
    const main = isFinal ? chunks.at(-1) : (predicate ?? chunks.find((chunk) => !isOblique(chunk)) ?? chunks[0]);
    const head = main?.head ?? (trailing.findLast(({ role }) => role === 'marker') ?? trailing[0]).position;
    for (const { position } of trailing) attach(nodes, position, head);
    for (const [index, chunk] of chunks.entries()) {
      const previous = chunks[index - 1];
      const [opener] = chunk.markers;
      for (const { position } of chunk.loose) attach(nodes, position, head);
      const modifies = previous && previous !== predicate && !chunk.loose.length && !isVerbal(chunk);
      if (modifies && opener === 'CCONJ') attach(nodes, chunk.head, previous.head, 'conj');
      else if (modifies && !isFinal && NOMINAL_MARKERS.includes(opener))
        attach(nodes, chunk.head, previous.head, 'nmod');
      else attach(nodes, chunk.head, head, opener === 'CCONJ' ? 'conj' : isOblique(chunk) ? 'obl' : 'dep');
    }
    const opener = items[0].role === 'marker' ? nodes[items[0].position].upos : undefined;
    return { head, opener, hasPredicate: predicate !== undefined };
  }
}
