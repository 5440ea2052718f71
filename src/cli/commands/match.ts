import type { Command } from 'commander';
import { matchPercent } from '../../curation/fuzzy.js';
import { matchText } from '../../report/terminal.js';
import { printable } from '../../report/text.js';
import { MAX_NEIGHBOURS } from '../../translate/settings.js';
import { otherSide, PARTS } from '../../tree/example.js';
import { type BankOptions, type Languages, languagesOf, readBank } from '../bank.js';
import { bankOption, fileOption, fromOption, settingsOption, toOption, wholeNumber, withExamples } from '../options.js';
import { jsonLine, print } from '../output.js';
import { givenSentences } from '../sentences.js';

interface Options extends BankOptions, Partial<Languages> {
  file?: string;
  limit?: number;
  json?: boolean;
}

/** The trees of more would scroll the best one off the screen. */
const SHOWN = 3;

async function run(texts: string[], options: Options, command: Command): Promise<void> {
  const { limit, json } = options;
  const bank = await readBank(options);
  const { from } = languagesOf(bank, options, command);
  const side = bank.sideOf(from);
  const settings = limit ? { ...bank.settings, neighbours: limit } : undefined;
  const shown = json ? undefined : (limit ?? bank.settings?.neighbours ?? SHOWN);
  for (const input of await givenSentences(texts, options.file, from)) {
    const { source, matches } = bank.match(input, { from, settings });
    const found = matches.slice(0, shown).flatMap((match) => {
      const example = bank.get(match.example);
      return example ? { match, example } : [];
    });
    if (json) {
      const listed = found.map(({ match, example }) => ({
        ...match,
        percent: matchPercent(source, example[PARTS[side]]),
        text: example[PARTS[side]].text,
        translation: example[PARTS[otherSide(side)]].text,
      }));
      await print(jsonLine({ source, matches: listed }));
    } else if (source.nodes.length) {
      const blocks = found.map(({ match, example }) => `${matchText(source, match, example)}\n`);
      await print(`# ${printable(source.text)}\n\n${blocks.join('') || 'No example is near.\n\n'}`);
    }
  }
}

export function define(command: Command): void {
  withExamples(command, '"I lost my ticket." --from en', 'gold.conllu --from en --bank my.bank --limit 10 --json')
    .description('Show the nearest examples by tree edit distance, with the edits that turn each into the input.')
    .argument('[text...]', 'sentences, or .conllu files (default: text or CoNLL-U on standard input)')
    .addOption(fromOption())
    .addOption(toOption().hideHelp())
    .addOption(bankOption())
    .addOption(fileOption())
    .option('-n, --limit <n>', `how many examples to find (default: show ${SHOWN})`, wholeNumber(1, MAX_NEIGHBOURS))
    .addOption(settingsOption())
    .option('--json', 'print one line of JSON for each sentence')
    .action(run);
}
