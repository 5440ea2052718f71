import type { Method } from '../tree/reply.js';

/** What a method lets the one search use. */
export interface Policy {
  /** Whether the nearest example's translation is given as it is, with no search. */
  copiesNearest: boolean;
  /** Which stored fragments of several nuclei are offered: any treelet, runs with no gaps, whole Stree units, or none. */
  stored: 'treelets' | 'runs' | 'strees' | 'none';
  /** How many of the nearest examples vote and serve as models for analogy. */
  neighbours: number;
  /** Which pieces of those are offered. A variable is a stem that the input has another in place of. */
  analogies: 'any' | 'whole' | 'invariable' | 'strees';
}

const ALL: Policy = { copiesNearest: false, stored: 'treelets', neighbours: Infinity, analogies: 'any' };

export const POLICIES: Record<Method, Policy> = {
  all: ALL,
  memory: { ...ALL, copiesNearest: true },
  sentence: { ...ALL, stored: 'none', neighbours: 1, analogies: 'whole' },
  stree: { ...ALL, stored: 'strees', analogies: 'strees' },
  phrase: { ...ALL, stored: 'runs', analogies: 'invariable' },
  tree: { ...ALL, analogies: 'invariable' },
};
