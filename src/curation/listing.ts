/** What the listings of a bank have in common. */

import { InputError } from '../base/errors.js';
import { append } from '../base/maps.js';
import type { Side } from '../corpus/side.js';
import type { Store } from '../store/store.js';
import type { PackedBank } from '../translate/stack.js';
import type { Example } from '../tree/example.js';

export const DEFAULT_LIMIT = 20;

export interface Paging {
  /** 20 unless given; `Infinity` lists all. */
  limit?: number;
  /** How many to skip. */
  offset?: number;
}

export function checkPaging({ limit = DEFAULT_LIMIT, offset = 0 }: Paging): Required<Paging> {
  for (const [name, value] of Object.entries({ limit, offset })) {
    if (!(value >= 0 && Math.floor(value) === value))
      throw new InputError(`${name} must be a whole number, 0 or more, not ${value}`, { code: 'bad_request' });
  }
  return { limit, offset };
}

export function pageOf<T>(items: readonly T[], paging: Paging): T[] {
  const { limit, offset } = checkPaging(paging);
  return items.slice(offset, offset + limit);
}

/** The stored form of an example that has not been removed. */
export function storedExample({ corpus }: PackedBank, store: Store, example: number): Example {
  return store.at(corpus.rows[example]) as Example;
}

/** The examples of every kind that have not been removed, oldest first. */
export function liveExamples({ corpus, removed }: PackedBank): number[] {
  return Array.from({ length: corpus.size }, (_, example) => example).filter((example) => !removed.has(example));
}

/** Whether a stem or key names a class of words, such as numbers or placeholders. */
export const isClassName = (text: string): boolean => text.startsWith('\n');

/** A share or score, to as many places as mean anything. */
export const rounded = (value: number): number => Number(value.toPrecision(4));

export function tokensOf({ starts }: Side, example: number): number[] {
  const tokens: number[] = [];
  for (let token = starts[example]; token < starts[example + 1]; token++) tokens.push(token);
  return tokens;
}

/** Groups, and the items in each, keep the order of the items. */
export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => number | string): T[][] {
  const groups = new Map<number | string, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return [...groups.values()];
}
