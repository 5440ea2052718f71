/** A bead is a run of sentences of one text with the run that translates it, either of which may be empty (Brown and others, 1991). */

/** One value for each of the two texts. */
export type Both<T> = [source: T, target: T];

export const both = <T>(make: (side: number) => T): Both<T> => [make(0), make(1)];

/** The most sentences on one side of a bead. */
export const MAX_SPAN = 5;

export interface Bead {
  /** How many sentences of each text it has, and how many come up to its end. */
  size: Both<number>;
  end: Both<number>;
  /** Its probability over all ways to align the texts. */
  posterior: number;
  /** The log of how much likelier its sentences are as a bead than as unrelated text. */
  evidence: number;
}

export const isPaired = ({ size }: Pick<Bead, 'size'>): boolean => size[0] > 0 && size[1] > 0;

/** A bead's sentences on one side, from a list of all. */
export function spanOf<T>(items: readonly T[], { size, end }: Bead, side: number): T[] {
  return items.slice(end[side] - size[side], end[side]);
}

/** The sum of the values before each, and of all. */
export function runningTotals(values: readonly number[]): Float64Array {
  const totals = new Float64Array(values.length + 1);
  for (const [index, value] of values.entries()) totals[index + 1] = totals[index] + value;
  return totals;
}
