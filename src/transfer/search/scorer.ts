import type { Tally } from '../scoring/scores.js';
import type { Phrase } from './phrase.js';
import type { Opening } from './planting.js';

/** Judges the trees that the search builds. Each method adds to a tally; a scorer has those that concern it. */
export interface Scorer {
  /** A fragment that has been given another frame than its own. */
  plant?(phrase: Phrase, tally: Tally): void;
  /** A dependent that joins a head, wherever among its siblings. */
  join?(host: Phrase, dependent: Phrase, opening: Opening, tally: Tally): void;
  /** The place that it takes: before the host's dependent at `position`. A place only ever costs. */
  place?(host: Phrase, dependent: Phrase, opening: Opening, position: number, tally: Tally): void;
  /** A phrase that has all its dependents, as the translation of a nucleus whose features its stem shifts by `shift`. */
  close?(phrase: Phrase, nucleus: number, shift: number, tally: Tally): void;
}
