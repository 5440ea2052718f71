/** Cuts input into the pieces that are translated one at a time. */

import type { Language } from '../language/language.js';
import { linesOf } from '../text/lines.js';
import { branchesOf } from '../text/messages.js';
import type { TextPart } from '../text/part.js';
import { speechIn } from '../text/quotations.js';
import { MAX_WORDS } from '../transfer/models/training-set.js';
import { isContent, type Sentence, spacesAfter } from '../tree/sentence.js';

/** Text without any sentence end is cut about this often, before it is parsed. */
const LONGEST_TEXT = 2000;
/** A run of words with less content than this is not language, and searching it in long pieces costs much for nothing. */
const LEAST_CONTENT = 0.15;
const NOISE_PIECE = 6;
/** A cut after punctuation is worth crossing this many more arcs. */
const PUNCTUATION_BONUS = 2;
const HAS_LETTERS = /\p{L}{2}|\p{Lo}/u;
/** Up to the last white space or comma in reach, or else as far as the reach goes without parting a character. */
const STRETCH = new RegExp(`.{1,${LONGEST_TEXT}}(?:$|[\\s、，])|.{1,${LONGEST_TEXT}}`, 'gsu');

export interface Segment extends TextPart {
  /** The white space before it. */
  space: string;
}

/** A text's sentences, and the marks between them. */
export function sentencesOf(text: string, language: Language): Segment[] {
  const segments: Segment[] = [];
  let space = '';
  for (const line of linesOf(text)) {
    for (const sentence of language.splitSentences(line)) {
      for (const stretch of sentence.length > LONGEST_TEXT ? (sentence.match(STRETCH) ?? []) : [sentence]) {
        const trimmed = stretch.trim();
        const start = trimmed ? stretch.indexOf(trimmed) : stretch.length;
        space += stretch.slice(0, start);
        if (!trimmed) continue;
        for (const [index, part] of (speechIn(trimmed, language) ?? branchesOf(trimmed)).entries())
          segments.push({ ...part, text: part.text.trim(), space: index ? '' : space });
        space = stretch.slice(start + trimmed.length);
      }
    }
  }
  return segments;
}

/** Where to end a piece that starts at a word: in the later half of its room, across few arcs, after punctuation if possible. */
function cutPoint({ nodes }: Sentence, start: number): number {
  const content = nodes
    .slice(start, start + MAX_WORDS)
    .filter(({ upos, form }) => isContent(upos) && HAS_LETTERS.test(form));
  if (content.length < LEAST_CONTENT * MAX_WORDS) return start + NOISE_PIECE;
  let [best, fewest] = [start + MAX_WORDS, Infinity];
  for (let end = start + MAX_WORDS / 2; end <= start + MAX_WORDS; end++) {
    let arcs = nodes[end - 1].upos === 'PUNCT' ? -PUNCTUATION_BONUS : 0;
    for (let word = start; word < Math.min(nodes.length, end + MAX_WORDS); word++)
      if (word < end !== nodes[word].head <= end) arcs++;
    if (arcs <= fewest) [best, fewest] = [end, arcs];
  }
  return best;
}

export interface Piece {
  sentence: Sentence;
  /** The white space before it. */
  space: string;
}

/** A sentence in pieces that are short enough to search, each a tree of its own. */
export function piecesOf(sentence: Sentence): Piece[] {
  if (sentence.nodes.length <= MAX_WORDS) return [{ sentence, space: '' }];
  const spaces = spacesAfter(sentence);
  const pieces: Piece[] = [];
  for (let start = 0; start < sentence.nodes.length; ) {
    const end = sentence.nodes.length - start > MAX_WORDS ? cutPoint(sentence, start) : sentence.nodes.length;
    const words = sentence.nodes.slice(start, end);
    const isInside = (head: number): boolean => head > start && head <= end;
    const root = words.findIndex(({ head }) => !isInside(head));
    const nodes = words.map((word, position) => ({
      ...word,
      head: isInside(word.head) ? word.head - start : position === root ? 0 : root + 1,
    }));
    const text = words.map(({ form }, position) => form + (spaces[start + position] ? ' ' : '')).join('');
    pieces.push({ sentence: { lang: sentence.lang, text: text.trim(), nodes }, space: spaces[start - 1] ? ' ' : '' });
    start = end;
  }
  return pieces;
}
