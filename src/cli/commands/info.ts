import type { Command } from 'commander';
import type { BankInfo } from '../../bank/bank.js';
import { tableText } from '../../report/terminal.js';
import { grouped } from '../../report/text.js';
import { readBank } from '../bank.js';
import { bankOption, jsonOption, withExamples } from '../options.js';
import { print, printJson } from '../output.js';

function describe({ file, bytes, formatVersion, parsers, counts, pending, files }: BankInfo): string {
  const languages = Object.entries(parsers).map(([lang, parser]) => `${lang} (${parser})`);
  const sources = Object.entries(files).map(([name, count]) => `${name} (${grouped(count)})`);
  return tableText([
    ['Bank', `${file} (${(bytes / 1e6).toFixed(1)} MB, format ${formatVersion})`],
    ['Languages', languages.join(', ')],
    ['Examples', grouped(counts.example)],
    ['Dictionary', grouped(counts.dictionary)],
    ['Glossary', grouped(counts.glossary)],
    ['Patterns', grouped(counts.pattern)],
    ['Thesaurus', grouped(counts.thesaurus)],
    ['Recent changes', `${grouped(pending)} since the models were learnt`],
    ...sources.map((source, index) => [index ? '' : 'Imported from', source]),
  ]);
}

export function define(command: Command): void {
  withExamples(command, '--bank my.bank')
    .description("Show a bank's languages, parsers, size and sources.")
    .addOption(bankOption())
    .addOption(jsonOption())
    .action(async (options: { bank?: string[]; json?: boolean }) => {
      const info = (await readBank(options)).info();
      await (options.json ? printJson(info) : print([info, ...(info.below ?? [])].map(describe).join('\n')));
    });
}
