import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import type { View } from '../../corpus/view.js';
import { NO_SPAN, spanOf } from './pair.js';

/** What a span may be: a pattern without slots, a pattern with slots, or a slot. */
export const PHRASE = 1;
export const WHOLE = 2;
export const SLOT = 4;

/** Spans of up to this many words may cross the tree. */
export const SHORT_SPAN = 3;
/** The most words in a pattern without slots, with one and with two. The nearest examples supply longer ones. */
const MAX_WORDS_BY_SLOTS = [5, 4, 3];
export const MAX_SLOTS = 2;
const MAX_SPAN = 30;

const KEYS_SEED = 1;
const STEMS_SEED = 2;
const SLOT_SYMBOL = -2;

/** The hash under which a run of words is filed whatever their inflection. */
export function stemsPattern({ stem }: View, start: number, end: number): number {
  let hash = STEMS_SEED;
  for (let word = start; word < end; word++) hash = mix(hash, stem[word]);
  return hash;
}

/** The hash of a pattern without slots. */
export function keysPattern({ key }: View, start: number, end: number): number {
  let hash = KEYS_SEED;
  for (let word = start; word < end; word++) hash = mix(hash, key[word]);
  return hash;
}

/** A pattern is listed as its hash, its span, and the spans of its slots. Unused slots are `NO_SPAN`. */
export const HASH = 0;
export const SPAN = 1;
export const FIRST_SLOT = 2;
export const NOTE = FIRST_SLOT + MAX_SLOTS;

/**
 * Lists a sentence's patterns: spans in which up to two smaller spans are slots. Examples are filed, and input is looked
 * up, by the same walk. Before `walk`, fill `roles` and `usable`.
 */
export class Patterns {
  /** Each span's roles, at `start * (size + 1) + end`. */
  roles = new Uint8Array(0);
  /** Whether each word may be in a pattern. */
  usable = new Uint8Array(0);
  /** After `walk`: the patterns, up to `noted`. */
  notes = new Int32Array(0);
  noted = 0;
  private key = new Int32Array(0);
  private size = 0;
  /** Where the patterns in hand start, and the furthest that they can end. */
  private start = 0;
  private limit = 0;

  reset({ size, key }: View): void {
    this.size = size;
    this.key = key;
    this.roles = withRoom(this.roles, (size + 1) ** 2).fill(0, 0, (size + 1) ** 2);
    this.usable = withRoom(this.usable, size);
  }

  walk(): void {
    this.noted = 0;
    for (let start = 0; start < this.size; start++) {
      let limit = Math.min(this.size, start + MAX_SPAN);
      while (limit > start && !(this.roles[start * (this.size + 1) + limit] & (PHRASE | WHOLE))) limit--;
      this.start = start;
      this.limit = limit;
      this.extend(start, KEYS_SEED, 0, NO_SPAN, NO_SPAN);
    }
  }

  /** Adds words to a pattern that is empty or ends with a slot, and after each word tries one more slot. */
  private extend(from: number, seed: number, wordsBefore: number, firstSlot: number, secondSlot: number): void {
    const { roles, usable, key, limit, start } = this;
    const width = this.size + 1;
    const slots = secondSlot !== NO_SPAN ? 2 : firstSlot !== NO_SPAN ? 1 : 0;
    for (let position = from, hash = seed, words = wordsBefore; ; hash = mix(hash, key[position++]), words++) {
      if (words && roles[start * width + position] & (slots ? WHOLE : PHRASE))
        this.note(hash, spanOf(start, position), firstSlot, secondSlot);
      if (position === limit) return;
      if ((!slots || position > from) && slots < MAX_SLOTS && words <= MAX_WORDS_BY_SLOTS[slots + 1]) {
        // Longer slots first, so that an example is filed with its fullest fillers.
        for (let end = limit; end > position; end--) {
          if (!(roles[position * width + end] & SLOT)) continue;
          const slot = spanOf(position, end);
          this.extend(end, mix(hash, SLOT_SYMBOL), words, slots ? firstSlot : slot, slots ? slot : NO_SPAN);
        }
      }
      if (words >= MAX_WORDS_BY_SLOTS[slots] || !usable[position]) return;
    }
  }

  private note(hash: number, span: number, firstSlot: number, secondSlot: number): void {
    const { noted } = this;
    this.noted += NOTE;
    if (this.noted > this.notes.length) this.notes = withRoom(this.notes, this.noted);
    const { notes } = this;
    notes[noted + HASH] = hash;
    notes[noted + SPAN] = span;
    notes[noted + FIRST_SLOT] = firstSlot;
    notes[noted + FIRST_SLOT + 1] = secondSlot;
  }
}
