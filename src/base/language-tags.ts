/**
 * Compares languages as BCP 47 and POSIX tags name them. Two scripts are never one language, and a tag that names none
 * fits either. Regions stand in for each other, unless they are all that tells two candidates apart.
 */
import { capitalised } from './strings.js';
import { primarySubtag } from './subtag.js';

interface Tag {
  /** Retired codes are replaced: `he` for `iw`. */
  language: string;
  /** The script that the tag names, or that its region implies. */
  script?: string;
  region?: string;
  /** Those of the language by itself. */
  usual: { script?: string; region?: string };
}

const SHAPE = /^[a-z]{2,3}(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_.][^@]*)?(?:@(.*))?$/;
/** Scripts as gettext's modifiers and people's headings call them. */
export const SCRIPT_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    latin: 'Latn',
    ijekavianlatin: 'Latn',
    cyrillic: 'Cyrl',
    devanagari: 'Deva',
    simplified: 'Hans',
    traditional: 'Hant',
  }),
);
/** Tags come from requests too, so only so many are remembered. */
const MOST_REMEMBERED = 1000;

const remembered = new Map<string, Tag>();

function read(text: string): Tag {
  const primary = primarySubtag(text);
  const [shape, named, place, modifier] = SHAPE.exec(text.trim().toLowerCase()) ?? [];
  if (!shape) return { language: primary, usual: {} };
  const { language, script: usualScript, region: usualRegion } = new Intl.Locale(primary).maximize();
  const region = place?.toUpperCase();
  const local = region && new Intl.Locale(language, { region }).maximize().script;
  // `sr-RS` is written both ways, but `zh-CN` is how Simplified Chinese is usually named.
  const implied = local !== usualScript || language === 'zh' ? local : undefined;
  const script = named ? capitalised(named) : (SCRIPT_NAMES.get(modifier) ?? implied);
  // Maximising would take `und` for English.
  return {
    language: primary === 'und' ? primary : language,
    script,
    region,
    usual: { script: usualScript, region: usualRegion },
  };
}

export function parseTag(text: string): Tag {
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(text)) remembered.set(text, read(text));
  return remembered.get(text) as Tag;
}

const joined = (...subtags: (string | false | undefined)[]): string => subtags.filter(Boolean).join('-');

/** A tag in its usual spelling: `sr-Latn-RS` for `sr_RS@latin`. */
export function fullTag(text: string): string {
  const { script, region } = parseTag(text);
  const isImplied = region !== undefined && parseTag(joined(primarySubtag(text), region)).script === script;
  return joined(primarySubtag(text), !isImplied && script, region);
}

/** The tag with a script, by default its language's usual one, unless it has one already. */
export function withScript(text: string, script = parseTag(text).usual.script): string {
  const tag = parseTag(text);
  return tag.script ? text : joined(primarySubtag(text), script, tag.region);
}

/** What a bank calls a language: its code, and its script if that is not the usual one. */
export function shortTag(text: string): string {
  const { script, usual } = parseTag(text);
  return joined(primarySubtag(text), script !== usual.script && script);
}

/** What a bank calls two languages. Two varieties of one keep their regions. */
export function namePair([first, second]: readonly string[]): [string, string] {
  const [a, b] = [first, second].map(parseTag);
  const isOneLanguage = a.language === b.language && (a.script ?? a.usual.script) === (b.script ?? b.usual.script);
  if (!isOneLanguage) return [shortTag(first), shortTag(second)];
  // Equal names are what callers refuse.
  if (a.region === b.region) return [shortTag(first), shortTag(first)];
  return [joined(shortTag(first), a.region), joined(shortTag(second), b.region)];
}

/** 0 if two tags are not of one language, and else the higher the more alike they are. */
export function likeness(first: string, second: string): number {
  const [a, b] = [parseTag(first), parseTag(second)];
  if (a.language !== b.language || (a.script && b.script && a.script !== b.script)) return 0;
  const agreements = [
    (a.script ?? a.usual.script) === (b.script ?? b.usual.script),
    a.region === b.region,
    !a.region || !b.region,
    (a.region ?? a.usual.region) === (b.region ?? b.usual.region),
  ];
  // Each outweighs all that follow it.
  return agreements.reduce((score, agrees) => 2 * score + Number(agrees), 1);
}

/** Which of two languages a tag means; nothing if it fits neither, or both as well. */
export function sideOfTag(tag: string, langs: readonly string[]): 0 | 1 | undefined {
  const [first, second] = langs.map((lang) => likeness(tag, lang));
  if (first === second) return undefined;
  return first > second ? 0 : 1;
}
