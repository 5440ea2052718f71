/** Marker chunks, as in OpenMaTrEx: each starts at a run of marker words and holds at least one other word. */
import type { Word } from '../../tree/sentence.js';

/** A word, or an enclosed stretch that already has its tree, standing for that by its head. */
export interface Item {
  position: number;
  /** A `follower` is a marker that comes after its phrase. `glue` is punctuation within a clause, and `break` is punctuation between clauses. */
  role: 'marker' | 'follower' | 'content' | 'enclosed' | 'glue' | 'break';
}

export interface Chunk {
  head: number;
  /** The word classes of the markers before its content. */
  markers: string[];
  /** Those of the markers after it. */
  followers: string[];
  /** Whether its head is known to be a noun or a stand-in for one. */
  isNominal: boolean;
  /** Words before a noun phrase that belong to the clause, as `hat` in `hat das Buch`. They are not yet attached. */
  loose: Item[];
}

/** Where a language puts the head of a run of content words. German's is the word with a capital. In a `final` one, every phrase ends in its head. */
export type HeadRule = 'first' | 'last' | 'capital' | 'final';

const HEAD_FIRST = new Set('ar br ca cy es fa fr ga gd gl he id it km lo ms mt oc pt ro sq sw th vi'.split(' '));
const HEAD_FINAL = new Set('am ay az bn eu gu hi kk kn ko ky ml mn mr my ne pa qu si ta te tr tt ug ur uz'.split(' '));
const CAPITAL_NOUNS = new Set(['de', 'gsw', 'lb']);

export function headRuleOf(lang: string, hasPostpositions: boolean): HeadRule {
  if (hasPostpositions || HEAD_FINAL.has(lang)) return 'final';
  if (CAPITAL_NOUNS.has(lang)) return 'capital';
  return HEAD_FIRST.has(lang) ? 'first' : 'last';
}

const RELATIONS: Record<string, string> = {
  ADJ: 'amod',
  ADP: 'case',
  ADV: 'advmod',
  AUX: 'aux',
  CCONJ: 'cc',
  DET: 'det',
  NUM: 'nummod',
  PART: 'advmod',
  PRON: 'nsubj',
  PUNCT: 'punct',
  SCONJ: 'mark',
};

/** Without a relation, the word's class gives one. */
export function attach(nodes: Word[], position: number, head: number, deprel?: string): void {
  nodes[position].head = head + 1;
  nodes[position].deprel = deprel ?? RELATIONS[nodes[position].upos] ?? 'dep';
}

export const NOMINAL_MARKERS = ['ADP', 'DET'];
export const VERBAL_MARKERS = ['AUX', 'PART', 'PRON', 'SCONJ'];

export const CAPITAL = /^\p{Lu}/u;
/** Only a treebank's words have any class but the first. */
const WORD_CLASSES = new Set(['NOUN', 'PROPN', 'VERB']);
const ATTRIBUTIVE = /e[mnrs]?$/;
const holdsContent = ({ role }: Item): boolean => role === 'content' || role === 'enclosed';

export class Chunker {
  constructor(
    private readonly nodes: Word[],
    private readonly spaces: readonly boolean[],
    private readonly rule: HeadRule,
  ) {}

  /** Cuts a clause into chunks and attaches the words within each. Markers left at the end are returned as they are. */
  chunk(clause: readonly Item[]): { chunks: Chunk[]; trailing: Item[] } {
    const chunks: Chunk[] = [];
    let items: Item[] = [];
    let hasContent = false;
    let hasNoun = false;
    for (const item of clause) {
      if (hasContent && this.startsChunk(item, items, hasNoun)) {
        chunks.push(this.build(items));
        items = [];
        hasContent = hasNoun = false;
      }
      items.push(item);
      hasContent ||= holdsContent(item);
      hasNoun ||= this.isCapitalNoun(item);
    }
    if (hasContent) chunks.push(this.build(items));
    return { chunks, trailing: hasContent ? [] : items };
  }

  private isWord({ position, role }: Item): boolean {
    return role === 'content' && WORD_CLASSES.has(this.nodes[position].upos);
  }

  private isCapitalNoun(item: Item): boolean {
    return this.rule === 'capital' && this.isWord(item) && CAPITAL.test(this.nodes[item.position].form);
  }

  /** In a German main clause, the finite verb comes straight after a pronoun that opens it. */
  private startsWithSubject([first, second]: Item[]): boolean {
    return this.rule === 'capital' && this.nodes[first.position].upos === 'PRON' && second?.role === 'content';
  }

  private startsChunk(item: Item, items: Item[], hasNoun: boolean): boolean {
    const last = items[items.length - 1];
    if (item.role === 'marker') return true;
    const isVerb = ({ position }: Item): boolean => this.nodes[position].upos === 'VERB';
    if (holdsContent(item) && (last.role === 'follower' || isVerb(last) || isVerb(item))) return true;
    // What stands between a clause's verb and a noun belongs to that only with the ending of an adjective.
    if (this.isCapitalNoun(item) && !hasNoun && this.startsWithSubject(items) && this.spaces[last.position])
      return !ATTRIBUTIVE.test(this.nodes[last.position].form);
    return hasNoun && this.isWord(item) && !this.isCapitalNoun(item) && this.spaces[item.position - 1];
  }

  private headOf(items: Item[]): Item {
    const words = items.filter((item) => this.isWord(item));
    const candidates = words.length ? words : items.filter(holdsContent);
    if (this.rule === 'first') return candidates[0];
    // A sentence's first word has a capital whatever it is, so a later one is the surer noun.
    const nouns = candidates.filter((item) => this.isCapitalNoun(item));
    return (
      nouns.find(({ position }) => position > 0) ??
      nouns[0] ??
      (candidates.at(this.startsWithSubject(items) ? 0 : -1) as Item)
    );
  }

  private build(items: Item[]): Chunk {
    const { nodes } = this;
    const head = this.headOf(items);
    const isNominal = !this.isWord(head) || this.isCapitalNoun(head);
    const lastOf = (classes: string[]): number =>
      items.findLastIndex(({ position, role }) => role === 'marker' && classes.includes(nodes[position].upos));
    const lastVerbal = lastOf(VERBAL_MARKERS);
    const loose = isNominal || lastOf(NOMINAL_MARKERS) > lastVerbal ? items.splice(0, lastVerbal + 1) : [];
    const markers: string[] = [];
    for (const [index, item] of items.entries()) {
      const { position, role } = item;
      if (role === 'marker') markers.push(nodes[position].upos);
      if (item === head) continue;
      const isLabel = role === 'enclosed' || ['SYM', 'X'].includes(nodes[position].upos);
      const next = items[index + 1];
      const isChained = this.rule === 'final' && position < head.position && holdsContent(next);
      attach(
        nodes,
        position,
        (isChained ? next : head).position,
        isLabel ? 'appos' : this.isWord(item) ? 'nmod' : undefined,
      );
    }
    const followers = items.flatMap(({ position, role }) => (role === 'follower' ? nodes[position].upos : []));
    return { head: head.position, markers, followers, isNominal, loose };
  }
}
