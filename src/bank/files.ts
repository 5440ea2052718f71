/** The files that a bank's examples came from, and how a user names them. */

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../base/errors.js';
import { tally } from '../base/maps.js';
import { isUrl, publicName } from '../base/urls.js';
import type { ImportedFile, Store } from '../store/store.js';

/** The folder's links are followed but not the file's, which may be gone by now, or be a pipe. */
function located(file: string): string {
  const folder = dirname(resolve(file));
  return join(existsSync(folder) ? realpathSync(folder) : folder, basename(file));
}

/** A file's path from a bank's folder. It stays true when both move together, and tells little of the machine. */
export function pathFrom(bank: string, file: string): string {
  if (isUrl(file)) return publicName(file);
  return relative(dirname(located(bank)), located(file)).replaceAll(sep, '/');
}

const placeOf = (bank: string, path: string): string => (isUrl(path) ? path : resolve(dirname(located(bank)), path));

/** How many examples came from each file: under the name that it was given, or its whole path if others share that. */
export function fileCounts(store: Store): Record<string, number> {
  const files = store.files();
  const counts = new Map<string, number>();
  for (const { name, path, count } of files) {
    const hasNamesake = files.some((other) => other.name === name && other.path !== path);
    const label = path !== undefined && hasNamesake ? placeOf(store.file, path) : name;
    tally(counts, label, count);
  }
  return Object.fromEntries(counts);
}

/**
 * The imported files that a user means: those that were at this place. Failing that, the one of this name, unless
 * the user's file and that one both exist, and so are two.
 */
export function filesMeant(store: Store, given: string): ImportedFile[] {
  const files = store.files();
  const wanted = pathFrom(store.file, given);
  const atPlace = files.filter(({ path }) => path === wanted);
  if (atPlace.length) return atPlace;
  const named = files.filter(({ name }) => resolve(name) === resolve(given));
  const unplaced = named.filter(({ path }) => path === undefined);
  if (unplaced.length) return unplaced;
  const places = [...new Set(named.map(({ path }) => placeOf(store.file, path as string)))];
  if (places.length === 1 && !(existsSync(given) && existsSync(places[0]))) return named;
  const hint = places.length ? `its namesakes are ${places.join(', ')}` : '"treebank info" lists the files';
  throw new InputError(`no example came from this file; ${hint}`, { file: publicName(given), code: 'not_found' });
}
