/** WordNet as the thesaurus needs it: one tree of classes and synsets, and each word's commonest senses in it. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';

export const TABLE_FILE = 'generated/wordnet.bin';

/** A key is one of these letters, then the word as WordNet spells it. `c` names a class that is not a word. */
export type PartOfSpeech = 'n' | 'v' | 'a' | 'c';

/** The keys of the concepts that pronouns and numerals stand for. */
export const PERSON_KEY = 'cperson';
export const NUMBER_KEY = 'cnumber';

/** Levels run from 0 at a single meaning to this at the root. */
export const TOP_LEVEL = 255;
/** The broad classes are the first nodes, and there are at most this many. */
export const MAX_CLASSES = 64;

/** A sense is one integer: from the top its node, its broad class, its rarity, and whether another sense follows. */
export const SENSE = { NODE_SHIFT: 12, CLASS_SHIFT: 6, RARITY_SHIFT: 1, MAX_RARITY: 31, HAS_NEXT: 1 } as const;

export interface WordnetTable {
  /** By node. A parent has a lower number than its children, and the root is 0. */
  parents: Int32Array;
  /** By node, the entry whose key names it. */
  names: Int32Array;
  /** A concept is the index of its first sense. */
  senses: Int32Array;
  /** By entry, in the order of their keys, and one more for the end. */
  keyStarts: Int32Array;
  /** By entry; -1 for a mere name. */
  concepts: Int32Array;
  /** By node, the distance between two meanings that first meet there. */
  levels: Uint8Array;
  /** By entry, how often it was seen in WordNet's tagged texts, up to 255. */
  counts: Uint8Array;
  /** All keys, in ASCII. */
  keys: Uint8Array;
}

/** The file holds the length of each section, then the sections in this order. */
const INTEGER_SECTIONS = ['parents', 'names', 'senses', 'keyStarts', 'concepts'] as const;
const SECTIONS = [...INTEGER_SECTIONS, 'levels', 'counts', 'keys'] as const;

export function packTable(table: WordnetTable): Buffer {
  const sections = SECTIONS.map((name) => table[name]);
  const parts = [Int32Array.from(sections, (section) => section.length), ...sections];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)));
}

let loaded: WordnetTable | undefined;

export function wordnetTable(): WordnetTable {
  if (loaded) return loaded;
  const file = readFileSync(assetPath(TABLE_FILE));
  const lengths = new Int32Array(file.buffer, file.byteOffset, SECTIONS.length);
  let offset = file.byteOffset + lengths.byteLength;
  const sections = SECTIONS.map((name, index) => {
    const section = new (index < INTEGER_SECTIONS.length ? Int32Array : Uint8Array)(
      file.buffer,
      offset,
      lengths[index],
    );
    offset += section.byteLength;
    return [name, section];
  });
  loaded = Object.fromEntries(sections) as WordnetTable;
  return loaded;
}

/** The word of an entry, without the letter for its part of speech. */
export function wordOfEntry({ keys, keyStarts }: WordnetTable, entry: number): string {
  let word = '';
  for (let at = keyStarts[entry] + 1; at < keyStarts[entry + 1]; at++) word += String.fromCharCode(keys[at]);
  return word;
}

/** The concept of a key, or -1. */
export function conceptOfKey({ keys, keyStarts, concepts }: WordnetTable, key: string): number {
  for (let low = 0, high = concepts.length; low < high; ) {
    const entry = (low + high) >> 1;
    const start = keyStarts[entry];
    const length = keyStarts[entry + 1] - start;
    let order = 0;
    for (let at = 0; !order && at < length && at < key.length; at++) order = key.charCodeAt(at) - keys[start + at];
    order ||= key.length - length;
    if (!order) return concepts[entry];
    if (order < 0) high = entry;
    else low = entry + 1;
  }
  return -1;
}
