/** Offers the treelets that the table holds for the input's. */

import { mix } from '../../base/hash.js';
import { Category, Part } from '../../corpus/grammar.js';
import { wordsOf } from '../../corpus/nuclei.js';
import { CONTENT } from '../../corpus/traits.js';
import type { Cutter } from '../examples/cutter.js';
import type { Piece, Template } from '../examples/pieces.js';
import { Additions } from '../examples/selection.js';
import type { Entry, Reader } from '../examples/shelves.js';
import { headwordOf, lemmaKey, treeletKey, treeletsAt } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { fitTemplate } from './fit.js';
import type { Fragment } from './source.js';

const TRIED_FOR_WORD = 8;
const TRIED_FOR_TREELET = 3;
/** A word seen this often in its category has shown its translations. */
const WELL_ATTESTED = 10;

function identityOf({ stem, framework, dependents }: Piece): number {
  return dependents.reduce(
    (hash, piece) => mix(mix(hash, identityOf(piece)), piece.framework.identity),
    mix(stem.lemma, stem.category) || framework.role,
  );
}

export const templateIdentity = ({ top, shift }: Template): number => mix(identityOf(top), shift);

/** The member that heads the others. */
export function rootOf({ pair }: Cutter, members: readonly number[]): number {
  return members.find((member) => !members.includes(pair.source.governor[member])) as number;
}

const TREELETS: Reader<Template> = {
  read: (cutter, members) => cutter.template(members, rootOf(cutter, members), Additions.Arguments, false),
  identity: templateIdentity,
};

function fragmentOf(
  problem: Problem,
  { item, count, total, uses }: Entry<Template>,
  inputs: number[],
  isSubstitute: boolean,
): Fragment | undefined {
  const tally = problem.scale.tally();
  tally
    .add(S.forward, Math.log(count / total))
    .add(S.backward, Math.log(count / uses))
    .add(S.frequency, Math.log(count));
  if (count === 1) tally.add(S.seenOnce, 1);
  if (inputs.length > 1) tally.add(S.idioms, inputs.length - 1);
  if (isSubstitute) tally.add(S.substitutes, 1);
  return fitTemplate(problem, item, inputs, tally);
}

/** The translations of one nucleus by itself. */
export function storedWords(problem: Problem, nucleus: number): Fragment[] {
  const { direction, input, isLive } = problem;
  const { nuclei } = input;
  const inputs = [nucleus];
  const own = direction.shelves
    .entries(treeletKey(nuclei, inputs, nucleus), TREELETS, TRIED_FOR_WORD, isLive)
    .filter(({ item }) => item.originals.length === 1 && item.originals[0].lemma === nuclei.lemma[nucleus]);
  const fragments = own.flatMap((entry) => fragmentOf(problem, entry, inputs, false) ?? []);
  if (fragments.length && own[0].total >= WELL_ATTESTED) return fragments;
  // The head word can stand for its stem only if the others are affixes.
  const stemWords = wordsOf(nuclei, inputs, Part.Stem, Part.Stem);
  const isVerb = nuclei.category(nucleus) === Category.Verb;
  if (stemWords.some((word) => (isVerb ? word + 1 < nuclei.word[nucleus] : input.traits[word] & CONTENT)))
    return fragments;
  const known = fragments.map(({ template }) => templateIdentity(template));
  for (const entry of direction.shelves.entries(lemmaKey(nuclei, nucleus), TREELETS, TRIED_FOR_WORD, isLive)) {
    const { originals } = entry.item;
    if (
      originals.length > 1 ||
      originals[0].headword !== headwordOf(nuclei, nucleus) ||
      known.includes(templateIdentity(entry.item))
    )
      continue;
    const fragment = fragmentOf(problem, entry, inputs, true);
    if (fragment) fragments.push(fragment);
  }
  return fragments;
}

/** The translations of a nucleus together with some of those below it. */
export function storedTreelets(problem: Problem, nucleus: number): Fragment[] {
  const { direction, input, isLive, policy } = problem;
  const { nuclei } = input;
  const fragments: Fragment[] = [];
  if (policy.stored === 'none' || nuclei.isLeaf(nucleus)) return fragments;
  for (const inputs of treeletsAt(nuclei, nucleus).slice(1)) {
    if (policy.stored === 'runs' && inputs[inputs.length - 1] - inputs[0] >= inputs.length) continue;
    for (const entry of direction.shelves.entries(
      treeletKey(nuclei, inputs, nucleus),
      TREELETS,
      TRIED_FOR_TREELET,
      isLive,
    )) {
      const { originals, root, isStree } = entry.item;
      const isSame =
        originals.length === inputs.length &&
        originals.every(({ lemma }, index) => lemma === nuclei.lemma[inputs[index]]);
      if (!isSame || inputs[root] !== nucleus || (policy.stored === 'strees' && !isStree)) continue;
      const fragment = fragmentOf(problem, entry, inputs, false);
      if (fragment) fragments.push(fragment);
    }
  }
  return fragments;
}
