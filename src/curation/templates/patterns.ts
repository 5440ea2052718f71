import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import type { View } from '../../corpus/view.js';
import { NO_SPAN, spanOf } from './spans.js';

/** The most words in a pattern before its first slot, with one slot and with two. */
const MAX_WORDS_BY_SLOTS = [4, 4, 3];
export const MAX_SLOTS = 2;
const MAX_SPAN = 30;

const KEYS_SEED = 1;
export const SLOT_SYMBOL = -2;

/** A pattern is listed as its hash, its span, and the spans of its slots. Unused slots are `NO_SPAN`. */
export const HASH = 0;
export const SPAN = 1;
export const FIRST_SLOT = 2;
export const NOTE = FIRST_SLOT + MAX_SLOTS;

/**
 * Lists a sentence's patterns: spans in which up to two smaller spans are slots. Before `walk`, fill `isClosed` and `usable`.
 */
export class Patterns {
  /** Whether each span is a piece of the tree with a translation of its own, at `start * (size + 1) + end`. */
  isClosed = new Uint8Array(0);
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
    this.isClosed = withRoom(this.isClosed, (size + 1) ** 2).fill(0, 0, (size + 1) ** 2);
    this.usable = withRoom(this.usable, size);
  }

  walk(): void {
    this.noted = 0;
    for (let start = 0; start < this.size; start++) {
      let limit = Math.min(this.size, start + MAX_SPAN);
      while (limit > start && !this.isClosed[start * (this.size + 1) + limit]) limit--;
      this.start = start;
      this.limit = limit;
      this.extend(start, KEYS_SEED, 0, NO_SPAN, NO_SPAN);
    }
  }

  /** Adds words to a pattern that is empty or ends with a slot, and after each word tries one more slot. */
  private extend(from: number, seed: number, wordsBefore: number, firstSlot: number, secondSlot: number): void {
    const { isClosed, usable, key, limit, start } = this;
    const width = this.size + 1;
    const slots = secondSlot !== NO_SPAN ? 2 : firstSlot !== NO_SPAN ? 1 : 0;
    for (let position = from, hash = seed, words = wordsBefore; ; hash = mix(hash, key[position++]), words++) {
      if (words && slots && isClosed[start * width + position])
        this.note(hash, spanOf(start, position), firstSlot, secondSlot);
      if (position === limit) return;
      if ((!slots || position > from) && slots < MAX_SLOTS && words <= MAX_WORDS_BY_SLOTS[slots + 1]) {
        // Longer slots first, so that an example is filed with its fullest fillers.
        for (let end = limit; end > position; end--) {
          if (!isClosed[position * width + end]) continue;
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
