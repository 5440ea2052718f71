/** The stems for each nucleus of the input, from wherever they come, and the terms that they must respect. */
import { forbiddenRuns } from '../../terms/faults.js';
import { Spelling } from '../../terms/wording.js';
import type { Token } from '../../tree/sentence.js';
import type { Piece } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { type BoundTerm, Entries } from './entries.js';
import { generate } from './generated.js';
import { inflectionsFor } from './inflections.js';
import { bestFirst, type Fragment, type FragmentSource } from './source.js';
import { storedWords } from './stored.js';

const holds = (piece: Piece, lemma: number): boolean =>
  piece.stem.lemma === lemma || piece.dependents.some((below) => holds(below, lemma));

function tokensOf({ stem, framework, dependents }: Piece): Token[] {
  const own = [...stem.words, ...framework.frame.words].map(({ zone, token }) => ({ zone, tokens: [token] }));
  const below = dependents.map((piece) => ({ zone: piece.framework.frame.zone, tokens: tokensOf(piece) }));
  return [...own, ...below].sort((a, b) => a.zone - b.zone).flatMap(({ tokens }) => tokens);
}

function respects({ inputs, top }: Fragment, term: BoundTerm): boolean {
  if (!inputs.includes(term.root)) return true;
  const taken = term.inputs.filter((nucleus) => inputs.includes(nucleus)).length;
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
    this.found[nucleus] ??= this.find(nucleus).sort(bestFirst);
    return this.found[nucleus];
  }

  /** Whether a fragment translates each glossary term that it touches with the term's own words, and no forbidden ones. */
  allows(fragment: Fragment): boolean {
    return this.entries.terms.every((term) => respects(fragment, term)) && !this.isForbidden(fragment);
  }

  private isForbidden({ inputs, top }: Fragment): boolean {
    const { occurrences } = this.entries;
    const terms = occurrences.flatMap((each) =>
      each.inputs.some((own) => inputs.includes(own)) ? each.forbidden : [],
    );
    const translation = terms.length > 0 && new Spelling(tokensOf(top), this.problem.direction.targetLanguage);
    return translation && terms.some((term) => forbiddenRuns(term, translation, occurrences).length);
  }

  private find(nucleus: number): Fragment[] {
    const term = this.entries.terms.find(({ root }) => root === nucleus);
    if (term) return term.fragments;
    const known = [...storedWords(this.problem, nucleus), ...this.entries.fragmentsAt(nucleus)].filter((fragment) =>
      this.allows(fragment),
    );
    return [
      ...inflectionsFor(this.problem).applyTo(nucleus, known),
      ...generate(
        this.problem,
        nucleus,
        known.some(({ inputs }) => inputs.length === 1),
      ),
    ];
  }
}
