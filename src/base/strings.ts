/** Offsets count the characters of the decoded text. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A range of a text with its edits, which must be in order. */
export function spliced(text: string, edits: readonly Edit[], start = 0, end = text.length): string {
  let [result, done] = ['', start];
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done, end);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
