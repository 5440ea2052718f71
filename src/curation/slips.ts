/** The likely slips in a text or a translation that someone has typed. */
import { mayBeIn } from '../formats/evidence.js';
import { opaqueSpans } from '../language/placeholders.js';

const LATIN_WORD = 'a';
/** So many words are enough to tell by. */
const SAMPLE_WORDS = 200;

function wordsOf(text: string): string[] {
  const plain = opaqueSpans(text).reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`,
    text,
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
