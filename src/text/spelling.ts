/** The ways to write a word that make no difference to it. */
import { decodeHTMLStrict } from 'entities/decode';
import { splitAccelerator } from '../language/accelerators.js';
import type { Language } from '../language/language.js';
import type { Stretch } from './stretch.js';

const ENTITY = /&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});/g;
/** Decoded, these would be markup. */
const ESCAPED = /^[<>&]$/;
/** A joiner is left out of this, since some scripts spell with it. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const INVISIBLE_RUN = new RegExp(String.raw`${INVISIBLE.source}+([\p{L}\p{N}]?)`, 'gu');
const FALSE_APOSTROPHE = /(?<=[A-Za-z])[´`‘ʼ′＇](?=(?:t|s|d|m|ll|re|ve)\b)/gi;
const MARKED_WORD = /(?<![\p{L}\d_&])[\p{L}-]*[&_][\p{L}\d][\p{L}\d'’-]*(?![\p{L}\d_&])/gu;
/** As in `z. B.`, which is one word. */
const DOTTED = /(?<![\p{L}.])\p{Ll}\.(?: ?\p{L}\.){1,2}(?=\s+\S)/gu;
const WRAP = /(?<=[^ -~])\r?\n\s*(?=[^ -~])/g;
const WORD = /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?/gu;
const CAPITALS = /\p{Lu}{2}/u;
const LOWER_CASE = /[\p{Ll}\p{Lo}]/u;
/** Without a list of words, fewer capitals than this may as well be an acronym. */
const SHOUTED_WORDS = 3;

type Respelling = (form: string, letter: string) => string | undefined;

function respelt(text: string, pattern: RegExp, respell: Respelling): Stretch[] {
  return [...text.matchAll(pattern)].flatMap(({ index: start, 0: form, 1: group }) => {
    const plain = respell(form, group) ?? form;
    return plain === form ? [] : { start, end: start + form.length, plain };
  });
}

function decoded(entity: string): string {
  const character = decodeHTMLStrict(entity);
  return ESCAPED.test(character) ? entity : character.replace(INVISIBLE, '').replace(/\s/, ' ');
}

export const entitiesOf = (text: string): Stretch[] => respelt(text, ENTITY, decoded);

/** A word without what is only its spelling, as far as that shows in the word alone. */
export const plainForm = (form: string): string =>
  splitAccelerator(form.replace(ENTITY, decoded).replace(INVISIBLE, '')).plain || form;

/** Whether a text is in capitals throughout. Its opaque words are to be blotted out. */
export const isShouted = (masked: string): boolean => CAPITALS.test(masked) && !LOWER_CASE.test(masked);

function capitalsOf(masked: string, language: Language): Stretch[] {
  if (!isShouted(masked)) {
    const stressed = language.stressed && CAPITALS.test(masked) ? [...masked.matchAll(language.stressed)] : [];
    return stressed.flatMap(({ index, 0: run }) => lowered(run, index, language));
  }
  return language.lowered || (masked.match(WORD)?.length ?? 0) >= SHOUTED_WORDS ? lowered(masked, 0, language) : [];
}

/** Letter by letter, so that an accelerator or an entity may stand among them. */
function lowered(run: string, offset: number, language: Language): Stretch[] {
  return [...run.matchAll(WORD)].flatMap(({ index, 0: word }) => {
    const lower = language.lowered?.(word) ?? word.toLowerCase();
    const start = offset + index;
    // A sentence keeps its first capital.
    return Array.from(lower.length === word.length ? lower : '', (plain, at) =>
      start + at && plain !== word[at] ? [{ start: start + at, end: start + at + 1, plain }] : [],
    ).flat();
  });
}

function acceleratorsOf(masked: string): Stretch[] {
  return [...masked.matchAll(MARKED_WORD)].flatMap(({ index, 0: word }) => {
    const { letter } = splitAccelerator(word);
    const start = index + word.search(/[&_]/);
    return letter ? { start, end: start + 2, plain: letter, accelerator: masked[start] + letter } : [];
  });
}

export function respellingsOf(masked: string, language: Language): Stretch[] {
  return [
    ...respelt(masked, INVISIBLE_RUN, (_, letter) => letter),
    ...(language.code === 'en'
      ? respelt(masked, FALSE_APOSTROPHE, () => "'")
      : respelt(masked, DOTTED, (form) => form.replaceAll(' ', '').slice(0, -1))),
    ...(language.spaced ? [] : respelt(masked, WRAP, () => '')),
    ...acceleratorsOf(masked),
    ...capitalsOf(masked, language),
  ];
}
