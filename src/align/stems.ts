/** A corpus with its stems alone. Function words only blur an alignment, so they wait until their nuclei are linked. */
import { Corpus } from '../corpus/corpus.js';
import { Part, partOf } from '../corpus/grammar.js';
import { Nuclei } from '../corpus/nuclei.js';
import type { PackedSide, Side } from '../corpus/side.js';
import { GRAMMATICAL } from '../corpus/traits.js';
import { View } from '../corpus/view.js';

/** Roles are told apart by this many hashes. */
export const ROLES = 256;
/** The bit of a role that says that its nucleus has a marker. */
export const MARKED = 1;

/** Whether a word stands for its nucleus in the alignment. A light verb or an honorific prefix does not. */
export function isAligned({ layout, traits }: View, nuclei: Nuclei, word: number): boolean {
  const part = partOf(layout[word]);
  return (
    part === Part.Head || (part === Part.Stem && !(traits[word] & GRAMMATICAL && !nuclei.person(nuclei.owner[word])))
  );
}

/** Its `head` is the tree of nuclei, and its `deprel` holds each nucleus's role. */
function stemsOf(side: Side): PackedSide {
  const packed = side.pack();
  const { type, head, deprel, unit, starts } = packed;
  const words = new View();
  const nuclei = new Nuclei(words);
  const places: number[] = [];
  for (let sentence = 0, kept = 0; sentence < side.size; sentence++) {
    side.loadWhole(sentence, words);
    nuclei.load(false);
    for (let word = 0, place = 0; word < words.size; word++)
      places[word] = isAligned(words, nuclei, word) ? place++ : -1;
    for (let word = 0; word < words.size; word++) {
      if (places[word] < 0) continue;
      type[kept] = side.type[side.starts[sentence] + word];
      head[kept] = words.parent[word] < 0 ? -1 : places[words.parent[word]];
      const nucleus = nuclei.owner[word];
      deprel[kept] = (nuclei.role(nucleus) & (ROLES - 1) & ~MARKED) | (nuclei.marker[nucleus] ? MARKED : 0);
      unit[kept++] = words.unit[word];
    }
    starts[sentence + 1] = kept;
  }
  return packed;
}

export function stemCorpus({ sides, kinds, rows }: Corpus): Corpus {
  return new Corpus({ source: stemsOf(sides[0]), target: stemsOf(sides[1]), kinds, rows });
}
