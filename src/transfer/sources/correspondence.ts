import { Flag, frameCategory, Part, partOf } from '../../corpus/grammar.js';
import { NO_NUCLEUS, type Nuclei } from '../../corpus/nuclei.js';
import type { Neighbour } from '../../treematch/nearest.js';

/** In place of the likeliest partner: the first that fits will do. */
const ANY = -2;

/**
 * For each nucleus of the input, the nucleus of a near example that stands in its place, or -1. It starts from the
 * mapping of tree edit distance, and adds what differing parses or word order kept that from finding.
 */
export function correspondence(input: Nuclei, example: Nuclei, { partners }: Neighbour): number[] {
  const found = new Array<number>(input.size).fill(NO_NUCLEUS);
  const isTaken = new Array<boolean>(example.size).fill(false);
  const pairUp = (nucleus: number, fits: (other: number) => boolean, likeliest: number): void => {
    if (found[nucleus] >= 0) return;
    let other =
      likeliest >= 0 && likeliest < example.size && !isTaken[likeliest] && fits(likeliest) ? likeliest : NO_NUCLEUS;
    for (let next = 0; likeliest === ANY && other < 0 && next < example.size; next++)
      if (!isTaken[next] && fits(next)) other = next;
    found[nucleus] = other;
    if (other >= 0) isTaken[other] = true;
  };
  const mapped = (nucleus: number): number => {
    const word = partners[input.word[nucleus]];
    return word >= 0 && partOf(example.words.layout[word]) <= Part.Stem ? example.owner[word] : NO_NUCLEUS;
  };
  const isSame = (nucleus: number) => (other: number) => input.lemma[nucleus] === example.lemma[other];
  const canReplace = (nucleus: number) => (other: number) =>
    frameCategory(input.category(nucleus)) === frameCategory(example.category(other)) &&
    !((input.layout[nucleus] ^ example.layout[other]) & (Flag.Asks | Flag.Denies));
  const playsSamePart = (nucleus: number) => (other: number) =>
    canReplace(nucleus)(other) &&
    input.role(nucleus) === example.role(other) &&
    (nucleus === input.root ? other === example.root : found[input.governor[nucleus]] === example.governor[other]);
  for (let nucleus = 0; nucleus < input.size; nucleus++) pairUp(nucleus, isSame(nucleus), mapped(nucleus));
  for (let nucleus = 0; nucleus < input.size; nucleus++)
    pairUp(nucleus, isSame(nucleus), nucleus ? found[nucleus - 1] + 1 || NO_NUCLEUS : 0);
  for (let nucleus = 0; nucleus < input.size; nucleus++)
    pairUp(nucleus, (other) => isSame(nucleus)(other) && input.marker[nucleus] === example.marker[other], ANY);
  for (let index = input.size - 1; index >= 0; index--) {
    const nucleus = input.upwards[index];
    pairUp(nucleus, canReplace(nucleus), mapped(nucleus));
    pairUp(nucleus, playsSamePart(nucleus), ANY);
  }
  return found;
}
