import { ROLES } from './stems.js';

/** How many sightings it takes to move a pair of roles away from chance. */
const PRIOR = 4;
const [LEAST, MOST] = [0.15, 6];

/** How much likelier than chance it is that nuclei in two roles are linked, as an object is with a phrase in を. */
export class Roles {
  private readonly links = new Float32Array(ROLES * ROLES);
  private readonly meetings = new Float32Array(ROLES * ROLES);

  constructor(readonly affinities: Float32Array = new Float32Array(ROLES * ROLES).fill(1)) {}

  affinity(source: number, target: number): number {
    return this.affinities[source * ROLES + target];
  }

  /** Two nuclei of one pair: how likely they are to be linked, and how likely any two of that pair are. */
  note(source: number, target: number, posterior: number, chance: number): void {
    this.links[source * ROLES + target] += posterior;
    this.meetings[source * ROLES + target] += chance;
  }

  update(): void {
    const { affinities, links, meetings } = this;
    const sum = (counts: Float32Array): number => counts.reduce((total, count) => total + count, 1);
    const scale = sum(meetings) / sum(links);
    for (let cell = 0; cell < affinities.length; cell++) {
      const ratio = (links[cell] * scale + PRIOR) / (meetings[cell] + PRIOR);
      affinities[cell] = Math.sqrt(Math.max(LEAST, Math.min(MOST, ratio)));
    }
    links.fill(0);
    meetings.fill(0);
  }
}
