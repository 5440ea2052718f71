import type { Command } from 'commander';
import { tally } from '../../base/maps.js';
import { FAULT_KINDS, type FaultKind } from '../../documents/check/fault.js';
import { type CheckOptions, checkFile, type FileFault } from '../../documents/check/index.js';
import { counted, grouped, printable } from '../../report/text.js';
import { type BankOptions, readBank } from '../bank.js';
import { FAILURE } from '../failure.js';
import { encodingOption, repeated, someOf, twoLanguages, wholeNumber, withExamples } from '../options.js';
import { deliver, jsonLine, say, sayReasons } from '../output.js';

interface Options extends Omit<CheckOptions, 'bank'>, BankOptions {
  ignore?: FaultKind[];
  json?: boolean;
}

function textOf(file: string, { kind, message, source, target, line }: FileFault): string {
  const lines = [`${file}${line ? `:${line}` : ''}: ${kind}: ${message}`, `  ${source}`, `  ${target}`];
  return lines.map((text) => `${printable(text)}\n`).join('');
}

async function run(file: string, options: Options): Promise<void> {
  const result = await checkFile(file, { ...options, bank: options.bank && (await readBank(options)) });
  const faults = result.faults.filter(({ kind }) => !options.ignore?.includes(kind));
  if (faults.length) process.exitCode = FAILURE;
  await deliver(
    undefined,
    faults.map((fault) => (options.json ? jsonLine(fault) : textOf(file, fault))),
  );
  const counts = new Map<string, number>();
  for (const { kind } of faults) tally(counts, kind);
  say(`Checked ${grouped(result.entries)}, and found ${counted(faults.length, 'fault')}.`);
  sayReasons(counts);
}

export function define(command: Command): void {
  withExamples(command, 'ja.po --bank terms.bank', 'memory.tmx --ignore inconsistency --json')
    .description('List the faults of a translated file, and exit with 1 if there are any.')
    .argument('<file>', 'PO, XLIFF, or a memory such as TMX or TSV')
    .option('--bank <file>', "check this bank's terms too; repeat it for a stack", repeated)
    .option('--langs <a,b>', "the source's and the target's language, when the file does not say them", twoLanguages)
    .option('--max-length <n>', 'the most characters for a translation that has no limit of its own', wholeNumber(1))
    .option('--ignore <kinds>', `leave out some of ${FAULT_KINDS.join(', ')}`, someOf(FAULT_KINDS))
    .option('--json', 'print a line of JSON for each fault')
    .addOption(encodingOption())
    .action(run);
}
