/** Which language a text is in, judged cheaply: by its script, else by its closed-class words. */
import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { once } from '../base/memo.js';
import type { Langs } from './languages.js';

/** Fewer texts than this may all be names and codes, so they cannot show that a language is absent. */
export const TELLING_SAMPLE = 10;
/** One order is certain when this many pairs, and this many times as many as the other, speak for it. */
export const CERTAIN = 3;

const ENGLISH_MARKERS = `the a an this that these those my your his her its our their i you he she it we they me him them
  is are was were be been have has had do does did will would can cannot could should not no and or but if of to in on
  at for with from by about what which who where when how there`;
const LATIN = 'Latn';
const SCRIPT_PARTS: Record<string, string[]> = {
  Jpan: ['Hira', 'Kana', 'Hani'],
  Kore: ['Hang', 'Hani'],
  Hans: ['Hani'],
  Hant: ['Hani'],
};
const WRITTEN_SEVERAL_WAYS = new Set(['az', 'bs', 'kk', 'ku', 'mn', 'pa', 'sr', 'uz']);
const LETTER = /\p{L}/u;
const WORDS = /\p{L}+/gu;

const markers = once(() => {
  const lists = new Map([['en', new Set(ENGLISH_MARKERS.split(/\s+/))]]);
  for (const name of readdirSync(assetPath('models/markers')).filter((file) => file.endsWith('.tsv'))) {
    const words = readFileSync(assetPath(`models/markers/${name}`), 'utf8').match(/^[^#\t\n]+/gm);
    lists.set(name.replace('.tsv', ''), new Set(words));
  }
  return lists;
});

function countMarkers(text: string, lang: string): number {
  const list = markers().get(lang);
  // A word alone says nothing: `die` is as good English as German.
  if (!list || !text.includes(' ')) return 0;
  return (text.toLowerCase().match(WORDS) ?? []).filter((word) => list.has(word)).length;
}

function scriptsOf(lang: string): string[] {
  const script = WRITTEN_SEVERAL_WAYS.has(lang) ? undefined : new Intl.Locale(lang).maximize().script;
  return script ? (SCRIPT_PARTS[script] ?? [script]) : [];
}

function anyLetterOf(scripts: string[]): RegExp | undefined {
  try {
    return scripts.length ? new RegExp(scripts.map((script) => `\\p{sc=${script}}`).join('|'), 'u') : undefined;
  } catch {
    // Some of the locale data's scripts are styles of writing that Unicode does not tell apart.
    return undefined;
  }
}

/** Positive when two texts are in the order of the languages, negative when they are reversed, and else 0. */
export type Judge = (first: string, second: string) => number;

/** Judges by the scripts that only one of the languages uses. Latin letters turn up in any language. */
export function scriptJudge(langs: Langs): Judge {
  const scripts = langs.map(scriptsOf);
  const [inFirst, inSecond] = scripts.map((own, side) => {
    const other = scripts[1 - side];
    return anyLetterOf(other.length ? own.filter((script) => script !== LATIN && !other.includes(script)) : []);
  });
  const lean = (text: string): number => Number(inFirst?.test(text) ?? 0) - Number(inSecond?.test(text) ?? 0);
  return (first, second) => (LETTER.test(first) && LETTER.test(second) ? lean(first) - lean(second) : 0);
}

export function markerJudge([a, b]: Langs): Judge {
  const lean = (text: string): number => countMarkers(text, a) - countMarkers(text, b);
  return (first, second) => lean(first) - lean(second);
}

/** False when texts are plainly not in a language. */
export function mayBeIn(texts: string[], lang: string): boolean {
  const scripts = scriptsOf(lang);
  const letter = anyLetterOf(scripts);
  if (letter && !texts.some((text) => letter.test(text))) return false;
  if (scripts[0] !== LATIN || !markers().has(lang)) return true;
  const all = texts.join(' ');
  const own = countMarkers(all, lang);
  return [...markers().keys()].every((other) => countMarkers(all, other) < CERTAIN * own + TELLING_SAMPLE);
}
