/** Marker lists: a language's closed-class words, in lower case, with their word classes. */
import { existsSync, readFileSync } from 'node:fs';
import { assetPath } from '../../base/assets.js';
import { InputError } from '../../base/errors.js';
import { UPOS } from '../../tree/sentence.js';

export type Markers = Record<string, string>;

/** The class of a marker whose list gives none. */
export const DEFAULT_CLASS = 'ADP';

const CLASSES: readonly string[] = UPOS;

/** The spelling under which a word is listed. */
export function markerKey(form: string): string {
  return form.toLowerCase().normalize('NFC').replaceAll('’', "'");
}

/** A list's word classes, by `markerKey`. */
export function classesByKey(markers: Markers): Map<string, string> {
  return new Map(Object.entries(markers).map(([word, upos]) => [markerKey(word), upos]));
}

/** Reads one word a line, each with an optional tab and UPOS. Lines that start with `#` are comments. */
export function readMarkers(text: string, file: string): Markers {
  const markers = new Map<string, string>();
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    const content = row.trim();
    if (!content || content.startsWith('#')) continue;
    const place = { file, line: index + 1 };
    const [word, given = DEFAULT_CLASS, ...extra] = content.split('\t').map((field) => field.trim());
    const upos = given.toUpperCase();
    if (extra.length)
      throw new InputError(`expected a word and its class, but found ${extra.length + 2} columns`, place);
    if (/\s/.test(word)) throw new InputError(`"${word}" is not one word; a tab goes before the word class`, place);
    if (!CLASSES.includes(upos)) throw new InputError(`"${given}" is not a word class (${UPOS.join(', ')})`, place);
    if (!markers.has(markerKey(word))) markers.set(markerKey(word), upos);
  }
  if (!markers.size) throw new InputError('the list has no marker words', { file });
  return Object.fromEntries(markers);
}

/** The list that ships for a language, if one does. */
export function shippedMarkers(lang: string): Markers | undefined {
  if (!/^[a-z]+$/.test(lang)) return undefined;
  const file = assetPath(`models/markers/${lang}.tsv`);
  return existsSync(file) ? readMarkers(readFileSync(file, 'utf8'), file) : undefined;
}
