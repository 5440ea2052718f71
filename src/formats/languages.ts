/** Languages as files name them: in tags, column headers and file names. */

import { basename, dirname, join } from 'node:path';
import { InputError } from '../base/errors.js';
import { fullTag, namePair, SCRIPT_NAMES, withScript } from '../base/language-tags.js';
import { primarySubtag } from '../base/subtag.js';

export type Langs = [source: string, target: string];

const TAG = /^[a-z]{2,3}(?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2}$/i;
const ROLE_WORDS = /\b(?:source|target|src|tgt|trg|text|sentence|segment|term|translation|original|language)s?\b/g;
const LONGEST_HEADER = 60;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

const displayNames = new Map<string, Intl.DisplayNames>();

function nameOf(lang: string, locale: string): string | undefined {
  const names =
    displayNames.get(locale) ?? new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });
  displayNames.set(locale, names);
  return names.of(lang)?.toLowerCase();
}

/** A tag such as `en-GB` in its usual spelling, if its language is a well-known one or one of those wanted. */
export function languageOfTag(tag: string, wanted?: Langs): string | undefined {
  if (!TAG.test(tag)) return undefined;
  const lang = primarySubtag(tag);
  // Too many short words are the three-letter code of some language.
  return wanted?.map(primarySubtag).includes(lang) || (lang.length === 2 && nameOf(lang, 'en'))
    ? fullTag(tag)
    : undefined;
}

/** Names in English and in the wanted languages; with none wanted, in English, Japanese and each language itself. */
function namesTable(wanted?: Langs): Map<string, string> {
  const table = new Map<string, string>();
  const known = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((lang) =>
    nameOf(lang, 'en'),
  );
  // A retired code (`iw`) shares its name with the current one, which it must not replace.
  for (const lang of [...known.filter((code) => new Intl.Locale(code).language === code), ...(wanted ?? [])]) {
    for (const locale of ['en', ...(wanted ?? ['ja', lang])]) table.set(nameOf(lang, locale) ?? lang, lang);
  }
  return table.set('英文', 'en').set('和文', 'ja');
}

/** Returns a function that gives the language that a header names: `JA`, `en_US`, `English (UK)`, `text_en`, `日本語`. */
export function headerLanguages(wanted?: Langs): (header: string) => string | undefined {
  const names = namesTable(wanted);
  const named = (text: string): string | undefined => names.get(text) ?? languageOfTag(text, wanted);
  return (header) => {
    if (header.length > LONGEST_HEADER) return undefined;
    const plain = header.normalize('NFKC').toLowerCase().replaceAll('_', '-').replace(ROLE_WORDS, '');
    const [outside, inside = ''] = plain.split(/[([\])]/).map((part) => part.replace(/^[\s:.#*-]+|[\s:.*-]+$/g, ''));
    const [lang, script] = [named(outside || inside), SCRIPT_NAMES.get(inside)];
    return lang && script ? withScript(lang, script) : lang;
  };
}

/** The language in a name like `train.en`, `a.en-US.txt` or `en_pud.conllu`, and the path without it. */
export function languageOfFile(path: string, wanted?: Langs): { lang?: string; stem: string } {
  const name = basename(path);
  for (const pattern of [/[^.]+/g, /[^._-]+/g]) {
    for (const { 0: part, index } of [...name.matchAll(pattern)].reverse()) {
      const lang = languageOfTag(part, wanted);
      if (lang)
        return { lang, stem: join(dirname(path), `${name.slice(0, index)}*${name.slice(index + part.length)}`) };
    }
  }
  return { stem: path };
}

export function isLanguageCode(lang: string | undefined): boolean {
  return /^[a-z]{2,3}$/.test(lang ?? '');
}

export function checkLangs(tags: [string, string]): Langs {
  const [source, target] = namePair(tags);
  if (!tags.map(primarySubtag).every(isLanguageCode) || source === target) {
    throw new InputError(`--langs needs the codes of two different languages, as in en,ja, not ${tags.join(',')}`);
  }
  return tags;
}
