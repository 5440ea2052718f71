/** How the workers of a pool come by a bank. */
import type { Provider } from '../workers/pool.js';
import { callOf, type Task } from '../workers/task.js';
import { type Bank, type OpenOptions, openBank } from './bank.js';

export const OPEN_BANK: Task<OpenOptions & { file: string }, Bank> = {
  module: 'bank/providers',
  name: 'OPEN_BANK',
  run: ({ file, ...options }) => openBank(file, options),
};

/** Workers read with the bank's settings, share its packed data for translating from `langs`, and see every change. */
export function sharedBank(bank: Bank, langs?: readonly string[]): Provider<Bank> {
  const { file, settings } = bank;
  return {
    local: bank,
    opening: () => callOf(OPEN_BANK, { file, settings, shared: bank.share(langs), readOnly: true }),
    version: () => bank.generation,
  };
}

/** Each worker opens the file for itself, and may write to it. */
export function separateBank(bank: Bank): Provider<Bank> {
  return { local: bank, opening: () => callOf(OPEN_BANK, { file: bank.file }) };
}
