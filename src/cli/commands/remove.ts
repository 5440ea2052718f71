import type { Command } from 'commander';
import { counted } from '../../report/text.js';
import { readBank } from '../bank.js';
import { allInputLines } from '../lines.js';
import { repeated, threadsOption, withExamples, writtenBankOption } from '../options.js';
import { say } from '../output.js';
import { withProgress } from '../progress.js';

interface Options {
  bank: string[];
  file?: string[];
  repack?: boolean;
  threads?: number;
}

/** An id may hold single spaces. */
const COLUMN_GAP = /\t| {2}/;

async function idsOnInput(): Promise<string[]> {
  return (await allInputLines()).map((line) => line.split(COLUMN_GAP, 1)[0].trim()).filter(Boolean);
}

async function run(given: string[], options: Options, command: Command): Promise<void> {
  const { file: files, repack, threads } = options;
  const isPiped = !given.length && !files && !(repack && process.stdin.isTTY);
  if (isPiped && process.stdin.isTTY) command.error('error: give ids, or --file, or pipe ids in');
  const bank = await readBank(options, false);
  const ids = isPiped ? await idsOnInput() : given;
  const removed =
    ids.length || files || repack
      ? await withProgress((onProgress) => bank.remove(ids, { files, repack, threads, onProgress }))
      : 0;
  say(`Removed ${counted(removed, 'example')} from ${options.bank[0]}.`);
}

export function define(command: Command): void {
  withExamples(
    command,
    '3f2a9c41d07b5e68 --bank my.bank',
    '--file old.tmx --bank my.bank',
    'treebank audit --bank my.bank | head -20 | treebank remove --bank my.bank',
  )
    .description('Remove examples. If any of them is not there, none is removed.')
    .argument('[ids...]', 'by default, the first column of each line of standard input')
    .addOption(writtenBankOption())
    .option('--file <file>', 'remove what only this file brought (repeatable)', repeated)
    .option('--repack', 'also learn the models anew, so that they forget what was removed')
    .addOption(threadsOption())
    .action(run);
}
