/** Turns a tree of nuclei into a Universal Dependencies tree over its words. */
import { CAUSEE, Category, Part, Zone } from '../../corpus/grammar.js';
import type { NucleusWord } from '../../language/grammar.js';
import { validate } from '../../tree/relations.js';
import type { Word } from '../../tree/sentence.js';
import type { Phrase } from '../search/phrase.js';

const NOMINAL = new Set(['NOUN', 'PROPN', 'PRON']);

class Joiner {
  constructor(
    private readonly positions: ReadonlyMap<Phrase, readonly number[]>,
    private readonly nodes: Word[],
  ) {}

  /** Makes the arcs inside a phrase, and returns the position of the word that heads it. */
  join(phrase: Phrase): number {
    const { words } = phrase.nucleus;
    const own = this.positions.get(phrase) as readonly number[];
    const head = words.findIndex(({ part }) => part === Part.Head);
    const lights = [...words.keys()]
      .filter((index) => words[index].isLight)
      .sort((a, b) => Math.abs(a - head) - Math.abs(b - head));
    /** A word belongs to the outermost light head between it and the stem. */
    const ownerOf = (index: number): number => lights.findLast((light) => (light - index) * (head - light) > 0) ?? head;
    for (const index of words.keys())
      if (index !== head && !words[index].isLight) this.link(own[index], own[ownerOf(index)], relationOf(words[index]));
    let top = head;
    for (const light of lights) {
      this.link(own[top], own[light], NOMINAL.has(words[light].token.upos) ? 'nmod' : 'xcomp');
      top = light;
    }
    const conjuncts: [phrase: Phrase, top: number][] = [];
    for (const dependent of phrase.dependents) {
      const [position, zone] = [this.join(dependent), phrase.zoneOf(dependent)];
      const isAboveLight = top < head && zone < words[top].zone;
      const { relation } = dependent.frame;
      if (relation !== CAUSEE) this.link(position, own[isAboveLight ? top : head], relation);
      else if (lights[0] < head) this.link(position, own[lights[0]], 'obj');
      else
        this.link(position, own[head], phrase.dependents.some(({ frame }) => frame.relation === 'obj') ? 'obl' : 'obj');
      if (dependent.frame.relation === 'conj' && zone < Zone.Stem) conjuncts.push([dependent, position]);
    }
    if (conjuncts.length) return this.coordinate(conjuncts, own[top], own[head] < own[top] ? own[head] : undefined);
    return phrase.category === Category.Copula && top === head ? this.demoteCopula(phrase, own[head]) : own[top];
  }

  /** The first conjunct heads the others, and takes what stands before it. A conjunction goes with the conjunct after it. */
  private coordinate(conjuncts: [Phrase, number][], last: number, stem: number | undefined): number {
    const { nodes } = this;
    const [[, first]] = conjuncts;
    const tops = [...conjuncts.map(([, top]) => top), stem ?? last];
    const head = tops[tops.length - 1];
    const outer = nodes[head].head - 1;
    for (const [position, node] of nodes.entries()) {
      const index = tops.indexOf(node.head - 1);
      if (index === tops.length - 1 && position < first) node.head = first + 1;
      else if (index >= 0 && index < tops.length - 1 && node.deprel === 'cc' && position > tops[index])
        node.head = tops[index + 1] + 1;
    }
    if (stem !== undefined) this.link(first, outer, nodes[head].deprel);
    for (const top of tops.slice(1)) this.link(top, first, 'conj');
    return stem === undefined ? first : last;
  }

  /** In `is in the park`, it is `park` that heads. */
  private demoteCopula(phrase: Phrase, copula: number): number {
    const { nodes } = this;
    const isExistential = phrase.dependents.some(({ frame }) => frame.relation === 'expl');
    const predicate = nodes.findIndex(
      ({ head, deprel }, position) => head === copula + 1 && deprel === 'obl' && position > copula,
    );
    if (isExistential || predicate < 0) return copula;
    for (const node of nodes) if (node.head === copula + 1) node.head = predicate + 1;
    nodes[copula].upos = 'AUX';
    this.link(copula, predicate, 'cop');
    return predicate;
  }

  private link(position: number, head: number, deprel: string): void {
    this.nodes[position].head = head + 1;
    this.nodes[position].deprel = deprel;
  }
}

/** A word's relation in its example, unless it had another part there. */
function relationOf({ deprel, part, token: { upos } }: NucleusWord): string {
  if (upos === 'PUNCT') return 'punct';
  if (!/^(?:root|conj|fixed|flat|appos|xcomp|ccomp|advcl|acl|obl|nmod|parataxis)/.test(deprel)) return deprel;
  return upos === 'AUX' ? 'aux' : part === Part.Stem ? 'compound' : upos === 'ADP' ? 'case' : 'mark';
}

/** `positions` has the positions of each phrase's own words. */
export function attach(
  top: Phrase,
  positions: ReadonlyMap<Phrase, readonly number[]>,
  words: readonly { word: Word }[],
): void {
  const nodes = words.map(({ word }) => word);
  const root = nodes[new Joiner(positions, nodes).join(top)];
  [root.head, root.deprel] = [0, 'root'];
  validate(nodes);
}
