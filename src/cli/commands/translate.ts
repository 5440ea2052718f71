import type { Command } from 'commander';
import { performAll } from '../../bank/batch.js';
import { type BatchTask, isFailure, TRANSLATE, type Translating } from '../../bank/tasks.js';
import { InputError } from '../../base/errors.js';
import type { Suggestion } from '../../documents/document.js';
import type { Method, Style } from '../../tree/reply.js';
import { type BankOptions, languagesOf, readBank } from '../bank.js';
import { inputLines, mapped } from '../lines.js';
import {
  bankOption,
  contextOption,
  encodingOption,
  fraction,
  fromOption,
  methodOption,
  outputOption,
  repeated,
  settingsOption,
  styleOption,
  threadsOption,
  toOption,
  withExamples,
} from '../options.js';
import { checkOutput, say, stream } from '../output.js';

export interface Options extends BankOptions {
  from?: string;
  to?: string;
  context?: string;
  method?: Method;
  style?: Style;
  threads?: number;
  output?: string;
  file?: string[];
  refillFuzzy?: boolean;
  encoding?: string;
  minConfidence?: number;
  dryRun?: boolean;
  json?: boolean;
}

const LINE_BREAKS = /[\r\n]+/g;

async function run(texts: string[], options: Options, command: Command): Promise<void> {
  const { context, method, style, threads, output, file } = options;
  // The shell gives `--file *.po` as one option and many arguments.
  const files = file && [...file, ...texts];
  if (files && files.length > 1 && !options.dryRun)
    command.error(texts.length ? 'error: give text or --file, not both' : 'error: several files go with --dry-run');
  if (!file && (options.dryRun || options.refillFuzzy || options.encoding || options.minConfidence !== undefined)) {
    command.error('error: --dry-run, --refill-fuzzy, --min-confidence and --encoding go with --file');
  }
  if (options.json && !options.dryRun) command.error('error: --json goes with --dry-run; see "treebank transfer"');
  const bank = await readBank(options);
  checkOutput(output, [bank.file, options.settings]);
  if (files) return (await import('../fill.js')).fill(bank, files, options, command);
  const { from, to } = languagesOf(bank, options, command);
  const jobs = mapped(texts.length ? [texts] : inputLines(), (input) => ({ input, from, to, context, method, style }));
  // Only a whole reply shows how a termbase is broken, and it takes longer to make.
  const hasTerms = bank.inspectStack(({ banks }) => banks.some(({ store }) => store.hasTerms()));
  const task: BatchTask<Translating, string | Suggestion> = hasTerms
    ? (await import('../../documents/tasks.js')).DRAFT
    : TRANSLATE;
  const results = performAll(bank, task, jobs, { threads, langs: [from] });
  let line = 0;
  const lines = mapped(results, (result) => {
    line++;
    if (isFailure(result)) throw new InputError(result.error.message, { line });
    const { translation, termFaults = [] } = typeof result === 'string' ? { translation: result } : result;
    for (const message of termFaults) say(`line ${line}: term: ${message}`);
    return `${texts.length ? translation : translation.replace(LINE_BREAKS, ' ')}\n`;
  });
  await stream(lines, output);
}

export function define(command: Command): void {
  withExamples(
    command,
    '"Where is the nearest bank?" --from en --to ja',
    '--from ja --to en --bank my.bank < input.txt > output.txt',
    '--file ja.po -o ja.po --bank my.bank --min-confidence 0.5',
    '--file guide.docx -o guide.ja.docx --to ja --bank my.bank',
    '--dry-run --file job/*.xlf --bank my.bank',
  )
    .description(
      'Translate the arguments, or each line of standard input, or a file. Termbase faults go to standard error.',
    )
    .argument('[text...]', 'each is translated by itself')
    .addOption(fromOption())
    .addOption(toOption())
    .addOption(bankOption())
    .addOption(contextOption())
    .addOption(methodOption())
    .addOption(styleOption())
    .addOption(settingsOption())
    .addOption(threadsOption())
    .addOption(outputOption())
    .optionsGroup('Translating a file:')
    .option('--file <file>', 'PO, XLIFF, Markdown, HTML, DOCX, JSON, Android strings or SRT', repeated)
    .option('--refill-fuzzy', 'translate fuzzy entries again, and keep their old text in a comment')
    .option('--min-confidence <0..1>', 'leave less sure entries untranslated', fraction)
    .option('--dry-run', 'write nothing, and count the words and characters of any number of files by match band')
    .option('--json', 'print those counts as JSON')
    .addOption(encodingOption())
    .action(run);
}
