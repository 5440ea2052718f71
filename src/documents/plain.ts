/** The paragraphs of plain text, whether each is one line or is wrapped over several. */
import type { Segment } from './document.js';

const LINE_END = /\r\n|\r|\n/;
export const ENDS_SENTENCE = /[.!?:;…。！？।؟]["'”’“»«)\]」』）]*$/u;
const LIST_ITEM = /^(?:[-*•・]|\d{1,2}[.)])\s+/;
/** Scripts whose characters take two columns, and need no space where a line was broken. */
const WIDE = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\uFF01-\uFF60]/gu;
/** Text is wrapped at a margin between these columns. */
const [LEAST_MARGIN, MOST_MARGIN] = [40, 132];
/** A few lines, such as long addresses, may pass the margin. */
const WITHIN_MARGIN = 0.95;
/** A line is full if the next word would take it past this share of the margin. */
const FULL = 0.85;

export const columnsOf = (text: string): number => text.normalize().length + (text.match(WIDE)?.length ?? 0);

const jointOf = (before = '', after = ''): string => ((before + after).match(WIDE)?.length === 2 ? '' : ' ');

/** Text in which a line end is only white space, as one line. White space at its edges is kept. */
export function unwrapped(text: string): string {
  return text.replace(/(?<=[^ \t\r\n])[ \t\r\n]+(?=[^ \t\r\n])/g, (space, at: number) =>
    LINE_END.test(space) ? jointOf(text[at - 1], text[at + space.length]) : ' ',
  );
}

/** For each line, whether its paragraph goes on in the next. */
function softBreaks(lines: readonly string[]): boolean[] {
  const widths = lines
    .filter(Boolean)
    .map(columnsOf)
    .sort((a, b) => a - b);
  const margin = widths[Math.floor(WITHIN_MARGIN * widths.length)];
  const full = lines.map((line, index) => {
    const next = lines[index + 1]?.trimStart();
    const [word] = next?.split(/\s/, 1)[0].split(WIDE, 1) ?? [];
    return Boolean(line && next) && !LIST_ITEM.test(next) && columnsOf(`${line} ${word}`) >= FULL * margin;
  });
  const fullLines = lines.filter((_, index) => full[index]);
  const isWrapped = fullLines.filter((line) => !ENDS_SENTENCE.test(line)).length > fullLines.length / 2;
  if (!isWrapped || margin < LEAST_MARGIN || margin > MOST_MARGIN) return [];
  // Editing leaves some lines short.
  return lines.map((line, index) => full[index] || (Boolean(line) && /^\s*\p{Ll}/u.test(lines[index + 1] ?? '')));
}

/** Every line, also a blank one. */
export function lineSegmentsOf(text: string): Segment[] {
  return text.split(LINE_END).map((line, index) => ({ text: line.trim(), line: index + 1 }));
}

export function paragraphSegmentsOf(text: string): Segment[] {
  const lines = text.split(LINE_END).map((line) => line.trimEnd());
  const soft = softBreaks(lines);
  const paragraphs: Segment[] = [];
  for (const [index, line] of lines.entries()) {
    const words = line.trimStart();
    if (soft[index - 1]) paragraphs[paragraphs.length - 1].text += jointOf(lines[index - 1].at(-1), words[0]) + words;
    else if (words) paragraphs.push({ text: words.replace(LIST_ITEM, ''), line: index + 1 });
  }
  return paragraphs;
}
