import type { Value } from '../language/values.js';

/**
 * What markup does. `open` and `close` go around words and a `point` between two; a `lead` starts the text and a
 * `trail` ends it; and an `accelerator` is the `(&F)` of a label.
 */
export type Role = 'open' | 'close' | 'point' | 'lead' | 'trail' | 'accelerator';

/** A part of a text that the engine is not to read as it is written. */
export interface Stretch {
  start: number;
  end: number;
  /** What it reads instead. */
  plain: string;
  role?: Role;
  /** Both halves of a pair have the same one. */
  name?: string;
  /** The mark and the letter of the menu key that it names. */
  accelerator?: string;
  value?: Value;
}

/** A text with its stretches replaced. `origins` has, for each character, the offset of what it came from. */
export function rewritten(
  text: string,
  stretches: readonly Stretch[],
  spell: (stretch: Stretch) => string,
): { text: string; origins: number[] } {
  const origins: number[] = [];
  let [result, done] = ['', 0];
  const copyTo = (end: number): void => {
    result += text.slice(done, end);
    while (done < end) origins.push(done++);
  };
  for (const stretch of stretches) {
    const spelling = spell(stretch);
    copyTo(stretch.start);
    result += spelling;
    const isLetterwise = spelling === text.slice(stretch.start, stretch.end);
    for (let index = 0; index < spelling.length; index++) origins.push(stretch.start + (isLetterwise ? index : 0));
    done = stretch.end;
  }
  copyTo(text.length);
  return { text: result, origins };
}
