import type { Intervals } from './intervals.js';
import type { Sentence, Word } from './sentence.js';

/** The source words and the target words that correspond. */
export type Unit = [source: Intervals, target: Intervals];

export interface Units {
  /** Link words. A word is in at most one; a side may be discontinuous or empty. */
  snode: Unit[];
  /** Link subtrees. The two whole trees are always one, and no Snode unit straddles any. */
  stree: Unit[];
}

/** A word link: 0-based source and target positions. */
export type Link = [source: number, target: number];

export interface LinkedPair {
  source: Sentence;
  target: Sentence;
  units: Units;
}

export const KINDS = ['example', 'dictionary', 'glossary', 'pattern'] as const;
export type Kind = (typeof KINDS)[number];

/** Which side of the stored examples: 0 is their `source`. A direction is named by the side that it translates from. */
export type SideIndex = 0 | 1;
export const SIDES = [0, 1] as const;
/** The field of an example that holds each side. */
export const PARTS = ['source', 'target'] as const;
export type SideName = (typeof PARTS)[number];
/** All that a user may supply. */
export const ALL_PARTS = [...PARTS, 'units'] as const;
export type Part = (typeof ALL_PARTS)[number];

export const otherSide = (side: SideIndex): SideIndex => (side ? 0 : 1);
export const opposite = (side: SideName): SideName => (side === 'source' ? 'target' : 'source');

/** A `preferred` term must be used, as must one without a status; an `admitted` one may be, and a `forbidden` one not. */
export const TERM_STATUSES = ['preferred', 'admitted', 'forbidden', 'do-not-translate'] as const;
export type TermStatus = (typeof TERM_STATUSES)[number];

/** One way by which an example came into a bank. Without a file, it was added by itself. */
export interface ExampleOrigin {
  /** As it was named on import. */
  file?: string;
  line?: number;
  /** Where the file was, from the bank's folder. It tells namesakes apart. */
  path?: string;
  /** Whether it came as a correction. */
  correction?: boolean;
}

/** A stored translation. It is known by its kind, its two texts and its context. */
export interface Example extends LinkedPair {
  id: string;
  kind: Kind;
  /** The parts that came from the user, which are never recomputed. */
  supplied?: Part[];
  context?: string;
  /** When the translation was made, in ISO 8601. */
  date?: string;
  /** Whether it outranks the bank's other translations of its text. */
  correction?: boolean;
  status?: TermStatus;
  /** The file that it last came from. */
  file?: string;
  line?: number;
  /** Every way by which it came, oldest first. It is absent where `file` and `line` say all. */
  origins?: ExampleOrigin[];
  /**
   * What its memory said of it that the bank has no use for, by format, as in `{ tmx: … }`. It is any JSON, and is kept
   * as it is even when the sides are exchanged, so what belongs to a side should name its language.
   */
  metadata?: Record<string, unknown>;
}

/** Not a number if it has no date. */
export const timeOf = ({ date }: Pick<Example, 'date'>): number => Date.parse(date ?? '');

/** All that is said of a pair besides its id, kind, trees and links, in the order in which it is stored. */
export function detailsOf({
  context,
  date,
  correction,
  status,
  file,
  line,
  origins,
  metadata,
}: Partial<Draft>): Partial<Example> {
  return {
    context: context || undefined,
    date,
    correction: correction || undefined,
    status,
    file,
    line,
    origins,
    metadata,
  };
}

export interface DraftSide extends Omit<Sentence, 'nodes'> {
  nodes?: Word[];
  /** The file's own words, when `links` count them and there are no `nodes`. */
  tokens?: string[];
}

/** A pair on its way into a bank: whatever it lacks is computed. */
export interface Draft extends Partial<Omit<Example, 'source' | 'target'>> {
  source: DraftSide;
  target: DraftSide;
  /** Supplied word links, from which units are made. */
  links?: Link[];
}

/** A draft as a user may write it: with Snode units alone. */
export type GivenDraft = Omit<Draft, 'units'> & { units?: Pick<Units, 'snode'> & Partial<Units> };

/** A line of a user's thesaurus; `path` is like `thing/food/vegetable`. */
export interface ThesaurusEntry {
  lang: string;
  lemma: string;
  path: string;
}

export const RESOURCE_KINDS = ['thesaurus', 'markers', 'model'] as const;

/** What a user gave a bank besides examples, as a backup holds it. A model is cut into parts, in Base64. */
export type Resource =
  | ({ kind: 'thesaurus' } & ThesaurusEntry)
  | { kind: 'markers'; lang: string; markers: Record<string, string> }
  | { kind: 'model'; lang: string; part: number; data: string };
