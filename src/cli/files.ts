/** Files that options name, and that are read whole. */
import { readFile } from 'node:fs/promises';
import { InputError } from '../base/errors.js';
import { parseConllu } from '../formats/treebanks/conllu.js';
import type { Sentence } from '../tree/sentence.js';

/** Well under the longest string that Node can hold. */
const MAX_CHARACTERS = 400_000_000;

export async function readText(file: string): Promise<string> {
  const { openText } = await import('../formats/text.js');
  return (await openText(file)).text(MAX_CHARACTERS);
}

export async function readTreebank(file: string, lang: string): Promise<Sentence[]> {
  const sentences = parseConllu(await readText(file), { lang, file });
  if (!sentences.length) throw new InputError('there are no sentences', { file });
  return sentences;
}

/** A model made by `train`, and the language that it is for. */
export async function readModel(file: string): Promise<{ lang: string; model: Uint8Array }> {
  const { decodeModel } = await import('../parse/trained/model.js');
  const model = await readFile(file).catch((error) => Promise.reject(Object.assign(error, { path: file })));
  return { lang: blaming(file, () => decodeModel(model).lang), model };
}

/** Adds a file's name to a refusal of its content. */
export function blaming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`this is not JSON: ${error.message}`, { file });
    throw error instanceof InputError ? new InputError(error.message, { file, code: error.code }) : error;
  }
}
