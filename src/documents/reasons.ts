/** Why a segment of any kind of document stays untranslated. */
import { MAX_SIDE_LENGTH } from '../tree/validate.js';

export const NOT_WRITABLE = "characters that the file's encoding lacks";

/** Java's and Apple's. ICU's are translated. */
const CHOICE = /\{\s*[\w.]+\s*,\s*choice\s*,|%(?:\d+\$)?#@\w+@/;

/** Why a text should not be translated at all, if so. */
export function reasonToLeave(text: string): string | undefined {
  if (text.length > MAX_SIDE_LENGTH) return `longer than ${MAX_SIDE_LENGTH} characters`;
  return CHOICE.test(text) ? 'plurals in a syntax other than ICU' : undefined;
}
