/** Where the input's markup goes among the words of its translation. */
import { pairTags } from '../language/tags.js';
import type { Link } from '../tree/example.js';
import type { Word } from '../tree/sentence.js';
import type { Markup } from './bare.js';

/** Markup in the gap before a word. */
export interface Placed {
  markup: Markup;
  gap: number;
}

/** A run of output words, from the gap before its first to the gap after its last. */
type Run = [start: number, end: number];

/** The ending of a verb is part of its word, which the particle of a noun is not. */
const ENDINGS = new Set(['AUX', 'SCONJ']);

class Placer {
  constructor(
    private readonly nodes: readonly Word[],
    private readonly links: readonly Link[],
    private readonly inputSize: number,
  ) {}

  /** The words that translate the input's from `first` to `last`. */
  runOf(first: number, last: number): Run {
    const { nodes, links } = this;
    const inside = links.flatMap(([word, position]) => (word >= first && word <= last ? position : []));
    if (first <= 0 && last >= this.inputSize - 1 && first <= last) return [0, nodes.length];
    if (!inside.length) return [this.gapOf(first), this.gapOf(first)];
    let [start, end] = [Math.min(...inside), Math.max(...inside) + 1];
    const isOwn = (position: number): boolean =>
      nodes[position]?.head > start && nodes[position].head <= end && !links.some((link) => link[1] === position);
    while (isOwn(end) && ENDINGS.has(nodes[end].upos) && nodes[nodes[end].head - 1].upos === 'VERB') end++;
    while (!first && isOwn(start - 1) && nodes[start - 1].upos === 'DET') start--;
    return [start, end];
  }

  /** The gap before the translation of an input word, or of the next that has one. */
  gapOf(word: number): number {
    if (word <= 0) return 0;
    const later = this.links.filter((link) => link[0] >= word).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return later[0]?.[1] ?? this.nodes.length;
  }
}

const isEmpty = ([start, end]: Run): boolean => start === end;

/** The runs of the pairs around one, innermost first, as pairs come. */
const runsAround = (runs: Run[], pairs: [number, number][], index: number): Run[] =>
  runs.filter((_, other) => other > index && pairs[other][0] < pairs[index][0]);

/** Runs that cross are widened so that they nest, and an empty one moves into the run around it. */
function nest(runs: Run[], pairs: [number, number][]): void {
  for (const [index, run] of runs.entries()) {
    for (let isWidened = !isEmpty(run); isWidened; ) {
      const [start, end] = run;
      for (const [other, earlier] of runs.slice(0, index).entries()) {
        if (isEmpty(earlier)) continue;
        const holds = pairs[index][0] < pairs[other][0];
        const crosses = run[0] < earlier[1] && earlier[0] < run[1] && !(earlier[0] <= run[0] && run[1] <= earlier[1]);
        if (holds || crosses) [run[0], run[1]] = [Math.min(run[0], earlier[0]), Math.max(run[1], earlier[1])];
      }
      isWidened = start !== run[0] || end !== run[1];
    }
  }
  for (let index = runs.length - 1; index >= 0; index--) {
    const [around] = isEmpty(runs[index]) ? runsAround(runs, pairs, index) : [];
    if (around) runs[index].fill(Math.min(Math.max(runs[index][0], around[0]), around[1]));
  }
}

/** In one gap, in this order. */
enum Rank {
  Lead,
  Closing,
  Point,
  Opening,
  Trail,
}

/** In the order of the output. */
export function place(
  markup: readonly Markup[],
  nodes: readonly Word[],
  links: readonly Link[],
  inputSize: number,
): Placed[] {
  const placer = new Placer(nodes, links, inputSize);
  const pairs = pairTags(markup.map(({ name, role }) => (name ? { name, opens: role === 'open' } : undefined)));
  const runs = pairs.map(([open, close]) => placer.runOf(markup[open].next, markup[close].last));
  nest(runs, pairs);
  // Closing tags come innermost first, and opening ones outermost first.
  const placed = pairs.flatMap(([open, close], index) => {
    const [start, end] = runs[index];
    if (start < end)
      return [
        { index: open, gap: start, order: [Rank.Opening, -end, open] },
        { index: close, gap: end, order: [Rank.Closing, -start, index] },
      ];
    const isLast = runsAround(runs, pairs, index).some((around) => !isEmpty(around) && around[1] === end);
    return [open, close].map((tag) => ({
      index: tag,
      gap: end,
      order: [isLast ? Rank.Closing : Rank.Opening, -end, tag],
    }));
  });
  const paired = new Set(pairs.flat());
  for (const [index, { role, next, last }] of markup.entries()) {
    if (paired.has(index)) continue;
    const add = (gap: number, rank: Rank): unknown => placed.push({ index, gap, order: [rank, 0, index] });
    // The other half of a lone tag is in another sentence, so no pair of this one may hold it.
    const outside = (gap: number, side: 0 | 1): number =>
      runs.findLast(([start, end]) => start < gap && gap < end)?.[side] ?? gap;
    if (role === 'lead' || (last < 0 && role !== 'trail')) add(0, Rank.Lead);
    else if (role === 'trail' || next >= inputSize) add(nodes.length, Rank.Trail);
    else if (role === 'open') add(outside(placer.runOf(next, inputSize - 1)[0], 0), Rank.Point);
    else if (role === 'close') add(outside(placer.runOf(0, last)[1], 1), Rank.Point);
    else add(markup[index].plain ? placer.gapOf(next) : placer.runOf(last, last)[1], Rank.Point);
  }
  placed.sort((a, b) => a.gap - b.gap || (a.order.map((value, at) => value - b.order[at]).find(Boolean) ?? 0));
  return placed.map(({ index, gap }) => ({ markup: markup[index], gap }));
}
