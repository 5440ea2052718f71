/** A termbase's concept has any number of terms in each language, where a bank has pairs. */
import type { Draft, TermStatus } from '../tree/example.js';

export interface Synonym {
  text: string;
  status?: TermStatus;
}

const RANKS: (TermStatus | undefined)[] = ['do-not-translate', 'preferred', undefined, 'admitted', 'forbidden'];

function ranked(synonyms: readonly Synonym[]): Synonym[] {
  return synonyms.toSorted((a, b) => RANKS.indexOf(a.status) - RANKS.indexOf(b.status));
}

/**
 * Each synonym paired with the best term of the other language, in copies of a draft. The two best come last, so that
 * they win as the newest.
 */
export function pairsOf(draft: Draft, sources: readonly Synonym[], targets: readonly Synonym[]): Draft[] {
  const pair = (source: Synonym, target: Synonym): Draft => ({
    ...draft,
    source: { ...draft.source, text: source.text },
    target: { ...draft.target, text: target.text },
    status: source.status === 'forbidden' ? source.status : target.status,
  });
  const [[source, ...otherSources], [target, ...otherTargets]] = [sources, targets].map(ranked);
  if (!source || !target) return [];
  const others = [
    ...otherTargets.map((other) => pair(source, other)),
    ...otherSources.map((other) => pair(other, target)),
  ];
  return [...others.reverse(), pair(source, target)];
}
