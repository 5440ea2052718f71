import type { Command } from 'commander';
import { InputError } from '../../base/errors.js';
import { primarySubtag } from '../../base/subtag.js';
import { languageOfFile } from '../../formats/languages.js';
import { type DiffOptions, diffPage, diffText } from '../../report/index.js';
import { compareTreebanks } from '../../tree/compare.js';
import { readTreebank } from '../files.js';
import { jsonOption, outputOption, withExamples } from '../options.js';
import { checkOutput, deliver, jsonLine } from '../output.js';

interface Options {
  lang?: string;
  output?: string;
  json?: boolean;
}

const UNDETERMINED = 'und';

async function run(first: string, second: string, { lang: given, output, json }: Options): Promise<void> {
  const names: DiffOptions['names'] = [first, second];
  checkOutput(output, names);
  const lang = primarySubtag(given ?? languageOfFile(first).lang ?? languageOfFile(second).lang ?? UNDETERMINED);
  const comparison = compareTreebanks(await readTreebank(first, lang), await readTreebank(second, lang));
  if (!comparison.compared)
    throw new InputError(
      `${first} and ${second} have no sentence in common, and diff compares two analyses of one text`,
    );
  const draw = output ? diffPage : diffText;
  await deliver(output, json ? jsonLine(comparison) : draw(comparison, { names }));
}

export function define(command: Command): void {
  withExamples(command, 'gold.conllu parsed.conllu', 'gold.conllu parsed.conllu -o diff.html')
    .description('Compare two analyses of one text: attachment scores, confusions, and each differing sentence.')
    .argument('<a.conllu>')
    .argument('<b.conllu>')
    .addOption(outputOption('write an HTML page, instead of trees in the terminal'))
    .option('--lang <lang>', "the language, if the files' names do not say; Japanese gets readings")
    .addOption(jsonOption())
    .action(run);
}
