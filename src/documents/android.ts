/** Android's string resources, which have escapes and quoting of their own inside XML's. */
import {
  childrenNamed,
  escapeXml,
  hex,
  inherited,
  isElement,
  NOT_XML,
  readElements,
  textOf,
  type XmlElement,
} from '../formats/xml/xml.js';
import type { Document } from './document.js';
import { monolingual } from './monolingual.js';
import { escaping, type Passage, type Piece } from './pieces.js';
import { type SourceText, withUnicodeEscapes } from './source-text.js';
import { XmlEditor } from './xml-editor.js';

const REFERENCE = /^\s*[@?]/;
const PLACEHOLDER = /^\{urn:oasis:names:tc:xliff:.*\}g$/;
const CDATA = /^<!\[CDATA\[(?:(?!\]\]>).)*\]\]>$/s;
const SPECIAL = /\\u([\da-fA-F]{4})|\\(.)|"|[ \t\r\n]+/gs;
const CONTROLS: Record<string, string> = { n: '\n', t: '\t' };
const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t' };
/** Android would drop these spaces. */
const [EDGE_SPACE, SECOND_SPACE] = [/^ | $/g, /(?<= ) /g];

/** Returns a decoder for the texts of one string, since a quotation may go on past a tag. */
function decoder(): (raw: string) => string {
  let isQuoted = false;
  return (raw) =>
    raw.replace(SPECIAL, (found, code: string | undefined, escaped: string | undefined) => {
      if (code) return String.fromCharCode(Number.parseInt(code, 16));
      if (escaped) return CONTROLS[escaped] ?? escaped;
      if (found !== '"') return isQuoted ? found : ' ';
      isQuoted = !isQuoted;
      return '';
    });
}

function piecesOf(element: XmlElement, editor: XmlEditor, decode: (raw: string) => string): Piece[] {
  const pieces: Piece[] = [];
  let [start, raw] = [element.contentStart, ''];
  const endText = (end: number): unknown => raw && pieces.push({ role: 'text', start, end, text: decode(raw) });
  for (const child of element.children) {
    if (!isElement(child)) {
      raw += child;
      continue;
    }
    const { whole, open, close } = editor.spans(child);
    endText(whole.start);
    [start, raw] = [whole.end, ''];
    if (PLACEHOLDER.test(child.name) || !child.children.length)
      pieces.push({ role: 'word', ...whole, text: textOf(child) });
    else pieces.push({ role: 'open', ...open }, ...piecesOf(child, editor, decode), { role: 'close', ...close });
  }
  endText(editor.contentEnd(element));
  return pieces;
}

/** Leaves out the white space that only lays out the file. */
function trim(pieces: Piece[], xml: string): void {
  const [first, last] = [pieces[0], pieces.at(-1)];
  const lead = first?.role === 'text' && /^[ \t\r\n]+/.exec(xml.slice(first.start, first.end));
  if (lead) Object.assign(first, { start: first.start + lead[0].length, text: first.text.replace(/^ /, '') });
  const trail = last?.role === 'text' && /(?<![ \t\r\n\\])[ \t\r\n]+$/.exec(xml.slice(last.start, last.end));
  if (trail) Object.assign(last, { end: last.end - trail[0].length, text: last.text.replace(/ $/, '') });
}

function passageOf(element: XmlElement, { text, file }: SourceText): Passage {
  const editor = new XmlEditor(text);
  const pieces = piecesOf(element, editor, decoder());
  trim(pieces, text);
  const isCdata = CDATA.test(editor.content(element, []).trim());
  const escapeText = (plain: string): string => {
    const quoted = plain
      .replace(/[\\'"\n\t]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`)
      .replace(SECOND_SPACE, '\\u0020')
      .replace(NOT_XML, (sign) => `\\u${hex(sign)}`);
    return withUnicodeEscapes(isCdata ? quoted.replaceAll(']]>', ']]\\u003E') : escapeXml(quoted), file.encoding);
  };
  const write: Passage['write'] = (parts) => {
    const content = escaping(escapeText)(parts).replace(/^[@?]/, '\\$&').replace(EDGE_SPACE, '\\u0020');
    return isCdata ? `<![CDATA[${content}]]>` : content;
  };
  return { pieces, context: inherited(element, 'name'), write };
}

export async function readAndroid(source: SourceText): Promise<Document> {
  const passages: Passage[] = [];
  for await (const resource of readElements(source.file, ['string', 'string-array', 'plurals'])) {
    for (const element of resource.name === 'string' ? [resource] : childrenNamed(resource, 'item')) {
      if (inherited(element, 'translatable') === 'false' || REFERENCE.test(textOf(element))) continue;
      passages.push(passageOf(element, source));
    }
  }
  return monolingual(source, () => ({ passages }));
}
