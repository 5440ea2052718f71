/** Tells from text which script it is in, for the languages that are commonly written in two. */
import { primarySubtag } from '../base/subtag.js';

/** A text, and its translation. What both have, such as a name or a placeholder, shows nothing. */
export type Sample = [text: string, translation: string];

const LATIN_OR_CYRILLIC = new Set(['az', 'bs', 'kk', 'sr', 'uz']);
/** One script must have this many times the other's evidence. */
const CLEAR = 3;
/** Each script's characters are those of its national encoding: these first bytes, with each of these second ones. */
const ENCODINGS = [
  { name: 'gb18030', leads: [0xb0, 0xf7], trails: [0xa1, 0xfe] },
  { name: 'big5', leads: [0xa4, 0xf9], trails: [0x40, 0xfe] },
];

let repertoires: Set<string>[] | undefined;

function repertoireOf({ name, leads, trails }: (typeof ENCODINGS)[number]): Set<string> {
  const bytes: number[] = [];
  for (let lead = leads[0]; lead <= leads[1]; lead++)
    for (let trail = trails[0]; trail <= trails[1]; trail++) bytes.push(lead, trail);
  return new Set(new TextDecoder(name).decode(Uint8Array.from(bytes)).match(/\p{sc=Han}/gu));
}

function countHan(samples: Sample[]): Record<string, number> {
  repertoires ??= ENCODINGS.map(repertoireOf);
  const [simplified, traditional] = repertoires;
  const characters = samples.flatMap(([text]) => [...text]);
  const only = (own: Set<string>, other: Set<string>): number =>
    characters.filter((it) => own.has(it) && !other.has(it)).length;
  return { Hans: only(simplified, traditional), Hant: only(traditional, simplified) };
}

/** Latin words turn up in Cyrillic text, so whole texts are counted. */
function countAlphabets(samples: Sample[]): Record<string, number> {
  const isCyrillic = ([text]: Sample): boolean => /\p{sc=Cyrl}/u.test(text);
  const hasOwnWord = ([text, translation]: Sample): boolean =>
    (text.match(/\p{L}+/gu) ?? []).some((word) => /^\p{sc=Latn}\p{Ll}{2,}$/u.test(word) && !translation.includes(word));
  return {
    Cyrl: samples.filter(isCyrillic).length,
    Latn: samples.filter((it) => !isCyrillic(it) && hasOwnWord(it)).length,
  };
}

export function hasTwoScripts(lang: string): boolean {
  const code = primarySubtag(lang);
  return code === 'zh' || LATIN_OR_CYRILLIC.has(code);
}

/** Nothing if the texts do not show it clearly. */
export function scriptOf(samples: Sample[], lang: string): string | undefined {
  if (!hasTwoScripts(lang)) return undefined;
  const counts = primarySubtag(lang) === 'zh' ? countHan(samples) : countAlphabets(samples);
  const [[script, most], [, fewest]] = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  return most > CLEAR * fewest ? script : undefined;
}
