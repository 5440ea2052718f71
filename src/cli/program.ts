/** The `treebank` command and its subcommands. */
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { assetPath } from '../base/assets.js';
import { fail } from './failure.js';
import { refuseRepeats } from './options.js';

type Subcommand = [summary: string, load: () => Promise<{ define(command: Command): void }>];

/** Only the one that is asked for is loaded. */
const COMMANDS: Record<string, Subcommand> = {
  import: ['create or extend a bank from translation memories and corpora', () => import('./commands/import.js')],
  align: ['pair the sentences of a document and its translation', () => import('./commands/align.js')],
  translate: ['translate text, a document, or a PO or XLIFF file', () => import('./commands/translate.js')],
  check: ['find faults in a translated file or a memory', () => import('./commands/check.js')],
  transfer: ['translate JSON requests into linked trees', () => import('./commands/transfer.js')],
  match: ['show the nearest examples by tree edit distance', () => import('./commands/match.js')],
  parse: ['parse sentences into CoNLL-U', () => import('./commands/parse.js')],
  report: ['draw how each translation was made', () => import('./commands/report.js')],
  diff: ['compare the trees of two treebanks', () => import('./commands/diff.js')],
  serve: ['run the HTTP API and the workbench', () => import('./commands/serve.js')],
  export: ['write out every example', () => import('./commands/export.js')],
  info: ['describe a bank', () => import('./commands/info.js')],
  search: ['find examples by word, or show the patterns that they share', () => import('./commands/search.js')],
  query: ['find and count structures in the linked trees', () => import('./commands/query.js')],
  lexicon: ['list the word translations that a bank has learnt', () => import('./commands/lexicon.js')],
  audit: ['list examples that conflict, mislead or translate loosely', () => import('./commands/audit.js')],
  remove: ['remove examples by id or by imported file', () => import('./commands/remove.js')],
  evaluate: ['score translations against references', () => import('./commands/evaluate.js')],
  train: ['train a tagger and parser on a treebank', () => import('./commands/train.js')],
};

const EXAMPLES = `
Examples:
  treebank translate "Where is the nearest bank?" --from en --to ja
  treebank import memory.tmx --bank my.bank
  treebank translate --file ja.po -o ja.filled.po --bank my.bank
  treebank help import`;

async function programFor(args: string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8'));
  const program = new Command('treebank')
    .description('Example-based machine translation on linked dependency trees.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .enablePositionalOptions()
    .exitOverride();
  const wanted = args[0] === 'help' ? args[1] : args[0];
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary).showHelpAfterError(`Try "treebank help ${name}".`);
    if (name === wanted) (await load()).define(command);
    refuseRepeats(command);
  }
  return program;
}

/** `onLoaded` is called between loading a subcommand and running it. A failure ends the process. */
export async function run(args: string[], onLoaded?: () => void): Promise<void> {
  try {
    const program = await programFor(args);
    onLoaded?.();
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    fail(error as Error);
  }
}

process.stdout.on('error', fail);
// With nowhere to report to, the work can still be done.
process.stderr.on('error', () => {});
