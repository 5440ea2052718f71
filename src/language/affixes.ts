/** Affixes in a language without a grammar. A word's XPOS holds those that were learnt: `…sta`, or `ne…kai` with a beginning too. */
import { capitalised } from '../base/strings.js';
import type { Token } from '../tree/sentence.js';

const STEM = '…';
const SYLLABLES = /[가-힣]+/g;

export const affixTag = (beginning: string, ending: string): string => `${beginning}${STEM}${ending}`.normalize('NFC');

export const isAffixTag = (xpos: string | undefined): xpos is string => xpos?.includes(STEM) ?? false;

/** A word in lower case and letter by letter. A Korean ending may start inside a syllable. */
export const spelling = (form: string): string =>
  form.toLowerCase().replace(SYLLABLES, (syllables) => syllables.normalize('NFD'));

/** A word's stem, what stands around it, and for a supplied lemma what that has in place of the ending. */
function cut({ form, lemma, xpos }: Token): { beginning: string; stem: string; ending: string; replaced: string } {
  const word = spelling(form);
  if (isAffixTag(xpos)) {
    const [beginning, ending] = spelling(xpos).split(STEM);
    return { beginning, stem: word.slice(beginning.length, word.length - ending.length), ending, replaced: '' };
  }
  const base = spelling(lemma);
  let shared = 0;
  while (shared < word.length && word[shared] === base[shared]) shared++;
  return { beginning: '', stem: word.slice(0, shared), ending: word.slice(shared), replaced: base.slice(shared) };
}

/** How many last letters two words share. */
function rhyme(one: string, other: string): number {
  let shared = 0;
  while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared)) shared++;
  return shared;
}

/**
 * Inflection by analogy: `kansio` is to `kansiosta` as `tiedosto` is to `tiedostosta`. Endings often depend on the sounds
 * before them, so a form that is not known is coined only on the model of a stem that rhymes, or if stems that
 * end unalike all take the same.
 */
export function inflectLike(
  word: Token,
  models: readonly Token[],
  isKnown: (form: string) => boolean,
): Token | undefined {
  const own = cut(word);
  const base = own.stem + own.replaced;
  let [best, closest] = [undefined as Token | undefined, 0];
  const cuts = models.map(cut);
  const isRegular =
    new Set(cuts.map(({ ending }) => ending)).size === 1 && new Set(cuts.map(({ stem }) => stem.at(-1))).size > 1;
  for (const [index, model] of models.entries()) {
    const { beginning, stem, ending, replaced } = cuts[index];
    if (!own.stem || !stem || !base.endsWith(replaced)) continue;
    const lower = (beginning + base.slice(0, base.length - replaced.length) + ending).normalize('NFC');
    const form = word.form[0] === word.form[0].toLowerCase() ? lower : capitalised(lower);
    const closeness =
      Number(isRegular) + rhyme(base, stem + replaced) + (isKnown(form) || isKnown(lower) ? base.length + 1 : 0);
    if (closeness > closest) [best, closest] = [{ ...word, form, xpos: model.xpos, feats: model.feats }, closeness];
  }
  return best;
}
