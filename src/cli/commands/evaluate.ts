import { type Command, Option } from 'commander';
import type { Bank } from '../../bank/bank.js';
import type { System } from '../../evaluation/assess.js';
import { evaluate } from '../../evaluation/evaluate.js';
import {
  type CurveStep,
  DEFAULT_SAMPLE,
  FOLDS,
  type HeldOutOptions,
  learningCurve,
  leaveOneOut,
  MOST_LEFT_OUT_SINGLY,
} from '../../evaluation/held-out.js';
import { mergeRepeats, readTestSet, type TestSentence, textOf } from '../../evaluation/test-set.js';
import { formatOf } from '../../formats/detect.js';
import { isTable } from '../../formats/inputs.js';
import { openText } from '../../formats/text.js';
import { learningCurvePage } from '../../report/curve-page.js';
import { METHODS, type Method } from '../../tree/reply.js';
import { type Languages, languagesOf, readBank, readSettings } from '../bank.js';
import {
  bankOption,
  encodingOption,
  fromOption,
  jsonOption,
  repeated,
  someOf,
  threadsOption,
  toOption,
  wholeNumber,
  withExamples,
} from '../options.js';
import { checkOutput, deliver, print, printJson, say, sayReasons } from '../output.js';
import { withProgress } from '../progress.js';
import { curveNotes, curveText, evaluationText, sentencesText } from '../scores.js';
import { readReferences, readSentences } from '../sentences.js';

interface Options extends Partial<Languages>, Pick<HeldOutOptions, 'threads' | 'sample' | 'folds'> {
  bank?: string[];
  reference?: string[];
  keepRepeats?: boolean;
  encoding?: string;
  method?: Method[];
  settings?: string[];
  leaveOneOut?: boolean;
  curve?: string;
  sentences?: boolean;
  json?: boolean;
}

/** Stands for no file among several `--settings`. */
const DEFAULT_SETTINGS = 'default';

/** Every method with every file of settings. */
async function systemsOf({ method: chosen, settings: files }: Options): Promise<System[]> {
  const systems: System[] = [];
  for (const file of files ?? [undefined]) {
    const settings = file && file !== DEFAULT_SETTINGS ? await readSettings(file) : undefined;
    for (const method of chosen ?? [undefined]) {
      systems.push({ name: [method, file].filter(Boolean).join(' ') || METHODS[0], method, settings });
    }
  }
  return systems;
}

async function holdsOneSide(name: string, bank: Bank, encoding?: string): Promise<boolean> {
  const file = await openText(name, encoding);
  const format = formatOf(file);
  return format === 'conllu' || (format === 'plain' && !isTable(file, bank.langs));
}

async function readTests(files: string[], bank: Bank, languages: Languages, options: Options): Promise<TestSentence[]> {
  const { reference = [], encoding } = options;
  let sentences: TestSentence[];
  if (reference.length && files.length === 1 && (await holdsOneSide(files[0], bank, encoding))) {
    sentences = (await readSentences(files[0], languages.from, encoding)).map((input) => ({ input, references: [] }));
  } else {
    const set = await readTestSet(files, { from: languages.from, langs: bank.langs, encoding });
    if (set.skipped.size) say('Skipped in the test set:');
    sayReasons(set.skipped);
    for (const note of set.notes) say(`Note: ${note}`);
    sentences = set.sentences;
  }
  for (const file of reference) {
    const texts = (await readReferences(file, languages.to, sentences.length, encoding)).map(textOf);
    for (const [index, text] of texts.entries()) if (text) sentences[index].references.push(text);
  }
  const tests = sentences.filter(({ input }) => input !== '');
  return options.keepRepeats ? tests : mergeRepeats(tests);
}

function curvePage(steps: CurveStep[], files: string[]): string {
  const { from, to, systems, segmentation } = steps[0].evaluation;
  const series = systems.map(({ name }, system) => ({
    name,
    points: steps.map(({ size, evaluation }) => {
      const { bleu, chrf } = evaluation.systems[system];
      return { size, bleu: bleu.score, chrf: chrf.score, low: bleu.low, high: bleu.high, stored: evaluation.stored };
    }),
  }));
  const notes = [
    ...curveNotes(steps, files),
    `BLEU counts the words of ${segmentation}, and its 95% interval is shaded.`,
  ];
  return learningCurvePage(series, `Learning curve, ${from} to ${to}`, notes);
}

async function run(files: string[], options: Options, command: Command): Promise<void> {
  const { threads, sample, folds, curve } = options;
  if (files.length > 0 === Boolean(options.leaveOneOut)) command.error('error: give a test set, or --leave-one-out');
  if (files.length && (sample || folds)) command.error('error: --sample and --folds go with --leave-one-out');
  const bank = await readBank({ bank: options.bank });
  checkOutput(curve, [bank.file, ...files, ...(options.reference ?? []), ...(options.settings ?? [])]);
  const languages = languagesOf(bank, options, command);
  const plan = { ...languages, systems: await systemsOf(options), threads, sample, folds };
  const tests = files.length ? await readTests(files, bank, languages, options) : undefined;
  const [evaluation, steps] = await withProgress(async (progress) => {
    const during = (phase: string): HeldOutOptions => ({
      ...plan,
      onProgress: (done, total) => progress?.(phase, done, total),
    });
    return [
      await (tests ? evaluate(bank, tests, during('translating')) : leaveOneOut(bank, during('testing'))),
      curve ? await learningCurve(bank, tests, during('growing')) : undefined,
    ] as const;
  });
  if (steps) await deliver(curve, curvePage(steps, files));
  if (options.json) {
    const points = steps?.map(({ size, evaluation: { stored, unknownRate, systems } }) => ({
      size,
      stored,
      unknownRate,
      systems,
    }));
    return printJson({ ...evaluation, curve: points });
  }
  if (options.sentences) await deliver(undefined, sentencesText(evaluation));
  await print(evaluationText(evaluation) + (steps ? `\n${curveText(steps, files)}` : ''));
}

export function define(command: Command): void {
  withExamples(
    command,
    'test.tsv --from en --to ja --bank my.bank',
    'test.en --reference first.ja --reference second.ja --from en --to ja --bank my.bank',
    'test.tsv --from en --to ja --bank my.bank --method all,memory,phrase --sentences',
    '--leave-one-out --from en --to ja --bank my.bank --curve curve.html',
  )
    .description('Score translations with BLEU and chrF: overall, by match band, and by method or settings.')
    .argument('[test...]', 'pairs in any format that "import" reads; with --reference, also text or CoNLL-U alone')
    .addOption(fromOption())
    .addOption(toOption())
    .addOption(bankOption())
    .option(
      '--reference <file>',
      'a translation of each test sentence, as text or CoNLL-U; a blank line is none (repeatable)',
      repeated,
    )
    .option('--keep-repeats', 'score a repeated source each time, not once with all its references')
    .addOption(encodingOption())
    .option(
      '--method <names>',
      `methods to compare with the first: ${METHODS.join(', ')} (repeatable)`,
      someOf(METHODS),
    )
    .option('--settings <file>', `settings to compare with the first, or "${DEFAULT_SETTINGS}" (repeatable)`, repeated)
    .addOption(new Option('--leave-one-out', "test on the bank's own examples").conflicts(['reference', 'keepRepeats']))
    .option('--sample <n>', `leave out at most this many sentences in all (default: ${DEFAULT_SAMPLE})`, wholeNumber(1))
    .option(
      '--folds <n>',
      `leave out one in this many at a time (default: ${FOLDS}, or singly up to ${MOST_LEFT_OUT_SINGLY})`,
      wholeNumber(2),
    )
    .option('--curve <file>', 'also draw the scores by bank size, as an HTML page')
    .option('--sentences', "list every sentence with each system's translation and chrF")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(run);
}
