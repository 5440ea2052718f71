import { hashText } from '../base/hash.js';
import { powerOfTwo } from '../base/packed.js';

export type PackedStrings = { characters: Uint16Array; offsets: Int32Array; slots: Int32Array };

/** The id of a string that a table does not hold. */
export const UNKNOWN = -1;

const NOTHING: PackedStrings = { characters: new Uint16Array(), offsets: new Int32Array(1), slots: new Int32Array(1) };

/** Interned strings. The packed ones are searched in place, so opening a bank builds no map. */
export class Strings {
  private readonly added: string[] = [];
  private readonly addedIds = new Map<string, number>();
  private readonly packedSize: number;
  /** The packed strings that have been asked for. */
  private spelt: (string | undefined)[] | undefined = undefined;

  constructor(private readonly packed: PackedStrings = NOTHING) {
    this.packedSize = packed.offsets.length - 1;
  }

  get size(): number {
    return this.packedSize + this.added.length;
  }

  find(text: string): number {
    const { characters, offsets, slots } = this.packed;
    const mask = slots.length - 1;
    for (let slot = hashText(text) & mask; slots[slot]; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      const start = offsets[id];
      if (offsets[id + 1] - start !== text.length) continue;
      let same = 0;
      while (same < text.length && characters[start + same] === text.charCodeAt(same)) same++;
      if (same === text.length) return id;
    }
    return this.addedIds.get(text) ?? UNKNOWN;
  }

  intern(text: string): number {
    const known = this.find(text);
    if (known !== UNKNOWN) return known;
    this.addedIds.set(text, this.size);
    return this.packedSize + this.added.push(text) - 1;
  }

  text(id: number): string {
    if (id >= this.packedSize) return this.added[id - this.packedSize];
    this.spelt ??= new Array(this.packedSize);
    this.spelt[id] ??= this.spell(id);
    return this.spelt[id];
  }

  pack(): PackedStrings {
    const texts = Array.from({ length: this.size }, (_, id) => this.text(id));
    const characters = new Uint16Array(texts.reduce((sum, text) => sum + text.length, 0));
    const offsets = new Int32Array(texts.length + 1);
    const slots = new Int32Array(powerOfTwo(texts.length * 2));
    const mask = slots.length - 1;
    texts.forEach((text, id) => {
      for (let offset = 0; offset < text.length; offset++) characters[offsets[id] + offset] = text.charCodeAt(offset);
      offsets[id + 1] = offsets[id] + text.length;
      let slot = hashText(text) & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    });
    return { characters, offsets, slots };
  }

  private spell(id: number): string {
    const { characters, offsets } = this.packed;
    return String.fromCharCode(...characters.subarray(offsets[id], offsets[id + 1]));
  }
}
