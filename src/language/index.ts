import { memoize } from '../base/memo.js';
import { primarySubtag } from '../base/subtag.js';
import { english } from './english/index.js';
import { genericLanguage } from './generic.js';
import { japanese } from './japanese/index.js';
import type { Language } from './language.js';

const generic = memoize(genericLanguage);

export function languageFor(code: string): Language {
  const primary = primarySubtag(code);
  if (primary === 'en') return english;
  return primary === 'ja' ? japanese : generic(primary);
}
