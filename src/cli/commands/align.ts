import { type Command, Option } from 'commander';
import { type Alignment, type AlignOptions, alignDocuments } from '../../bitext/index.js';
import type { Exported } from '../../formats/statuses.js';
import { exportTmx, exportTsv } from '../../formats/write.js';
import { counted, grouped } from '../../report/text.js';
import { readBank } from '../bank.js';
import { bankOption, encodingOption, outputOption, twoLanguages, withExamples } from '../options.js';
import { checkOutput, deliver, jsonLine, say } from '../output.js';

const WRITERS = { tmx: exportTmx, tsv: exportTsv };

interface Options extends Omit<AlignOptions, 'bank'> {
  bank?: string[];
  format?: keyof typeof WRITERS;
  json?: boolean;
  output?: string;
}

function memoryOf({ langs, pairs }: Alignment): Exported[] {
  return pairs.map(({ sourceText, targetText, doubtful }) => ({
    source: { lang: langs[0], text: sourceText },
    target: { lang: langs[1], text: targetText },
    doubtful,
  }));
}

async function run(source: string, target: string, options: Options): Promise<void> {
  const { output, format = /\.tsv$/i.test(output ?? '') ? 'tsv' : 'tmx' } = options;
  checkOutput(output, [source, target]);
  const bank = options.bank ? await readBank(options) : undefined;
  const alignment = await alignDocuments([source, target], { ...options, bank });
  const { langs, related, pairs, unpaired } = alignment;
  await deliver(output, options.json ? pairs.map(jsonLine) : WRITERS[format](memoryOf(alignment), langs));
  const doubtful = pairs.filter((pair) => pair.doubtful).length;
  const left = `${counted(unpaired.source.length, 'sentence')} in ${langs[0]} and ${grouped(unpaired.target.length)} in ${langs[1]}`;
  say(`Made ${counted(pairs.length, 'pair')}, ${grouped(doubtful)} doubtful; left out ${left}.`);
  if (!related)
    say('Little shows that the documents translate each other. If they do, a bank of their words (--bank) will help.');
  if (doubtful && !options.json) say('An import skips a doubtful pair until you take its mark away.');
}

export function define(command: Command): void {
  withExamples(
    command,
    'report.en.txt report.de.txt -o report.tmx',
    'manual.txt translated.txt --langs en,ja --bank my.bank -o review.tsv',
    'a.de a.fr --segmented --json',
  )
    .description('Pair the sentences of a document and its translation, and mark the pairs that are doubtful.')
    .argument('<source>', 'the document: plain text, Markdown, HTML, DOCX, JSON, Android strings or SRT')
    .argument('<target>', 'its translation')
    .option('--langs <a,b>', 'the languages, when neither the names of the files nor the bank say them', twoLanguages)
    .option('--segmented', 'take each line as one sentence')
    .addOption(bankOption("use this bank's words too (default: starter, if its languages fit)"))
    .addOption(
      new Option('--format <name>', 'by default the extension of -o, or else tmx').choices(Object.keys(WRITERS)),
    )
    .addOption(new Option('--json', 'print a line of JSON for each pair').conflicts('format'))
    .addOption(encodingOption())
    .addOption(outputOption())
    .action(run);
}
