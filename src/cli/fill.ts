/** `translate --file`. */

import type { Command } from 'commander';
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { likeness, withScript } from '../base/language-tags.js';
import { primarySubtag } from '../base/subtag.js';
import type { Document } from '../documents/document.js';
import { type FillOptions, fillDocument, type Quote, quoteDocument } from '../documents/fill.js';
import { openDocument } from '../documents/open.js';
import { hasTwoScripts } from '../language/scripts.js';
import { tableText } from '../report/terminal.js';
import { grouped } from '../report/text.js';
import { type Languages, languagesOf } from './bank.js';
import type { Options } from './commands/translate.js';
import { blaming } from './files.js';
import { deliver, print, printJson, say, sayReasons, sum } from './output.js';
import { withProgress } from './progress.js';

/** What the file says of its languages must agree with the options, or translations would be filed under another. */
function languagesOfDocument(
  bank: Bank,
  document: Document,
  file: string,
  options: Options,
  command: Command,
): Languages {
  const [from, to] = (['from', 'to'] as const).map((end) => {
    const [given, declared] = [options[end], end === 'from' ? document.sourceLang : document.targetLang];
    if (!declared) return given;
    // A file in `sr` is in Cyrillic, unless the user or the bank means something else by that. `zh` says no script.
    const isLoose = declared === 'zh' || given === declared || bank.langs.includes(primarySubtag(declared));
    const meant = isLoose || !hasTwoScripts(declared) ? declared : withScript(declared);
    const isAgreed = (tag: string): boolean => likeness(tag, meant) > 0 && bank.sideOf(tag) === bank.sideOf(meant);
    if (!given || blaming(file, () => isAgreed(given))) return meant;
    throw new InputError(`the file is to be translated ${end} ${declared}, not ${given}`, { file });
  });
  return blaming(file, () => languagesOf(bank, { from, to }, command));
}

function quoteText({ bands }: Quote): string {
  const total = {
    band: 'total',
    entries: sum(bands.map(({ entries }) => entries)),
    words: sum(bands.map(({ words }) => words)),
  };
  const rows = [...bands, total].map(({ band, entries, words }) => [band, grouped(entries), grouped(words)]);
  return tableText([['Match', 'Entries', 'Words'], ...rows]);
}

export async function fill(bank: Bank, file: string, options: Options, command: Command): Promise<void> {
  const { method, style, context, minConfidence, threads, output } = options;
  const document = await openDocument(file, options);
  const languages = languagesOfDocument(bank, document, file, options, command);
  const work = <T>(
    task: (bank: Bank, document: Document, options: FillOptions) => Promise<T>,
    phase: string,
  ): Promise<T> =>
    withProgress((progress) => {
      const onProgress = (done: number, total: number): void => progress?.(phase, done, total);
      return task(bank, document, { ...languages, method, style, context, minConfidence, threads, onProgress });
    });
  if (options.dryRun) {
    const quote = await work(quoteDocument, 'matching');
    if (options.json) return printJson(quote);
    await print(quoteText(quote));
    if (Object.keys(quote.left).length) say('Not counted, since they would stay empty:');
    return sayReasons(Object.entries(quote.left));
  }
  const { bytes, filled, left } = await work(fillDocument, 'translating');
  await deliver(output, bytes);
  say(`Filled ${grouped(filled)} for review; ${grouped(sum([...left.values()]))} left empty.`);
  sayReasons([...left]);
}
