/** One side of a pair as the checks of meaning read it. */
import { spliced } from '../../base/strings.js';
import { languageFor } from '../../language/index.js';
import type { Language } from '../../language/language.js';
import { opaqueSpans } from '../../language/placeholders.js';
import { parserFor } from '../../parse/index.js';
import { plainText } from '../../text/stretches.js';
import type { Token } from '../../tree/sentence.js';
import { hasChoice, messageOf } from './icu.js';

export class Prose {
  readonly language: Language;
  /** As the engine reads it, but with one placeholder for every carried part. */
  readonly text: string;
  private parsed?: readonly Token[];

  constructor(written: string, lang: string) {
    this.language = languageFor(lang);
    const text = plainText((hasChoice(written) && messageOf(written)?.text) || written, this.language);
    const edits = opaqueSpans(text).map((span) => ({ ...span, text: '%s' }));
    this.text = spliced(text, edits).normalize('NFKC').trim();
  }

  get words(): readonly Token[] {
    this.parsed ??= this.text ? parserFor(this.language.code).parse(this.text).nodes : [];
    return this.parsed;
  }
}
