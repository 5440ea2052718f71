import type { Doubt } from '../corpus/doubts.js';
import type { Style } from '../tree/reply.js';
import type { Direction } from './direction.js';
import type { Input } from './input/input.js';
import type { Mixture } from './layers/mixture.js';
import type { Policy } from './methods.js';
import type { Habits } from './models/habits.js';
import type { Scale } from './scoring/scores.js';

/** One sentence to translate, and the terms on which. Nothing changes it during the search. */
export interface Problem {
  readonly direction: Direction;
  readonly input: Input;
  readonly scale: Scale;
  readonly policy: Policy;
  /** Of spacing, capitals and digits: in a stack, the top bank's before the host's. */
  readonly habits: Habits;
  /** The register to write in, and whether it is only that of the nearest examples. */
  readonly style: Style;
  readonly isStyleVoted: boolean;
  /** Whether the request names it. */
  readonly isStyleAsked: boolean;
  /** For each input nucleus, the network's log odds that it has no counterpart. */
  readonly unlinkedOdds: readonly number[];
  /** Other ways in which the input's phrases may hang, the likeliest first. */
  readonly doubts: readonly Doubt[];
  /** The layers of a stack, of which `direction` hosts the search. A bank with no corrections needs none. */
  readonly mixture?: Mixture;
  /** Whether it is only one layer's part of a problem, for which nothing is generated. */
  readonly isPartial?: boolean;
  isLive(example: number): boolean;
}
