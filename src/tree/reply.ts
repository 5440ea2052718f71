import type { Match } from './edits.js';
import type { Example, Kind, Units } from './example.js';
import type { Intervals } from './intervals.js';
import type { Sentence, Word } from './sentence.js';

/** The methods of the literature, each a restriction of the one search; `all` lets them compete. */
export const METHODS = ['all', 'memory', 'sentence', 'stree', 'phrase', 'tree'] as const;
export type Method = (typeof METHODS)[number];

export const STYLES = ['polite', 'plain'] as const;
export type Style = (typeof STYLES)[number];

/** As in `schemas/request.json`. */
export const MAX_ALTERNATIVES = 50;

export interface TransferRequest {
  id?: string | number;
  from: string;
  to: string;
  /** Exactly one of `text`, `tree` and `conllu`. */
  text?: string;
  tree?: { text?: string; nodes: Word[] };
  conllu?: string;
  context?: string;
  alternatives?: number;
  /** Examples to translate without. */
  exclude?: string[];
  explain?: boolean;
  method?: Method;
  /** The register of Japanese output. */
  style?: Style;
  /** Also translate the output back. */
  back?: boolean;
}

export type Origin = { kind: Kind; example: string; bank?: string } | { kind: 'copied' } | { kind: 'generated' };

export interface TargetWord extends Word {
  origin: Origin;
}

/** A fragment of an example, as used. `source` and `target` follow the request's direction, not the bank's. */
export interface Graft {
  example: string;
  /** In a stack: the name of the example's bank. */
  bank?: string;
  /** The example's words that were taken: on its side in the input's language, and on its other side. */
  source: Intervals;
  target: Intervals;
  /** The words of the input that they translate, and the words of the output that they became. */
  input: Intervals;
  output: Intervals;
  /** What it supplies: stems, with the frames between them; the ending and function words of one stem; or marks. */
  kind?: 'fragment' | 'frame' | 'punctuation';
  /** For a frame: the features that it carries over from the input, such as `past`. */
  features?: string[];
}

/** A change to `{ nodes }`, the target tree, in immer's patch format. */
export interface Patch {
  op: 'add' | 'replace' | 'remove';
  path: (string | number)[];
  value?: unknown;
}

/** One step in building the target tree, which starts as `{ nodes: [null, …] }` with a place for each output word. */
export interface Step {
  /** The index in `grafts`; null for a step that copies words from the input or repairs grammar. */
  graft: number | null;
  action: 'graft' | 'copy' | 'repair';
  patches: Patch[];
}

/** Each scoring model's weighted share of a translation's score, by name. */
export type Scores = Record<string, number>;

export interface Alternative {
  translation: string;
  confidence: number;
  /** With `explain`, unless it replaces a stored translation, which has no score to compare. */
  scores?: Scores;
}

/** How a translation breaks the termbase. */
export interface TermFault {
  /** It lacks a preferred term, has a forbidden one, or changes one that is to stay as it is. */
  kind: 'missing' | 'forbidden' | 'do-not-translate';
  /** The source's term and the translation to use, as the termbase spells them. */
  term: string;
  expected?: string;
  /** The forbidden term. */
  found?: string;
  /** In a reply: the stored translation had this fault, and the one given has not. */
  mended?: boolean;
  message: string;
}

export interface Reply {
  id?: string | number;
  translation: string;
  confidence: number;
  source: Sentence;
  target: Sentence<TargetWord>;
  units: Units;
  matches: Match[];
  grafts: Graft[];
  untranslated: string[];
  /** Absent if the translation keeps to the termbase, and did so as it was stored. */
  termFaults?: TermFault[];
  alternatives?: Alternative[];
  backTranslation?: string;
  /** With `explain`: every cited example as stored, so its `source` may be in either language. */
  examples?: Example[];
  scores?: Scores;
  steps?: Step[];
}

export interface Failure {
  id?: string | number;
  error: { code: string; message: string };
}
