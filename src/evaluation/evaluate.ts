import type { Bank } from '../bank/bank.js';
import { performEach } from '../bank/batch.js';
import { InputError } from '../base/errors.js';
import { ASSESS, type Assessment, type System } from './assess.js';
import { type Evaluation, score } from './scoring.js';
import type { TestSentence } from './test-set.js';

export interface EvaluateOptions {
  from: string;
  to: string;
  /** Each is compared with the first. By default there is one, with the bank's settings. */
  systems?: System[];
  threads?: number;
  onProgress?(done: number, total: number): void;
}

export type Plan = EvaluateOptions & { systems: System[] };

/** The options with their defaults, and with the languages as the bank names them. */
export function planOf(bank: Bank, options: EvaluateOptions): Plan {
  const [from, to] = [options.from, options.to].map((lang) => bank.langs[bank.sideOf(lang)]);
  const systems = options.systems?.length ? options.systems : [{ name: 'all' }];
  return { ...options, from, to, systems: systems.map((it) => ({ ...it, settings: it.settings ?? bank.settings })) };
}

export function assessAll(bank: Bank, sentences: readonly TestSentence[], plan: Plan): Promise<Assessment[]> {
  const { from, to, systems } = plan;
  const trials = sentences.map(({ input, context }) => ({ input, context, from, to, systems }));
  return performEach(bank, ASSESS, trials, { ...plan, langs: [from] });
}

/** Translates test sentences and scores the results against their references. */
export async function evaluate(
  bank: Bank,
  sentences: readonly TestSentence[],
  options: EvaluateOptions,
): Promise<Evaluation> {
  if (!sentences.length) throw new InputError('there are no sentences to evaluate');
  const lacking = sentences.findIndex(({ references }) => !references.length);
  if (lacking >= 0) throw new InputError(`sentence ${lacking + 1} has no reference`);
  const plan = planOf(bank, options);
  return score(sentences, await assessAll(bank, sentences, plan), plan);
}
