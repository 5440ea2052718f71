/** All the server's work on a bank other than translation. It runs in threads, since any of it can take long. */
import { align } from '../align/aligner.js';
import { type Bank, openBank } from '../bank/bank.js';
import { Crew } from '../bank/import/crew.js';
import { oriented } from '../bank/import/index.js';
import { alignOptions } from '../bank/import/packing.js';
import { documentOf, gather, stage } from '../bank/import/staging.js';
import { InputError } from '../base/errors.js';
import { type SearchQuery, search } from '../curation/search.js';
import { pairWithReadings, replyWithReadings } from '../report/readings.js';
import { Transaction } from '../store/transaction.js';
import { failureOf } from '../translate/requests.js';
import type { Draft, Example } from '../tree/example.js';
import { facing } from '../tree/graph.js';
import type { Failure, Reply } from '../tree/reply.js';
import { checkDraft, checkSchema } from '../tree/validate.js';

/** How many stored examples a writer analyses again before its first write, to have its code loaded and compiled. */
const REHEARSALS = 5;

/** A draft with the trees and links that it would be stored with, in its own direction. */
async function analyse(bank: Bank, value: unknown): Promise<Example> {
  const given = checkDraft(value);
  const setup = bank.inspect((snapshot) => snapshot.setup);
  const staged = await stage([oriented(given, setup.langs)], setup, new Crew(1));
  const corpus = gather(staged, () => 1);
  align(corpus, {
    ...alignOptions(setup, staged),
    base: bank.inspect((snapshot) => snapshot.experience(corpus)),
  });
  const example = checkSchema<Example>('example', documentOf(staged[0].draft, staged[0].identity, corpus, 0));
  return facing(example, setup.langs[bank.sideOf(given.source.lang)]);
}

async function rehearse(bank: Bank): Promise<void> {
  // A connection that reads during a write keeps the write-ahead log on. Without it, a write waits for every translation.
  await Transaction.run(bank.file, () => bank.langs);
  bank.inspect((snapshot) => snapshot.isDamaged());
  for (const { example } of search(bank, { limit: REHEARSALS }).results) {
    const [source, target] = [example.source, example.target].map(({ lang, text }) => ({ lang, text }));
    await analyse(bank, { source, target });
  }
}

function get(bank: Bank, id: string): Example {
  const example = bank.get(id);
  if (!example) throw new InputError(`there is no example ${id}`, { code: 'not_found' });
  return example;
}

const TASKS = {
  rehearse,
  add: (bank: Bank, { draft, threads }: { draft: Draft; threads?: number }) => bank.add(draft, { threads }),
  remove: (bank: Bank, { id, threads }: { id: string; threads?: number }) => bank.remove([id], { threads }),
  get,
  info: (bank: Bank) => bank.info(),
  search: (bank: Bank, query: SearchQuery) => search(bank, query),
  analyse: async (bank: Bank, draft: unknown) => pairWithReadings(await analyse(bank, draft)),
  addReadings: (_: Bank, reply: Reply) => replyWithReadings(reply),
};

export type Tasks = typeof TASKS;

export interface Order {
  file: string;
  name: keyof Tasks;
  input: unknown;
}

let opened: Bank | undefined;

/** An error loses its class between threads, so a refusal goes back as a value. */
export default async function serve({ file, name, input }: Order): Promise<{ result: unknown } | Failure> {
  try {
    opened ??= openBank(file);
    return { result: await TASKS[name](opened, input as never) };
  } catch (error) {
    return failureOf(error);
  }
}
