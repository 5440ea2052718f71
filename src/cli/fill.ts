/** `translate --file`. */

import type { Command } from 'commander';
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { sum } from '../base/lists.js';
import type { OpenedDocument } from '../documents/document.js';
import { type FillOptions, fillDocument } from '../documents/fill.js';
import { NO_DIRECTION } from '../documents/languages.js';
import { openDocument, WORD_NAME } from '../documents/open.js';
import { type Count, type Quote, quoteDocuments } from '../documents/quote.js';
import { tableText } from '../report/terminal.js';
import { grouped, printable } from '../report/text.js';
import type { Options } from './commands/translate.js';
import { checkOutput, deliver, print, printJson, say, sayReasons } from './output.js';
import { withProgress } from './progress.js';

const COLUMNS = ['entries', 'words', 'characters'] as const;

function quoteText({ bands, files }: Quote): string {
  const heading = (first: string): string[] => [first, 'Entries', 'Words', 'Characters'];
  const row = (name: string, ...counts: Count[]): string[] => [
    name,
    ...COLUMNS.map((column) => grouped(sum(counts.map((count) => count[column])))),
  ];
  const byBand = tableText([heading('Match'), ...bands.map((count) => row(count.band, count)), row('total', ...bands)]);
  if (files.length === 1) return byBand;
  return `${tableText([heading('File'), ...files.map((count) => row(printable(count.file), count))])}\n${byBand}`;
}

export async function fill(bank: Bank, files: string[], options: Options, command: Command): Promise<void> {
  const { output } = options;
  const documents: OpenedDocument[] = [];
  for (const file of files) documents.push(await openDocument(file, options));
  const work = <T>(phase: string, task: (options: FillOptions) => Promise<T>): Promise<T> =>
    withProgress((progress) => task({ ...options, onProgress: (done, total) => progress?.(phase, done, total) })).catch(
      (error) =>
        error instanceof InputError && error.code === NO_DIRECTION
          ? command.error(`error: ${error.message}`)
          : Promise.reject(error),
    );
  if (options.dryRun) {
    const quote = await work('matching', (given) => quoteDocuments(bank, documents, given));
    if (options.json) return printJson(quote);
    await print(quoteText(quote));
    if (Object.keys(quote.left).length) say('Not counted, since they would not be translated:');
    return sayReasons(Object.entries(quote.left));
  }
  const [document] = documents;
  // A catalogue keeps its sources, where any other document would be lost.
  if (!document.isBilingual) checkOutput(output, files);
  if (!output && process.stdout.isTTY && WORD_NAME.test(document.file))
    command.error('error: name the new file with -o');
  const { bytes, filled, left, termFaults } = await work('translating', (given) => fillDocument(bank, document, given));
  await deliver(output, bytes);
  const [done, rest] = [filled, sum([...left.values()])].map((count) => grouped(count));
  const emptied = options.refillFuzzy ? 'as they were' : 'empty';
  say(
    document.isBilingual
      ? `Filled ${done} for review; ${rest} left ${emptied}.`
      : `Translated ${done}; ${rest} left as they were.`,
  );
  sayReasons([...left]);
  for (const { line, message } of termFaults) say(`${document.file}:${line}: term: ${message}`);
}
