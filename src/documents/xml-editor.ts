/** Edits to an XML text that touch only the tags concerned. */

import { type Edit, spliced } from '../base/strings.js';
import { escapeAttribute, type XmlElement } from '../formats/xml/xml.js';
import type { Span } from '../language/placeholders.js';

export type Attributes = Record<string, string>;

const ATTRIBUTE = /\s([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;
const TAG_END = /\s*\/?>$/;

function withAttributes(startTag: string, attributes: Attributes): string {
  const unset = new Map(Object.entries(attributes));
  const changed = startTag.replace(ATTRIBUTE, (whole, name: string) =>
    unset.delete(name) ? `${whole[0]}${name}="${escapeAttribute(attributes[name])}"` : whole,
  );
  return changed.replace(
    TAG_END,
    (end) => [...unset].map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`).join('') + end,
  );
}

/** A name with the same namespace prefix as an element's. */
export function tagLike({ tag }: XmlElement, name: string): string {
  return tag.slice(0, tag.indexOf(':') + 1) + name;
}

/** A new element with that prefix. `content` is XML. */
export function elementLike(model: XmlElement, name: string, content: string, attributes: Attributes = {}): string {
  const tag = tagLike(model, name);
  return `${withAttributes(`<${tag}>`, attributes)}${content}</${tag}>`;
}

export class XmlEditor {
  constructor(private readonly text: string) {}

  // No `<` may stand inside a tag, so the last one before a tag's end is its start.
  start(element: XmlElement): number {
    return this.text.lastIndexOf('<', element.contentStart - 1);
  }

  contentEnd({ contentStart, end }: XmlElement): number {
    return contentStart === end ? end : this.text.lastIndexOf('<', end - 1);
  }

  startTag(element: XmlElement): string {
    return this.text.slice(this.start(element), element.contentStart);
  }

  endTag(element: XmlElement): string {
    return this.text.slice(this.contentEnd(element), element.end);
  }

  whole(element: XmlElement): string {
    return this.text.slice(this.start(element), element.end);
  }

  /** An element's content with edits applied, which must be in order. */
  content(element: XmlElement, edits: Edit[]): string {
    return spliced(this.text, edits, element.contentStart, this.contentEnd(element));
  }

  /** Where an element is, and each of its tags. */
  spans(element: XmlElement): Record<'whole' | 'open' | 'close', Span> {
    const [start, { contentStart, end }] = [this.start(element), element];
    return {
      whole: { start, end },
      open: { start, end: contentStart },
      close: { start: this.contentEnd(element), end },
    };
  }

  setAttributes(element: XmlElement, attributes: Attributes): Edit {
    const text = withAttributes(this.startTag(element), attributes);
    return { start: this.start(element), end: element.contentStart, text };
  }

  setContent(element: XmlElement, content: string, attributes: Attributes = {}): Edit {
    const startTag = withAttributes(this.startTag(element), attributes).replace(/\s*\/>$/, '>');
    return { start: this.start(element), end: element.end, text: `${startTag}${content}</${element.tag}>` };
  }

  insertAfter(sibling: XmlElement, xml: string): Edit {
    return { start: sibling.end, end: sibling.end, text: this.indentOf(sibling) + xml };
  }

  insertBefore(sibling: XmlElement, xml: string): Edit {
    const start = this.start(sibling);
    return { start, end: start, text: xml + this.indentOf(sibling) };
  }

  /** The line end and indentation before an element, if it begins a line. */
  private indentOf(element: XmlElement): string {
    const start = this.start(element);
    let from = start;
    while (this.text[from - 1] === ' ' || this.text[from - 1] === '\t') from--;
    if (this.text[from - 1] !== '\n') return '';
    return this.text.slice(from - (this.text[from - 2] === '\r' ? 2 : 1), start);
  }
}
