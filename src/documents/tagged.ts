/**
 * A segment of a document as the engine reads it: plain text with as few tags as will do. `<g0>…</g0>` stands for
 * markup around words, and `<x0/>` for a word that is not translated. Markup at the edges is set aside.
 */
import { branchesOf } from '../text/messages.js';
import { hasWords } from '../text/stretches.js';
import type { Code, Piece } from './pieces.js';
import { unwrapped } from './plain.js';

type Item = string | Code;

interface Pair {
  role: 'pair';
  open: Item[];
  children: Node[];
  close: Item[];
}

interface Atom {
  role: 'word' | 'note' | 'anchor';
  items: Item[];
}

type Node = string | Pair | Atom;

export interface Tagged {
  text: string;
  /** As a person reads it. */
  plain: string;
  /** The whole segment with a translation, which must have the text's tags, in the text's place. */
  restore(translation: string): Item[];
}

const TAG = /(<\/?g\d+>|<x\d+\/>)/;
const SPACE_AFTER_OPENING = /((?:<g\d+>)+)(\s+)/g;
const SPACE_BEFORE_CLOSING = /(?<!\s)(\s+)((?:<\/g\d+>)+)/g;
const LONGEST_WORD = 60;
const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });

const has = (node: Node | undefined, role: string): boolean => typeof node === 'object' && node.role === role;
const isPair = (node: Node | undefined): node is Pair => has(node, 'pair');
const isBlank = (node: Node): boolean =>
  typeof node === 'string' ? !node.trim() : node.role === 'note' || node.role === 'anchor';
const itemsOf = (node: Node): Item[] =>
  typeof node === 'string'
    ? [node]
    : isPair(node)
      ? [...node.open, ...node.children.flatMap(itemsOf), ...node.close]
      : node.items;

/** Pairs around the same words are one pair, and a pair without text is one atom. */
function enclosed(open: Code, children: Node[], close: Code): Node[] {
  const [first] = children;
  if (children.length === 1 && isPair(first))
    return [{ ...first, open: [open, ...first.open], close: [...first.close, close] }];
  if (!children.every((child) => isBlank(child) || has(child, 'word')))
    return [{ role: 'pair', open: [open], children, close: [close] }];
  const role = (['word', 'note'] as const).find((kind) => children.some((child) => has(child, kind))) ?? 'anchor';
  const items = [open, ...children.flatMap(itemsOf), close];
  if (role !== 'anchor') return [{ role, items }];
  // Its white space still parts two words.
  return [
    { role, items: items.filter((item) => typeof item !== 'string') },
    ...items.filter((item) => typeof item === 'string'),
  ];
}

function append<Other>(nodes: (string | Other)[], node: string | Other): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else nodes.push(node);
}

function treeOf(pieces: Piece[]): Node[] {
  const outer: [open: Code, siblings: Node[]][] = [];
  let nodes: Node[] = [];
  for (const piece of pieces) {
    if (piece.role === 'text') append(nodes, piece.text);
    else if (piece.role === 'open') {
      outer.push([piece, nodes]);
      nodes = [];
    } else if (piece.role === 'close') {
      const [open, siblings] = outer.pop() as (typeof outer)[number];
      for (const node of enclosed(open, nodes, piece)) append(siblings, node);
      nodes = siblings;
    } else nodes.push({ role: piece.role as Atom['role'], items: [piece] });
  }
  return nodes;
}

/** The nodes without what is blank at their edges, or around them all. That goes to `before` and `after`. */
function peeled(nodes: Node[], before: Item[], after: Item[]): Node[] {
  const [first, last] = [nodes.findIndex((node) => !isBlank(node)), nodes.findLastIndex((node) => !isBlank(node))];
  if (first < 0) return [];
  before.push(...nodes.slice(0, first).flatMap(itemsOf));
  after.unshift(...nodes.slice(last + 1).flatMap(itemsOf));
  const only = nodes[first];
  if (first < last || !isPair(only)) return nodes.slice(first, last + 1);
  before.push(...only.open);
  after.unshift(...only.close);
  return peeled(only.children, before, after);
}

/** Ties a note to the last word of the nodes, if they end in one. */
function attach(note: Atom, nodes: Node[]): boolean {
  const last = nodes.at(-1) ?? '';
  if (typeof last !== 'string') {
    (isPair(last) ? last.close : last.items).push(...note.items);
    return true;
  }
  const from = Math.max(0, last.length - LONGEST_WORD);
  const word = [...WORDS.segment(last.slice(from))].findLast(({ isWordLike }) => isWordLike);
  if (!word) return false;
  const start = from + word.index;
  const pair: Pair = { role: 'pair', open: [], children: [word.segment], close: note.items };
  nodes.splice(-1, 1, last.slice(0, start), pair, ...[last.slice(start + word.segment.length)].filter(Boolean));
  return true;
}

/** The nodes with their notes attached, and without their anchors, which go to `before`. */
function settled(nodes: Node[], before: Item[]): Node[] {
  const kept: Node[] = [];
  for (const node of nodes) {
    if (isPair(node)) kept.push({ ...node, children: settled(node.children, before) });
    else if (typeof node === 'string' || node.role === 'word') append(kept, node);
    else if (node.role === 'anchor' || !attach(node, kept)) before.push(...node.items);
  }
  return kept;
}

/** Moves white space out of the pairs that are among some tags. */
function withTightTags(text: string, tags: ReadonlyMap<string, unknown>): string {
  const swap = (whole: string, first: string, second: string): string =>
    whole.split(TAG).every((piece) => !piece.trim() || tags.has(piece)) ? second + first : whole;
  return text.replace(SPACE_AFTER_OPENING, swap).replace(SPACE_BEFORE_CLOSING, swap);
}

/** Nothing, if the segment has no words to translate. */
export function tagged(pieces: Piece[], isFlowed = false): Tagged | undefined {
  const literal = pieces.map((piece) => (piece.role === 'text' ? piece.text : '')).join('');
  if (!branchesOf(literal).some(({ text, mark }) => !mark && hasWords(text))) return undefined;
  const [before, after]: Item[][] = [[], []];
  const nodes = settled(peeled(treeOf(pieces), before, after), before);
  const tags = new Map<string, Item[]>();
  // The text itself may speak of such tags.
  const taken = new Set(literal.match(/(?<=<\/?[gx])\d+/g));
  let count = 0;
  const spell = (node: Node): string => {
    if (typeof node === 'string') return node;
    while (taken.has(String(count))) count++;
    const number = count++;
    if (!isPair(node)) {
      tags.set(`<x${number}/>`, node.items);
      return `<x${number}/>`;
    }
    tags.set(`<g${number}>`, node.open).set(`</g${number}>`, node.close);
    return `<g${number}>${node.children.map(spell).join('')}</g${number}>`;
  };
  const spelt = withTightTags(nodes.map(spell).join(''), tags);
  before.push(spelt.slice(0, spelt.length - spelt.trimStart().length));
  after.unshift(spelt.slice(spelt.trimEnd().length));
  const restore = (translation: string): Item[] => {
    const inner = withTightTags(translation.trim(), tags)
      .split(TAG)
      .flatMap((piece) => tags.get(piece) ?? piece);
    const items: Item[] = [];
    for (const item of [...before, ...inner, ...after]) if (item) append(items, item);
    return items;
  };
  const plain = pieces.map((piece) => (piece.role === 'note' ? '' : (piece.text ?? ''))).join('');
  return { text: isFlowed ? unwrapped(spelt.trim()) : spelt.trim(), plain: unwrapped(plain.trim()), restore };
}
