/** Lines of text to CoNLL-U. Parsing workers run this module, so it loads nothing of a bank. */
import { formatConllu } from '../formats/treebanks/conllu.js';
import { parserFor } from '../parse/index.js';
import type { Analysis } from '../parse/parser.js';
import { type Arrivals, workThrough } from '../workers/backlog.js';
import { Pool } from '../workers/pool.js';
import { callOf, type Task } from '../workers/task.js';
import { threadCount } from '../workers/threads.js';

export interface ParseOptions {
  lang: string;
  analysis?: Analysis;
  /** Whether lines are space-separated words, to be taken as they are. */
  tokenized?: boolean;
}

const MODULE = 'translate/parse-lines';
const BATCH_SIZE = 64;

function parseBatch(lines: string[], { lang, analysis, tokenized }: ParseOptions): string[] {
  const parser = parserFor(lang, analysis);
  return lines.map((line) => {
    const text = line.trim();
    if (!text) return '';
    return formatConllu(tokenized ? parser.parseWords(text.split(/[ \t]+/), text) : parser.parse(text));
  });
}

export const PARSE_LINES: Task<string[], string[], ParseOptions> = {
  module: MODULE,
  name: 'PARSE_LINES',
  run: parseBatch,
};
/** A worker keeps the options, since a model is too large to send with each batch. */
export const KEEP: Task<ParseOptions, ParseOptions> = { module: MODULE, name: 'KEEP', run: (options) => options };

/** One sentence for each line, in order. A blank line gives an empty string, since CoNLL-U has no empty sentence. */
export function parseLines(lines: Arrivals<string>, options: ParseOptions, threads?: number): AsyncGenerator<string[]> {
  const pool = new Pool(threadCount(threads) - 1, { local: options, opening: () => callOf(KEEP, options) });
  return workThrough(lines, { task: PARSE_LINES, pool, batchSize: BATCH_SIZE });
}
