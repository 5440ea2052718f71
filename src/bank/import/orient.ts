/** Step 1: settles a bank's languages, and turns each draft to their order. */
import { InputError } from '../../base/errors.js';
import { primarySubtag } from '../../base/subtag.js';
import { flipDraft } from '../../formats/read.js';
import type { Store } from '../../store/store.js';
import { type Draft, PARTS } from '../../tree/example.js';
import { checkText } from '../../tree/validate.js';

export const langsOf = ({ source, target }: Draft): [string, string] => [
  primarySubtag(source.lang),
  primarySubtag(target.lang),
];

function checkLangs(given: readonly string[], langs: readonly string[]): void {
  if (given[0] === given[1])
    throw new InputError(`a pair needs two different languages, not ${given.join(',')}`, { code: 'bad_language' });
  if (given.some((lang) => !langs.includes(lang))) {
    throw new InputError(`the bank is for ${langs.join(',')}, not ${given.join(',')}`, { code: 'bad_language' });
  }
}

/** The bank's languages if it has any yet, or else those given, which must then be the same two. */
export function langsFor(store: Store | undefined, given: readonly string[] | undefined): [string, string] | undefined {
  const known = store?.meta('langs');
  const named = given?.map(primarySubtag) as [string, string] | undefined;
  if (named) checkLangs(named, known ?? named);
  return known ?? named;
}

export function refuseUnknownLangs(): never {
  throw new InputError('a new bank needs its languages; give --langs, as in --langs en,ja');
}

/** A draft with its sides in the bank's order, and its texts as they are stored. */
export function oriented(draft: Draft, langs: [string, string]): Draft {
  const given = langsOf(draft);
  checkLangs(given, langs);
  const place = { file: draft.file, line: draft.line };
  const [source, target] = PARTS.map((part, side) => ({
    ...draft[part],
    lang: given[side],
    text: checkText(draft[part], part, place),
  }));
  const named = { ...draft, kind: draft.kind ?? 'example', source, target };
  return given[0] === langs[0] ? named : flipDraft(named);
}
