/** What filling in a PO file and an XLIFF file have in common. */
import { MAX_SIDE_LENGTH } from '../tree/validate.js';
import type { Edit } from './splice.js';

export interface JobEntry {
  /** Trimmed, with inline codes as tags. */
  text: string;
  context?: string;
  line: number;
}

export interface JobResult {
  translation: string;
  /** From 0 to 1. */
  confidence: number;
  /** The nearest stored pair, and how well it matches, from 0 to 100. */
  nearest?: { source: string; target: string; percent: number };
}

export interface Filling {
  edits: Edit[];
  unsafe: Map<string, number>;
  filled: number;
  targetLang?: string;
}

export interface JobPlan {
  sourceLang?: string;
  targetLang?: string;
  entries: JobEntry[];
  unsafe: Map<string, number>;
  fill(results: readonly (JobResult | undefined)[], filling: Filling): void;
}

export const CHANGED_CODES = 'placeholders or tags lost, added or out of order';
export const NOT_WRITABLE = "characters that the file's encoding lacks";

const CHOICE = /\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal|choice)\s*,|%(?:\d+\$)?#@\w+@/;

/** Why a text should not be translated at all, if so. */
export function reasonToLeave(text: string): string | undefined {
  if (text.length > MAX_SIDE_LENGTH) return `longer than ${MAX_SIDE_LENGTH} characters`;
  return CHOICE.test(text) ? 'ICU plural or select' : undefined;
}

/** The translation, beginning and ending with the same white space as its source. */
export function withEdgesOf(source: string, translation: string): string {
  return (
    source.slice(0, source.length - source.trimStart().length) +
    translation.trim() +
    source.slice(source.trimEnd().length)
  );
}

/** One line for the reviewer. */
export function noteOf({ confidence, nearest }: JobResult): string {
  const match = nearest && `; nearest (${Math.round(nearest.percent)}%): ${nearest.source} => ${nearest.target}`;
  return `Treegraft: confidence ${confidence.toFixed(2)}${match ?? ''}`.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}
