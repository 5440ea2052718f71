/** The likely slips in a text or a translation that someone has typed. */

import { spliced } from '../base/strings.js';
import { mayBeIn, scriptJudge } from '../formats/evidence.js';
import { opaqueSpans } from '../language/placeholders.js';
import type { DraftSide } from '../tree/example.js';

const LATIN_WORD = 'a';
/** So many words are enough to tell by. */
const SAMPLE_WORDS = 200;

function wordsOf(text: string): string[] {
  const plain = spliced(
    text,
    opaqueSpans(text).map(({ start, end }) => ({ start, end, text: ' ' })),
  );
  const segments = Array.from(
    new Intl.Segmenter('und', { granularity: 'word' }).segment(plain),
    ({ segment }) => segment,
  );
  return segments.filter((segment) => /\p{L}/u.test(segment)).slice(0, SAMPLE_WORDS);
}

/** Whether a text that is said to be in `lang` seems to be in `other`. */
export function seemsInOther(text: string, lang: string, other: string): boolean {
  const words = wordsOf(text);
  const onlyIn = (own: string, rival: string): number =>
    words.filter((word) => mayBeIn([word], own) && !mayBeIn([word], rival)).length;
  const [native, foreign] = [onlyIn(lang, other), onlyIn(other, lang)];
  // Latin letters turn up in any language, so they count only where there are no others.
  if (mayBeIn([LATIN_WORD], other) && native) return false;
  return foreign > native || (words.length > 0 && !mayBeIn(words, lang) && mayBeIn(words, other));
}

/** Whether each side seems to be in the other's language. One alone may be a name, or a text that is left as it is. */
export function seemsReversed(source: DraftSide, target: DraftSide): boolean {
  if (scriptJudge([source.lang, target.lang])(source.text, target.text) < 0) return true;
  return seemsInOther(source.text, source.lang, target.lang) && seemsInOther(target.text, target.lang, source.lang);
}
