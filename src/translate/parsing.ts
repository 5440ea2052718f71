import { parserFor } from '../parse/index.js';
import type { Analysis } from '../parse/parser.js';
import type { Sentence } from '../tree/sentence.js';

/** Parses one sentence: a text, or a list of words that are taken as they are. */
export function parse(input: string | readonly string[], lang: string, analysis?: Analysis): Sentence {
  const parser = parserFor(lang, analysis);
  return typeof input === 'string' ? parser.parse(input.trim()) : parser.parseWords(input);
}
