/** One side of a pair as the checks of meaning read it. */
import { decodeHTML } from 'entities/decode';
import { languageFor } from '../../language/index.js';
import type { Language } from '../../language/language.js';
import { opaqueKind, opaqueSpans } from '../../language/placeholders.js';
import { parse } from '../../translate/parsing.js';
import type { Token } from '../../tree/sentence.js';
import { spliced } from '../source-text.js';
import { hasChoice, messageOf } from './icu.js';

const ACCELERATOR = /[&_](?=\p{L})/gu;

export class Wording {
  readonly language: Language;
  /** Without tags and accelerators, and with one sign for each other carried part. */
  readonly text: string;
  private parsed?: readonly Token[];

  constructor(written: string, lang: string) {
    this.language = languageFor(lang);
    const text = (hasChoice(written) && messageOf(written)?.text) || written;
    const edits = opaqueSpans(text).map((span) => {
      const form = text.slice(span.start, span.end);
      const isMarkup = form[0] === '<' || opaqueKind(form) === 'accelerator';
      return { ...span, text: isMarkup ? '' : form[0] === '&' ? decodeHTML(form) : '%s' };
    });
    this.text = spliced(text, edits).replace(ACCELERATOR, '').normalize('NFKC').trim();
  }

  get words(): readonly Token[] {
    this.parsed ??= this.text ? parse(this.text, this.language.code).nodes : [];
    return this.parsed;
  }
}
