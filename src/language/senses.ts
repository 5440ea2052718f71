/** What markers mean, in terms that languages share. A marker has several senses, and its translation should have one of them. */
import type { Token } from '../tree/sentence.js';

export const Sense = {
  /** A subject, an object, or a clause that stands for one. */
  Core: 1 << 0,
  /** Any modifier of a noun. */
  Of: 1 << 1,
  At: 1 << 2,
  To: 1 << 3,
  /** A beneficiary or a purpose. */
  For: 1 << 4,
  Agent: 1 << 5,
  From: 1 << 6,
  With: 1 << 7,
  Means: 1 << 8,
  About: 1 << 9,
  Than: 1 << 10,
  As: 1 << 11,
  Near: 1 << 12,
  Under: 1 << 13,
  Above: 1 << 14,
  Behind: 1 << 15,
  Front: 1 << 16,
  Outside: 1 << 17,
  Between: 1 << 18,
  Before: 1 << 19,
  After: 1 << 20,
  While: 1 << 21,
  When: 1 << 22,
  Until: 1 << 23,
  Because: 1 << 24,
  If: 1 << 25,
  But: 1 << 26,
  And: 1 << 27,
  Or: 1 << 28,
  Whether: 1 << 29,
  /** The place where something is done, as against where it is or ends up. */
  Scene: 1 << 30,
} as const;
export type SenseName = keyof typeof Sense;

/** The usual markers for some senses: choices are parted by commas, and the words of one by spaces. */
export type UsualMarkers = Partial<Record<SenseName, string>>;

/** Languages share these out differently, word by word, so only the examples can tell which is right. */
const VAGUE = Sense.Core | Sense.Of | Sense.At | Sense.To | Sense.For | Sense.Agent | Sense.Scene;

export interface Senses {
  /** The usual one. */
  main: SenseName;
  all: number;
  /** Whether the words around a vague marker have settled which it has. */
  isSettled?: boolean;
}

/** From names parted by spaces, the usual one first. */
export function sensesOf(list: string): Senses {
  const names = list.split(' ') as SenseName[];
  return { main: names[0], all: names.reduce((bits, name) => bits | Sense[name], 0) };
}

export const settled = (list: string): Senses => ({ ...sensesOf(list), isSettled: true });

/** A table from rows such as `under below: Under`, parted by semicolons. A dash is the lack of a marker. */
export function senseTable(rows: string): Map<string, Senses> {
  return new Map(
    rows.split(';').flatMap((row) => {
      const [markers, names] = row.split(':').map((part) => part.trim());
      const senses = sensesOf(names);
      return markers.split(/\s+/).map((marker) => [marker === '-' ? '' : marker, senses] as const);
    }),
  );
}

export const isPrecise = ({ main }: Senses): boolean => !(Sense[main] & VAGUE);

/** What a nucleus says of its part in the sentence. */
export interface Marking {
  /** Its markers, spelt without spaces. */
  markers: string;
  relation: string;
  features: number;
  /** Its head word, that of its governor, and the bits of its `Setting`. A frame by itself has none. */
  context?: { head: Token; governor: Token; setting: number };
}

/** What goes with a marker of any sense: `only`, `also`, `even`, or a title, plain or learned. */
export type Focus = 'only' | 'also' | 'even' | 'Mr' | 'Dr';
