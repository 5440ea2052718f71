/** Streams the translation units of an XML file, each as a small tree that knows where it lies in the text. */
import { SaxesParser } from 'saxes';
import { MAX_RECORD_LENGTH, type TextFile } from '../text.js';

const MAX_DEPTH = 200;
const ENTITY_DECLARATION = /<!ENTITY\s+([\w.-]+)/g;

export interface XmlElement {
  /** The local name; in a namespace other than the root's, `{namespace}name`. */
  name: string;
  /** The name as written, with its prefix. */
  tag: string;
  /** By local name, except that `xml:` is kept. */
  attributes: Record<string, string | undefined>;
  /** The namespaces that its start tag declares, by attribute: `xmlns`, `xmlns:sdl`. */
  namespaces?: Record<string, string>;
  /** Outside a unit, an element has a parent but no children. */
  children: XmlNode[];
  parent?: XmlElement;
  line: number;
  /** Character offsets: past the start tag, and past the end tag. They are equal for an empty-element tag. */
  contentStart: number;
  end: number;
}

export type XmlNode = XmlElement | string;

export const isElement = (node: XmlNode): node is XmlElement => typeof node !== 'string';

export function childrenNamed(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return element?.children.filter(isElement).filter(({ name }) => names.includes(name)) ?? [];
}

export function childNamed(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenNamed(element, name)[0];
}

export function descendants(element: XmlElement | undefined): XmlElement[] {
  return element?.children.filter(isElement).flatMap((child) => [child, ...descendants(child)]) ?? [];
}

export function descendantsNamed(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return descendants(element).filter(({ name }) => names.includes(name));
}

/** The language tag of an element itself. Early versions of TMX and TBX have a plain `lang`. */
export const langOf = ({ attributes }: XmlElement): string => attributes['xml:lang'] ?? attributes.lang ?? '';

/** An attribute of the element, or else of the nearest ancestor that has it. */
export function inherited(element: XmlElement | undefined, attribute: string): string | undefined {
  return element && (element.attributes[attribute] ?? inherited(element.parent, attribute));
}

export function textOf(node: XmlNode): string {
  return isElement(node) ? node.children.map(textOf).join('') : node;
}

/**
 * The elements with one of the given names. No DTD or external entity is ever loaded, and no entity is expanded:
 * with `keepsEntityNames`, each that the file declares reads as its own name.
 */
export async function* readElements(
  file: TextFile,
  names: string[],
  { keepsEntityNames = false } = {},
): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser({ xmlns: true });
  let complete: XmlElement[] = [];
  let current: XmlElement | undefined;
  let unit: XmlElement | undefined;
  let namespace: string | undefined;
  let depth = 0;
  let ended = false;
  const addText = (text: string): unknown => unit && current?.children.push(text);

  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, '');
    file.refuse(ended ? `the XML is cut short: ${cause}` : `malformed XML: ${cause}`, parser.line);
  });
  parser.on('cdata', addText);
  if (keepsEntityNames) {
    parser.on('doctype', (dtd) => {
      for (const [, name] of dtd.matchAll(ENTITY_DECLARATION)) parser.ENTITIES[name] ??= name;
    });
  }
  parser.on('opentag', ({ name: tag, local, uri, attributes }) => {
    if (++depth > MAX_DEPTH) file.refuse(`elements are nested more than ${MAX_DEPTH} deep`, parser.line);
    namespace ??= uri;
    const element: XmlElement = {
      name: uri === namespace ? local : `{${uri}}${local}`,
      tag,
      attributes: {},
      children: [],
      parent: current,
      line: parser.line,
      contentStart: parser.position,
      end: parser.position,
    };
    for (const { name, prefix, local, value } of Object.values(attributes)) {
      if (prefix === 'xmlns' || name === 'xmlns') element.namespaces = { ...element.namespaces, [name]: value };
      else if (!prefix || prefix === 'xml') element.attributes[name] = value;
      else element.attributes[local] ??= value;
    }
    if (unit) current?.children.push(element);
    else if (names.includes(element.name)) {
      unit = element;
      // Without a handler the parser keeps no text, and a header may hold a whole document in base64.
      parser.on('text', addText);
    }
    current = element;
  });
  parser.on('closetag', () => {
    if (!current) return;
    depth--;
    current.end = parser.position;
    if (current === unit) {
      complete.push(unit);
      unit = undefined;
      parser.off('text');
    }
    current = current.parent;
  });

  for await (const chunk of file.chunks()) {
    parser.write(chunk);
    if (unit && parser.position - unit.contentStart > MAX_RECORD_LENGTH) {
      file.refuse(`the unit is longer than ${MAX_RECORD_LENGTH} characters`, unit.line);
    }
    yield* complete;
    complete = [];
  }
  ended = true;
  parser.close();
}

/** Characters that XML 1.0 cannot hold, even as references. */
export const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ONE_NOT_XML = new RegExp(`(${NOT_XML.source})`, 'u');
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

/** A text in pieces, of which each at an odd place is a character that XML cannot hold. */
export const splitAtNotXml = (text: string): string[] => text.split(ONE_NOT_XML);

export function escapeXml(text: string): string {
  return text.replace(/[&<>\r]/g, (character) => ESCAPES[character]);
}

export function escapeAttribute(text: string): string {
  return escapeXml(text).replace(/["\t\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A character's code point, in at least four digits. */
export function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}
