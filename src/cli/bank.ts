/** The bank, settings and languages that a command's options name. */
import type { Command } from 'commander';
import { type Bank, openBank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { checkSettings, type Settings } from '../translate/settings.js';
import { otherSide } from '../tree/example.js';
import { blaming, readText } from './files.js';

export interface BankOptions {
  bank?: string[];
  settings?: string;
}

export interface Languages {
  from: string;
  to: string;
}

export async function readSettings(file: string): Promise<Settings> {
  const text = await readText(file);
  return blaming(file, () => checkSettings(JSON.parse(text)));
}

/** Without `--bank`, the starter bank. */
export async function readBank({ bank, settings }: BankOptions, readOnly = true): Promise<Bank> {
  const opened = openBank(bank, { readOnly, settings: settings ? await readSettings(settings) : undefined });
  return closedAtExit(opened);
}

/** Closing lets SQLite remove the files that it keeps beside an open bank. */
export function closedAtExit(bank: Bank): Bank {
  process.once('exit', () => bank.close());
  return bank;
}

/** A bank has two languages, so either of `--from` and `--to` is enough. */
export function languagesOf(bank: Bank, { from, to }: Partial<Languages>, command: Command): Languages {
  const { langs } = bank;
  if (from === undefined && to === undefined) {
    command.error(`error: say which way to translate, as in --from ${langs[0]} --to ${langs[1]}`);
  }
  const side = from === undefined ? otherSide(bank.sideOf(to as string)) : bank.sideOf(from);
  if (to !== undefined && bank.sideOf(to) === side) throw new InputError(`from and to are both ${langs[side]}`);
  return { from: langs[side], to: langs[otherSide(side)] };
}
