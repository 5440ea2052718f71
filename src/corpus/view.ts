import { withRoom } from '../base/packed.js';

const COLUMNS = ['key', 'neutral', 'stem', 'traits', 'head', 'deprel', 'unit', 'parent', 'layout', 'features'] as const;

/** One sentence as interned integers, by word position: an example's side, or the input. Reused between sentences. */
export class View {
  size = 0;
  key = new Int32Array(0);
  neutral = new Int32Array(0);
  stem = new Int32Array(0);
  traits = new Int32Array(0);
  /** The head's position; -1 for the root. */
  head = new Int32Array(0);
  deprel = new Int32Array(0);
  /** The number of the word's Snode unit, or `UNLINKED`. */
  unit = new Int32Array(0);
  /** See `Nucleation`. */
  parent = new Int32Array(0);
  layout = new Int32Array(0);
  features = new Int32Array(0);

  resize(size: number): this {
    this.size = size;
    if (size <= this.key.length) return this;
    for (const column of COLUMNS) {
      this[column] = withRoom(this[column], size);
    }
    return this;
  }
}
