/** SubRip subtitles. A cue's text is what follows a line of times, up to a blank line; nothing else is touched. */
import type { Document } from './document.js';
import { monolingual } from './monolingual.js';
import { escaping, type Passage, type Piece } from './pieces.js';
import { columnsOf } from './plain.js';
import type { SourceText } from './source-text.js';

const TIMES = String.raw`[ \t]*\d+:\d+:\d+(?:[,.]\d+)?[ \t]*-->.*`;
const LINE_END = String.raw`(?:\r\n|\r|\n)`;
/** Some files lack the blank line before the next cue's number. */
const TEXT_LINE = String.raw`${LINE_END}(?!(?:[ \t]*\d+[ \t]*${LINE_END})?${TIMES})[ \t]*\S.*`;
const CUE = new RegExp(`^${TIMES}((?:${TEXT_LINE})+)`, 'gm');
/** A tag, a style in braces, or the dash that starts a speaker's turn. */
const MARKUP =
  /<(\/?)(b|i|u|s|font)\b[^<>]*>|(\{\\[^{}]*\})|(?<=[\r\n](?:<[^<>]*>|\{[^{}]*\}|[ \t])*)[-–—](?![\d-])[ \t]*/gi;
/** The usual limit of a subtitle's line, in columns. */
const LINE_WIDTH = 42;
/** A space outside a tag; in Japanese and Chinese, the end of a clause or of a word's ending. */
const LINE_BREAK =
  / (?![^<>]*>)|(?<=[、。，！？])(?![」』）])|(?<=\p{sc=Hira})(?<!\P{sc=Hira}[おご])(?=[\p{sc=Han}\p{sc=Kana}]|<\w)/gu;

const shownWidth = (line: string): number => columnsOf(line.replace(/<[^<>]*>|\{\\[^{}]*\}/g, ''));

/** A long line as two that are as even as can be. */
function wrapped(line: string, newline: string): string {
  if (shownWidth(line) <= LINE_WIDTH) return line;
  const halves = Array.from(line.matchAll(LINE_BREAK), ({ index, 0: space }) => [
    line.slice(0, index),
    line.slice(index + space.length),
  ]);
  const longer = (lines: string[]): number => Math.max(...lines.map(shownWidth));
  return halves.reduce((best, next) => (longer(next) < longer(best) ? next : best), [line]).join(newline);
}

function piecesOf(cue: string, offset: number): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const endText = (end: number): unknown =>
    end > done && pieces.push({ role: 'text', start: offset + done, end: offset + end, text: cue.slice(done, end) });
  for (const { index, 0: markup, 1: closes, 2: name, 3: style } of cue.matchAll(MARKUP)) {
    endText(index);
    done = index + markup.length;
    const role = name ? (closes ? 'close' : 'open') : style ? 'anchor' : 'break';
    pieces.push({ role, name: name?.toLowerCase(), start: offset + index, end: offset + done });
  }
  endText(cue.length);
  return pieces;
}

export function readSrt(source: SourceText): Document {
  const newline = /\r\n|\r|\n/.exec(source.text)?.[0] ?? '\n';
  const write: Passage['write'] = (parts) =>
    // The line ends at the edges are the file's own. A blank line within would end the cue.
    escaping(String)(parts).replace(/\S(?:.*\S)?/s, (text) => wrapped(text.replace(/\s*[\r\n]\s*/g, ' '), newline));
  const passages = Array.from(source.text.matchAll(CUE), ({ index, 0: whole, 1: cue }): Passage => {
    return { pieces: piecesOf(cue, index + whole.length - cue.length), isFlowed: true, write };
  });
  if (!passages.length)
    source.file.refuse('there are no subtitles: each needs a line such as 00:00:01,000 --> 00:00:03,500');
  return monolingual(source, () => ({ passages }));
}
