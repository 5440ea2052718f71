/** English's regular endings, in both directions. All words here are in lower case. */
import { capitalised } from '../../base/strings.js';

export type Ending = 's' | 'ed' | 'ing' | 'er' | 'est';

const SIBILANT = /(?:[sxz]|[cs]h)$/;
const CONSONANT_Y = /(?:[^aeiou]|qu)y$/;
const SHORT_SYLLABLE = /^(?:[^aeiou]*|s?qu)[aeiou][bdfgklmnprtvz]$/;

export function addEnding(stem: string, ending: Ending): string {
  if (ending === 's') {
    if (CONSONANT_Y.test(stem)) return `${stem.slice(0, -1)}ies`;
    return SIBILANT.test(stem) ? `${stem}es` : `${stem}s`;
  }
  if (SHORT_SYLLABLE.test(stem)) return stem + stem.at(-1) + ending;
  if (ending === 'ing') {
    if (stem.endsWith('ie')) return `${stem.slice(0, -2)}ying`;
    return /.[^eoy]e$/.test(stem) ? `${stem.slice(0, -1)}ing` : `${stem}ing`;
  }
  if (CONSONANT_Y.test(stem)) return `${stem.slice(0, -1)}i${ending}`;
  return stem.endsWith('e') ? stem + ending.slice(1) : stem + ending;
}

/** Stems that have usually lost an `e` before an ending: `serializ`, `concatenat`, `requeu`. */
const LOST_E = /(?:[cuv]|[^z]z|[^s]s|[^gn]g|[^aeiourlw]l|[^aeo]at|[^aeiou][aiou][bdkmr]|[^aeiou]in|[^aeiou]ut)$/;

/** What a form could be without its ending, the likeliest for an unknown word first. Empty if it lacks the ending. */
export function stemsOf(form: string, ending: Ending): string[] {
  if (!form.endsWith(ending) || form.length < ending.length + 2) return [];
  const bare = form.slice(0, -ending.length);
  if (ending === 's') {
    if (bare.endsWith('s')) return [];
    if (bare.endsWith('ie')) return [`${bare.slice(0, -2)}y`, bare];
    if (/(?:ss|x|zz|[cs]h)e$/.test(bare)) return [bare.slice(0, -1), bare];
    return /[osz]e$/.test(bare) ? [bare, bare.slice(0, -1)] : [bare];
  }
  if (/([^aeiou])\1$/.test(bare)) {
    return /[lsfz]$/.test(bare) ? [bare, bare.slice(0, -1), `${bare}e`] : [bare.slice(0, -1), bare, `${bare}e`];
  }
  if (ending !== 'ing' && bare.endsWith('i')) return [`${bare.slice(0, -1)}y`, `${bare}e`, bare];
  if (ending === 'ing' && bare.endsWith('y')) return [bare, `${bare.slice(0, -1)}ie`];
  return LOST_E.test(bare) || SHORT_SYLLABLE.test(bare) ? [`${bare}e`, bare] : [bare, `${bare}e`];
}

/** Gives a lower-case form the capitals of the word that it replaces. */
export function withCaseOf(model: string, form: string): string {
  const lower = model.toLowerCase();
  if (model === lower) return form;
  if (model.length > 1 && model === model.toUpperCase()) return form.toUpperCase();
  let shared = 0;
  while (shared < form.length && form[shared] === lower[shared]) shared++;
  if (shared) return model.slice(0, shared) + form.slice(shared);
  return model[0] === lower[0] ? form : capitalised(form);
}

/** The form in lower case with a straight apostrophe, as word lists have it. */
export function plain(form: string): string {
  return form.toLowerCase().replaceAll('’', "'");
}
