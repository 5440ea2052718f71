import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import { primarySubtag } from '../../base/subtag.js';
import { numberSentences } from '../../formats/treebanks/conllu.js';
import type { Analysis } from '../../parse/parser.js';
import { parseLines } from '../../translate/parse-lines.js';
import { readModel } from '../files.js';
import { inputLines } from '../lines.js';
import { bankOption, outputOption, threadsOption, withExamples } from '../options.js';
import { checkOutput, stream } from '../output.js';

interface Options {
  lang?: string;
  tokenized?: boolean;
  model?: string;
  bank?: string[];
  threads?: number;
  output?: string;
}

async function parserOf(options: Options, command: Command): Promise<{ lang: string; analysis?: Analysis }> {
  const lang = options.lang && primarySubtag(options.lang);
  if (options.model) {
    const { model, lang: own } = await readModel(options.model);
    if (lang && lang !== own) throw new InputError(`the model is for ${own}, not ${lang}`, { file: options.model });
    return { lang: own, analysis: { model } };
  }
  if (!lang) command.error('error: say which language to parse, as in --lang en');
  if (!options.bank) return { lang };
  const bank = await (await import('../bank.js')).readBank(options);
  return { lang, analysis: bank.inspect(({ setup }) => setup.analyses[bank.sideOf(lang)]) };
}

async function run(texts: string[], options: Options, command: Command): Promise<void> {
  const { tokenized, threads, output } = options;
  checkOutput(output, [options.model]);
  const parser = await parserOf(options, command);
  const parsed = parseLines(texts.length ? [texts] : inputLines(), { ...parser, tokenized }, threads);
  await stream(numberSentences(parsed), output);
}

export function define(command: Command): void {
  withExamples(
    command,
    '--lang ja "猫が魚を食べた。"',
    '--lang en --tokenized < words.txt > parsed.conllu',
    '--model de.model < sentences.txt',
  )
    .description('Parse the arguments, or each line of standard input, as one sentence, and print CoNLL-U.')
    .argument('[text...]', 'each is one sentence')
    .option('--lang <lang>', 'the language, such as en')
    .option('--tokenized', 'take space-separated words as they are')
    .option('--model <file>', 'use this model from "treebank train"')
    .addOption(bankOption('parse as this bank does').conflicts('model'))
    .addOption(threadsOption())
    .addOption(outputOption())
    .action(run);
}
