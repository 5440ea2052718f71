/** HTML. The parser says what each stretch of the file is, and the file itself is edited, never written anew. */

import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { type DefaultTreeAdapterTypes as Dom, defaultTreeAdapter as dom, parse, type Token } from 'parse5';
import { InputError } from '../base/errors.js';
import { type Edit, spliced } from '../base/strings.js';
import { primarySubtag } from '../base/subtag.js';
import type { Span } from '../language/placeholders.js';
import type { Document } from './document.js';
import { kindOfElement } from './html-elements.js';
import { monolingual, type Outline, Translatable } from './monolingual.js';
import { type Code, escaping, type Passage, type Piece } from './pieces.js';
import { unwrapped } from './plain.js';
import { type SourceText, withReferences } from './source-text.js';

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 1000;
const TEXT_ATTRIBUTES = new Set(['alt', 'title', 'placeholder', 'aria-label']);
const LANG_ATTRIBUTES = new Set(['lang', 'xml:lang']);
const SUMMARY = /^(?:og:|twitter:)?(?:description|title)$/i;
const BUTTON = /^(?:button|reset)$/i;
const BEFORE_VALUE = /^[^=]*=\s*(["']?)/;
/** The parser passes over a tag that is out of place, and gives the texts on either side as one. */
const IGNORED_TAG = /(<[a-z/!?](?:"[^"]*"?|'[^']*'?|[^>"'])*>?)/i;
const NOTE_MARK = /^[[(]?[\d*†‡]+[\])]?$/;
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '\u00A0': '&nbsp;',
  '"': '&quot;',
  "'": '&#39;',
};

export interface HtmlOptions {
  /** With a target language, attributes are translated and `lang` follows. */
  to?: string;
  from?: string;
  encoding?: string;
  /** Where the HTML starts in its file. */
  offset?: number;
}

const attributeOf = (element: Dom.Element, name: string): string | undefined =>
  element.attrs.find((attribute) => attribute.name === name)?.value;

const langOf = (element: Dom.Element): string => attributeOf(element, 'lang') || attributeOf(element, 'xml:lang') || '';

const rootOf = (page: Dom.Document): Dom.Element => page.childNodes.find(dom.isElementNode) as Dom.Element;

const textOf = (node: Dom.ChildNode): string =>
  dom.isTextNode(node) ? node.value : dom.isElementNode(node) ? node.childNodes.map(textOf).join('') : '';

function isText(element: Dom.Element, attribute: string): boolean {
  const said = (name: string): string => attributeOf(element, name) ?? '';
  if (element.tagName === 'meta') return attribute === 'content' && SUMMARY.test(said('name') || said('property'));
  // The value of a button with a name goes to the server.
  if (attribute === 'value') return BUTTON.test(said('type')) || (/^submit$/i.test(said('type')) && !said('name'));
  // A style sheet's title is its name.
  return TEXT_ATTRIBUTES.has(attribute) && element.tagName !== 'link' && element.tagName !== 'style';
}

export function parseHtml(html: string, file?: string): Dom.Document {
  let depth = 0;
  const onItemPush = (element: Dom.Element): void => {
    if (++depth <= MAX_DEPTH) return;
    const line = element.sourceCodeLocation?.startLine;
    throw new InputError(`elements are nested more than ${MAX_DEPTH} deep`, { file, line });
  };
  const treeAdapter = { ...dom, onItemPush, onItemPop: () => depth-- };
  return parse(html, { sourceCodeLocationInfo: true, scriptingEnabled: false, treeAdapter });
}

class HtmlReader {
  readonly pieces: Piece[] = [];
  readonly attributes: Passage[] = [];
  readonly edits: Edit[] = [];
  /** The parser copies an element that is closed out of turn. */
  private readonly seenTags = new Set<number>();
  private readonly ownLangs: string[];

  constructor(
    private readonly html: string,
    private readonly options: HtmlOptions,
    pageLang: string,
  ) {
    this.ownLangs = [pageLang, options.from ?? ''].map(primarySubtag);
  }

  writer(signs: RegExp): Passage['write'] {
    const { encoding = 'utf-8' } = this.options;
    return escaping((text) =>
      withReferences(
        text.replace(signs, (sign) => ESCAPES[sign]),
        encoding,
      ),
    );
  }

  visit(node: Dom.ChildNode, translates: boolean): void {
    const location = node.sourceCodeLocation;
    if (dom.isElementNode(node)) this.element(node, translates);
    else if (!location || !translates) return;
    else if (dom.isTextNode(node)) this.text(location);
    // The parser takes a template's `<?php … ?>` for a comment.
    else if (dom.isCommentNode(node)) this.code(node.data[0] === '?' ? 'word' : 'note', location);
  }

  private span({ startOffset, endOffset }: Token.Location): Span {
    const { offset = 0 } = this.options;
    return { start: offset + startOffset, end: offset + endOffset };
  }

  private code(role: Code['role'], location: Token.Location, details?: Pick<Code, 'name' | 'text'>): void {
    this.pieces.push({ role, ...this.span(location), ...details });
  }

  private text(location: Token.Location): void {
    let { start } = this.span(location);
    for (const [index, raw] of this.html.slice(location.startOffset, location.endOffset).split(IGNORED_TAG).entries()) {
      const end = start + raw.length;
      if (raw && index % 2 === 0) this.pieces.push({ role: 'text', start, end, text: decodeHTML(raw) });
      start = end;
    }
  }

  private translates(element: Dom.Element, inherited: boolean): boolean {
    const asked = attributeOf(element, 'translate')?.toLowerCase();
    const lang = primarySubtag(langOf(element));
    if (asked === 'no' || attributeOf(element, 'class')?.split(/\s+/).includes('notranslate')) return false;
    if (lang && this.options.from && !this.ownLangs.includes(lang)) return false;
    return inherited || asked === 'yes' || asked === '';
  }

  private element(element: Dom.Element, inherited: boolean): void {
    const { tagName: name, childNodes, sourceCodeLocation: location } = element;
    const translates = this.translates(element, inherited);
    const kind = kindOfElement(name);
    const { startTag, endTag } = location ?? {};
    const isNew = startTag && !this.seenTags.has(startTag.startOffset);
    if (isNew) this.seenTags.add(startTag.startOffset);
    if (isNew && translates && this.options.to) this.readAttributes(element, this.options.to);
    if (kind === 'literal') return;
    // XHTML's `<a id="x"/>` is empty, though the parser leaves it open.
    const isEmpty = kind === 'pair' && startTag && this.html[startTag.endOffset - 2] === '/' && !endTag;
    const isNote = name === 'sup' && NOTE_MARK.test(textOf(element)) && childNodes.some(dom.isElementNode);
    if (kind === 'block' || (kind === 'pair' && (isEmpty || (translates && !isNote)))) {
      if (kind === 'pair' && isNew) this.code(isEmpty ? 'anchor' : 'open', startTag, { name });
      for (const child of childNodes) this.visit(child, translates);
      if (kind === 'pair' && endTag) this.code('close', endTag, { name });
    } else if (location && isNew) {
      const role = kind !== 'pair' ? kind : isNote ? 'note' : 'word';
      this.code(role, location, { text: unwrapped(textOf(element)) });
      if (name === 'picture') for (const child of childNodes) this.visit(child, translates);
    }
  }

  private readAttributes(element: Dom.Element, to: string): void {
    for (const [name, location] of Object.entries(element.sourceCodeLocation?.attrs ?? {})) {
      const isLang = LANG_ATTRIBUTES.has(name);
      if (!isLang && !isText(element, name)) continue;
      const raw = this.html.slice(location.startOffset, location.endOffset);
      const [lead, quote] = BEFORE_VALUE.exec(raw) ?? [];
      if (!lead) continue;
      const whole = this.span(location);
      const span = { start: whole.start + lead.length, end: whole.end - quote.length };
      if (isLang) {
        this.edits.push({ ...span, text: to });
        continue;
      }
      const text = unwrapped(decodeHTMLAttribute(raw.slice(lead.length, raw.length - quote.length)));
      const write = this.writer(quote === "'" ? /[&<>\u00A0']/g : /[&<>\u00A0"]/g);
      this.attributes.push({
        pieces: [{ role: 'text', ...span, text }],
        write: quote ? write : (parts) => `"${write(parts)}"`,
      });
    }
  }
}

/** In the file's order, which the tree's need not be, and with a break for all else that the file has between them. */
function inSequence(pieces: Piece[]): Piece[] {
  const sequence: Piece[] = [];
  let done = 0;
  for (const piece of pieces.sort((a, b) => a.start - b.start)) {
    if (piece.start < done) continue;
    if (piece.start > done) sequence.push({ role: 'break', start: done, end: piece.start });
    sequence.push(piece);
    done = piece.end;
  }
  return sequence;
}

export function outlineHtml(html: string, page: Dom.Document, options: HtmlOptions): Required<Outline> {
  const root = rootOf(page);
  const reader = new HtmlReader(html, options, langOf(root));
  reader.visit(root, true);
  const body: Passage = { pieces: inSequence(reader.pieces), isFlowed: true, write: reader.writer(/[&<>\u00A0]/g) };
  return { passages: [body, ...reader.attributes], edits: reader.edits };
}

export function readHtml(source: SourceText): Document {
  const { text, file } = source;
  const page = parseHtml(text, file.name);
  const outline = (to: string, from?: string): Outline =>
    outlineHtml(text, page, { to, from, encoding: file.encoding });
  return monolingual(source, outline, langOf(rootOf(page)) || undefined);
}

export interface Segmented {
  texts: string[];
  /** The document with these in the place of its texts. */
  join(translations: string[]): string;
}

/** A fragment's running text. Its attributes stay as they are. */
export function segmentHtml(html: string): Segmented {
  const translatable = new Translatable(html, outlineHtml(html, parseHtml(html), {}));
  return {
    texts: translatable.segments.map(({ text }) => text),
    join: (translations) =>
      spliced(html, translatable.translate(translations.map((translation) => ({ translation, confidence: 1 }))).edits),
  };
}
