/** Glossary terms must be used: a fragment may translate a term's words only with the term's own. */
import { STEM } from '../../corpus/side.js';
import type { Context } from '../search/context.js';
import { type Fragment, NO_TOKEN } from './fragment.js';

/** A glossary term in the input, and the stems of its translation. */
export interface Term {
  start: number;
  end: number;
  stems: number[];
}

export function respectsTerms({ direction: { target }, terms }: Context, { inputs, tokens }: Fragment): boolean {
  return terms.every(({ start, end, stems }) => {
    const taken = inputs.filter((word) => word >= start && word < end).length;
    const holdsAt = (first: number): boolean =>
      stems.every(
        (stem, offset) =>
          (tokens[first + offset] ?? NO_TOKEN) !== NO_TOKEN && target.field(tokens[first + offset], STEM) === stem,
      );
    return !taken || (taken === end - start && tokens.some((_, first) => holdsAt(first)));
  });
}
