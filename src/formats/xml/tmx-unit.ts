/**
 * What a TMX unit says besides its texts, kept in an example's `metadata.tmx` so that the memory can go back whole. It is
 * the unit as JsonML, `[name, attributes, ...children]`, without the segments that are plain text.
 */
import { escapeAttribute, escapeXml, isElement, NOT_XML, type XmlElement, type XmlNode } from './xml.js';

type JsonElement = [name: string, attributes: Record<string, string>, ...children: (JsonElement | string)[]];

/** Those of TMX 1.4, so that an export is valid whatever was added to the memory or to a backup. */
const ELEMENTS = new Set('tu tuv note prop seg bpt ept ph it hi sub ut'.split(' '));
const ATTRIBUTES = new Set(
  `tuid xml:lang srclang o-encoding datatype segtype o-tmf usagecount lastusagedate creationtool creationtoolversion
  creationdate creationid changedate changeid type i x pos assoc`.split(/\s+/),
);
/** White space between their children is only layout. */
const CONTAINERS = new Set(['tu', 'tuv']);

export function tmxElement(name: string, attributes: XmlElement['attributes'], children: XmlNode[] = []): XmlElement {
  return { name, tag: name, attributes, children, line: 0, contentStart: 0, end: 0 };
}

function knownAttributes({ attributes: { lang, ...attributes } }: XmlElement): [string, string][] {
  // Version 1.1 has `lang`.
  const entries = Object.entries({ 'xml:lang': lang, ...attributes });
  return entries.filter((entry): entry is [string, string] => ATTRIBUTES.has(entry[0]) && typeof entry[1] === 'string');
}

const knownChildren = ({ name, children }: XmlElement): XmlNode[] =>
  children.filter((child) => (isElement(child) ? ELEMENTS.has(child.name) : !CONTAINERS.has(name)));

export function toJson(element: XmlElement): JsonElement {
  const children = knownChildren(element).map((child) => (isElement(child) ? toJson(child) : child));
  return [element.name, Object.fromEntries(knownAttributes(element)), ...children];
}

/** Metadata may have been edited in a backup, so whatever is not an element is dropped. */
export function fromJson(value: unknown): XmlElement | undefined {
  if (!Array.isArray(value)) return undefined;
  const [name, attributes, ...children] = value;
  const nodes = children.flatMap((child) => (typeof child === 'string' ? child : (fromJson(child) ?? [])));
  const element = tmxElement(String(name), {}, nodes);
  return { ...element, attributes: Object.fromEntries(knownAttributes({ ...element, attributes: { ...attributes } })) };
}

export function toXml(element: XmlElement, indent = ''): string {
  const { name } = element;
  const attributes = knownAttributes(element).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  const children = knownChildren(element).map((child) => (isElement(child) ? toXml(child) : escapeXml(child)));
  const content = indent
    ? `${children.map((child) => `\n${indent}  ${child}`).join('')}\n${indent}`
    : children.join('');
  const xml = `${indent}<${name}${attributes.join('')}${content ? `>${content}</${name}>` : '/>'}`;
  return xml.replace(NOT_XML, '');
}
