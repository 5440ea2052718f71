/** Splitting text into words, for any language. */

import { memoize } from '../base/memo.js';
import { opaqueSpans } from './placeholders.js';

/** Adds the words of a run of text that holds no white space and nothing opaque. */
export type RunSplitter = (run: string, words: string[]) => void;

const RUN = /\S+/g;

/** The words of a text: each opaque span whole, and whatever `splitRun` makes of the rest. */
export function splitAroundOpaque(text: string, splitRun: RunSplitter): string[] {
  const words: string[] = [];
  let offset = 0;
  const splitUpTo = (end: number): void => {
    for (const run of text.slice(offset, end).match(RUN) ?? []) splitRun(run, words);
  };
  for (const { start, end } of opaqueSpans(text)) {
    splitUpTo(start);
    words.push(text.slice(start, end));
    offset = end;
  }
  splitUpTo(text.length);
  return words;
}

/** `Intl.Segmenter` copies its input for every segment, so it is given no more than this at once. */
const WINDOW = 256;
const PLAIN_WORD = /^[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]+$/;
/** What the segmenter would cut though it is one word: a time such as `10:30`, or a menu label such as `&File`. */
const KEPT_WHOLE = /((?<![\w.,])\d{1,2}(?::\d\d){1,2}(?![\w]|[.,]\d)|\p{sc=Latin}{0,40}&\p{sc=Latin}+)/u;
const MAY_HOLD_WHOLE = /[:&]/;

/** Word boundaries follow the script, so a private code loses nothing by standing as English. */
const segmenterFor = memoize(
  (lang) => new Intl.Segmenter(/^[a-z]{2,3}$/.test(lang) ? lang : 'en', { granularity: 'word' }),
);

function segment(run: string, lang: string, words: string[]): void {
  for (let start = 0; start < run.length; ) {
    const splitsPair = (run.codePointAt(start + WINDOW - 1) ?? 0) > 0xffff;
    const end = start + WINDOW + Number(splitsPair);
    const found = Array.from(segmenterFor(lang).segment(run.slice(start, end)), (piece) => piece.segment);
    // The window may have cut its last word short, so that one is read again.
    if (end < run.length && found.length > 1) found.pop();
    for (const word of found) {
      words.push(word);
      start += word.length;
    }
  }
}

const LETTERS = /[\p{L}\p{M}]/u;

/** Cuts a run as if some marks were letters, wherever they touch one. */
function segmentWith(letters: string, run: string, lang: string, words: string[]): void {
  const isLetter = (mark: string, at: number): boolean =>
    letters.includes(mark) && LETTERS.test((run[at - 1] ?? '') + (run[at + 1] ?? ''));
  const masked: string[] = [];
  segment(
    run.replace(/[^\p{L}]/gu, (mark, at) => (isLetter(mark, at) ? 'x' : mark)),
    lang,
    masked,
  );
  let start = 0;
  for (const { length } of masked) {
    words.push(run.slice(start, start + length));
    start += length;
  }
}

/**
 * Words by Unicode's rules, with placeholders and numbers whole. They spell the text but for its white space. `letters` are
 * marks that the language writes as letters.
 */
export function splitWords(text: string, lang: string, letters = ''): string[] {
  return splitAroundOpaque(text, (run, words) => {
    if (run.length === 1 || PLAIN_WORD.test(run)) words.push(run);
    else if (letters && [...letters].some((mark) => run.includes(mark))) segmentWith(letters, run, lang, words);
    else if (!MAY_HOLD_WHOLE.test(run)) segment(run, lang, words);
    else {
      for (const [index, piece] of run.split(KEPT_WHOLE).entries()) {
        if (index % 2) words.push(piece);
        else segment(piece, lang, words);
      }
    }
  });
}
