/** ICU messages. A plural or a select is moved to the outside of its sentence, so that each branch is a whole one. */

import { BRACED, CHOICE_START, opaqueSpans } from '../language/placeholders.js';
import type { TextPart } from './part.js';

const BRANCH = new RegExp(BRACED, 'g');
/** Choices multiply. Those of a sentence that would make more branches than this are copied. */
const MOST_BRANCHES = 64;

export function branchesOf(text: string, room = MOST_BRANCHES): TextPart[] {
  const choice =
    text.includes('}}') || /\}\s+\}/.test(text)
      ? opaqueSpans(text).find(({ start, end }) => text.slice(start, end).search(CHOICE_START) === 0)
      : undefined;
  if (!choice) return [{ text }];
  const [before, inside, after] = [
    text.slice(0, choice.start),
    text.slice(choice.start + 1, choice.end - 1),
    text.slice(choice.end),
  ];
  const branches = [...inside.matchAll(BRANCH)];
  if (!branches.length || branches.length > room) return [{ text }];
  let done = 0;
  const parts = branches.flatMap(({ index, 0: branch }) => {
    const syntax = `${done ? '}' : '{'}${inside.slice(done, index)}{`;
    done = index + branch.length;
    return [
      { text: syntax, mark: 'syntax' as const },
      ...branchesOf(before + branch.slice(1, -1) + after, room / branches.length),
    ];
  });
  return [...parts, { text: '}}', mark: 'syntax' as const }];
}
