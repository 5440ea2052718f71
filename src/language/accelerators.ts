/** The marks that name a menu's key: `&File`, `E&xit`, `_Save`, `Co_py`. */
import { isEnglish } from './english/notations.js';

const MARKED = /^([\p{L}-]*)[&_](\p{L}[\p{L}'’-]*|(?<=^_)\d[\p{L}\d]*)$/u;
const CAPITALISED = /^\p{Lu}\p{Ll}*$/u;
const SHORTEST_HALF = 4;

/** An underscore may as well join two words into a name, as in `user_name`. */
function partsOneWord(before: string, after: string): boolean {
  if (!before) return true;
  if (/\p{Lu}/u.test(after)) return false;
  const areWords = [before, after].every((half) => half.length >= SHORTEST_HALF && isEnglish(half.toLowerCase()));
  return (
    (CAPITALISED.test(before) && !areWords) ||
    (isEnglish((before + after).toLowerCase()) && (!areWords || CAPITALISED.test(before)))
  );
}

/** The letter that a word marks, and the word without the mark. */
export function splitAccelerator(form: string): { plain: string; letter?: string } {
  const [, before, after] = (/[&_]/.test(form) && MARKED.exec(form)) || [];
  if (!after) return { plain: form };
  const isMarked = form.includes('&') ? /\p{Ll}/u.test(form) : partsOneWord(before, after.split('-')[0]);
  return isMarked ? { plain: before + after, letter: after[0] } : { plain: form };
}
