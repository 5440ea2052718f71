/** Which language a text is in, judged cheaply: by its script, else by its closed-class words. */
import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { InputError } from '../base/errors.js';
import type { Draft } from '../tree/example.js';
import { flipDraft } from '../tree/facing.js';
import type { Langs } from './languages.js';
import { type Reading, sampled } from './reading.js';

export const SAMPLE_SIZE = 200;
/** Fewer texts than this may all be names and codes, so they cannot show that a language is absent. */
const TELLING_SAMPLE = 10;
/** One order is certain when this many pairs, and this many times as many as the other, speak for it. */
const CERTAIN = 3;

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

let markerLists: Map<string, Set<string>> | undefined;

function markers(): Map<string, Set<string>> {
  if (markerLists) return markerLists;
  markerLists = new Map([['en', new Set(ENGLISH_MARKERS.split(/\s+/))]]);
  for (const name of readdirSync(assetPath('models/markers')).filter((file) => file.endsWith('.tsv'))) {
    const words = readFileSync(assetPath(`models/markers/${name}`), 'utf8').match(/^[^#\t\n]+/gm);
    markerLists.set(name.replace('.tsv', ''), new Set(words));
  }
  return markerLists;
}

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

function markerJudge([a, b]: Langs): Judge {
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

function votes(sample: Draft[], judge: Judge): [right: number, reversed: number] {
  const verdicts = sample.map(({ source, target }) => judge(source.text, target.text));
  return [verdicts.filter((verdict) => verdict > 0).length, verdicts.filter((verdict) => verdict < 0).length];
}

function relabel(draft: Draft): Draft {
  const { source, target } = draft;
  return flipDraft({ ...draft, source: { ...source, lang: target.lang }, target: { ...target, lang: source.lang } });
}

/** Whether a whole file has its sides reversed. `named` says that the file itself names their languages. */
function isReversed(sample: Draft[], langs: Langs, named: boolean, reading: Reading): boolean {
  const { file } = sample[0];
  const [rightScript, reversedScript] = votes(sample, scriptJudge(langs));
  if (rightScript + reversedScript) return reversedScript > rightScript;
  const [right, reversed] = votes(sample, markerJudge(langs));
  if (reversed >= CERTAIN * Math.max(1, right)) return true;
  if (named || right > reversed) return false;
  if (reversed > right) {
    const cause = `the sides seem to be in the order ${langs[1]},${langs[0]}, not ${langs.join(',')}`;
    throw new InputError(`${cause}; name the languages in a header row or in the files' names`, { file });
  }
  reading.notes.push(`${file}: nothing shows which side is which, so the first was taken as ${langs[0]}`);
  return false;
}

async function* inOrder(
  first: Draft[],
  all: AsyncIterable<Draft>,
  named: boolean,
  reading: Reading,
): AsyncGenerator<Draft> {
  const sample = first.filter(({ source, target }) => source.text && target.text);
  if (!first.length) return;
  const { file, source, target } = first[0];
  const langs: Langs = [source.lang, target.lang];
  const reversed = sample.length > 0 && isReversed(sample, langs, named, reading);
  const byScript = scriptJudge(langs);
  const isMisplaced = (draft: Draft): boolean => {
    const verdict = byScript(draft.source.text, draft.target.text);
    return verdict ? verdict < 0 : reversed;
  };
  if (!named && sample.length >= TELLING_SAMPLE) {
    const ordered = sample.map((draft) => (isMisplaced(draft) ? relabel(draft) : draft));
    for (const side of ['source', 'target'] as const) {
      const texts = ordered.map((draft) => draft[side].text);
      const { lang } = ordered[0][side];
      if (mayBeIn(texts, lang)) continue;
      const cause = `the text does not look like the language ${lang}: "${texts[0].slice(0, 40)}"`;
      throw new InputError(`${cause}; check --langs, or name the languages in a header`, ordered[0]);
    }
  }
  // Where a file names its languages and bears them out, a stray pair may be meant: a remark about a foreign word.
  const mends = reversed || !named;
  let misplaced = 0;
  for await (const draft of all) {
    const isWrong = isMisplaced(draft);
    if (isWrong) misplaced++;
    yield isWrong && mends ? relabel(draft) : draft;
  }
  if (misplaced) {
    const pairs = `${misplaced === 1 ? '1 pair' : `${misplaced} pairs`} in the order ${langs[1]},${langs[0]}`;
    reading.notes.push(`${file}: ${mends ? `swapped the sides of ${pairs}` : `kept what looks like ${pairs}`}`);
  }
}

/** Puts right the sides that are in the wrong order, with a note; refuses those that seem to be in other languages. */
export function checkOrder(drafts: AsyncGenerator<Draft>, named: boolean, reading: Reading): AsyncGenerator<Draft> {
  return sampled(drafts, SAMPLE_SIZE, (first, all) => inOrder(first, all, named, reading));
}
