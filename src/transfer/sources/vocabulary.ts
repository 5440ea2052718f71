/** The stems for each nucleus of the input, from wherever they come, and the terms that they must respect. */
import type { Piece } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { Entries, type Term } from './entries.js';
import { generate } from './generated.js';
import type { Fragment, FragmentSource } from './source.js';
import { storedWords } from './stored.js';

const holds = (piece: Piece, lemma: number): boolean =>
  piece.stem.lemma === lemma || piece.dependents.some((below) => holds(below, lemma));

function respects({ inputs, top }: Fragment, term: Term): boolean {
  const taken = term.inputs.filter((nucleus) => inputs.includes(nucleus)).length;
  if (!inputs.includes(term.root)) return true;
  const isHeld = (piece: Piece): boolean => holds(top, piece.stem.lemma) && piece.dependents.every(isHeld);
  return taken === term.inputs.length && isHeld(term.fragments[0].top);
}

export class Vocabulary implements FragmentSource {
  private readonly entries: Entries;
  private readonly found: (readonly Fragment[] | undefined)[] = [];

  constructor(private readonly problem: Problem) {
    this.entries = new Entries(problem);
  }

  /** Best first. There is always one. */
  fragmentsAt(nucleus: number): readonly Fragment[] {
    this.found[nucleus] ??= this.find(nucleus).sort((a, b) => b.measure.score - a.measure.score);
    return this.found[nucleus];
  }

  /** Whether a fragment translates each glossary term that it touches with the term's own words. */
  allows(fragment: Fragment): boolean {
    return this.entries.terms.every((term) => respects(fragment, term));
  }

  private find(nucleus: number): Fragment[] {
    const term = this.entries.terms.find(({ root }) => root === nucleus);
    if (term) return term.fragments;
    const known = [...storedWords(this.problem, nucleus), ...this.entries.fragmentsAt(nucleus)].filter((fragment) =>
      this.allows(fragment),
    );
    return [
      ...known,
      ...generate(
        this.problem,
        nucleus,
        known.some(({ inputs }) => inputs.length === 1),
      ),
    ];
  }
}
