import type { Command } from 'commander';
import {
  AUDIT_KINDS,
  type AuditKind,
  audit,
  DEFAULT_AUDIT_KINDS,
  DEFAULT_THRESHOLD,
  type Finding,
} from '../../curation/audit.js';
import { grouped, printable } from '../../report/text.js';
import { facing } from '../../tree/facing.js';
import { readBank } from '../bank.js';
import { bankOption, fraction, jsonOption, someOf, wholeNumber, withExamples } from '../options.js';
import { deliver, printJson, say } from '../output.js';

const KINDS_HELP = `
Kinds:
  loose        the sides hardly correspond, and may be misaligned
  conflict     another translation of the same source is used instead
  mismatch     numbers or placeholders differ between the sides
  exceptional  the translation adds words that similar examples do without
  paraphrase   another source has the same translation`;

interface Options {
  bank?: string[];
  kind?: AuditKind[];
  from?: string;
  threshold?: number;
  limit?: number;
  json?: boolean;
}

function lineOf({ example, kind, score, reasons }: Finding, from: string): string {
  const { source, target } = facing(example, from);
  return `${[example.id, kind, score.toFixed(2), source.text, target.text, reasons.join('; ')].map(printable).join('\t')}\n`;
}

async function run({ kind: kinds, threshold, limit = Infinity, ...options }: Options): Promise<void> {
  const bank = await readBank(options);
  const from = bank.langs[options.from ? bank.sideOf(options.from) : 0];
  const result = audit(bank, { kinds, from, threshold, limit });
  if (options.json) return printJson(result);
  const { findings, counts, total } = result;
  await deliver(
    undefined,
    findings.map((finding) => lineOf(finding, from)),
  );
  const tally = Object.entries(counts).map(([kind, count]) => `${kind} ${grouped(count)}`);
  say(`Found: ${tally.join(', ')}${findings.length < total ? `; listed the first ${grouped(findings.length)}` : ''}.`);
  if (!kinds) say(`Use --kind for the others: ${AUDIT_KINDS.filter((kind) => !(kind in counts)).join(', ')}.`);
}

export function define(command: Command): void {
  withExamples(
    command.addHelpText('after', KINDS_HELP),
    '--bank my.bank --kind all --limit 50',
    '--bank my.bank > suspects.tsv   # delete the lines of those to keep, then:',
    'treebank remove --bank my.bank < suspects.tsv',
  )
    .description('List doubtful examples, worst first, one a line: id, kind, score, both texts and the reasons.')
    .addOption(bankOption('the bank to audit, without any below it (default: starter)'))
    .option(
      '--kind <kinds>',
      `what to list, with commas between, or all (repeatable; default: ${DEFAULT_AUDIT_KINDS})`,
      someOf(AUDIT_KINDS, 'all'),
    )
    .option('--from <lang>', "the language that counts as the source (default: the bank's first)")
    .option('--threshold <score>', `the least score of a loose pair (default: ${DEFAULT_THRESHOLD})`, fraction)
    .option('--limit <n>', 'list at most this many (default: all)', wholeNumber(0))
    .addOption(jsonOption())
    .action(run);
}
