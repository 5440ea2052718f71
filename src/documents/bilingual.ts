/** What filling in a PO file and an XLIFF file have in common. */
import type { Suggestion } from './document.js';

/** The translation, beginning and ending with the same white space as its source. */
export function withEdgesOf(source: string, translation: string): string {
  return (
    source.slice(0, source.length - source.trimStart().length) +
    translation.trim() +
    source.slice(source.trimEnd().length)
  );
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export const NOTE_START = 'Treegraft: confidence ';

/** Keeps a fuzzy translation that is replaced. It is quoted as in JSON, so that nothing of it is lost. */
export const noteOfOld = (translation: string): string => `Treegraft: replaced ${oneLine(JSON.stringify(translation))}`;

/** One line for the reviewer. */
export function noteOf({ confidence, termFaults = [], nearest }: Suggestion): string {
  const match = nearest && `; nearest (${Math.round(nearest.percent)}%): ${nearest.source} => ${nearest.target}`;
  return oneLine(NOTE_START + [confidence.toFixed(2), ...termFaults].join('; ') + (match ?? ''));
}
