/** Users' text as LaTeX that prints it, and does nothing else. */
import { printable } from '../text.js';

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  "'": '\\textquotesingle{}',
  '`': '\\textasciigrave{}',
  '[': '{[}',
  ']': '{]}',
  // Two of these in a row would become one other sign.
  '-': '-{}',
  ',': ',{}',
};

export function texEscaped(text: string): string {
  return printable(text).replace(
    /[\\~^<>|"'`[\]&#$%_{}]|([-,])(?=\1)/g,
    (character) => COMMANDS[character] ?? `\\${character}`,
  );
}
