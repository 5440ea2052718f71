/** The termbases of a stack, the highest first. */
import type { TermFault } from '../tree/reply.js';
import type { Token } from '../tree/sentence.js';
import { distinctFaults, placedFaults } from './faults.js';
import type { Termbase } from './termbase.js';
import type { Run } from './wording.js';

/** How a translation breaks them. Words that a higher one allows a translation for are no concern of a lower one. */
export function stackedFaults(
  termbases: readonly Termbase[],
  source: readonly Token[],
  target: () => readonly Token[],
): TermFault[] {
  const settled: Run[] = [];
  const isOpen = ({ start, end }: Run): boolean => !settled.some((run) => run.start < end && start < run.end);
  const faults = termbases.flatMap((termbase, depth) => {
    const own = placedFaults(termbase, source, target).filter(({ occurrence }) => isOpen(occurrence));
    if (depth < termbases.length - 1) settled.push(...termbase.find(source).filter(({ allowed }) => allowed.length));
    return own.map(({ fault }) => fault);
  });
  return distinctFaults(faults);
}
