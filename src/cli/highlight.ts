import { printable } from '../report/text.js';
import type { Example } from '../tree/example.js';
import { markedRuns, type Sentence } from '../tree/sentence.js';

/** What opens and closes a highlight. The brackets stay in colour too, so that it never carries the meaning alone. */
const PLAIN = ['⟦', '⟧'];
const COLOURED = ['\x1b[1;36m⟦', '⟧\x1b[0m'];

/** An example's heading, and under it some of its sentences with words marked. */
export function highlightedExample(
  { example: { id, kind, context }, bank }: { example: Example; bank?: string },
  sentences: [Sentence, positions: number[]][],
  mayColour = true,
): string {
  const [open, close] = mayColour && process.stdout.isTTY && process.stdout.hasColors() ? COLOURED : PLAIN;
  const heading = [id, kind !== 'example' && kind, context && `context: ${context}`, bank && `in ${bank}`]
    .filter(Boolean)
    .join('  ');
  const lines = sentences.map(([sentence, positions]) =>
    markedRuns(sentence, positions)
      .map(({ text, isMarked }) => (isMarked ? open + printable(text) + close : printable(text)))
      .join(''),
  );
  return `${[printable(heading), ...lines].join('\n  ')}\n`;
}
