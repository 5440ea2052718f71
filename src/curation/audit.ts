/** Finds the examples of a bank that deserve a second look. */

import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { EXAMPLE } from '../corpus/corpus.js';
import { type Example, otherSide } from '../tree/example.js';
import { LinkCounts } from './counts.js';
import { exceptionalExamples } from './exceptional.js';
import { liveExamples, type Paging, pageOf, rounded, storedExample } from './listing.js';
import { loosePairs, mismatches } from './loose.js';
import { superseded } from './rivals.js';
import type { Suspect } from './suspect.js';

/** In the order of listing. */
export const AUDIT_KINDS = ['loose', 'conflict', 'mismatch', 'exceptional', 'paraphrase'] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

/** The others are mostly sound translations, so a list that may go straight to `remove` has them only on request. */
export const DEFAULT_AUDIT_KINDS: readonly AuditKind[] = ['loose'];
export const DEFAULT_THRESHOLD = 0.9;
/** Beside loose pairs, a translation is not listed for the sake of a newer one that scores this much worse. */
const MUCH_LOOSER = 0.4;

export interface AuditOptions extends Paging {
  /** Loose pairs unless given. */
  kinds?: readonly AuditKind[];
  /** The language that counts as the source; the bank's first unless given. */
  from?: string;
  /** The least score of a loose pair, 0.9 unless given. With 0, every sentence is ranked. */
  threshold?: number;
}

export interface Finding {
  kind: AuditKind;
  /** From 0 to 1; higher is worse. Scores of different kinds do not compare. */
  score: number;
  reasons: string[];
  example: Example;
  /** The ids of the example that is used instead of it, or of the neighbours that it would mislead. */
  related: string[];
}

export interface AuditResult {
  /** How many were found of each kind that was asked for, and in all, whatever the limit. */
  counts: Partial<Record<AuditKind, number>>;
  total: number;
  findings: Finding[];
}

function check(kinds: readonly AuditKind[], threshold: number): void {
  const unknown = kinds.find((kind) => !AUDIT_KINDS.includes(kind));
  if (unknown !== undefined)
    throw new InputError(`an audit has no kind "${unknown}"; use ${AUDIT_KINDS.join(', ')}`, { code: 'bad_request' });
  if (!(threshold >= 0 && threshold <= 1))
    throw new InputError(`threshold must be from 0 to 1, not ${threshold}`, { code: 'bad_request' });
}

/**
 * Kind by kind, and in each the worst first. Each kind sees the bank without the examples listed before it, so none is
 * listed twice, and a translation is never called superseded by one that is itself listed as loose.
 */
export function audit(bank: Bank, options: AuditOptions = {}): AuditResult {
  const { kinds = DEFAULT_AUDIT_KINDS, threshold = DEFAULT_THRESHOLD } = options;
  check(kinds, threshold);
  return bank.inspect((snapshot, store) => {
    const { corpus, setup } = snapshot;
    const from = options.from ? bank.sideOf(options.from) : 0;
    let examples = liveExamples(snapshot);
    const links = new LinkCounts(corpus, examples);
    const sentences = (): number[] => examples.filter((example) => corpus.kinds[example] === EXAMPLE);
    const looseness = new Float32Array(corpus.size);
    const tests: Record<AuditKind, () => Suspect[]> = {
      loose: () => {
        const ranked = loosePairs(corpus, links, sentences(), setup.langs);
        for (const { example, score } of ranked) looseness[example] = score;
        const loose = ranked.filter(({ score }) => score >= threshold);
        // A person has vouched for a correction, so it is listed only on request.
        return options.kinds
          ? loose
          : loose.filter(({ example }) => !storedExample(snapshot, store, example).correction);
      },
      conflict: () =>
        superseded(snapshot, store, examples, from, (id, text) => `superseded by ${id}: ${text}`).filter(
          ({ example, related = [] }) => looseness[related[0]] - looseness[example] < MUCH_LOOSER,
        ),
      mismatch: () => mismatches(corpus, sentences(), setup.langs),
      exceptional: () => exceptionalExamples(snapshot, links, sentences(), from),
      paraphrase: () =>
        superseded(snapshot, store, examples, otherSide(from), (id, text) => `translated like ${id}: ${text}`),
    };
    const counts: AuditResult['counts'] = {};
    const found = AUDIT_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => {
      const suspects = tests[kind]().sort((a, b) => b.score - a.score);
      const listed = new Set(suspects.map(({ example }) => example));
      examples = examples.filter((example) => !listed.has(example));
      counts[kind] = suspects.length;
      return suspects.map((suspect) => ({ kind, suspect }));
    });
    const findings = pageOf(found, options).map(
      ({ kind, suspect }): Finding => ({
        kind,
        score: rounded(suspect.score),
        reasons: suspect.reasons(),
        example: storedExample(snapshot, store, suspect.example),
        related: (suspect.related ?? []).map((example) => store.idAt(corpus.rows[example])),
      }),
    );
    return { counts, total: found.length, findings };
  });
}
