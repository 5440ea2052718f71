/** Which line breaks and tabs part a text, and which only wrap a sentence. */

const BREAK = /(?<!\s)[^\S\n\t]*[\n\t]\s*/g;
const ONE_LINE_END = /^[^\S\n\t]*\n[^\S\n\t]*$/;
/** A line that ends so is plainly unfinished. */
const UNFINISHED =
  /(?:[,、，]|\b(?:the|an?|of|to|in|on|at|for|with|by|from|and|or|that|is|are|was|were|my|your|his|her|our|their)|.[はがをにへとでのもやて])$/;
const RUNNING_TEXT = /(?:\S+ ){2}\S*\p{L}$/u;
const GOES_ON = /^(?![a-z]\) )\p{Ll}/u;
const STARTS_WORD = /^[\p{L}"“「%{]|^\d+(?![\d.)])/u;
/** Of a line, only this much is looked at. */
const EDGE = 100;

function isWrap(text: string, start: number, end: number): boolean {
  const before = text
    .slice(Math.max(0, start - EDGE), start)
    .split('\n')
    .at(-1) as string;
  const after = text.slice(end, end + EDGE);
  if (!ONE_LINE_END.test(text.slice(start, end))) return false;
  return UNFINISHED.test(before) ? STARTS_WORD.test(after) : RUNNING_TEXT.test(before) && GOES_ON.test(after);
}

/** The lines and cells of a text, each with the white space that follows it. */
export function linesOf(text: string): string[] {
  const lines: string[] = [];
  let start = 0;
  for (const { index, 0: space } of /[\n\t]/.test(text) ? text.matchAll(BREAK) : []) {
    if (isWrap(text, index, index + space.length)) continue;
    lines.push(text.slice(start, index + space.length));
    start = index + space.length;
  }
  return [...lines, text.slice(start)];
}
