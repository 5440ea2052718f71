import { withRoom } from '../base/packed.js';

/** One sentence as interned integers, by word position: an example's side, or the input. Reused between sentences. */
export class View {
  size = 0;
  key = new Int32Array(0);
  stem = new Int32Array(0);
  traits = new Int32Array(0);
  /** The head's position; -1 for the root. */
  head = new Int32Array(0);
  deprel = new Int32Array(0);
  /** The number of the word's Snode unit, or `UNLINKED`. */
  unit = new Int32Array(0);

  resize(size: number): this {
    this.size = size;
    if (size <= this.key.length) return this;
    for (const column of ['key', 'stem', 'traits', 'head', 'deprel', 'unit'] as const) {
      this[column] = withRoom(this[column], size);
    }
    return this;
  }
}
