/**
 * The inline codes of TMX and XLIFF, as text. A code is written as its native text if that is a placeholder or a tag
 * already (`%s`, `<b>`). Any other becomes `<g1>`, `</g1>` or `<x1/>`, numbered in the order met.
 */
import { tally } from '../../base/maps.js';
import { spliced } from '../../base/strings.js';
import { opaqueSpans } from '../../language/placeholders.js';
import { isElement, textOf, type XmlElement, type XmlNode } from './xml.js';

export interface Code {
  text: string;
  role: 'open' | 'close' | 'alone';
  /** The same for the two halves of a pair, and for a code and its copy in the translation. */
  key: string;
  element: XmlElement;
  /** Whether the pair is one element's start tag and end tag. */
  wraps: boolean;
}

export type Piece = string | Code;

const WRAPPERS = new Set(['g', 'pc']);
const ROLES = new Map<string, Code['role']>([
  ...['bpt', 'bx', 'sc'].map((name) => [name, 'open'] as const),
  ...['ept', 'ex', 'ec'].map((name) => [name, 'close'] as const),
  ...['ph', 'x', 'it', 'ut'].map((name) => [name, 'alone'] as const),
]);
/** The `type` of an empty TMX `ph` that stands for a character that XML cannot hold, before the code point in hex. */
export const CHARACTER_TYPE = 'x-character-';
const CODE_POINT = /^(?:10|0?[\da-f])?[\da-f]{1,4}$/i;

function isOpaque(native: string): boolean {
  const cuts = opaqueSpans(native).map((span) => ({ ...span, text: '' }));
  return cuts.length > 0 && !spliced(native, cuts).trim();
}

function characterOf({ name, attributes: { hex, type } }: XmlElement): string | undefined {
  const point = name === 'cp' ? hex : type?.startsWith(CHARACTER_TYPE) ? type.slice(CHARACTER_TYPE.length) : undefined;
  return point && CODE_POINT.test(point) ? String.fromCodePoint(Number.parseInt(point, 16)) : undefined;
}

/** Reads the sides of one segment, so that a code has the same number in each. */
export class InlineReader {
  private readonly numbers = new Map<string, number>();
  /** For the side in hand: how many codes of each name had no id, and the keys of TMX's pairs by their `i`. */
  private unnamed = new Map<string, number>();
  private opened = new Map<string, string>();

  /** `originalData` holds XLIFF 2's native codes by id. */
  constructor(private readonly originalData?: Map<string, string>) {}

  pieces(side: XmlElement | undefined): Piece[] {
    this.unnamed = new Map();
    this.opened = new Map();
    return side?.children.flatMap((child) => this.read(child)) ?? [];
  }

  text(side: XmlElement | undefined): string {
    if (!side?.children.some(isElement)) return side ? textOf(side) : '';
    return spell(this.pieces(side));
  }

  private read(node: XmlNode): Piece[] {
    if (!isElement(node)) return [node];
    const { name, attributes, children } = node;
    const character = characterOf(node);
    if (character) return [character];
    const data = (attribute: string): string => this.originalData?.get(attributes[attribute] ?? '') ?? '';
    const role = ROLES.get(name);
    if (role) return [this.code(node, role, this.keyOf(node), textOf(node) || data('dataRef'))];
    // Trados keeps the deletions of tracked changes, and other vendors' elements hold no text of the segment.
    if (attributes.mtype === 'x-sdl-deleted' || name[0] === '{') return [];
    if (!WRAPPERS.has(name)) return children.flatMap((child) => this.read(child));
    const key = this.keyOf(node);
    const open = this.code(node, 'open', key, data('dataRefStart'));
    return [open, ...children.flatMap((child) => this.read(child)), this.code(node, 'close', key, data('dataRefEnd'))];
  }

  private keyOf({ name, attributes: { x, i, rid, startRef, id } }: XmlElement): string {
    const role = ROLES.get(name);
    const given = (role === 'close' && this.opened.get(i ?? '')) || (x ?? i ?? rid ?? startRef ?? id);
    if (given && i && role === 'open') this.opened.set(i, given);
    if (given) return role === 'alone' ? `alone ${given}` : given;
    tally(this.unnamed, name);
    return `${role} #${this.unnamed.get(name)}`;
  }

  private code(element: XmlElement, role: Code['role'], key: string, native: string): Code {
    const code = { text: native, role, key, element, wraps: WRAPPERS.has(element.name) };
    if (isOpaque(native)) return code;
    const number = this.numbers.get(key) ?? this.numbers.size + 1;
    this.numbers.set(key, number);
    const tag = { open: `<g${number}>`, close: `</g${number}>`, alone: `<x${number}/>` }[role];
    return { ...code, text: tag };
  }
}

export function spell(pieces: Piece[]): string {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');
}
