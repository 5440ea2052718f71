/** What the readers of all formats share. */

import { InputError, type Place } from '../base/errors.js';
import { fullTag, likeness, namePair, parseTag, shortTag, sideOfTag, withScript } from '../base/language-tags.js';
import { tally } from '../base/maps.js';
import { primarySubtag } from '../base/subtag.js';
import { type Draft, type Kind, type Resource, SIDES, type SideIndex } from '../tree/example.js';
import { isLanguageCode, type Langs } from './languages.js';

export const NO_TRANSLATION = 'no translation';
export const OTHER_LANGUAGES = 'in other languages';
export const UNKNOWN_LANGUAGES = 'unknown_languages';

const withoutRegion = (tag: string): string => [primarySubtag(tag), parseTag(tag).script ?? []].flat().join('-');

/** One pass over the input. A reader labels each side with its language, in whichever order its file has them. */
export class Reading {
  readonly skipped = new Map<string, number>();
  readonly notes: string[] = [];
  readonly resources: Resource[] = [];

  /** The wanted languages as a bank calls them, and as they were asked for. */
  langs: Langs | undefined;
  tags: Langs | undefined;

  constructor(
    tags: Langs | undefined,
    readonly kind?: Kind,
  ) {
    this.want(tags);
  }

  /** Whether the pairs are words, terms or patterns, and not sentences. */
  get isList(): boolean {
    return (this.kind ?? 'example') !== 'example';
  }

  want(tags: Langs | undefined): void {
    [this.langs, this.tags] = tags ? [namePair(tags), [...tags]] : [];
  }

  skip(reason: string, count = 1): void {
    if (count) tally(this.skipped, reason, count);
  }

  /** The wanted languages. If there are none yet, they become those that a file says it has, when it says two. */
  settle(said: readonly (string | undefined)[], place: Place): Langs {
    if (this.langs) return this.langs;
    const tags = [...new Set(said)].filter((tag): tag is string => isLanguageCode(tag && primarySubtag(tag)));
    const languages = tags.filter((tag, at) => tags.findIndex((other) => shortTag(other) === shortTag(tag)) === at);
    // Regions count only where there is nothing else.
    const known = languages.length === 1 ? tags : languages;
    if (known.length === 2 && new Set(namePair(known)).size === 2) {
      // Two files may have different regions, and nobody has asked for one.
      this.want(languages.length === 1 ? [known[0], known[1]] : (known.map(withoutRegion) as Langs));
      return namePair(known);
    }
    const cause = known.length > 2 ? `the file has ${known.join(', ')}` : 'the file does not say both its languages';
    throw new InputError(`${cause}; name two with --langs, as in --langs en,ja`, { ...place, code: UNKNOWN_LANGUAGES });
  }

  /** The languages of two sides, of which a file may name both, one or neither; nothing if it names an unwanted one. */
  sides(first: string | undefined, second: string | undefined, place: Place): Langs | undefined {
    const [a, b] = this.settle([first, second], place);
    const [firstSide, secondSide] = [first, second].map((tag) => (tag ? this.sideOf(tag) : undefined));
    if ((first && firstSide === undefined) || (second && secondSide === undefined)) return undefined;
    if (first && firstSide === secondSide) return undefined;
    for (const tag of [first, second]) if (tag) this.take(tag);
    return firstSide === 1 || secondSide === 0 ? [b, a] : [a, b];
  }

  /** As `sides`, but an unwanted language is refused. */
  requireSides(first: string | undefined, second: string | undefined, place: Place): Langs {
    return this.sides(first, second, place) ?? this.refuseLanguages([first, second], place);
  }

  /** Which wanted language a tag means, if either. */
  sideOf(tag: string): SideIndex | undefined {
    return this.tags && sideOfTag(tag, this.tags);
  }

  /** For each wanted language, the place of the best of some tags, or -1. Of equals, it is the first. */
  choose(said: readonly (string | undefined)[]): number[] {
    return SIDES.map((side) => {
      const wanted = (this.tags as Langs)[side];
      const fits = said.filter((tag): tag is string => Boolean(tag) && this.sideOf(tag as string) === side);
      if (!fits.length) return -1;
      // Unless a region was asked for, only the script counts.
      const scoreOf = (tag: string): number => likeness(parseTag(wanted).region ? tag : shortTag(tag), wanted);
      const best = fits.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
      this.take(best, fits.length > 1);
      return said.indexOf(best);
    });
  }

  /** Keeps to the script of a tag from now on, and notes a region that stands in for the wanted one. */
  private take(tag: string, hasRivals = false): void {
    const [tags, side] = [this.tags as Langs, this.sideOf(tag) as SideIndex];
    const { script, region, usual } = parseTag(tag);
    if (script || hasRivals) tags[side] = withScript(tags[side], script ?? usual.script);
    const wanted = parseTag(tags[side]).region;
    if (!region || !wanted || region === wanted) return;
    const note = `${fullTag(tag)} was taken for ${primarySubtag(tags[side])}-${wanted}`;
    if (!this.notes.includes(note)) this.notes.push(note);
  }

  refuseLanguages(found: Iterable<string | undefined>, place: Place): never {
    const names = [...new Set(found)].filter(Boolean).join(', ');
    throw new InputError(`the languages wanted are ${this.tags?.join(' and ')}, but this has ${names}`, place);
  }
}

export function draftOf(langs: Langs, source: string, target: string, file: string, line: number): Draft {
  return {
    source: { lang: langs[0], text: source.trim() },
    target: { lang: langs[1], text: target.trim() },
    file,
    line,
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

/** What `read` makes of a stream and its first items. The stream is closed even if they are refused. */
export async function* sampled<T, Result>(
  items: AsyncGenerator<T>,
  count: number,
  read: (first: T[], all: AsyncIterable<T>) => AsyncIterable<Result>,
): AsyncGenerator<Result> {
  try {
    yield* read(...(await peek(items, count)));
  } finally {
    await items.return(undefined);
  }
}
