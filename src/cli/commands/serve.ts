import { type Command, Option } from 'commander';
import { type ServerOptions, startServer } from '../../server/index.js';
import { readSettings } from '../bank.js';
import { fail } from '../failure.js';
import { bankOption, settingsOption, threadsOption, wholeNumber, withExamples } from '../options.js';
import { print } from '../output.js';

/** LibreTranslate's, which its clients expect. */
const DEFAULT_PORT = 5000;
const HIGHEST_PORT = 65_535;
const SIGNALS = ['SIGINT', 'SIGTERM'];

async function run({ settings, ...options }: Omit<ServerOptions, 'settings'> & { settings?: string }): Promise<void> {
  const server = await startServer({ ...options, settings: settings ? await readSettings(settings) : undefined });
  // A second signal finds no handler, and so ends the process at once.
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, stop);
    server.close().catch(fail);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  await print(`${server.url}\n`);
}

export function define(command: Command): void {
  withExamples(
    command,
    '--bank my.bank',
    'TREEGRAFT_TOKEN=secret treebank serve --bank my.bank --host 0.0.0.0 --read-only',
  )
    .description('Serve the HTTP API, and the workbench at /. The URL is printed when it is ready.')
    .addOption(bankOption('the bank to serve (default: starter, for reading only)'))
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, HIGHEST_PORT), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1); beyond loopback it needs a token')
    .addOption(new Option('--token <secret>', 'what clients must present').env('TREEGRAFT_TOKEN'))
    .option('--read-only', 'refuse changes, so that several servers can share one bank')
    .addOption(settingsOption())
    .addOption(threadsOption())
    .action(run);
}
