/** Puts the input's own stems and frames into a template whose example had others. */

import { ARTICLE, Category, Feature, frameCategory } from '../../corpus/grammar.js';
import { NO_SITE, type Piece } from '../examples/pieces.js';
import { asPiece } from '../examples/shapes.js';
import type { Problem } from '../problem.js';
import { hasFrameOf, headOf, mapPieces } from './fit.js';
import type { Framer } from './frames.js';
import type { Fragment, FragmentSource } from './source.js';

/** How many translations are tried in a variable's place. */
const TRIED = 3;

/** The piece for an original takes another's stem, and that one's dependents in place of the rest of its own translation. */
function withStem(top: Piece, index: number, filler: Piece): Piece | undefined {
  const isOwn = ({ sources, isLinked }: Piece): boolean => isLinked && sources[0] === index;
  const others = (piece: Piece): Piece[] => piece.dependents.flatMap((below) => (isOwn(below) ? others(below) : below));
  const replace = (piece: Piece): Piece => {
    if (!isOwn(piece)) return asPiece({ ...piece, dependents: piece.dependents.map(replace) });
    const brought = filler.dependents.map(
      (below) => mapPieces(below, (each) => ({ ...each, site: NO_SITE, sources: [index] })) as Piece,
    );
    return asPiece({ ...piece, stem: filler.stem, dependents: [...others(piece), ...brought], isTwin: false });
  };
  return replace(top);
}

function findPiece(piece: Piece, index: number): Piece | undefined {
  if (piece.isLinked && piece.sources[0] === index) return piece;
  for (const below of piece.dependents) {
    const found = findPiece(below, index);
    if (found) return found;
  }
  return undefined;
}

export class Variables {
  constructor(
    private readonly problem: Problem,
    private readonly vocabulary: FragmentSource,
    private readonly framer: Framer,
  ) {}

  /** The fragment with the best stem for each variable, then with each next best for one of them. */
  fill(fragment: Fragment, variables: readonly number[]): Fragment[] {
    // A shift of features belongs to the stem that it came with.
    if (fragment.template.shift && variables.includes(fragment.template.root)) return [];
    const choices = variables.map((index) => this.stemsFor(fragment, index));
    if (choices.some((stems) => !stems.length)) return [];
    const best = choices.map(([first]) => first);
    const variants = choices.flatMap((stems, place) => stems.slice(1).map((stem) => best.with(place, stem)));
    return [best, ...variants].flatMap((fillers) => this.filled(fragment, variables, fillers) ?? []);
  }

  private stemsFor({ top, inputs }: Fragment, index: number): Fragment[] {
    const piece = findPiece(top, index);
    if (!piece) return [];
    return this.vocabulary
      .fragmentsAt(inputs[index])
      .flatMap((filler) => (filler.inputs.length > 1 || filler.template.shift ? [] : this.inCategoryOf(piece, filler)))
      .slice(0, TRIED);
  }

  /** A headword such as 追加 is a verb or a noun, as its place requires. */
  private inCategoryOf({ stem: { category } }: Piece, filler: Fragment): Fragment[] {
    const { stem } = filler.top;
    if (frameCategory(stem.category) === frameCategory(category)) return [filler];
    const isEither =
      stem.category === Category.Verb &&
      stem.words.length === 1 &&
      this.problem.direction.grammar?.categories(headOf(stem).token).includes(category);
    return isEither ? [{ ...filler, top: { ...filler.top, stem: { ...stem, category } } }] : [];
  }

  private filled(fragment: Fragment, variables: readonly number[], fillers: Fragment[]): Fragment | undefined {
    const { problem, framer } = this;
    const { template, inputs } = fragment;
    const { nuclei } = problem.input;
    const measure = problem.scale.tally().include(fragment.measure);
    let top: Piece | undefined = fragment.top;
    for (const [place, filler] of fillers.entries()) {
      top &&= withStem(top, variables[place], filler.top);
      measure.include(filler.measure);
    }
    const { site } = fragment.top;
    // Only a frame can be exchanged, so a negation must be in one to come or go.
    const isStuck = template.originals.some(({ meaning, host }, index) => {
      if (index === template.root || !((meaning ^ nuclei.meaning(inputs[index])) & Feature.Negative)) return false;
      const piece = findPiece(fragment.top, index);
      return !piece || host === site || ((piece.framework.frame.features ^ meaning) & Feature.Negative) !== 0;
    });
    if (isStuck) return undefined;
    // A name has an article only if the examples give this very name one.
    const lendsArticle = ({ sources: [index], framework }: Piece): boolean =>
      (framework.frame.features & ARTICLE) !== 0 &&
      variables.includes(index) &&
      nuclei.category(inputs[index]) === Category.Name;
    top &&= mapPieces(top, (piece) => {
      const [index] = piece.sources;
      const [nucleus, original] = [inputs[index], template.originals[index]];
      if (piece.site === site || piece.site !== original.host || index === template.root) return piece;
      const keepsMarks = nuclei.marks[nucleus] === original.marks;
      const fits = hasFrameOf(problem, nucleus, original) && !lendsArticle(piece);
      if (fits && problem.direction.writer.write(piece.stem, piece.framework))
        return keepsMarks ? piece : { ...piece, marks: framer.marksFor(nucleus, piece.framework)[0].marks };
      const polarity = nuclei.meaning(nucleus) & Feature.Negative;
      const framing = framer
        .framings(nucleus, piece.stem, 0)
        .find(
          ({ framework: { frame }, absorbed }) =>
            absorbed < 0 &&
            frame.relation === piece.framework.frame.relation &&
            (frame.features & Feature.Negative) === polarity,
        );
      if (framing) measure.include(framing.measure);
      return framing && { ...piece, framework: framing.framework, marks: framing.marks };
    });
    return top && { template, top, inputs, keepsFrame: fragment.keepsFrame && !lendsArticle(top), measure };
  }
}
