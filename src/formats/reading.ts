/** What the readers of all formats share. */

import { InputError, type Place } from '../base/errors.js';
import type { Draft, Kind, Link, Part, Resource, Unit } from '../tree/example.js';
import { ALL_PARTS } from '../tree/example.js';
import type { Langs } from './languages.js';

export const NO_TRANSLATION = 'no translation';
export const OTHER_LANGUAGES = 'in other languages';
export const UNKNOWN_LANGUAGES = 'unknown_languages';

/** One pass over the input. A reader labels each side with its language, in whichever order its file has them. */
export class Reading {
  readonly skipped = new Map<string, number>();
  readonly notes: string[] = [];
  readonly resources: Resource[] = [];

  constructor(
    public langs: Langs | undefined,
    readonly kind?: Kind,
  ) {}

  skip(reason: string, count = 1): void {
    if (count) tally(this.skipped, reason, count);
  }

  /** The wanted languages. If there are none yet, they become those that a file says it has, when it says two. */
  settle(said: readonly (string | undefined)[], place: Place): Langs {
    if (this.langs) return this.langs;
    const known = [...new Set(said)].filter((lang): lang is string => isLanguageCode(lang));
    if (known.length === 2) {
      this.langs = [known[0], known[1]];
      return this.langs;
    }
    const cause = known.length > 2 ? `the file has ${known.join(', ')}` : 'the file does not say both its languages';
    throw new InputError(`${cause}; name two with --langs, as in --langs en,ja`, { ...place, code: UNKNOWN_LANGUAGES });
  }

  /** The languages of two sides, of which a file may name both, one or neither; nothing if it names an unwanted one. */
  sides(first: string | undefined, second: string | undefined, place: Place): Langs | undefined {
    const [a, b] = this.settle([first, second], place);
    const fits = ([x, y]: Langs): boolean => (first || x) === x && (second || y) === y;
    const orders: Langs[] = [
      [a, b],
      [b, a],
    ];
    return orders.find(fits);
  }

  refuseLanguages(found: Iterable<string | undefined>, place: Place): never {
    const names = [...new Set(found)].filter(Boolean).join(', ');
    throw new InputError(`the languages wanted are ${this.langs?.join(' and ')}, but this has ${names}`, place);
  }
}

export function isLanguageCode(lang: string | undefined): boolean {
  return /^[a-z]{2,3}$/.test(lang ?? '');
}

export function tally(counts: Map<string, number>, reason: string, count = 1): void {
  counts.set(reason, (counts.get(reason) ?? 0) + count);
}

export function draftOf(langs: Langs, source: string, target: string, file: string, line: number): Draft {
  return {
    source: { lang: langs[0], text: source.trim() },
    target: { lang: langs[1], text: target.trim() },
    file,
    line,
  };
}

const OPPOSITE: Record<Part, Part> = { source: 'target', target: 'source', units: 'units' };

/** The same pair with its sides exchanged. */
export function flipDraft(draft: Draft): Draft {
  const { source, target, units, links, supplied } = draft;
  const flipUnits = (list: Unit[]): Unit[] => list.map(([a, b]) => [b, a]);
  return {
    ...draft,
    source: target,
    target: source,
    ...(units && { units: { snode: flipUnits(units.snode), stree: flipUnits(units.stree) } }),
    ...(links && { links: links.map(([a, b]): Link => [b, a]) }),
    ...(supplied && { supplied: ALL_PARTS.filter((part) => supplied.includes(OPPOSITE[part])) }),
  };
}

/** The first items of a stream, and the stream as if they had not been taken. */
export async function peek<T>(items: AsyncGenerator<T>, count: number): Promise<[first: T[], all: AsyncGenerator<T>]> {
  const first: T[] = [];
  while (first.length < count) {
    const next = await items.next();
    if (next.done) break;
    first.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* first;
      yield* items;
    } finally {
      await items.return(undefined);
    }
  }
  return [first, all()];
}
