import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { exportConllu, exportJsonl, exportTmx, exportTsv, writeTreebanks } from '../../formats/write.js';
import { PARTS } from '../../tree/example.js';
import { readBank } from '../bank.js';
import { bankOption, outputOption, withExamples } from '../options.js';
import { checkOutput, deliver, say } from '../output.js';

const WRITERS = { tmx: exportTmx, tsv: exportTsv };
const FORMATS = ['jsonl', 'tmx', 'tsv', 'conllu'] as const;

interface Options {
  bank?: string[];
  format?: (typeof FORMATS)[number];
  lang?: string;
  output?: string;
}

async function run(options: Options, command: Command): Promise<void> {
  const { output, lang } = options;
  const format =
    options.format ?? FORMATS.find((name) => extname(output ?? '').toLowerCase() === `.${name}`) ?? 'jsonl';
  if (lang && format !== 'conllu') command.error('error: --lang goes with --format conllu');
  const bank = await readBank(options);
  checkOutput(output, [bank.file]);
  if (format === 'jsonl') return deliver(output, exportJsonl(bank.examples(), bank.resources()));
  if (format !== 'conllu') return deliver(output, WRITERS[format](bank.examples(), bank.langs));
  if (lang) return deliver(output, exportConllu(bank.examples(), PARTS[bank.sideOf(lang)]));
  if (!output) command.error('error: CoNLL-U holds one language; give --lang, or -o NAME for both and their links');
  const files = await writeTreebanks(output.replace(/\.conllu$/i, ''), () => bank.examples(), bank.langs);
  say(`Wrote ${files.join(', ')}.`);
}

export function define(command: Command): void {
  withExamples(
    command,
    '--bank my.bank > backup.jsonl',
    '--bank my.bank -o memory.tmx',
    '--bank my.bank --format conllu -o corpus   # corpus.en.conllu, corpus.ja.conllu, corpus.align',
  )
    .description('Write every example, in the order of import. JSON Lines is a backup of all that the bank was given.')
    .addOption(bankOption('the bank to export, without any below it (default: starter)'))
    .addOption(new Option('--format <name>', 'by default the extension of -o, or else jsonl').choices(FORMATS))
    .option('--lang <lang>', "with conllu, write only this language's trees")
    .addOption(outputOption())
    .action(run);
}
