/**
 * The evidence of how sentences end, with which mark and whether with their paragraph. The two sides of a pair mostly
 * end alike, a semicolon is often inside one, and a caption without a mark often has no translation. How far each holds
 * is learnt from the texts.
 */
import { sum } from '../base/lists.js';
import { type Bead, type Both, isPaired, spanOf } from './beads.js';
import type { Evidence } from './lattice.js';

const MARKS = ['.。।…', '?？؟', '!！', ':：', ';；', ',、，'];
const CLOSERS = /[\s"'”’“»«›‹)\]）」』]+$/u;
/** The mark is looked for among this many last characters. */
const TAIL = 10;
const ENDINGS = 2 * (MARKS.length + 1);
/** What is expected counts as this many sentences beside those of the texts. */
const PRIOR_COUNT = 10;
/** Expected: how often a pair's sides end alike for a reason, and how much less often a paragraph ends inside a pair. */
const [ALIKE, INNER_PARAGRAPH] = [0.6, 0.2];

/** A number below `ENDINGS`, which is odd at a paragraph's end. */
export function endingOf(text: string, endsParagraph: boolean, next = ''): number {
  const written = text.slice(-TAIL).replace(CLOSERS, '').at(-1) ?? ' ';
  // A full stop before a small letter is an abbreviation's, and ends no more than a comma does.
  const mark = written === '.' && /^\p{Ll}/u.test(next) ? ',' : written;
  return 2 * (MARKS.findIndex((marks) => marks.includes(mark)) + 1) + Number(endsParagraph);
}

function sharesOf(seen: readonly number[], expected: readonly number[]): number[] {
  const total = sum(expected);
  const counts = expected.map((weight) => (PRIOR_COUNT * weight) / total);
  for (const ending of seen) counts[ending]++;
  return counts.map((count) => count / (seen.length + PRIOR_COUNT));
}

export function structureEvidence(endings: Both<number[]>, path: readonly Bead[]): Evidence {
  const pairs = path.filter(isPaired);
  const [source, target] = endings.map((own, side) => {
    const overall = sharesOf(own, new Array(ENDINGS).fill(1));
    const logOdds = (seen: number[], expected: number[]): number[] =>
      sharesOf(seen, expected).map((share, ending) => Math.log(share / overall[ending]));
    const unpaired = path.flatMap((bead) => (isPaired(bead) ? [] : spanOf(own, bead, side)));
    const inner = pairs.flatMap((bead) => spanOf(own, bead, side).slice(0, -1));
    const facing = (other: number): number[] =>
      pairs.flatMap(({ end }) => (endings[1 - side][end[1 - side] - 1] === other ? [own[end[side] - 1]] : []));
    const alike = (other: number): number[] =>
      overall.map((share, ending) => (1 - ALIKE) * share + (ending === other ? ALIKE : 0));
    return {
      unpaired: logOdds(unpaired, overall),
      inner: logOdds(
        inner,
        overall.map((share, ending) => (ending % 2 ? INNER_PARAGRAPH * share : share)),
      ),
      /** By the other side's last ending. */
      last: overall.map((_, other) => logOdds(facing(other), alike(other))),
    };
  });
  return (row, column, size) => {
    const [a, b] = [endings[0][row - 1], endings[1][column - 1]];
    if (!size[1]) return source.unpaired[a];
    if (!size[0]) return target.unpaired[b];
    let score = (source.last[b][a] + target.last[a][b]) / 2;
    for (let back = 2; back <= size[0]; back++) score += source.inner[endings[0][row - back]];
    for (let back = 2; back <= size[1]; back++) score += target.inner[endings[1][column - back]];
    return score;
  };
}
