/** Aligns the sentences of two texts: first by what holds of any two, and then again by what that alignment teaches. */
import { Band } from './band.js';
import { type Bead, type Both, both } from './beads.js';
import { bestPath, learnTransitions } from './lattice.js';
import { lengthEvidence } from './lengths.js';
import { type Beliefs, cognates, type KnownWord, Vocabulary, withKnownWords } from './stems.js';
import { endingOf, structureEvidence } from './structure.js';
import { wordEvidence } from './words.js';

export interface TextSentence {
  text: string;
  endsParagraph: boolean;
}

const MAX_ROUNDS = 8;
/** The rounds end when no more than this share of the beads is new. */
const SETTLED = 0.01;
/** The radius of the band around the diagonal, and then around each path. */
const [FIRST_RADIUS, RADIUS] = [25, 8];
/** A cell takes about 200 bytes. */
const MAX_CELLS = 2_000_000;

/** Neither text may be empty. `known` has a bank's words, from each text's language into the other's. */
export function alignSentences(
  sentences: Both<readonly TextSentence[]>,
  known: Both<readonly KnownWord[]> = [[], []],
): Bead[] {
  const texts = both((side) => new Vocabulary(sentences[side].map(({ text }) => text)));
  const beliefs = both((side): Beliefs => {
    const [given, predicted] = [texts[side], texts[1 - side]];
    return withKnownWords(cognates(given, predicted), known[side], given, predicted);
  });
  const characters = both((side) => sentences[side].map(({ text }) => text.replace(/\s/g, '').length));
  const endings = both((side) =>
    sentences[side].map(({ text, endsParagraph }, at, all) => endingOf(text, endsParagraph, all[at + 1]?.text)),
  );
  const search = (band: Band, previous: readonly Bead[]): Bead[] => {
    const lengths = lengthEvidence(characters, previous);
    const structure = structureEvidence(endings, previous);
    const words = wordEvidence(texts, beliefs, previous, band);
    const evidence = (row: number, column: number, size: Both<number>): number =>
      lengths(row, column, size) + structure(row, column, size) + words(row, column, size);
    return bestPath(band, evidence, learnTransitions(previous));
  };
  const [rows, columns] = both((side) => sentences[side].length);
  let guide = Array.from(
    { length: rows },
    (_, row): Both<number> => [row + 1, Math.round(((row + 1) * columns) / rows)],
  );
  // A passage that one text lacks takes the path up to this far from the diagonal.
  let radius = FIRST_RADIUS + (Math.abs(rows - columns) >> 1);
  let path: Bead[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const band = Band.around(guide, Math.min(radius, Math.floor(MAX_CELLS / (2 * (rows + columns)))));
    const before = new Set(path.map(({ end }) => end.join()));
    path = search(band, path);
    guide = path.map(({ end }) => end);
    const isHemmed = band.hems(path, RADIUS / 2);
    if (!isHemmed && guide.filter((end) => !before.has(end.join())).length <= SETTLED * path.length) break;
    radius = isHemmed ? 2 * radius : RADIUS;
  }
  return path;
}
