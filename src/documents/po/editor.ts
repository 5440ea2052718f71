/** Edits to a catalogue's text that touch only the lines concerned. */
import type { Edit } from '../../base/strings.js';
import type { PoEntry } from '../../formats/gettext/po.js';

const ESCAPES: Record<string, string> = { '\\': '\\\\', '"': '\\"', '\n': '\\n', '\t': '\\t', '\r': '\\r' };

export function formatString(keyword: string, text: string): string[] {
  const escapeCharacter = (character: string): string =>
    ESCAPES[character] ?? `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const lines = text.split(/(?<=\n)/).map((line) => `"${line.replace(/["\\]|[^ -\uFFFF]/g, escapeCharacter)}"`);
  return lines.length > 1 ? [`${keyword} ""`, ...lines] : [`${keyword} ${lines[0]}`];
}

/** Makes edits by line number, with the file's own line ends. */
export class LineEditor {
  private readonly starts = [0, 0];
  private readonly newline: string;

  constructor(
    private readonly text: string,
    lineEnd: string,
  ) {
    for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) this.starts.push(at + 1);
    this.newline = text.includes('\r\n') ? '\r\n' : lineEnd;
  }

  line(number: number): string {
    return this.text.slice(this.starts[number], this.starts[number + 1]).trimEnd();
  }

  insert(number: number, text: string, column = 0): Edit {
    const start = this.starts[number] + column;
    return { start, end: start, text };
  }

  insertLine(number: number, line: string): Edit {
    return this.insert(number, line + this.newline);
  }

  /** Removes those of an entry's comments that begin in some way. */
  removeComments({ lines }: PoEntry, beginning: string): Edit[] {
    return Array.from({ length: lines.msgid - lines.first }, (_, index) => lines.first + index)
      .filter((number) => this.line(number).startsWith(beginning))
      .map((number) => ({ start: this.starts[number], end: this.starts[number + 1], text: '' }));
  }

  replace(first: number, last: number, lines: string[]): Edit {
    return {
      start: this.starts[first],
      end: this.starts[last] + this.line(last).length,
      text: lines.join(this.newline),
    };
  }
}

/** Adds to the line of flags, or makes one where gettext would: after all comments but the previous msgid's. */
export function markFuzzy({ lines }: PoEntry, editor: LineEditor): Edit {
  for (let number = lines.first; ; number++) {
    const line = editor.line(number);
    const comment = line.trimStart();
    if (comment.startsWith('#,')) return editor.insert(number, ' fuzzy,', line.indexOf(',') + 1);
    if (comment && (comment[0] !== '#' || comment[1] === '|')) return editor.insertLine(number, '#, fuzzy');
  }
}
