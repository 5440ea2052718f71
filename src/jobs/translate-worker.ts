/** A worker of the translation pool. */
import { type Bank, openBank } from '../bank/bank.js';
import type { SharedBank } from '../bank/snapshot.js';
import type { Settings } from '../translate/settings.js';
import { type InputOf, perform, type TaskName } from './tasks.js';

export interface Order {
  name: TaskName;
  inputs: InputOf<TaskName>[];
  /** Rises each time that the pool shares a new packing. */
  edition: number;
  /** Sent only to a worker that has asked, since even shared arrays take time to post. */
  opening?: { file: string; settings?: Settings; shared: SharedBank };
}

let current: { bank: Bank; edition: number } | undefined;

/** Returns nothing to ask for the order again with its `opening`. */
export default function serve({ name, inputs, edition, opening }: Order): unknown[] | undefined {
  if (!current || current.edition < edition) {
    if (!opening) return undefined;
    const { file, ...options } = opening;
    const bank = openBank(file, { ...options, readOnly: true });
    current?.bank.close();
    current = { bank, edition };
  }
  return perform(current.bank, name, inputs);
}
