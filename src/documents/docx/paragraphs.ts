/** A Word paragraph as pieces, and its translation as runs. */
import {
  childNamed,
  descendants,
  descendantsNamed,
  isElement,
  textOf,
  type XmlElement,
} from '../../formats/xml/xml.js';
import { type Code, LINK, type Passage, type Piece, type Text } from '../pieces.js';
import type { XmlEditor } from '../xml-editor.js';
import { contentOf, type Format, formatOf, runOf, textIn } from './runs.js';

type Run = Text & { format: Format };
type Found = Run | Code;

/** The styles that Word, LibreOffice and pandoc give to a program's text. */
const CODE_STYLE =
  /^(?:Source(?:Text|Code)|PreformattedText|HTML(?:Code|Preformatted|Keyboard)|Verbatim|Code)(?:Char)?$/i;
const WRAPPERS = new Set(['hyperlink', 'ins', 'moveTo', 'smartTag', 'customXml', 'sdt', 'sdtContent', 'dir', 'bdo']);
const PROPERTIES = /Pr$/;
const RANGE_END = /^(.+)(Start|End)$/;
/** By local name. Whatever else a paragraph holds ends the segment, as a tab does. */
const ROLES: Partial<Record<string, Code['role']>> = {
  footnoteReference: 'note',
  endnoteReference: 'note',
  commentReference: 'note',
  del: 'anchor',
  moveFrom: 'anchor',
  AlternateContent: 'anchor',
  fldSimple: 'word',
  oMath: 'word',
  drawing: 'word',
  pict: 'word',
  object: 'word',
  ruby: 'word',
  sym: 'word',
  pgNum: 'word',
};
/** Starts the name of a pair that stands for a format, whose XML is the rest. */
const FORMAT = 'format ';

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf('}') + 1);

const hasCodeStyle = (element: XmlElement): boolean =>
  CODE_STYLE.test(childNamed(childNamed(element, `${element.name}Pr`), `${element.name}Style`)?.attributes.val ?? '');

const shownText = (element: XmlElement): string =>
  descendants(element)
    .map((inner) => textIn(inner) ?? '')
    .join('');

function codeOf(element: XmlElement, content: XmlElement, editor: XmlEditor): Code {
  const isFloating = content.children.filter(isElement).some((child) => localName(child) === 'anchor');
  const role = isFloating ? 'anchor' : (ROLES[localName(content)] ?? 'break');
  return { role, ...editor.spans(element).whole, text: content.name === 'fldSimple' ? shownText(element) : '' };
}

function runPiece(run: XmlElement, editor: XmlEditor): Found[] {
  const contents = contentOf(run);
  if (!contents.length) return [];
  if (textIn(contents[0]) === undefined) return [codeOf(run, contents[0], editor)];
  const found = { ...editor.spans(run).whole, text: contents.map(textIn).join('') };
  return [hasCodeStyle(run) ? { role: 'word', ...found } : { role: 'text', ...found, format: formatOf(run, editor) }];
}

/**
 * A field is several runs: `begin`, an instruction, `separate`, a result and `end`. Only a link's result is translated,
 * since Word makes the others again. `inner` is all that its runs gave, and `result` where that begins.
 */
function field(inner: Found[], instruction: string, result: number): Found[] {
  const [{ start }, last] = [inner[0], inner[inner.length - 1]];
  if (!result) return [{ role: 'note', start, end: last.end }];
  const shown = inner.slice(result, -1);
  if (!/^\s*HYPERLINK\b/.test(instruction)) {
    return [{ role: 'word', start, end: last.end, text: shown.map(({ text = '' }) => text).join('') }];
  }
  return [
    { role: 'open', name: LINK, start, end: inner[result - 1].end },
    ...shown,
    { role: 'close', name: LINK, start: last.start, end: last.end },
  ];
}

function wrapperPieces(wrapper: XmlElement, editor: XmlEditor): Found[] {
  const { open, close, whole } = editor.spans(wrapper);
  if (wrapper.contentStart === wrapper.end) return [{ role: 'anchor', ...whole }];
  const name = wrapper.name === 'hyperlink' ? LINK : wrapper.name;
  const properties = wrapper.children.filter(isElement).findLast((child) => PROPERTIES.test(child.name));
  return [
    { role: 'open', name, start: open.start, end: properties?.end ?? open.end },
    ...piecesIn(wrapper, editor),
    { role: 'close', name, ...close },
  ];
}

function childPieces(child: XmlElement, editor: XmlEditor): Found[] {
  if (child.name === 'r') return runPiece(child, editor);
  if (child.name === 'proofErr' || PROPERTIES.test(child.name)) return [];
  if (WRAPPERS.has(child.name)) return wrapperPieces(child, editor);
  const [, range, side] = RANGE_END.exec(child.name) ?? [];
  if (!range) return [codeOf(child, child, editor)];
  return [
    { role: side === 'Start' ? 'open' : 'close', name: range + child.attributes.id, ...editor.spans(child).whole },
  ];
}

function piecesIn(parent: XmlElement, editor: XmlEditor): Found[] {
  const pieces: Found[] = [];
  const fields: { first: number; instruction: string; result: number }[] = [];
  for (const child of parent.children.filter(isElement)) {
    const mark = childNamed(child, 'fldChar')?.attributes.fldCharType;
    if (mark === 'begin') fields.push({ first: pieces.length, instruction: '', result: 0 });
    for (const piece of childPieces(child, editor)) pieces.push(piece);
    const current = fields.at(-1);
    if (!current) continue;
    current.instruction += textOf(childNamed(child, 'instrText') ?? '');
    if (mark === 'separate') current.result = pieces.length - current.first;
    if (mark !== 'end') continue;
    fields.pop();
    pieces.push(...field(pieces.splice(current.first), current.instruction, current.result));
  }
  return pieces;
}

const lookOf = ({ look }: Format): string => look.join();

/** The format for words that the translation adds: the plainest, and of those the most used. */
function baseFormat(runs: Run[]): Format {
  const used = new Map<string, { format: Format; length: number }>();
  for (const { format, text } of runs) {
    const known = used.get(lookOf(format)) ?? { format, length: 0 };
    used.set(lookOf(format), { format: known.format, length: known.length + text.length });
  }
  return [...used.values()].sort((a, b) => a.format.look.length - b.format.look.length || b.length - a.length)[0]
    .format;
}

/** Puts a pair around each series of runs that look alike, and unlike the base. */
function withFormatPairs(found: Found[], base: Format): Piece[] {
  const pieces: Piece[] = [];
  let current = base;
  const change = (format: Format, at: number): void => {
    if (lookOf(format) === lookOf(current)) return;
    const place = { start: at, end: at };
    if (current !== base) pieces.push({ role: 'close', name: FORMAT + current.xml, ...place });
    current = lookOf(format) === lookOf(base) ? base : format;
    if (current !== base) pieces.push({ role: 'open', name: FORMAT + current.xml, ...place });
  };
  for (const piece of found) {
    // Spaces in a format of their own are a blank to fill in.
    const isBlank = piece.role === 'text' && /^\s{2,}$/.test(piece.text) && lookOf(piece.format) !== lookOf(current);
    if (piece.role !== 'text' || isBlank) change(base, piece.start);
    else if (piece.text.trim()) change(piece.format, piece.start);
    pieces.push(isBlank ? { role: 'break', start: piece.start, end: piece.end } : piece);
  }
  change(base, found[found.length - 1].end);
  return pieces;
}

function passageOf(paragraph: XmlElement, editor: XmlEditor): Passage[] {
  const found = hasCodeStyle(paragraph) ? [] : piecesIn(paragraph, editor);
  const runs = found.filter((piece): piece is Run => piece.role === 'text' && Boolean(piece.text.trim()));
  if (!runs.length) return [];
  const base = baseFormat(runs);
  const write: Passage['write'] = (parts) => {
    const formats = [base.xml];
    const written = parts.map((part) => {
      if (typeof part === 'string') return runOf(part, formats[formats.length - 1], paragraph);
      if (!part.name?.startsWith(FORMAT)) return part.markup;
      if (part.role === 'open') formats.push(part.name.slice(FORMAT.length));
      else formats.pop();
      return '';
    });
    return written.join('');
  };
  return [{ pieces: withFormatPairs(found, base), write }];
}

/** A paragraph's passage, and those of the text boxes in it. */
export function passagesOf(paragraph: XmlElement, editor: XmlEditor): Passage[] {
  const paragraphs = [paragraph, ...descendantsNamed(paragraph, 'p')];
  return paragraphs.flatMap((each) => passageOf(each, editor));
}
