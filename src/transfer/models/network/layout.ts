/** Where the network keeps what: its parameter rows, its working rows, and the lists of rows that it sums. */

import { FIRST_WORKING_ROW } from '../rows.js';
import { FIRST_WORD } from '../symbols.js';
import { MAX_WORDS, type Vocabulary } from '../training-set.js';

export const WIDTH = 64;

/** A place is the stem or the frame of an input nucleus, or one of these: none yet, and the ends of the sentence. */
export const NOWHERE = 2 * MAX_WORDS;
export const EDGE = NOWHERE + 1;
const PLACES = NOWHERE + 2;

export const stemPlace = (nucleus: number): number => 2 * nucleus;
export const framePlace = (nucleus: number): number => 2 * nucleus + 1;
export const nucleusAt = (place: number): number => place >> 1;
export const isFramePlace = (place: number): boolean => (place & 1) === 1;

/** Working rows. Each place has one for when it is being translated, and one for when it was translated last. */
export const ZERO = FIRST_WORKING_ROW;
export const BAG = ZERO + 1;
export const HISTORY = BAG + 1;
export const MOVE = HISTORY + 1;
export const CURRENT = MOVE + 1;
export const LAST = CURRENT + PLACES;
/** Added to a working row, gives the row of its gradient. */
export const GRADIENT = LAST + PLACES;

/** The kernel's list holds the rows of a history, of a move and of wrong words, then those of the sentence in hand. */
export const HISTORY_WORDS = 3;
export const HISTORY_ROWS = HISTORY_WORDS + 2;
export const MOVE_LIST = HISTORY_ROWS;
export const WRONG_LIST = MOVE_LIST + 1;
export const WRONG_WORDS = 10;
export const SENTENCE_LISTS = WRONG_LIST + WRONG_WORDS;

/** Relations and moves share this many rows, by hash. */
export const HASHED_ROWS = 8192;

/** A kind of input: the first of its rows, and for how many of the commonest words it has one. */
export interface Table {
  first: number;
  room: number;
}

export type Layout = ReturnType<typeof layoutFor>;

export function layoutFor({ source, target }: Vocabulary) {
  let size = 0;
  const rows = (count: number): number => {
    size += count;
    return size - count;
  };
  const table = (room: number, ranks = source): Table => {
    const needed = Math.min(room, Math.max(...ranks.sizes));
    return { first: rows(FIRST_WORD + needed), room: needed };
  };
  return {
    bag: table(6000),
    key: table(16_000),
    stem: table(12_000),
    before: table(2000),
    after: table(2000),
    head: table(3000),
    own: table(400),
    dependent: table(3000),
    framed: table(4000),
    frameHead: table(2000),
    frame: table(500),
    frameDependent: table(1000),
    lastStem: table(3000),
    lastHead: table(1000),
    history: [table(6000, target), table(2000, target), table(500, target)],
    output: table(16_000, target),
    placeOutput: rows(1),
    unlinkedOutput: rows(1),
    hashed: rows(HASHED_ROWS),
    size,
  };
}
