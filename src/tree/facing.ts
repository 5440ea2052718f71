/** A pair can be read from either side. */
import { ALL_PARTS, type Draft, type Link, type Part, type Unit } from './example.js';

const OPPOSITE: Record<Part, Part> = { source: 'target', target: 'source', units: 'units' };

/** The same pair with its sides exchanged, in all that names a side. */
export function flipDraft<Pair extends Draft>(pair: Pair): Pair {
  const { source, target, units, links, supplied } = pair;
  const flipUnits = (list: Unit[]): Unit[] => list.map(([a, b]) => [b, a]);
  return {
    ...pair,
    source: target,
    target: source,
    ...(units && { units: { snode: flipUnits(units.snode), stree: flipUnits(units.stree) } }),
    ...(links && { links: links.map(([a, b]): Link => [b, a]) }),
    ...(supplied && { supplied: ALL_PARTS.filter((part) => supplied.includes(OPPOSITE[part])) }),
  };
}

/** A pair turned so that its source is in the given language. */
export function facing<Pair extends Draft>(pair: Pair, lang: string): Pair {
  return pair.source.lang === lang || pair.target.lang !== lang ? pair : flipDraft(pair);
}
