import { sortFew } from '../../base/lists.js';
import type { Entry } from '../examples/shelves.js';

/** How many sightings the more general estimate is worth. */
const PRIOR_WEIGHT = 2;

export interface Possibility<Item> {
  item: Item;
  identity: number;
  chance: number;
  /** Whether an example has it. */
  isAttested: boolean;
}

/** Chances that are refined from general evidence to particular, each estimate being the prior of the next. */
export class Distribution<Item> {
  constructor(
    private readonly identityOf: (item: Item) => number,
    readonly outcomes: Possibility<Item>[] = [],
  ) {}

  copy(): Distribution<Item> {
    return new Distribution(
      this.identityOf,
      this.outcomes.map(({ item, identity, chance, isAttested }) => ({ item, identity, chance, isAttested })),
    );
  }

  /** An attested item takes the place of an equal one that is not, since it can be traced. */
  add(item: Item, chance: number, isAttested = false): Possibility<Item> {
    const identity = this.identityOf(item);
    const known = this.outcomes.find((outcome) => outcome.identity === identity);
    if (!known) return this.outcomes[this.outcomes.push({ item, identity, chance, isAttested }) - 1];
    known.chance += chance;
    if (isAttested) [known.item, known.isAttested] = [item, true];
    return known;
  }

  refine(entries: readonly Entry<Item>[]): this {
    if (!entries.length) return this;
    const whole = entries[0].total + PRIOR_WEIGHT;
    for (const outcome of this.outcomes) outcome.chance *= PRIOR_WEIGHT / whole;
    for (const { item, count } of entries) this.add(item, count / whole, true);
    return this;
  }

  ranked(): Possibility<Item>[] {
    return sortFew(this.outcomes.slice(), (a, b) => b.chance - a.chance);
  }
}
