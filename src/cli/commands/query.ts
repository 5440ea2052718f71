import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import type { Bank } from '../../bank/bank.js';
import { divergences } from '../../curation/divergences.js';
import { DEFAULT_LIMIT } from '../../curation/listing.js';
import { DEFAULT_TIMEOUT, type QueryResult, query } from '../../curation/query.js';
import { groupOf, rankedGroups, valuesOf } from '../../query/groups.js';
import {
  countsTsv,
  exportedSide,
  exportQuery,
  listedIn,
  MATCHES_A_PAGE,
  QUERY_FORMATS,
  type QueryFormat,
} from '../../report/query-exports.js';
import { divergencePage } from '../../report/query-page.js';
import { tableText } from '../../report/terminal.js';
import { grouped, percent } from '../../report/text.js';
import { positionsIn, totalText } from '../../report/views/query.js';
import { PARTS } from '../../tree/example.js';
import { readBank } from '../bank.js';
import { readText } from '../files.js';
import { highlightedExample } from '../highlight.js';
import { bankOption, jsonOption, outputOption, repeated, wholeNumber, withExamples } from '../options.js';
import { checkOutput, deliver, jsonText, say } from '../output.js';

/** How many matches the page of divergences holds for each cell, and how many cells of each table a terminal shows. */
const MATCHES_A_CELL = 3;
const CELLS_SHOWN = 15;

type Format = QueryFormat | 'text' | 'json';

const EXTENSIONS: Record<string, Format> = {
  '.tsv': 'tsv',
  '.conllu': 'conllu',
  '.tex': 'gb4e',
  '.html': 'html',
  '.json': 'json',
};

interface Options {
  bank?: string[];
  file?: string;
  countBy?: string[];
  group?: string[];
  divergences?: boolean;
  lang?: string;
  limit?: number;
  offset?: number;
  timeout?: number;
  format?: Format;
  json?: boolean;
  output?: string;
}

function countsText(headings: string[], groups: [string, number][], total: number): string {
  const rows = groups.map(([group, count]) => [...valuesOf(group), grouped(count), percent(count / total)]);
  return tableText([[...headings, 'matches', 'share'], ...rows]);
}

function matchesText({ results }: QueryResult, mayColour: boolean): string {
  const entries = results.map((match) => {
    const { example } = match;
    return highlightedExample(
      match,
      PARTS.map((side) => [example[side], positionsIn(match, side)]),
      mayColour,
    );
  });
  return entries.join('');
}

function divergenceOutput(bank: Bank, format: Format, { lang, limit, timeout }: Options): string {
  const perGroup = format === 'html' ? (limit ?? MATCHES_A_CELL) : 0;
  const found = divergences(bank, { from: lang, perGroup, timeout });
  if (format === 'json') return jsonText(found);
  if (format === 'html') return divergencePage(found);
  const { from, to, tables } = found;
  if (format === 'tsv') {
    const cells = tables.flatMap(({ name, groups }) =>
      rankedGroups(groups).map(([group, count]): [string, number] => [groupOf([name, ...valuesOf(group)]), count]),
    );
    return countsTsv(['table', from, to], cells);
  }
  const texts = tables.map(({ name, title, request, groups, total }) => {
    const differing = rankedGroups(groups).filter(
      ([group]) => name === 'switches' || new Set(valuesOf(group)).size > 1,
    );
    return `${title}\n${request}\n${countsText([from, to], differing.slice(0, limit ?? CELLS_SHOWN), total)}`;
  });
  return texts.join('\n');
}

function queryOutput(bank: Bank, request: string, format: Format, options: Options): string {
  const { countBy, offset, timeout, output } = options;
  const group = options.group && groupOf(options.group);
  const isCounts = countBy && group === undefined && (format === 'text' || format === 'tsv');
  const isExport = format !== 'text' && format !== 'json';
  const limit = isCounts ? 0 : (options.limit ?? (isExport ? listedIn(format) : undefined));
  const result = query(bank, request, { countBy, group, limit, offset, timeout });
  if (format === 'json') return jsonText(result);
  const { keys, groups, total, results, langs } = result;
  const isPart = !isCounts && results.length < total;
  say(`${totalText(result)}${isPart ? `; ${grouped(results.length)} listed (see --limit and --offset)` : ''}.`);
  if (isCounts) {
    const counts = rankedGroups(groups).slice(offset).slice(0, options.limit);
    return format === 'tsv' ? countsTsv(keys, counts) : countsText(keys, counts, total);
  }
  if (!isExport) return matchesText(result, output === undefined);
  const lang = options.lang && langs[bank.sideOf(options.lang)];
  if (format === 'conllu' && !lang) say(`These are the ${langs[exportedSide(result)]} trees; --lang chooses.`);
  return exportQuery(result, format, lang);
}

async function run(text: string | undefined, options: Options, command: Command): Promise<void> {
  const { file, output } = options;
  const format = options.json ? 'json' : (options.format ?? EXTENSIONS[extname(output ?? '').toLowerCase()] ?? 'text');
  if ([text, file, options.divergences].filter((given) => given !== undefined).length !== 1)
    command.error('error: give one of a request, --file and --divergences');
  if (options.divergences && (format === 'conllu' || format === 'gb4e'))
    command.error('error: the divergences are written as text, tsv, html or json');
  if (options.group && options.group.length !== options.countBy?.length)
    command.error('error: give one --group for each --count-by');
  const bank = await readBank(options);
  checkOutput(output, [bank.file, file]);
  const request = file === undefined ? text : await readText(file);
  await deliver(
    output,
    request === undefined ? divergenceOutput(bank, format, options) : queryOutput(bank, request, format, options),
  );
}

export function define(command: Command): void {
  withExamples(
    command,
    "'pattern { V [lang=en]; V -[obj]-> O } without { O -[det]-> D }'",
    "'pattern { V [lang=en]; V -[obj]-> O; V ~ W; O ~ P; e: W -> P }' --count-by e.label",
    "'pattern { V [lang=en, upos=VERB]; N [upos=NOUN]; V ~ N }' -o nominalised.html",
    '--divergences -o divergences.html',
  )
    .description(
      "Find and count structures in the linked trees. The syntax is Grew's, and A ~ B says that two words are linked.",
    )
    .argument('[request]', 'see docs/query.md')
    .addOption(bankOption())
    .option('--file <file>', 'read the request from a file')
    .option('--count-by <key>', 'count by X.upos, e.label, X#Y or the like; may be repeated', repeated)
    .option('--group <value>', 'list the matches with this value; one for each --count-by', repeated)
    .addOption(
      new Option('--divergences', 'tabulate relations, word classes and head switches').conflicts([
        'countBy',
        'group',
        'offset',
      ]),
    )
    .option('--lang <lang>', "the language of conllu and gb4e, or of the divergences' rows")
    .option(
      '--limit <n>',
      `list at most this many (default: ${DEFAULT_LIMIT}; in a page ${grouped(MATCHES_A_PAGE)}; in other exports all)`,
      wholeNumber(0),
    )
    .option('--offset <n>', 'skip this many', wholeNumber(0))
    .option('--timeout <seconds>', `give up after so long (default: ${DEFAULT_TIMEOUT})`, wholeNumber(1))
    .addOption(
      new Option('--format <name>', 'by default the extension of -o, or else text').choices(['text', ...QUERY_FORMATS]),
    )
    .addOption(jsonOption().conflicts('format'))
    .addOption(outputOption())
    .action(run);
}
