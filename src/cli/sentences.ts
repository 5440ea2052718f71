/** Sentences that a command reads whole: lines of text, or CoNLL-U, whose trees are then used as they are. */

import { InputError } from '../base/errors.js';
import { formatOf } from '../formats/detect.js';
import { openText, TextFile } from '../formats/text.js';
import { parseConllu } from '../formats/treebanks/conllu.js';
import type { Sentence } from '../tree/sentence.js';
import { readTreebank } from './files.js';
import { allInputLines, STANDARD_INPUT } from './lines.js';

export type Input = string | Sentence;

/** Blank lines keep their places, so that files stay in step. Those at the end are dropped. */
async function sentencesOf(file: TextFile, lang: string): Promise<Input[]> {
  const lines: string[] = [];
  for await (const line of file.lines()) lines.push(line);
  while (lines.length && !lines[lines.length - 1].trim()) lines.pop();
  if (lines.length && formatOf(file) === 'conllu') return parseConllu(lines.join('\n'), { lang, file: file.name });
  return lines.map((line) => line.trim());
}

export async function readSentences(file: string, lang: string, encoding?: string): Promise<Input[]> {
  return sentencesOf(await openText(file, encoding), lang);
}

export const isTreebank = (argument: string): boolean => /^\S+\.conllu$/i.test(argument);

/** From the arguments, where a name that ends in `.conllu` is a file; else from `--file`; else from standard input. */
export async function givenSentences(texts: string[], file: string | undefined, lang: string): Promise<Input[]> {
  const inputs: Input[][] = [];
  for (const text of texts) inputs.push(isTreebank(text) ? await readTreebank(text, lang) : [text.trim()]);
  if (file) inputs.push(await readSentences(file, lang));
  if (inputs.length) return inputs.flat();
  const bytes = Buffer.from((await allInputLines()).join('\n'));
  return sentencesOf(new TextFile(STANDARD_INPUT, 'utf-8', () => [bytes], bytes), lang);
}

/** One reference for each of `count` sentences. */
export async function readReferences(file: string, lang: string, count: number, encoding?: string): Promise<Input[]> {
  const references = await readSentences(file, lang, encoding);
  if (references.length === count) return references;
  throw new InputError(`unequal counts: it has ${references.length} sentences, but the input has ${count}`, { file });
}
