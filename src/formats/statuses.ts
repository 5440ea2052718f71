/** What termbases and memories call a pair's status. */
import { type Draft, TERM_STATUSES, type TermStatus } from '../tree/example.js';
import { excerpt } from './excerpt.js';

/** A pair of `align`'s that nobody has confirmed. */
const DOUBTFUL = 'doubtful';
const CORRECTION = 'correction';

const NAMES: [TermStatus, RegExp][] = [
  [
    'forbidden',
    /^(?:forbidden|deprecated|superseded|obsolete|not ?recommended|do(?: not|n't) use|prohibited|banned|rejected|avoid|ng|verboten|interdit|prohibido|(?:使用)?禁止|非推奨)$/,
  ],
  ['do-not-translate', /^(?:do(?: not|n't) translate|dnt|non ?translatable|翻訳不要|翻訳禁止)$/],
  ['admitted', /^(?:admitted|allowed|acceptable|proposed|pending|candidate|draft|new|erlaubt|zulässig|許容)$/],
  [
    'preferred',
    /^(?:preferred|approved|recommended|required|standard|accepted|active|valid|final|ok|bevorzugt|推奨|承認済み?)$/,
  ],
];
/** As in TBX's `deprecatedTerm-admn-sts`. */
const SUFFIX = / ?term(?: admn sts)?$/;

export function termStatusOf(word: string): TermStatus | undefined {
  const plain = word
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(SUFFIX, '');
  return NAMES.find(([, names]) => names.test(plain))?.[0];
}

/** Why a termbase is refused for a word that is no status: it may well mean that the term is forbidden. */
export const unknownStatus = (word: string): string =>
  `the status ${excerpt(word)} is not one of ${TERM_STATUSES.join(', ')}`;

/** A pair on its way out of a bank, or out of `align`. */
export type Exported = Draft & { doubtful?: boolean };

/** The status of a pair as it is exported, if it has any. */
export function statusText({ status, correction, doubtful }: Exported): string | undefined {
  return [status, correction && CORRECTION, doubtful && DOUBTFUL].filter(Boolean).join('+') || undefined;
}

/** Gives a draft whose kind is known the status that a file says. Returns why it is not to be stored, if so. */
export function setStatus(draft: Exported, text = ''): string | undefined {
  for (const word of text.split('+').map((part) => part.trim().toLowerCase())) {
    const status = termStatusOf(word);
    if (word === DOUBTFUL) draft.doubtful = true;
    else if (word === CORRECTION) draft.correction = true;
    else if (status && draft.kind === 'glossary') draft.status = draft.status === 'forbidden' ? draft.status : status;
    else if (status === 'forbidden') return 'rejected';
  }
  if (draft.status === 'do-not-translate') {
    draft.source.text ||= draft.target.text;
    draft.target.text ||= draft.source.text;
  }
  return undefined;
}
