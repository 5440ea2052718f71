import type { Command } from 'commander';
import { primarySubtag } from '../../base/subtag.js';
import { parserFor } from '../../parse/index.js';
import { DEFAULT_EPOCHS, trainModel } from '../../parse/train.js';
import { counted } from '../../report/text.js';
import { compareTreebanks } from '../../tree/compare.js';
import type { Sentence } from '../../tree/sentence.js';
import { readTreebank } from '../files.js';
import { outputOption, wholeNumber, withExamples } from '../options.js';
import { checkOutput, deliver, print, say } from '../output.js';
import { withProgress } from '../progress.js';

interface Options {
  lang: string;
  output: string;
  epochs?: number;
  test?: string;
}

function scoresText(model: Uint8Array, lang: string, gold: Sentence[]): string {
  const parser = parserFor(lang, { model });
  const parsed = gold.map(({ nodes, text }) =>
    parser.parseWords(
      nodes.map(({ form }) => form),
      text,
    ),
  );
  const { las, uas, upos } = compareTreebanks(gold, parsed).scores;
  return `LAS ${las.toFixed(1)}  UAS ${uas.toFixed(1)}  UPOS ${upos.toFixed(1)}\n`;
}

async function run(files: string[], options: Options): Promise<void> {
  const { output, epochs, test } = options;
  const lang = primarySubtag(options.lang);
  checkOutput(output, [...files, test]);
  const treebanks: Sentence[][] = [];
  for (const file of files) treebanks.push(await readTreebank(file, lang));
  const sentences = treebanks.flat();
  const gold = test && (await readTreebank(test, lang));
  const model = await withProgress((progress) =>
    trainModel(sentences, { lang, epochs, onProgress: (done, total) => progress?.('training', done, total) }),
  );
  await deliver(output, model);
  say(`Trained on ${counted(sentences.length, 'sentence')}; use it with --model ${output}.`);
  if (gold) await print(scoresText(model, lang, gold));
}

export function define(command: Command): void {
  withExamples(command, 'de-train.conllu --lang de -o de.model --test de-dev.conllu')
    .description('Train a tagger, lemmatizer and parser on Universal Dependencies treebanks, for "import --model".')
    .argument('<files...>', 'CoNLL-U')
    .requiredOption('--lang <lang>', 'their language, such as de')
    .addOption(outputOption('the model to write').makeOptionMandatory())
    .option('--epochs <n>', `passes over the treebank (default: ${DEFAULT_EPOCHS})`, wholeNumber(1))
    .option('--test <file>', "print the model's scores on this treebank, with its words as given")
    .action(run);
}
