/** Searches the input as it was parsed and then with its most doubtful phrases hung elsewhere, so that the examples decide. */
import { rehang, sitesOf } from '../../corpus/doubts.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { type Breadth, type Cells, type Hypothesis, type Parts, search } from './beam.js';

const MOST_READINGS = 2;
/** In nats. */
const MOST_COST = 3;

/** The cells whose phrases are as they were when their governors were `before`. */
function unchanged(cells: Cells, { governor }: Nuclei, before: Int32Array): Cells {
  const kept = [...cells];
  for (const [nucleus, above] of before.entries()) {
    if (governor[nucleus] === above) continue;
    for (const tree of [before, governor])
      for (let each = nucleus; each >= 0; each = tree[each]) kept[each] = undefined;
  }
  return kept;
}

/** The translations of the whole sentence, best first. `partsFor` sets the search up for the tree as it then hangs. */
export function searchReadings(problem: Problem, partsFor: () => Parts, breadth: Breadth): Hypothesis[] {
  const { input, doubts, scale } = problem;
  const { nuclei } = input;
  const cells: Cells = [];
  const candidates = [...search(problem, partsFor(), breadth, cells)];
  const [governors, layouts] = [nuclei.governor.slice(0, nuclei.size), nuclei.layout.slice(0, nuclei.size)];
  const open = doubts.filter(
    ({ nucleus, site, cost }) =>
      cost < MOST_COST && site !== governors[nucleus] && sitesOf(nuclei, nucleus).includes(site),
  );
  for (const { nucleus, site, cost } of open.slice(0, MOST_READINGS)) {
    rehang(nuclei, nucleus, site);
    input.readMarkers();
    const price = scale.tally().add(S.rehung, cost);
    for (const found of search(problem, partsFor(), breadth, unchanged(cells, nuclei, governors))) {
      const structure = scale.tally().include(found.structure).include(price);
      const { phrase, score, openings, shift } = found;
      candidates.push({ phrase, structure, score: score + price.score, outlook: score + price.score, openings, shift });
    }
    nuclei.governor.set(governors);
    nuclei.layout.set(layouts);
    nuclei.link();
  }
  return candidates.sort((a, b) => b.score - a.score);
}
