/** Groups a sentence's words into nuclei. Whatever the tree, writing the nuclei out zone by zone gives the sentence back. */

import { repeated } from '../base/lists.js';
import { Category, Flag, type Nucleation, Part, Zone } from '../corpus/grammar.js';
import { projectivise } from '../corpus/projective.js';
import type { Word } from '../tree/sentence.js';
import { isInCapitals } from './describe.js';
import type { Language } from './language.js';
import { isHead, MARKUP, type Node, NucleusTree } from './nucleus-tree.js';
import { opaqueKind, printsNumber } from './placeholders.js';

const OPENING = /^[\p{Ps}\p{Pi}]$/u;
const CLOSING = /^[\p{Pe}\p{Pf}]$/u;
const GLUE = /^[./]$/;
const SYMMETRIC = /^["'`]$/;
/** Ancestors are followed only this far, which keeps the time linear on a degenerate tree. */
const MAX_DEPTH = 200;

/** A mark between quotes is talked about, and is a word like any other. */
function isMentioned(nodes: readonly Word[], position: number): boolean {
  if (!position || position + 1 === nodes.length) return false;
  const [before, own, after] = [nodes[position - 1].form, nodes[position].form, nodes[position + 1].form];
  const isQuoted = (SYMMETRIC.test(before) && before === after) || (/^[“‘「]$/.test(before) && /^[”’」]$/.test(after));
  return isQuoted && own !== before && nodes.slice(0, position).filter(({ form }) => form === before).length % 2 === 1;
}

function ancestorsOf(tree: NucleusTree, node: Node): Node[] {
  const line = [node];
  for (let above = tree.governor(node); above && line.length < MAX_DEPTH; above = tree.governor(above))
    line.push(above);
  return line;
}

function uncross(tree: NucleusTree, heads: Node[]): void {
  const indexes = repeated(0, tree.nodes.length);
  for (const [index, { position }] of heads.entries()) indexes[position] = index;
  const governors = new Int32Array(heads.length);
  for (const [index, { parent }] of heads.entries()) governors[index] = parent < 0 ? parent : indexes[parent];
  if (!projectivise(governors, heads.length)) return;
  for (const [index, head] of heads.entries())
    if (heads[governors[index]] !== tree.governor(head)) tree.hang(head, heads[governors[index]]);
}

/** The nuclei that end at a gap between two head words and those that start there, from the top down, and the one that spans it. */
interface Gap {
  ending: Node[];
  starting: Node[];
  spanning: Node | undefined;
}

function gapBetween(tree: NucleusTree, left: Node | undefined, right: Node | undefined): Gap {
  const [ending, starting] = [left, right].map((node) => (node ? ancestorsOf(tree, node).reverse() : []));
  let shared = 0;
  while (shared < ending.length && ending[shared] === starting[shared]) shared++;
  return { ending: ending.slice(shared), starting: starting.slice(shared), spanning: ending[shared - 1] };
}

class Placer {
  /** By position: the index in `heads` of the next head word. */
  private readonly nextHead: number[] = [];

  constructor(
    private readonly tree: NucleusTree,
    private readonly heads: Node[],
  ) {
    let next = 0;
    for (const node of tree.nodes) this.nextHead.push(heads[next] === node ? next++ : next);
  }

  /** A function word that stands inside another phrase than its own joins the nucleus that spans it. */
  moveStrays(): void {
    const { tree } = this;
    for (const node of tree.nodes) {
      if (node.part !== Part.Inflection && node.part !== Part.Marker) continue;
      const next = this.nextHead[node.position];
      const owner = tree.headOf(node);
      if (owner === this.heads[next] || owner === this.heads[next - 1]) continue;
      const { ending, starting, spanning } = this.gapAt(node);
      if (owner === spanning || ending.includes(owner) || starting.includes(owner)) continue;
      // A stranded preposition keeps its meaning for the frame, which is worth more than its place.
      if (node.part === Part.Marker) continue;
      tree.hang(node, spanning ?? ending[0] ?? starting[0]);
    }
  }

  placeMarks(marks: Node[]): void {
    const open: Node[] = [];
    const placed = new Set<Node>();
    for (const mark of marks) {
      const { form } = mark.word;
      const isSymmetric = SYMMETRIC.test(form);
      const opening = isSymmetric
        ? open.findLastIndex(({ word }) => word.form === form)
        : CLOSING.test(form)
          ? open.length - 1
          : -1;
      if (opening >= 0) {
        const [first] = open.splice(opening);
        if (this.enclose(first, mark)) placed.add(first).add(mark);
      } else if (isSymmetric || OPENING.test(form)) open.push(mark);
    }
    for (const mark of marks) if (!placed.has(mark)) this.placeAlone(mark);
  }

  /** A pair of quotes or brackets goes to the nucleus that heads what they enclose. */
  private enclose(first: Node, last: Node): boolean {
    const inside = this.heads.slice(this.nextHead[first.position], this.nextHead[last.position]);
    const top = inside.findLast(({ parent }) => parent < first.position || parent > last.position);
    if (!top) return false;
    const before = this.tree.family(top).filter(({ position }) => position < first.position);
    this.put(first, top, before.length ? Zone.Front : Zone.Leading);
    this.put(last, top, Zone.Closing);
    return true;
  }

  /** Any other mark goes to the phrase that it parts from the nucleus which spans it. */
  private placeAlone(mark: Node): void {
    const { ending, starting, spanning } = this.gapAt(mark);
    const follows = !starting.length || (ending.length > 0 && (!spanning || spanning.position > mark.position));
    const owner = (follows ? ending[0] : starting[0]) ?? spanning;
    // A mark inside a frame, as in `, and`, stays with the words around it.
    const next = this.tree.nodes[mark.position + 1];
    const host = next?.part === Part.Marker && next.parent < mark.position ? this.tree.headOf(next) : owner;
    this.put(mark, host, host.position < mark.position ? Zone.Trailing : Zone.Leading);
  }

  private put(mark: Node, owner: Node, zone: Zone): void {
    this.tree.hang(mark, owner);
    mark.zone = zone;
  }

  private gapAt({ position }: Node): Gap {
    const next = this.nextHead[position];
    return gapBetween(this.tree, this.heads[next - 1], this.heads[next]);
  }
}

/** Placeholders with a mark between them, as in `%s.%s`, print one name, and `GROUP BY` is one. So is any foreign run in Japanese. */
function joinGlued(tree: NucleusTree, { spaced }: Language): void {
  const { nodes } = tree;
  const isPart = (node: Node | undefined): boolean =>
    node?.word.form[0] === '%' && opaqueKind(node.word.form) === 'printf';
  const isKeyword = (node: Node | undefined): boolean => isInCapitals(node?.word.form ?? '');
  for (let first = 0, last = 0; first < nodes.length; first = ++last) {
    if (!spaced) last = tree.family(nodes[first]).findLast(({ relation }) => relation === 'flat')?.position ?? first;
    last = Math.max(first, last);
    while (isPart(nodes[last]) && GLUE.test(nodes[last + 1]?.word.form ?? '') && isPart(nodes[last + 2])) last += 2;
    while (isKeyword(nodes[last]) && isKeyword(nodes[last + 1])) last++;
    if (last > first) tree.joinRun(first, last);
  }
}

/** Frames are of use only where both sides have them. */
export const haveFrames = (languages: readonly Language[]): boolean => languages.every(({ grammar }) => grammar);

/** With `hasFrames` false, every word is a nucleus. `amend` may regroup them before their zones are settled. */
export function nucleate(
  nodes: readonly Word[],
  language: Language,
  hasFrames: boolean,
  amend?: (tree: NucleusTree) => void,
): Nucleation {
  const tree = new NucleusTree(nodes);
  const grammar = hasFrames ? language.grammar : undefined;
  joinGlued(tree, language);
  const lifted = tree.lift(
    ({ word, position, part }) =>
      word.feats === MARKUP ||
      (grammar !== undefined &&
        part === Part.Head &&
        word.upos === 'PUNCT' &&
        !opaqueKind(word.form) &&
        !isMentioned(nodes, position)),
  );
  for (const node of grammar ? tree.nodes : [])
    if (node.relation === 'nummod' && printsNumber(node.word.form)) node.category = Category.Numeral;
  grammar?.read(tree);
  for (const node of tree.nodes) {
    if (node.part <= Part.Stem && language.isNegation(nodes, node.position)) tree.headOf(node).flags |= Flag.Denies;
  }
  amend?.(tree);
  const heads = tree.nodes.filter(isHead);
  uncross(tree, heads);
  const placer = new Placer(tree, heads);
  if (grammar) placer.moveStrays();
  placer.placeMarks(lifted.filter(({ part }) => part === Part.Punctuation));
  for (const node of lifted) if (node.part === Part.Markup) tree.hang(node, heads[0]);
  return tree.pack();
}
