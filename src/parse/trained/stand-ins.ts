/** Treebanks have no placeholders, and few identifiers, so the models see a typical word in the place of each. */
import { opaqueKind, printsNumber } from '../../language/placeholders.js';

export interface StandIn {
  /** The word that the models see, and the class that they must give it. */
  form: string;
  seenAs: string;
  /** The class that the real word gets. */
  upos: string;
}

export const UNKNOWN_NAME = 'Xyzzy';
const SHORT_OPTION = /^-[A-Za-z]$/;
const CURRENCY = /^(?!\$)\p{Sc}$/u;
const EMOJI = /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator})/u;

export function standInFor(form: string): StandIn | undefined {
  const kind = opaqueKind(form);
  if (form[0] === '&' && kind) return { form: '-', seenAs: 'PUNCT', upos: 'PUNCT' };
  if (kind && printsNumber(form)) return { form: '12', seenAs: 'NUM', upos: 'SYM' };
  if (form === '%%') return { form: '%', seenAs: 'SYM', upos: 'SYM' };
  if (CURRENCY.test(form)) return { form: '$', seenAs: 'SYM', upos: 'SYM' };
  if (kind) return { form: UNKNOWN_NAME, seenAs: 'PROPN', upos: 'SYM' };
  if (SHORT_OPTION.test(form)) return { form: UNKNOWN_NAME, seenAs: 'PROPN', upos: 'PROPN' };
  return EMOJI.test(form) ? { form: ':)', seenAs: 'SYM', upos: 'SYM' } : undefined;
}
