import { InputError } from '../base/errors.js';
import { type Forests, listForests, NO_FORESTS, roomFor } from './forests.js';
import { NO_WORD } from './records.js';

/** A tree is read left to right or in its mirror image. Two trees read the same way have the same distance. */
export const FORWARD = 0;
export const MIRRORED = 1;
export type Direction = typeof FORWARD | typeof MIRRORED;

const NONE = new Int32Array(0);

// Working space shared by all shapes, indexed by word position, except for `postorder`.
let firstDependents = new Int32Array(0);
let nextSiblings = new Int32Array(0);
let postorder = new Int32Array(0);
let isKeyroot = new Uint8Array(0);

function reserve(size: number): void {
  if (postorder.length >= size) return;
  firstDependents = new Int32Array(size);
  nextSiblings = new Int32Array(size);
  postorder = new Int32Array(size);
  isKeyroot = new Uint8Array(size);
}

/** An ordered tree without its labels. Loading another tree reuses its memory. */
export class Shape {
  size = 0;
  private forwardForests = 0;
  private mirroredForests = 0;
  private preorder = NONE;
  private depths = NONE;
  private subtreeSizes = NONE;
  /** By word, a bit for each direction in which it is its head's first dependent. */
  private leads = NONE;
  private forward = NO_FORESTS;
  private mirrored = NO_FORESTS;
  /** A bit for each direction whose list is of this tree. */
  private listed = 0;

  /** `heads[start + i]` is the position of word i's head, or -1 for the root. Dependents are ordered by position. */
  load(heads: ArrayLike<number>, start: number, size: number): this {
    reserve(size);
    if (this.preorder.length < size) {
      this.preorder = new Int32Array(size);
      this.depths = new Int32Array(size);
      this.subtreeSizes = new Int32Array(size);
      this.leads = new Int32Array(size);
    }
    this.size = size;
    this.listed = 0;
    if (this.walk(heads, start, this.link(heads, start)) < size) throw new InputError('the heads do not make one tree');
    return this;
  }

  /** Comparing two trees takes the product of their counts. */
  forestCount(direction: Direction): number {
    return direction === MIRRORED ? this.mirroredForests : this.forwardForests;
  }

  forests(direction: Direction): Forests {
    if (!(this.listed & (1 << direction))) this.list(direction);
    return direction === MIRRORED ? this.mirrored : this.forward;
  }

  private list(direction: Direction): void {
    const { size, preorder, depths, subtreeSizes, leads } = this;
    for (let rank = 0; rank < size; rank++) {
      const word = preorder[rank];
      postorder[direction === MIRRORED ? size - 1 - rank : rank - depths[word] + subtreeSizes[word] - 1] = word;
      isKeyroot[word] = leads[word] & (1 << direction) ? 0 : 1;
    }
    if (direction === MIRRORED) this.mirrored = roomFor(this.mirroredForests, this.mirrored);
    else this.forward = roomFor(this.forwardForests, this.forward);
    this.listed |= 1 << direction;
    listForests(this.forests(direction), size, postorder, subtreeSizes, isKeyroot);
  }

  /** Chains each word's dependents, and returns the root. */
  private link(heads: ArrayLike<number>, start: number): number {
    let root = NO_WORD;
    for (let word = 0; word < this.size; word++) firstDependents[word] = NO_WORD;
    for (let word = this.size - 1; word >= 0; word--) {
      const head = heads[start + word];
      if (head < 0) root = word;
      else if (head < this.size) {
        nextSiblings[word] = firstDependents[head];
        firstDependents[head] = word;
      }
    }
    return root;
  }

  /** Visits the tree depth first, and returns how many words it reached. */
  private walk(heads: ArrayLike<number>, start: number, root: number): number {
    const { preorder, depths, subtreeSizes, leads } = this;
    let forward = this.size;
    let mirrored = this.size;
    let reached = 0;
    let depth = 0;
    for (let word = root; word !== NO_WORD; depth++) {
      // Until the word is left, its size is held as minus the count of words before it.
      subtreeSizes[word] = -reached;
      preorder[reached++] = word;
      depths[word] = depth;
      let next = firstDependents[word];
      for (; next === NO_WORD; depth--) {
        subtreeSizes[word] += reached;
        leads[word] = 0;
        if (word === root) break;
        const head = heads[start + word];
        next = nextSiblings[word];
        if (firstDependents[head] === word) leads[word] |= 1 << FORWARD;
        else forward += subtreeSizes[word] - 1;
        if (next === NO_WORD) leads[word] |= 1 << MIRRORED;
        else mirrored += subtreeSizes[word] - 1;
        word = head;
      }
      word = next;
    }
    this.forwardForests = forward;
    this.mirroredForests = mirrored;
    return reached;
  }
}
