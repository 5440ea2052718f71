import type { Corpus } from '../corpus/corpus.js';
import { Category, categoryOf, Feature, frameCategory, Part, partOf } from '../corpus/grammar.js';
import type { Side } from '../corpus/side.js';
import { UNLINKED } from '../tree/units.js';

/** The unit of a sentence's root, if that is a verb. */
function unitOfVerb(side: Side, example: number): number {
  const root = side.parent.indexOf(-1, side.starts[example]);
  return categoryOf(side.layout[root]) === Category.Verb ? side.unit[root] : UNLINKED;
}

/** Whether a unit has a noun of a sentence, and no other head. */
function isNoun(side: Side, example: number, unit: number): boolean {
  const start = side.starts[example];
  const heads = [...side.slice('unit', example).keys()]
    .map((word) => start + word)
    .filter((token) => side.unit[token] === unit && partOf(side.layout[token]) === Part.Head);
  const isNominal = (token: number): boolean =>
    frameCategory(categoryOf(side.layout[token])) === Category.Noun && !(side.features[token] & Feature.Clause);
  return heads.length > 0 && heads.every(isNominal);
}

/**
 * Links the two main verbs, and the two nouns, where each verb is linked to a noun. A correction gives a known verb a
 * word that it never had, so the counts favour any other reading.
 */
export function uncross({ sides: [source, target] }: Corpus, example: number): void {
  const [first, second] = [unitOfVerb(source, example), unitOfVerb(target, example)];
  if (first === UNLINKED || second === UNLINKED || !isNoun(target, example, first) || !isNoun(source, example, second))
    return;
  const units = target.slice('unit', example);
  for (const [word, unit] of units.entries()) units[word] = unit === first ? second : unit === second ? first : unit;
}
