/** Finds marker words in plain text, and on which side of their phrase they stand. */
import { tally } from '../../base/maps.js';
import { classesByKey, DEFAULT_CLASS, type Markers, markerKey } from './list.js';

/** Fewer words than this cannot tell function words from the subject matter; more than the most change nothing. */
const MIN_WORDS = 2_000;
const MAX_WORDS = 300_000;
const MAX_MARKERS = 40;
const MARKER_SHAPE = /^(?=.*\p{L})(?:[\p{L}\p{S}'’]\p{M}*){1,4}$/u;
/** A marker is at least this share of all words. */
const MIN_SHARE = 0.002;
/** On the side of its phrase, a marker has punctuation or the edge of a text at most this often. */
const MAX_EDGE_SHARE = 0.1;
/** Few words ever open a clause, so one that follows its phrase must do so far more seldom than that. */
const MAX_INITIAL_SHARE = 0.02;
const MAX_CAPITAL_SHARE = 0.2;
/** A marker stands beside at least this many times the square root of its count in distinct words. */
const MIN_VARIETY = 2.5;
/** Determiners follow prepositions, so a marker that follows another this often is taken for one. */
const MIN_DETERMINER_SHARE = 0.3;
/** In a postpositional language, at least this share of the markers' uses are of words that rather end a clause than open one. */
const POSTPOSITIONAL_SHARE = 0.25;
const ALWAYS_LEADING = ['DET', 'PRON', 'CCONJ'];

const STOP = /^[.,;:!?¿¡()…。、，।]$/;

/** The words on one side of a word. */
class Neighbours {
  edges = 0;
  readonly words = new Map<string, number>();

  add(word: string | undefined): void {
    if (word === undefined || STOP.test(word)) this.edges++;
    else tally(this.words, word);
  }
}

class Usage {
  count = 0;
  /** Times with a capital, other than at the start of a text. */
  capitals = 0;
  readonly before = new Neighbours();
  readonly after = new Neighbours();

  get seldomOpens(): boolean {
    return this.before.edges <= MAX_INITIAL_SHARE * this.count;
  }
}

/** How each word of some texts is used. */
export class Usages extends Map<string, Usage> {
  total = 0;

  constructor(texts: Iterable<string>, split: (text: string) => string[]) {
    super();
    for (const text of texts) {
      const forms = split(text);
      const keys = forms.map(markerKey);
      for (const [position, key] of keys.entries()) {
        const usage = this.get(key) ?? new Usage();
        this.set(key, usage);
        usage.count++;
        if (position && forms[position] !== forms[position].toLowerCase()) usage.capitals++;
        usage.before.add(keys[position - 1]);
        usage.after.add(keys[position + 1]);
      }
      this.total += forms.length;
      if (this.total >= MAX_WORDS) break;
    }
  }
}

/**
 * Guesses markers: short, frequent, lower-case words that come before many different words and seldom end a clause, or
 * after many and hardly ever open one. It errs on the side of few, because a translation need not account for a marker.
 */
export function learnMarkers(usages: Usages): Markers {
  if (usages.total < MIN_WORDS) return {};
  const varietyOf = ({ count, before, after, seldomOpens }: Usage): number =>
    Math.max(after.edges <= MAX_EDGE_SHARE * count ? after.words.size : 0, seldomOpens ? before.words.size : 0);
  const chosen = [...usages]
    .filter(
      ([word, usage]) =>
        MARKER_SHAPE.test(word) &&
        usage.count >= MIN_SHARE * usages.total &&
        usage.capitals <= MAX_CAPITAL_SHARE * usage.count &&
        varietyOf(usage) >= MIN_VARIETY * Math.sqrt(usage.count),
    )
    .sort(([wordA, a], [wordB, b]) => varietyOf(b) - varietyOf(a) || (wordA < wordB ? -1 : 1))
    .slice(0, MAX_MARKERS);
  const following = followingAmong(chosen);
  return Object.fromEntries(
    chosen.map(([word, { count }]) => {
      const afterMarker = chosen.reduce((sum, [, { after }]) => sum + (after.words.get(word) ?? 0), 0);
      const isDeterminer = afterMarker >= MIN_DETERMINER_SHARE * count && !following.includes(word);
      return [word, isDeterminer ? 'DET' : DEFAULT_CLASS];
    }),
  );
}

/** Prepositions open clauses now and then, and hardly end them. A language has postpositions if many markers do the opposite. */
function followingAmong(markers: readonly [string, Usage][]): string[] {
  const uses = (some: typeof markers): number => some.reduce((sum, [, { count }]) => sum + count, 0);
  const inner = markers.filter(([, { seldomOpens }]) => seldomOpens);
  const closing = inner.filter(([, { before, after }]) => after.edges >= before.edges);
  return uses(closing) > POSTPOSITIONAL_SHARE * uses(markers) ? inner.map(([word]) => word) : [];
}

/** The markers that come after their phrase. */
export function followingMarkers(markers: Markers, usages: Usages): string[] {
  const classes = classesByKey(markers);
  if (usages.total < MIN_WORDS) return [];
  const following = followingAmong([...usages].filter(([word]) => classes.has(word)));
  return following.filter((word) => !ALWAYS_LEADING.includes(classes.get(word) as string));
}
