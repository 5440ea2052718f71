/** Offers punctuation for a frame: what the examples have in place of the input's, and else the input's own. */

import { Feature, Part, Zone, zoneOf } from '../../corpus/grammar.js';
import { wordsOf } from '../../corpus/nuclei.js';
import type { NucleusWord } from '../../language/grammar.js';
import { type Framework, type Marks, NO_MARKS } from '../examples/pieces.js';
import type { Reader } from '../examples/shelves.js';
import { marksKey } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { Distribution } from './distribution.js';
import { lookUp } from './lookup.js';

const TRIED = 3;
const OFFERED = 2;
const LEAST_CHANCE = 0.03;
const SEPARATOR = /^[,、，・-]$/;

const MARKS: Reader<Marks> = {
  read: (cutter, [nucleus]) =>
    cutter.marks(cutter.pair.into[nucleus], cutter.cite('punctuation', [nucleus], Part.Punctuation, Part.Punctuation)),
  identity: ({ identity }) => identity,
};

export interface MarksOption {
  marks: Marks;
  chance: number;
}

/** The input's marks as the target language writes them. A comma does not survive a change of sides. */
function carriedMarks({ input, direction }: Problem, nucleus: number, zone: Zone): Marks {
  const { nuclei, sentence, layout } = input;
  const asks = (nuclei.meaning(nucleus) & Feature.Question) !== 0 && nucleus === nuclei.root;
  const changesSide = nucleus !== nuclei.root && nucleus < nuclei.governor[nucleus] !== zone < Zone.Stem;
  const words = wordsOf(nuclei, [nucleus], Part.Punctuation, Part.Punctuation).flatMap((word): NucleusWord[] => {
    const { form: own } = sentence.nodes[word];
    const form = direction.grammar?.mark(own, asks) ?? own;
    if (!form || (changesSide && SEPARATOR.test(own))) return [];
    const wanted = zoneOf(layout[word]);
    const place =
      wanted < Zone.Stem
        ? Math.min(wanted, Zone.Front)
        : wanted === Zone.Closing
          ? wanted
          : Math.max(wanted, Zone.Trailing);
    return [
      direction.cutter.types.uniform({
        token: { form, lemma: form, upos: 'PUNCT' },
        part: Part.Punctuation,
        zone: place,
        deprel: 'punct',
        copies: form === own ? word : undefined,
      }),
    ];
  });
  return words.length
    ? { words, identity: direction.cutter.types.marksOf(words), asks, citation: undefined }
    : NO_MARKS;
}

/** Likeliest first. There is always one. */
export function marksFor(problem: Problem, nucleus: number, framework: Framework, zone: Zone): MarksOption[] {
  const { input } = problem;
  const { nuclei } = input;
  if (!input.hasFrames) return [{ marks: NO_MARKS, chance: 1 }];
  const chances = new Distribution<Marks>(MARKS.identity);
  chances.add(carriedMarks(problem, nucleus, zone), 1);
  for (const relation of [...(nuclei.marks[nucleus] ? [undefined] : []), framework.relation])
    chances.refine(lookUp(problem, (own) => marksKey(own.input.nuclei, nucleus, zone, relation), MARKS, TRIED));
  return chances
    .ranked()
    .filter(({ chance }, rank) => !rank || (rank < OFFERED && chance > LEAST_CHANCE))
    .map(({ item, chance }) => ({ marks: item, chance }));
}
