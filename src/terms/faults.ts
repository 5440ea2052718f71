/** How a translation breaks a termbase. */
import type { TermFault } from '../tree/reply.js';
import type { Occurrence, Term } from './termbase.js';
import type { Run, Spelling } from './wording.js';

/** A fault, with the words of the source that it is about. */
export interface PlacedFault {
  fault: TermFault;
  occurrence: Occurrence;
  /** Where the translation has a forbidden term. */
  runs: Run[];
}

/** Where a translation has a forbidden term, other than inside a term that the sentence allows. */
export function forbiddenRuns({ target }: Term, translation: Spelling, occurrences: readonly Occurrence[]): Run[] {
  const runs = target.runsIn(translation);
  const excuses = runs.length ? occurrences.flatMap(({ allowed }) => allowed) : [];
  const excused = excuses.flatMap((term) => term.target.runsIn(translation));
  return runs.filter(({ start, end }) => !excused.some((run) => run.start <= start && run.end >= end));
}

function faultOf(occurrence: Occurrence, translation: Spelling, all: readonly Occurrence[]): PlacedFault | undefined {
  const { binding, allowed, forbidden } = occurrence;
  const expected = (binding ?? allowed[0])?.target.text;
  for (const each of forbidden) {
    const runs = forbiddenRuns(each, translation, all);
    if (!runs.length) continue;
    const [term, found] = [each.source.text, each.target.text];
    const message = `"${found}" is forbidden for "${term}"${expected ? `; use "${expected}"` : ''}`;
    return { fault: { kind: 'forbidden', term, ...(expected && { expected }), found, message }, occurrence, runs };
  }
  if (!binding || allowed.some(({ target }) => target.isIn(translation))) return undefined;
  const term = binding.source.text;
  const fault: TermFault =
    term === expected
      ? { kind: 'do-not-translate', term, expected, message: `"${term}" must stay as it is` }
      : { kind: 'missing', term, expected, message: `"${term}" must be translated as "${expected}"` };
  return { fault, occurrence, runs: [] };
}

/** One for each occurrence of a term that is broken. */
export function faultsAt(occurrences: readonly Occurrence[], translation: Spelling): PlacedFault[] {
  return occurrences.flatMap((occurrence) => faultOf(occurrence, translation, occurrences) ?? []);
}

/** Each fault once, however often its term comes. */
export function distinctFaults(faults: readonly TermFault[]): TermFault[] {
  return [...new Map(faults.map((fault) => [fault.message, fault])).values()];
}
