/**
 * A pair's kind, context and date, as any format gives them. CoNLL-U has no place for them, so there they travel in one
 * comment, `# treegraft = {…}`, and an export reads back whole.
 */
import { type Draft, type Example, KINDS, type SideName } from '../tree/example.js';
import type { Sentence } from '../tree/sentence.js';
import { setStatus, statusText } from './statuses.js';
import { oneLine } from './treebanks/conllu.js';

const PREFIX = 'treegraft = ';
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

/** A side of an example, with the comment if it needs one. */
export function withDetails(example: Example, side: SideName): Sentence {
  const { kind, context, date, [side]: sentence } = example;
  const details = JSON.stringify({
    ...(side === 'source' && {
      kind: kind === 'example' ? undefined : kind,
      context,
      date,
      status: statusText(example),
    }),
    ...(/[\r\n]/.test(sentence.text) && { text: sentence.text }),
  });
  return details === '{}' ? sentence : { ...sentence, comments: [...(sentence.comments ?? []), PREFIX + details] };
}

/** The fields of a JSON object; none if someone's editing has broken it. */
export function parseDetails(json: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}

/** Sets those of a draft's kind, context and date for which a valid value is given. */
export function setDetails(draft: Draft, { kind, context, date }: Record<string, unknown>): void {
  const known = KINDS.find((name) => name === kind);
  if (known) draft.kind = known;
  if (typeof context === 'string' && context) draft.context = context;
  if (typeof date === 'string' && ISO_DATE.test(date)) draft.date = date;
}

/** Moves the comment's fields back into a draft. */
export function takeDetails(draft: Draft): void {
  for (const side of [draft.source, draft.target]) {
    const comment = side.comments?.find((line) => line.startsWith(PREFIX));
    if (!comment) continue;
    const details = parseDetails(comment.slice(PREFIX.length));
    setDetails(draft, details);
    if (typeof details.status === 'string') setStatus(draft, details.status);
    // A corrected `# text` outranks the copy that only remembers its line breaks.
    if (typeof details.text === 'string' && oneLine(details.text) === side.text) side.text = details.text;
    side.comments = side.comments?.filter((line) => line !== comment);
    if (!side.comments?.length) delete side.comments;
  }
}
