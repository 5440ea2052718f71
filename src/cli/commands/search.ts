import { type Command, Option } from 'commander';
import type { Bank } from '../../bank/bank.js';
import type { Expansion } from '../../curation/expansion.js';
import { DEFAULT_LIMIT } from '../../curation/listing.js';
import type { Template } from '../../curation/patterns.js';
import { EITHER, type SearchQuery, type SearchResult, search } from '../../curation/search.js';
import { counted, decimal, grouped, printable } from '../../report/text.js';
import { opposite } from '../../tree/example.js';
import { readBank } from '../bank.js';
import { highlightedExample } from '../highlight.js';
import { bankOption, jsonOption, wholeNumber, withExamples } from '../options.js';
import { print, printJson, say } from '../output.js';

const FILLERS_SHOWN = 5;

interface Options extends SearchQuery {
  bank?: string[];
  from?: string;
  expand?: boolean;
  patterns?: boolean;
  json?: boolean;
}

/** A result, as a function that prints it for people. */
type Listing = [result: unknown, show: () => Promise<void>];

function sayShown(shown: number, total: number, noun: string, lang: string): void {
  const part = shown < total ? `; ${grouped(shown)} shown (see --limit and --offset)` : '';
  say(`${counted(total, noun)} found in ${lang}${part}.`);
}

async function showHits({ lang, total, results }: SearchResult, asked?: string): Promise<void> {
  const entries = results.map(({ example, bank, side, hits, linked }) => {
    return highlightedExample({ example, bank }, [
      [example[side], hits],
      [example[opposite(side)], linked],
    ]);
  });
  await print(entries.join(''));
  sayShown(results.length, total, 'example', asked === EITHER ? 'either language' : lang);
}

function expansionText({ word, translations }: Expansion): string {
  const weighted = translations.map(({ lemma, weight }) => `${lemma} ${decimal(weight)}`);
  return `${printable(`${word} → ${weighted.join(', ') || '(no translation)'}`)}\n`;
}

function templateText({ written: [source, target], count, sourceCount, variety, fillers }: Template): string {
  const lines = fillers.slice(0, FILLERS_SHOWN).map((filling) => {
    const slots = filling.source.map((text, slot) => `${text} ↔ ${filling.target[slot]}`);
    return `  ${slots.join('  |  ')}${filling.count > 1 ? `  (${grouped(filling.count)})` : ''}`;
  });
  if (variety > FILLERS_SHOWN) lines.push(`  and ${grouped(variety - FILLERS_SHOWN)} more`);
  const heading = `${source} ↔ ${target}  (${grouped(count)} of ${counted(sourceCount, 'example')})`;
  return `${[heading, ...lines].map(printable).join('\n')}\n`;
}

async function patternListing(bank: Bank, query: SearchQuery): Promise<Listing> {
  const result = (await import('../../curation/patterns.js')).searchPatterns(bank, query);
  const { templates, total, lang, examined, sentences } = result;
  const show = async (): Promise<void> => {
    await print(templates.map(templateText).join(''));
    sayShown(templates.length, total, 'pattern', lang);
    if (examined < sentences)
      say(`The counts are from a sample: ${grouped(examined)} of ${grouped(sentences)} examples.`);
  };
  return [result, show];
}

async function expandedListing(bank: Bank, query: SearchQuery & { text: string }): Promise<Listing> {
  const result = (await import('../../curation/expansion.js')).searchAcross(bank, query);
  return [result, () => print(`${result.expansions.map(expansionText).join('')}\n`).then(() => showHits(result))];
}

async function hitListing(bank: Bank, query: SearchQuery): Promise<Listing> {
  const result = search(bank, query);
  return [result, () => showHits(result, query.lang)];
}

async function run(words: string[], options: Options, command: Command): Promise<void> {
  const query = { ...options, lang: options.lang ?? options.from, text: words.join(' ') };
  if (options.expand && !query.text.trim()) command.error('error: give the words to expand');
  const list = options.patterns ? patternListing : options.expand ? expandedListing : hitListing;
  const [result, show] = await list(await readBank(options), query);
  await (options.json ? printJson(result) : show());
}

export function define(command: Command): void {
  withExamples(
    command,
    'how much --bank my.bank',
    '--lemma book --upos VERB',
    '--expand cheap hotel   # Japanese sentences, ranked',
    '--patterns where',
  )
    .description('Find examples, with the words found and their translations marked. Case and width do not matter.')
    .argument('[text...]', 'a word or phrase in either language; in Japanese, any part of a sentence')
    .addOption(bankOption())
    .option('--lang <lang>', 'the language of the query, or either (default: the one with more hits)')
    .addOption(new Option('--from <lang>').hideHelp().conflicts('lang'))
    .option('--lemma <lemma>', 'a word in any of its forms')
    .option('--upos <class>', 'a word class, such as NOUN')
    .option('--deprel <relation>', 'a relation, such as obj')
    .addOption(
      new Option('--expand', "translate the words, and rank the other language's sentences").conflicts([
        'patterns',
        'lemma',
        'upos',
        'deprel',
      ]),
    )
    .option(
      '--patterns',
      'show the patterns that the bank has learnt, with their fillers; the query is among their fixed words',
    )
    .option('--limit <n>', `show at most this many (default: ${DEFAULT_LIMIT})`, wholeNumber(0))
    .option('--offset <n>', 'skip this many', wholeNumber(0))
    .addOption(jsonOption())
    .action(run);
}
