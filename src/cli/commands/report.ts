import type { Command } from 'commander';
import type { Bank } from '../../bank/bank.js';
import { performEach } from '../../bank/batch.js';
import { TRANSFER } from '../../bank/tasks.js';
import { InputError } from '../../base/errors.js';
import { nearestMatches } from '../../report/edits.js';
import { DEFAULT_MATCHES, reportPage } from '../../report/report-page.js';
import { counted, grouped } from '../../report/text.js';
import type { ReportEntry } from '../../report/views/reply.js';
import { requestFor } from '../../translate/requests.js';
import { MAX_NEIGHBOURS, withDefaults } from '../../translate/settings.js';
import { MAX_ALTERNATIVES, type Method, type Reply, type Style, type TransferRequest } from '../../tree/reply.js';
import { sentenceId } from '../../tree/sentence.js';
import { type BankOptions, type Languages, languagesOf, readBank } from '../bank.js';
import {
  bankOption,
  contextOption,
  fileOption,
  fromOption,
  methodOption,
  outputOption,
  settingsOption,
  styleOption,
  threadsOption,
  toOption,
  wholeNumber,
  withExamples,
} from '../options.js';
import { checkOutput, deliver, say } from '../output.js';
import { withProgress } from '../progress.js';
import { givenSentences, isTreebank, readReferences } from '../sentences.js';

interface Options extends BankOptions, Partial<Languages> {
  file?: string;
  reference?: string;
  output?: string;
  back?: boolean;
  alternatives: number;
  matches?: number;
  title?: string;
  context?: string;
  method?: Method;
  style?: Style;
  threads?: number;
}

/** A page is one string, and is opened whole. */
const MAX_SENTENCES = 5000;
const MAX_MATCHES_IN_ALL = 50_000;
const DEFAULT_ALTERNATIVES = 3;

/** A translation consults only `neighbours` examples, and more would change it. So further ones are found apart. */
function withMoreMatches(bank: Bank, request: TransferRequest, reply: Reply, count: number): Reply {
  if (count <= withDefaults(bank.settings).neighbours) return reply;
  const nearest = bank.transfer(
    { ...request, method: 'memory', alternatives: 0, back: false },
    { ...bank.settings, neighbours: count },
  );
  const examples = new Map([...(reply.examples ?? []), ...(nearest.examples ?? [])].map((it) => [it.id, it]));
  return {
    ...reply,
    matches: nearestMatches([...reply.matches, ...nearest.matches], count),
    examples: [...examples.values()],
  };
}

async function run(texts: string[], options: Options, command: Command): Promise<void> {
  const { file, reference, output, back, alternatives, context, method, style, threads, matches = 0 } = options;
  if (!output && process.stdout.isTTY) command.error('error: name the page to write, as in -o report.html');
  const bank = await readBank(options);
  checkOutput(output, [bank.file, file, reference, options.settings, ...texts.filter(isTreebank)]);
  const { from, to } = languagesOf(bank, options, command);
  const inputs = await givenSentences(texts, file, from);
  const references = reference ? await readReferences(reference, to, inputs.length) : [];
  const places = [...inputs.keys()].filter((place) => inputs[place] !== '');
  if (!places.length) throw new InputError('there are no sentences to report on');
  if (places.length > MAX_SENTENCES) {
    throw new InputError(`a report holds at most ${grouped(MAX_SENTENCES)} sentences, not ${grouped(places.length)}`);
  }
  if (places.length * matches > MAX_MATCHES_IN_ALL) {
    throw new InputError(`a report draws at most ${grouped(MAX_MATCHES_IN_ALL)} matches in all; give fewer --matches`);
  }
  const asked = { from, to, back, alternatives, context, method, style, explain: true };
  const requests = places.map((place): TransferRequest => {
    const input = inputs[place];
    return { id: typeof input === 'string' ? undefined : sentenceId(input), ...requestFor(input), ...asked };
  });
  const replies = await withProgress((progress) =>
    performEach(bank, TRANSFER, requests, {
      threads,
      langs: back ? undefined : [from],
      onProgress: (done, total) => progress?.('translating', done, total),
    }),
  );
  const entries = replies.map((reply, index): ReportEntry => {
    const given = references[places[index]] || undefined;
    return {
      reply: withMoreMatches(bank, requests[index], reply, matches),
      reference: typeof given === 'string' ? bank.parse(given, to) : given,
    };
  });
  await deliver(output, reportPage(entries, options));
  if (output) say(`Wrote ${counted(entries.length, 'sentence')} to ${output}.`);
}

export function define(command: Command): void {
  withExamples(
    command,
    '"Where is the nearest bank?" --from en --to ja --back -o report.html',
    '--from en --to ja --bank my.bank --reference test.ja -o report.html < test.en',
    'gold.conllu --from en --to ja -o report.html',
  )
    .description('Draw how each translation was made, as one HTML file that works offline.')
    .argument('[text...]', 'sentences, or .conllu files (default: text or CoNLL-U on standard input)')
    .addOption(fromOption())
    .addOption(toOption())
    .addOption(bankOption())
    .addOption(outputOption('the page to write'))
    .addOption(fileOption())
    .option('--reference <file>', 'a translation of each sentence to compare with, as text or CoNLL-U')
    .option('--back', 'translate each output back, as a check')
    .option(
      '--alternatives <n>',
      'how many other translations to show',
      wholeNumber(0, MAX_ALTERNATIVES),
      DEFAULT_ALTERNATIVES,
    )
    .option(
      '--matches <n>',
      `how many of the nearest examples to draw (default: ${DEFAULT_MATCHES})`,
      wholeNumber(1, MAX_NEIGHBOURS),
    )
    .option('--title <text>', "the page's heading")
    .addOption(contextOption())
    .addOption(methodOption())
    .addOption(styleOption())
    .addOption(settingsOption())
    .addOption(threadsOption())
    .action(run);
}
