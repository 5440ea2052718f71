/** Options that several commands take. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { METHODS, STYLES } from '../tree/reply.js';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function fraction(value: string): number {
  if (value.trim() && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

export function twoLanguages(value: string): string[] {
  const langs = value.split(',').map((lang) => lang.trim());
  if (langs.length === 2 && langs.every(Boolean)) return langs;
  throw new InvalidArgumentError('It must be two language codes, as in en,ja.');
}

/** Reads some choices with commas between, and adds them to those given earlier. `every` is a word for them all. */
export function someOf(choices: readonly string[], every?: string): (value: string, earlier?: string[]) => string[] {
  return (value, earlier = []) => {
    const chosen = value === every ? choices : value.split(',');
    if (chosen.every((choice) => choices.includes(choice))) return [...earlier, ...chosen];
    throw new InvalidArgumentError(`Use ${every ? `${every}, or ` : ''}some of ${choices.join(', ')}.`);
  };
}

const REPEATABLE = /\brepeatable\b/;

/** Commander would keep only the last of an option's values. Several are refused unless it is repeatable. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.variadic || option.parseArg === repeated || REPEATABLE.test(option.description)) continue;
    const values = new Set<unknown>();
    command.on(`option:${option.name()}`, (value) => {
      if (values.add(value).size > 1) command.error(`error: give ${option.long} only once`);
    });
  }
}

/** For an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const bankOption = (description = 'the bank to read (default: starter)'): Option =>
  new Option('--bank <file>', `${description}; repeat it for a stack, the first on top`).argParser(repeated);
export const writtenBankOption = (): Option => bankOption('the bank to change').makeOptionMandatory();
export const fromOption = (): Option => new Option('--from <lang>', 'the language of the input, such as en');
export const toOption = (): Option =>
  new Option('--to <lang>', "the language of the output (default: the bank's other)");
export const contextOption = (): Option =>
  new Option('--context <text>', 'prefer stored translations that have this context');
export const fileOption = (): Option => new Option('--file <file>', 'read the sentences from text or CoNLL-U');
export const jsonOption = (): Option => new Option('--json', 'print JSON');
export const outputOption = (description = 'write to this file instead of standard output'): Option =>
  new Option('-o, --output <file>', description);
export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'the encoding of files that do not say, such as cp932 (default: UTF-8)');
export const methodOption = (): Option =>
  new Option('--method <name>', 'restrict the search to one method').choices(METHODS);
export const styleOption = (): Option =>
  new Option('--style <register>', 'the register of Japanese output').choices(STYLES);
export const settingsOption = (): Option =>
  new Option('--settings <file>', 'JSON with edit costs, model weights, neighbours, exhaustive matching and the beam');
export const threadsOption = (): Option =>
  new Option('--threads <n>', 'use at most this many threads (default: one a core, up to 8)').argParser(wholeNumber(1));

/** Adds examples to a command's help. Each is what follows `treebank NAME`, or a whole line if it has `treebank`. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((line) => (line.includes('treebank ') ? line : `treebank ${command.name()} ${line}`));
  return command.addHelpText('after', `\nExamples:\n  ${lines.join('\n  ')}`);
}
