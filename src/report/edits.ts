/** How edits and differences are named, on a page and in a terminal alike. */
import type { WordDiff } from '../tree/compare.js';
import type { Edit, EditCost, Match } from '../tree/edits.js';
import { decimal } from './text.js';

export const SIGNS: Record<Edit['op'], string> = { keep: '=', substitute: '≠', insert: '+', delete: '−' };

export const ATTRIBUTES: Record<keyof EditCost, string> = {
  node: 'node',
  form: 'form',
  lemma: 'lemma',
  upos: 'class',
  deprel: 'relation',
  thesaurus: 'thesaurus',
};

/** The edit of each word of one side, by position. */
export function editsByWord(edits: readonly Edit[], side: 'input' | 'example'): (Edit | undefined)[] {
  const found: Edit[] = [];
  for (const edit of edits) if (edit[side]) found[edit[side].position] = edit;
  return found;
}

/** A text of several sentences is matched piece by piece. These are the first `count` examples of each piece, nearest first. */
export function nearestMatches(matches: readonly Match[], count: number): Match[] {
  const pieces = new Map<number, Map<string, Match>>();
  for (const match of matches) {
    const end = editsByWord(match.edits, 'input').length;
    const piece = pieces.get(end) ?? new Map<string, Match>();
    if (piece.size < count && !piece.has(match.example)) pieces.set(end, piece.set(match.example, match));
  }
  return [...pieces.values()].flatMap((piece) => [...piece.values()].sort((a, b) => a.distance - b.distance));
}

/** `≠ 0.60`; a bare `=` when it is free. */
export function signedCost({ op, cost }: Edit): string {
  return cost ? `${SIGNS[op]} ${decimal(cost)}` : SIGNS[op];
}

/** The weight of an edit, on the example's word or, for an insertion, on the input's. None is shown for 1. */
export function weightNotes({ weight, example }: Edit, side: 'input' | 'example'): string[] {
  return weight !== undefined && side === (example ? 'example' : 'input') ? [`×${decimal(weight)}`] : [];
}

export function differenceNames({ differences }: WordDiff): string[] {
  const names = { ...ATTRIBUTES, head: 'head' };
  return differences.map((difference) => (difference === 'word' ? 'only here' : `≠ ${names[difference]}`));
}
