/** Which way a document is to be translated. */
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { likeness, withScript } from '../base/language-tags.js';
import { primarySubtag } from '../base/subtag.js';
import { hasTwoScripts } from '../language/scripts.js';
import { otherSide } from '../tree/example.js';
import type { OpenedDocument } from './document.js';

export const NO_DIRECTION = 'no_direction';

export interface LanguagePair {
  from: string;
  to: string;
}

function agreed(bank: Bank, end: keyof LanguagePair, given?: string, declared?: string): string | undefined {
  if (!declared) return given;
  // A file in `sr` is in Cyrillic, unless the user or the bank means something else by that. `zh` says no script.
  const isLoose = declared === 'zh' || given === declared || bank.langs.includes(primarySubtag(declared));
  const meant = isLoose || !hasTwoScripts(declared) ? declared : withScript(declared);
  if (!given || (likeness(given, meant) > 0 && bank.sideOf(given) === bank.sideOf(meant))) return meant;
  throw new InputError(`the file is to be translated ${end} ${declared}, not ${given}`);
}

/**
 * A catalogue's languages must agree with those given, or translations would be filed under another. A page's `lang` is
 * often its template's, so it counts only if none is given.
 */
function said(
  bank: Bank,
  { isBilingual, sourceLang, targetLang }: OpenedDocument,
  given: Partial<LanguagePair>,
): Partial<LanguagePair> {
  if (!isBilingual) return (given.from ?? given.to) ? given : { from: sourceLang };
  return { from: agreed(bank, 'from', given.from, sourceLang), to: agreed(bank, 'to', given.to, targetLang) };
}

/** In the bank's names for its languages. */
export function directionOf(bank: Bank, document: OpenedDocument, given: Partial<LanguagePair>): LanguagePair {
  const { langs } = bank;
  try {
    const { from, to } = said(bank, document, given);
    if (!from && !to)
      throw new InputError(`say which way to translate, as in --from ${langs[0]} --to ${langs[1]}`, {
        code: NO_DIRECTION,
      });
    const side = from ? bank.sideOf(from) : otherSide(bank.sideOf(to as string));
    if (to && bank.sideOf(to) === side) throw new InputError(`from and to are both ${langs[side]}`);
    return { from: langs[side], to: langs[otherSide(side)] };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message, { file: document.file, code: error.code })
      : error;
  }
}
