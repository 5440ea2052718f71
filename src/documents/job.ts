/** A PO or XLIFF file to be translated: its empty entries, and the same file with them filled in. */
import { formatOf } from '../formats/detect.js';
import { openText } from '../formats/text.js';
import type { JobEntry, JobPlan, JobResult } from './plan.js';
import { spliceBytes } from './splice.js';

export type { JobEntry, JobResult } from './plan.js';

const MAX_JOB_BYTES = 200_000_000;

export interface Job {
  readonly format: 'po' | 'xliff';
  /** Primary subtags, where the file declares them. */
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** The texts to translate. A PO entry with plurals gives two, and is filled only if both are translated. */
  readonly entries: JobEntry[];
  /** How many entries stay empty, by reason: those not in `entries`, and those whose translation `fill` refused. */
  unsafe: Map<string, number>;
  /** How many of `entries` the latest `fill` wrote. */
  filled: number;
  /**
   * The file with each entry that has a result filled in and marked for review; all other bytes are as they were.
   * `targetLang` is written to an XLIFF 2 file that lacks one, since it must have one once it has targets.
   */
  fill(results: readonly (JobResult | undefined)[], targetLang?: string): Uint8Array;
}

export async function openJob(name: string, options: { encoding?: string } = {}): Promise<Job> {
  const file = await openText(name, options.encoding);
  const format = formatOf(file);
  if (format !== 'po' && format !== 'xliff') return file.refuse('only PO and XLIFF files can be filled in');
  const [bytes, held] = await file.hold(MAX_JOB_BYTES);
  const text = await held.text(MAX_JOB_BYTES);
  const planOf = format === 'po' ? (await import('./po-job.js')).planPo : (await import('./xliff-job.js')).planXliff;
  const plan: JobPlan = await planOf(held, text);
  const job: Job = {
    format,
    sourceLang: plan.sourceLang,
    targetLang: plan.targetLang,
    entries: plan.entries,
    unsafe: plan.unsafe,
    filled: 0,
    fill(results, targetLang) {
      const filling = { edits: [], unsafe: new Map(plan.unsafe), filled: 0, targetLang };
      plan.fill(results, filling);
      job.unsafe = filling.unsafe;
      job.filled = filling.filled;
      return spliceBytes(held, bytes, text, filling.edits);
    },
  };
  return job;
}
