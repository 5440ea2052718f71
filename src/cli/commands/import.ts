import { type Command, Option } from 'commander';
import { type Bank, openBank } from '../../bank/bank.js';
import type { ImportOptions, ImportSummary } from '../../bank/import/index.js';
import { hasParser } from '../../bank/setup.js';
import { fullTag } from '../../base/language-tags.js';
import { sum } from '../../base/lists.js';
import { primarySubtag } from '../../base/subtag.js';
import { readMarkers } from '../../parse/markers/index.js';
import type { Analysis } from '../../parse/parser.js';
import { counted, grouped } from '../../report/text.js';
import { closedAtExit } from '../bank.js';
import { readModel, readText } from '../files.js';
import {
  encodingOption,
  jsonOption,
  repeated,
  threadsOption,
  twoLanguages,
  withExamples,
  writtenBankOption,
} from '../options.js';
import { printJson, say, sayReasons } from '../output.js';
import { withProgress } from '../progress.js';

const KINDS = {
  examples: { as: 'example', noun: 'example' },
  corrections: { as: 'correction', noun: 'correction' },
  dictionary: { as: 'dictionary', noun: 'dictionary pair' },
  glossary: { as: 'glossary', noun: 'glossary term' },
  patterns: { as: 'pattern', noun: 'pattern' },
  thesaurus: { as: 'thesaurus', noun: 'thesaurus word' },
} as const;
const WITH_LANGUAGE = /^([a-z]{2,3}(?:[-_]\w+)?)=(.+)$/i;

interface Options extends Pick<ImportOptions, 'langs' | 'alignments' | 'assumeAligned' | 'encoding' | 'threads'> {
  bank: string[];
  as?: keyof typeof KINDS;
  model?: string[];
  markers?: string[];
  json?: boolean;
}

/** A list that names no language is for the one that has no parser, if there is just one. */
function languageOfMarkers(bank: Bank, options: Options, parsed: string[]): string | undefined {
  const langs = options.langs ?? (bank.exists ? bank.langs : []);
  const open = langs.filter((lang) => !hasParser(lang) && !parsed.includes(primarySubtag(lang)));
  return open.length === 1 ? open[0] : undefined;
}

async function readAnalyses(bank: Bank, options: Options, command: Command): Promise<Record<string, Analysis>> {
  const analyses: Record<string, Analysis> = {};
  const choose = (lang: string, analysis: Analysis): void => {
    if (Object.hasOwn(analyses, lang)) command.error(`error: give only one --model or --markers for ${lang}`);
    analyses[lang] = analysis;
  };
  for (const file of options.model ?? []) {
    const { lang, model } = await readModel(file);
    choose(lang, { model });
  }
  for (const given of options.markers ?? []) {
    const [, named, file = given] = WITH_LANGUAGE.exec(given) ?? [];
    const lang = named ? fullTag(named) : languageOfMarkers(bank, options, Object.keys(analyses));
    if (!lang) command.error(`error: say which language the markers are for, as in --markers de=${file}`);
    choose(lang, { markers: readMarkers(await readText(file), file) });
  }
  return analyses;
}

function summarise({ added, repeated, skipped, notes }: ImportSummary, { bank, as = 'examples' }: Options): void {
  const total = sum(Object.values(skipped));
  say(
    `Added ${counted(added, KINDS[as].noun)} to ${bank[0]}; ${grouped(repeated)} repeated, ${grouped(total)} skipped.`,
  );
  sayReasons(Object.entries(skipped));
  for (const note of notes) say(`Note: ${note}`);
}

async function run(files: string[], options: Options, command: Command): Promise<void> {
  const { langs, alignments, assumeAligned, encoding, threads } = options;
  const bank = closedAtExit(openBank(options.bank, { create: true }));
  const analyses = await readAnalyses(bank, options, command);
  const as = options.as && KINDS[options.as].as;
  const summary = await withProgress((onProgress) =>
    bank.import(files, { as, langs, alignments, assumeAligned, encoding, analyses, threads, onProgress }),
  );
  if (options.json) await printJson(summary);
  else summarise(summary, options);
}

export function define(command: Command): void {
  withExamples(
    command,
    'memory.tmx --bank my.bank',
    'corpus.en corpus.ja --bank my.bank',
    'https://example.org/en-ja.txt.zip --bank general.bank',
    'reviewed.tsv --as corrections --bank my.bank',
    'terms.csv --as glossary --langs en,ja --bank my.bank',
    'en.conllu tr.conllu --alignments links.txt --langs en,tr --bank my.bank',
    'pairs.tsv --langs en,de --model de.model --bank my.bank',
  )
    .description('Create or extend a bank, all or nothing. It is then ready to translate in both directions.')
    .argument(
      '<files...>',
      'files or URLs, plain or .gz, .bz2 or .zip: TMX, XLIFF, PO, TBX, CSV, TSV, JSON Lines, Tatoeba, EDICT, JMdict, or two sides as text or CoNLL-U',
    )
    .addOption(writtenBankOption())
    .option('--langs <a,b>', 'the languages, when neither the bank nor the files say them', twoLanguages)
    .addOption(
      new Option(
        '--as <kind>',
        'what the files hold: examples, unless you say; corrections outrank those, a dictionary fills gaps, and a glossary and patterns must be used',
      ).choices(Object.keys(KINDS)),
    )
    .option('--alignments <file>', 'word links in Pharaoh format, for two sides')
    .option('--assume-aligned', 'take two files of text line by line, even if they seem not to be')
    .addOption(encodingOption())
    .option('--model <file>', 'parse a language with this model from "treebank train" (repeatable)', repeated)
    .option(
      '--markers <[lang=]file>',
      'parse a language by this list of marker words; lang= is needed if both lack a parser (repeatable)',
      repeated,
    )
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action(run);
}
