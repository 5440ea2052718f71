/** What the banks of a stack are called, on the way in and in replies. */
import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { assetPath } from '../base/assets.js';
import { InputError } from '../base/errors.js';

export const STARTER_BANK = assetPath('generated/starter.bank');
/** Stands for the starter bank, unless a file has this name. */
const STARTER = 'starter';
const MAX_LAYERS = 32;

/** The whole paths of a stack's banks. With `create`, the first is always a file of the user's. */
export function filesOf(given: readonly string[], create = false): string[] {
  if (!given.length) return [STARTER_BANK];
  if (given.length > MAX_LAYERS) throw new InputError(`a stack may have at most ${MAX_LAYERS} banks`);
  const isStarter = (file: string, depth: number): boolean =>
    file === STARTER && !(create && depth === 0) && !existsSync(file);
  const files = given.map((file, depth) => (isStarter(file, depth) ? STARTER_BANK : resolve(file)));
  const repeated = given.find((_, depth) => files.indexOf(files[depth]) < depth);
  if (repeated) throw new InputError('this bank is in the stack twice', { file: repeated });
  return files;
}

/** Each file's name, with only as many of its folders as tell it from the others. */
export function namesOf(files: readonly string[]): string[] {
  const tailOf = (file: string, length: number): string =>
    file === STARTER_BANK ? STARTER : file.split(sep).slice(-length).join('/');
  return files.map((file) => {
    const isShared = (length: number): boolean =>
      files.some((other) => other !== file && tailOf(other, length) === tailOf(file, length));
    let length = 1;
    while (file !== STARTER_BANK && isShared(length)) length++;
    return tailOf(file, length);
  });
}
