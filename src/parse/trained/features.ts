/**
 * Hashed features. A caller writes integer atoms, such as the word and tag on top of the stack; each template joins up
 * to four of them and hashes them to a row of weights, which holds one byte for each class. Rows may overlap.
 */
import { hashText } from '../../base/hash.js';
import { MAX_CLASSES, type Weights } from './weights.js';

/** No class, word or tag. */
export const NONE = -1;

const MOST_JOINED = 4;
/** A template's record is the addresses of its atoms, then its seed. */
const RECORD = MOST_JOINED + 1;
/** The kernel scores this many classes at once. */
const BLOCK = 16;

/** Where atoms are written: `slot + field`, named `slot.field` in templates. */
export class Layout<Slot extends string, Field extends string> {
  readonly slots: Record<Slot, number>;
  readonly fields: Record<Field, number>;
  /** The last atom. It is always 0, and pads short templates. */
  readonly blank: number;

  constructor(slots: readonly Slot[], fields: readonly Field[]) {
    const offsets = <Name extends string>(names: readonly Name[], step: number): Record<Name, number> =>
      Object.fromEntries(names.map((name, index) => [name, index * step])) as Record<Name, number>;
    this.slots = offsets(slots, fields.length);
    this.fields = offsets(fields, 1);
    this.blank = slots.length * fields.length;
  }

  indexOf(atom: string | undefined): number {
    if (!atom) return this.blank;
    const [slot, field] = atom.split('.') as [Slot, Field];
    const index = this.slots[slot] + this.fields[field];
    if (Number.isNaN(index)) throw new RangeError(`no atom ${atom}`);
    return index;
  }
}

export class Features {
  /** After `locate`, where the weights of each active template begin. */
  readonly rows: Int32Array;
  readonly scores: Int16Array;
  /** The first so many templates are active. */
  count: number;
  private readonly templates: Int32Array;
  // The kernel's arguments, which are slow to get from the arrays each time.
  private readonly templatesAt: number;
  private readonly rowsAt: number;
  private readonly scoresAt: number;
  private readonly size: number;

  /** @param templates Separated by white space, each like `s0.word+s1.tag`. */
  constructor(
    layout: Layout<string, string>,
    templates: string,
    private readonly weights: Weights,
    readonly atoms = weights.reserve(layout.blank + 1),
  ) {
    const names = templates.trim().split(/\s+/);
    this.templates = weights.reserve(names.length * RECORD);
    for (const [index, name] of names.entries()) {
      const joined = name.split('+');
      for (let place = 0; place < MOST_JOINED; place++) {
        this.templates[index * RECORD + place] =
          atoms.byteOffset + atoms.BYTES_PER_ELEMENT * layout.indexOf(joined[place]);
      }
      this.templates[index * RECORD + MOST_JOINED] = hashText(name);
    }
    this.count = names.length;
    this.rows = weights.reserve(names.length);
    this.templatesAt = this.templates.byteOffset;
    this.rowsAt = this.rows.byteOffset;
    this.scoresAt = weights.reserve(MAX_CLASSES).byteOffset;
    this.scores = new Int16Array(atoms.buffer, this.scoresAt, MAX_CLASSES);
    this.size = weights.cells.length - MAX_CLASSES;
  }

  locate(): void {
    this.weights.kernel.locate(this.templatesAt, this.count, this.rowsAt, this.size);
  }

  /** Scores sixteen classes at the rows last located, from `first` on. */
  scoreBlock(first: number): void {
    this.weights.kernel.sum(this.rowsAt, this.count, first, this.scoresAt);
  }

  /** Scores at least the given classes at the rows last located. */
  score(classes: readonly number[]): void {
    let highest = 0;
    for (const label of classes) if (label > highest) highest = label;
    for (let first = 0; first <= highest; first += BLOCK) this.scoreBlock(first);
  }

  /** The class with the best score, but for one or two. */
  best(classes: readonly number[], except = NONE, exceptToo = NONE): number {
    const { scores } = this;
    let best = NONE;
    for (const label of classes) {
      if (label !== except && label !== exceptToo && (best === NONE || scores[label] > scores[best])) best = label;
    }
    return best;
  }

  /** Sets a random share of the templates aside, so that training leans on none of them too much. */
  dropOut(share: number, random: () => number): void {
    const { templates, rows } = this;
    const kept = Math.round(rows.length * (1 - share));
    for (this.count = rows.length; this.count > kept; this.count--) {
      const last = (this.count - 1) * RECORD;
      const chosen = Math.floor(random() * this.count) * RECORD;
      for (let cell = 0; cell < RECORD; cell++) {
        [templates[last + cell], templates[chosen + cell]] = [templates[chosen + cell], templates[last + cell]];
      }
    }
  }
}
