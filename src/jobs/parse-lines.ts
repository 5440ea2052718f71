/** Lines of text to CoNLL-U. This is also the module that parsing workers run, so it loads nothing of a bank. */
import { workerData } from 'node:worker_threads';
import { formatConllu } from '../formats/treebanks/conllu.js';
import { parserFor } from '../parse/index.js';
import type { Analysis } from '../parse/parser.js';
import { type Arrivals, workThrough } from '../workers/backlog.js';
import { workerFile } from '../workers/threads.js';

export interface ParseOptions {
  lang: string;
  analysis?: Analysis;
  /** Whether lines are space-separated words, to be taken as they are. */
  tokenized?: boolean;
}

const BATCH_SIZE = 64;

function parseBatch(lines: string[], { lang, analysis, tokenized }: ParseOptions): string[] {
  const parser = parserFor(lang, analysis);
  return lines.map((line) => {
    const text = line.trim();
    if (!text) return '';
    return formatConllu(tokenized ? parser.parseWords(text.split(/[ \t]+/), text) : parser.parse(text));
  });
}

/** Tinypool puts its own data before ours. */
export function parseInWorker(lines: string[]): string[] {
  return parseBatch(lines, workerData[1]);
}

/** One sentence for each line, in order. A blank line gives an empty string, since CoNLL-U has no empty sentence. */
export function parseLines(lines: Arrivals<string>, options: ParseOptions, threads?: number): AsyncGenerator<string[]> {
  return workThrough(lines, {
    threads,
    batchSize: BATCH_SIZE,
    run: (batch) => parseBatch(batch, options),
    async hire(workers, depth) {
      const { Tinypool } = await import('tinypool');
      const pool = new Tinypool({
        filename: workerFile('jobs/parse-lines'),
        name: 'parseInWorker',
        workerData: options,
        minThreads: workers,
        maxThreads: workers,
        concurrentTasksPerWorker: depth,
      });
      return { run: (batch) => pool.run(batch), close: () => pool.destroy() };
    },
  });
}
