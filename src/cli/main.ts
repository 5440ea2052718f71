#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { assetPath } from '../base/assets.js';
import { fail } from './failure.js';
import { refuseRepeats } from './options.js';

/** Each has a file in `commands/` that exports `define`. Only the one that is asked for is loaded. */
const COMMANDS = {
  import: 'create or extend a bank from translation memories and corpora',
  align: 'pair the sentences of a document and its translation',
  translate: 'translate text, a document, or a PO or XLIFF file',
  check: 'find faults in a translated file or a memory',
  transfer: 'translate JSON requests into linked trees',
  match: 'show the nearest examples by tree edit distance',
  parse: 'parse sentences into CoNLL-U',
  report: 'draw how each translation was made',
  diff: 'compare the trees of two treebanks',
  serve: 'run the HTTP API and the workbench',
  export: 'write out every example',
  info: 'describe a bank',
  search: 'find examples by word, or show the patterns that they share',
  query: 'find and count structures in the linked trees',
  lexicon: 'list the word translations that a bank has learnt',
  audit: 'list examples that conflict, mislead or translate loosely',
  remove: 'remove examples by id or by imported file',
  evaluate: 'score translations against references',
  train: 'train a tagger and parser on a treebank',
};

const EXAMPLES = `
Examples:
  treebank translate "Where is the nearest bank?" --from en --to ja
  treebank import memory.tmx --bank my.bank
  treebank translate --file ja.po -o ja.filled.po --bank my.bank
  treebank help import`;

const V8_FLAGS = [
  // A run is short and its hot code is wide, so V8's usual inlining costs more to compile than it saves: a sixth of all.
  '--max-inlined-bytecode-size=120 --max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling',
  // V8 would let the heap grow to four times what is alive. Twice is no slower.
  '--heap-growing-percent=100',
].join(' ');

async function run(args: string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8'));
  const program = new Command('treebank')
    .description('Example-based machine translation on linked dependency trees.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .enablePositionalOptions()
    .exitOverride();
  const wanted = args[0] === 'help' ? args[1] : args[0];
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary).showHelpAfterError(`Try "treebank help ${name}".`);
    if (name === wanted) (await import(`./commands/${name}.js`)).define(command);
    refuseRepeats(command);
  }
  setFlagsFromString(V8_FLAGS);
  await program.parseAsync(args, { from: 'user' });
}

process.stdout.on('error', fail);
// With nowhere to report to, the work can still be done.
process.stderr.on('error', () => {});
await run(process.argv.slice(2)).catch(fail);
