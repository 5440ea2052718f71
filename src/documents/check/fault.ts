import { tally } from '../../base/maps.js';

export const FAULT_KINDS = [
  'placeholder',
  'tag',
  'literal',
  'accelerator',
  'number',
  'negation',
  'term',
  'length',
  'inconsistency',
  'omission',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  kind: FaultKind;
  message: string;
}

/** Those of some items that others do not account for, one for one. */
export function without(items: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const other of others) tally(counts, other);
  return items.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

/** The fault of a translation that lacks or adds something; none if it does neither. */
export function difference(kind: FaultKind, lacked: readonly string[], added: readonly string[]): Fault[] {
  const clauses = [lacked.length && `lacks ${lacked.join(' ')}`, added.length && `adds ${added.join(' ')}`].filter(
    Boolean,
  );
  return clauses.length ? [{ kind, message: `the translation ${clauses.join(' and ')}` }] : [];
}
