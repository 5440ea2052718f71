import type { Command } from 'commander';
import { type LexiconEntry, lexicon } from '../../curation/lexicon.js';
import { tsvRow } from '../../formats/write.js';
import { readBank } from '../bank.js';
import { bankOption, jsonOption, outputOption, wholeNumber, withExamples } from '../options.js';
import { checkOutput, deliver, jsonText } from '../output.js';

interface Options {
  bank?: string[];
  from?: string;
  minCount?: number;
  json?: boolean;
  output?: string;
}

function* rows(entries: LexiconEntry[], [from, to]: string[]): Generator<string> {
  yield tsvRow([from, to, 'links', `count(${from})`, `count(${to})`, `p(${to}|${from})`, `p(${from}|${to})`]);
  for (const { source, target, count, sourceCount, targetCount, forward, backward } of entries)
    yield tsvRow([source, target, count, sourceCount, targetCount, forward, backward]);
}

async function run(options: Options): Promise<void> {
  const bank = await readBank(options);
  checkOutput(options.output, [bank.file]);
  const entries = lexicon(bank, options);
  const langs = options.from && bank.sideOf(options.from) ? bank.langs.toReversed() : bank.langs;
  await deliver(options.output, options.json ? jsonText(entries) : rows(entries, langs));
}

export function define(command: Command): void {
  withExamples(command, '--bank my.bank -o lexicon.tsv', '--bank my.bank --from ja --min-count 3')
    .description(
      'Write the pairs of lemmas that a bank links, as TSV: how often they are linked, how often each occurs, and the links over each of those counts.',
    )
    .addOption(bankOption('the bank to list, without any below it (default: starter)'))
    .option('--from <lang>', "the language of the first column (default: the bank's first)")
    .option('--min-count <n>', 'leave out pairs that are linked less often', wholeNumber(1))
    .addOption(jsonOption())
    .addOption(outputOption())
    .action(run);
}
