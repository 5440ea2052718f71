import type { Focus, Senses } from '../language/senses.js';
import type { Style } from '../tree/reply.js';
import type { Direction } from './direction.js';
import type { Input } from './input/input.js';
import type { Policy } from './methods.js';
import type { Scale } from './scoring/scores.js';

/** One sentence to translate, and the terms on which. Nothing changes it during the search. */
export interface Problem {
  readonly direction: Direction;
  readonly input: Input;
  readonly scale: Scale;
  readonly policy: Policy;
  /** The register to write in, and whether it is only that of the nearest examples. */
  readonly style: Style;
  readonly isStyleVoted: boolean;
  /** For each input nucleus, the network's log odds that it has no counterpart. */
  readonly unlinkedOdds: readonly number[];
  /** For each input nucleus, what its markers mean, if that is known, and what they add. */
  readonly senses: readonly (Senses | undefined)[];
  readonly foci: readonly (Focus | undefined)[];
  isLive(example: number): boolean;
}
