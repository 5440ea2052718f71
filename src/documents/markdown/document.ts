/** The text of a Markdown file. */
import type { Nodes, Parents, PhrasingContent } from 'mdast';
import type { Span } from '../../language/placeholders.js';
import type { Document } from '../document.js';
import { outlineHtml, parseHtml } from '../html.js';
import { kindOfElement } from '../html-elements.js';
import { monolingual, type Outline } from '../monolingual.js';
import { LINK, type Passage, type Piece } from '../pieces.js';
import type { SourceText } from '../source-text.js';
import { parseMarkdown } from './syntax.js';
import { BARE_URL, markdownWriter } from './writer.js';

const MAX_DEPTH = 200;
const HTML_TAG = /^<(\/?)([a-z][\w-]*)/i;
const NOT_TRANSLATED = /\stranslate\s*=\s*["']?no\b|\bnotranslate\b/i;
/** The marks of other dialects: GitHub's `[!NOTE]`, a container's `:::tip`, and a heading's `{#id}`. */
const OPENING_MARK = /^(?:\[!\w+\]|:::.*)[ \t]*(?:\r?\n[ \t>]*|$)/;
const CLOSING_MARK = /(?<![\s>])\s[\s>]*(?::::|\{[#:][^{}]*\})$/;

const spanOf = ({ position }: Nodes): Span => ({ start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });

class MarkdownReader {
  readonly outline: Required<Outline> = { passages: [], edits: [] };
  private readonly writers: Record<'prose' | 'cell', Passage['write']>;

  constructor(
    private readonly source: SourceText,
    private readonly langs: { to: string; from?: string },
  ) {
    const { encoding } = source.file;
    this.writers = { prose: markdownWriter(encoding), cell: markdownWriter(encoding, true) };
  }

  block(node: Nodes, depth = 0): void {
    if (node.type === 'html') this.html(spanOf(node), node.value);
    else if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
      const write = this.writers[node.type === 'tableCell' ? 'cell' : 'prose'];
      this.outline.passages.push({ pieces: this.withoutMarks(this.inline(node, write, depth)), isFlowed: true, write });
    } else if ('children' in node) {
      this.checkDepth(node, depth);
      for (const child of node.children) this.block(child, depth + 1);
    }
  }

  private checkDepth({ position }: Nodes, depth: number): void {
    if (depth > MAX_DEPTH)
      this.source.file.refuse(`markup is nested more than ${MAX_DEPTH} deep`, position?.start.line);
  }

  private raw({ start, end }: Span): string {
    return this.source.text.slice(start, end);
  }

  private html(span: Span, value: string): void {
    const html = this.raw(span);
    // In a quotation, the marks that begin its lines would be taken for HTML's own.
    if (html.split('>').length !== value.split('>').length) return;
    const { name, encoding } = this.source.file;
    const { passages, edits } = outlineHtml(html, parseHtml(html, name), {
      ...this.langs,
      encoding,
      offset: span.start,
    });
    for (const passage of passages) this.outline.passages.push(passage);
    for (const edit of edits) this.outline.edits.push(edit);
  }

  private withoutMarks(pieces: Piece[]): Piece[] {
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (last?.role === 'text') {
      last.end -= CLOSING_MARK.exec(this.raw(last))?.[0].length ?? 0;
      last.text = last.text.replace(CLOSING_MARK, '');
    }
    if (first?.role === 'text' && OPENING_MARK.test(this.raw(first))) {
      first.start += OPENING_MARK.exec(this.raw(first))?.[0].length ?? 0;
      first.text = first.text.replace(OPENING_MARK, '');
    }
    return pieces;
  }

  private inline(parent: Parents, write: Passage['write'], depth: number): Piece[] {
    this.checkDepth(parent, depth);
    const nodes = parent.children as PhrasingContent[];
    const found: Piece[][] = [];
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (node.type === 'text') {
        // The marks that begin a line of a quotation go with the line end before them.
        const end = nodes[index + 1] ? spanOf(nodes[index + 1]).start : spanOf(node).end;
        found.push([{ role: 'text', start: spanOf(node).start, end, text: node.value.replace(/^\r?\n|\r?\n$/g, ' ') }]);
      } else if (node.type === 'html') {
        const [piece, last] = this.tag(nodes, index);
        found.push([piece]);
        index = last;
      } else found.push(this.marked(node, write, depth));
    }
    return found.flat();
  }

  /** A tag among the words, or a whole element that is not translated, with the place of its last node. */
  private tag(nodes: PhrasingContent[], index: number): [Piece, number] {
    const span = spanOf(nodes[index]);
    const [, closes, written] = HTML_TAG.exec(this.raw(span)) ?? [];
    if (!written) return [{ role: 'note', ...span }, index];
    const name = written.toLowerCase();
    const kind = kindOfElement(name);
    const isKept = NOT_TRANSLATED.test(this.raw(span));
    if (!closes && !isKept) this.html(span, (nodes[index] as { value: string }).value);
    if (kind === 'block' && !isKept) return [{ role: 'break', ...span }, index];
    if (kind === 'pair' && !isKept) return [{ role: closes ? 'close' : 'open', name, ...span }, index];
    const isEndTag = (node: PhrasingContent, at: number): boolean =>
      at > index && node.type === 'html' && node.value.toLowerCase() === `</${name}>`;
    const last = closes ? index : Math.max(index, nodes.findIndex(isEndTag));
    const text = this.raw({ start: span.end, end: spanOf(nodes[last]).start });
    return [{ role: 'word', start: span.start, end: spanOf(nodes[last]).end, text }, last];
  }

  private marked(node: PhrasingContent, write: Passage['write'], depth: number): Piece[] {
    const span = spanOf(node);
    const raw = this.raw(span);
    if (node.type === 'break') return [{ role: 'break', ...span }];
    if (node.type === 'footnoteReference') return [{ role: 'note', ...span }];
    if (node.type === 'link' && raw[0] !== '[')
      return [{ role: 'word', name: raw[0] === '<' ? '' : BARE_URL, text: raw, ...span }];
    const isOwnLabel = 'referenceType' in node && node.referenceType !== 'full';
    if ('alt' in node && node.alt && !isOwnLabel && raw.startsWith(`![${node.alt}]`)) {
      const start = span.start + '!['.length;
      this.outline.passages.push({
        pieces: [{ role: 'text', start, end: start + node.alt.length, text: node.alt }],
        isFlowed: true,
        write,
      });
    }
    if (!('children' in node) || !node.children.length)
      return [{ role: 'word', text: 'value' in node ? node.value : '', ...span }];
    const name = node.type === 'link' || node.type === 'linkReference' ? LINK : node.type;
    const inner = { start: spanOf(node.children[0]).start, end: spanOf(node.children[node.children.length - 1]).end };
    // A link whose text is its label must name the label once that text is translated.
    const markup = isOwnLabel ? `][${this.raw(inner)}]` : undefined;
    return [
      { role: 'open', name, start: span.start, end: inner.start },
      ...this.inline(node, write, depth + 1),
      { role: 'close', name, start: inner.end, end: span.end, markup },
    ];
  }
}

export function readMarkdown(source: SourceText): Document {
  const tree = parseMarkdown(source.text);
  return monolingual(source, (to, from) => {
    const reader = new MarkdownReader(source, { to, from });
    reader.block(tree);
    return reader.outline;
  });
}
