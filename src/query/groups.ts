/** A group is the matches that have the same values for the keys that they are counted by. */

const SEPARATOR = '\t';

export function groupOf(values: readonly string[]): string {
  return values.map((value) => value.replaceAll(SEPARATOR, ' ')).join(SEPARATOR);
}

export function valuesOf(group: string): string[] {
  return group.split(SEPARATOR);
}

/** The largest first. An object cannot keep that order, since it puts names that are numbers first. */
export function rankedGroups(groups: Record<string, number> = {}): [group: string, count: number][] {
  return Object.entries(groups).sort((a, b) => b[1] - a[1]);
}
