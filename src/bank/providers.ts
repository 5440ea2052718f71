/** How the workers of a pool come by a bank. */
import type { Provider } from '../workers/pool.js';
import { callOf, type Task } from '../workers/task.js';
import { type Bank, type OpenOptions, openBank } from './bank.js';

export const OPEN_BANK: Task<OpenOptions & { files: string[] }, Bank> = {
  module: 'bank/providers',
  name: 'OPEN_BANK',
  run: ({ files, ...options }) => openBank(files, options),
};

const layerFiles = ({ layers }: Bank): string[] => layers.map(({ file }) => file);

/** Workers read with the bank's settings, share its packed data for translating from `langs`, and see every change. */
export function sharedBank(bank: Bank, langs?: readonly string[]): Provider<Bank> {
  const { settings } = bank;
  return {
    local: bank,
    opening: () => callOf(OPEN_BANK, { files: layerFiles(bank), settings, shared: bank.share(langs), readOnly: true }),
    version: () => bank.layers.map(({ generation }) => generation).join(),
  };
}

/** Each worker opens the files for itself, and may write to the first. */
export function separateBank(bank: Bank): Provider<Bank> {
  return { local: bank, opening: () => callOf(OPEN_BANK, { files: layerFiles(bank) }) };
}
