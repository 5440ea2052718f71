import type { Command } from 'commander';
import { performAll } from '../../bank/batch.js';
import { type Document, isFailure, TRANSFER_JSON } from '../../bank/tasks.js';
import { counted } from '../../report/text.js';
import type { Method, Style } from '../../tree/reply.js';
import { type BankOptions, readBank } from '../bank.js';
import { documentsOf } from '../documents.js';
import { FAILURE } from '../failure.js';
import { type Line, linesOrFaults, mapped } from '../lines.js';
import { bankOption, methodOption, settingsOption, styleOption, threadsOption, withExamples } from '../options.js';
import { say, stream } from '../output.js';

interface Options extends BankOptions {
  from?: string;
  to?: string;
  method?: Method;
  style?: Style;
  threads?: number;
}

async function run({ bank: file, settings, threads, ...defaults }: Options): Promise<void> {
  const bank = await readBank({ bank: file, settings });
  const jobOf = (json: Line): Document =>
    typeof json === 'string' ? { json, defaults } : { error: { code: json.code, message: json.message } };
  const results = performAll(bank, TRANSFER_JSON, mapped(documentsOf(linesOrFaults()), jobOf), { threads });
  let failures = 0;
  await stream(
    mapped(results, (result) => {
      failures += isFailure(result) ? 1 : result.failures;
      return `${isFailure(result) ? JSON.stringify(result) : result.json}\n`;
    }),
  );
  if (!failures) return;
  say(`treebank: ${counted(failures, 'request')} got an error reply`);
  process.exitCode = FAILURE;
}

export function define(command: Command): void {
  withExamples(
    command,
    `echo '{"from": "en", "to": "ja", "text": "I lost my key."}' | treebank transfer`,
    '--bank my.bank < requests.jsonl > replies.jsonl',
  )
    .description(
      'Answer JSON on standard input (a request, an array of them, or JSON Lines) with one line each. ' +
        'A bad request gets an error reply, and the rest are still served.',
    )
    .addOption(bankOption())
    .option('--from <lang>', 'for requests that do not say')
    .option('--to <lang>', 'for requests that do not say')
    .addOption(methodOption())
    .addOption(styleOption())
    .addOption(settingsOption())
    .addOption(threadsOption())
    .action(run);
}
