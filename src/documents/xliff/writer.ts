/** Writes translations into XLIFF units: targets with the source's own codes, review states and notes. */

import type { Edit } from '../../base/strings.js';
import { type Code, type Piece, spell } from '../../formats/xml/inline.js';
import { DRAFT_MARKS, segmentMarks, type XliffSegment, type XliffUnit } from '../../formats/xml/xliff.js';
import {
  childNamed,
  childrenNamed,
  descendants,
  descendantsNamed,
  escapeXml,
  hex,
  NOT_XML,
  splitAtNotXml,
  type XmlElement,
} from '../../formats/xml/xml.js';
import { opaqueSpans } from '../../language/placeholders.js';
import { tagsNest } from '../../language/tags.js';
import { withEdgesOf } from '../bilingual.js';
import { carriedFaults, reasonToRefuse, TANGLED_TAGS } from '../check/carried.js';
import { NOT_WRITABLE } from '../reasons.js';
import { withReferences } from '../source-text.js';
import { type Attributes, elementLike, tagLike, XmlEditor } from '../xml-editor.js';

export interface FilledSegment {
  segment: XliffSegment;
  /** As XML. */
  content: string;
  note: string;
}

const isCode = (piece: Piece): piece is Code => typeof piece !== 'string';

/** The opaque words of a code, most often one. They are looked for in a translation without the spaces around them. */
const keyText = (code: Code): string => code.text.trim();

/** A translation cut at the source's codes; nothing if it lacks one. Of codes that look alike, pairs are kept together. */
function placeCodes(translation: string, codes: Code[]): Piece[] | undefined {
  const waiting = codes.toSorted((a, b) => keyText(b).length - keyText(a).length);
  const pieces: Piece[] = [];
  const open: string[] = [];
  let done = 0;
  for (const { start } of opaqueSpans(translation)) {
    const found = start < done ? [] : waiting.filter((code) => translation.startsWith(keyText(code), start));
    const code = found.find(({ role, key }) => role === 'close' && key === open.at(-1)) ?? found[0];
    if (!code) continue;
    if (code.role === 'open') open.push(code.key);
    if (code.role === 'close' && code.key === open.at(-1)) open.pop();
    waiting.splice(waiting.indexOf(code), 1);
    pieces.push(translation.slice(done, start), code);
    done = start + keyText(code).length;
  }
  return waiting.length ? undefined : [...pieces, translation.slice(done)];
}

const nests = (codes: Code[]): boolean =>
  tagsNest(codes.map(({ role, key }) => (role === 'alone' ? undefined : { name: key, opens: role === 'open' })));

/** XLIFF 2 lets a code forbid its moving, also into or out of a pair, so then all keep their order. */
const keepsOrder = (placed: Code[], codes: Code[]): boolean =>
  codes.every(({ element }) => (element.attributes.canReorder ?? 'yes') === 'yes') ||
  placed.every((code, index) => code === codes[index]);

/** The declarations that codes may need once they are copied out of a source: its own, and the prefixes in and around it. */
function namespacesOf(source: XmlElement): Attributes {
  const around = source.name === 'mrk' ? namespacesOf(source.parent as XmlElement) : {};
  const inside = descendants(source).flatMap(({ namespaces = {} }) => Object.entries(namespaces));
  return { ...around, ...Object.fromEntries(inside.filter(([name]) => name !== 'xmlns')), ...source.namespaces };
}

export class XliffWriter extends XmlEditor {
  constructor(
    text: string,
    private readonly encoding: string,
  ) {
    super(text);
  }

  escape(text: string): string {
    return withReferences(escapeXml(text), this.encoding);
  }

  /** A target's content, or the reason why there can be none. */
  contentOf(unit: XliffUnit, source: Piece[], translation: string): { content: string } | string {
    const codes = source.filter(isCode);
    const pieces = placeCodes(withEdgesOf(spell(source), translation), codes);
    const reason = reasonToRefuse(carriedFaults(spell(source), translation));
    if (reason || !pieces) return reason ?? TANGLED_TAGS;
    // Codes that overlap in the source may do so again, unless they are elements.
    if (!nests(pieces.filter(isCode).filter((code) => code.wraps || nests(codes)))) return TANGLED_TAGS;
    if (!keepsOrder(pieces.filter(isCode), codes)) return TANGLED_TAGS;
    if (unit.version === 1 && translation.search(NOT_XML) >= 0) return NOT_WRITABLE;
    const control = (character: string): string => `<${tagLike(unit.element, 'cp')} hex="${hex(character)}"/>`;
    const write = (piece: Piece): string => {
      if (!isCode(piece))
        return splitAtNotXml(piece)
          .map((part, at) => (at % 2 ? control(part) : this.escape(part)))
          .join('');
      if (!piece.wraps) return this.whole(piece.element);
      return piece.role === 'open' ? this.startTag(piece.element) : this.endTag(piece.element);
    };
    return { content: pieces.map(write).join('') };
  }

  version1({ element }: XliffUnit, filled: FilledSegment[]): Edit[] {
    const target = childNamed(element, 'target');
    const source = childNamed(element, 'seg-source') ?? childNamed(element, 'source') ?? element;
    const edits: Edit[] = [];
    if (target && segmentMarks(target).length && filled[0].segment.source.name === 'mrk') {
      edits.push(this.setAttributes(target, DRAFT_MARKS.version1));
      for (const { segment, content } of filled)
        if (segment.target) edits.push(this.setContent(segment.target, content, namespacesOf(segment.source)));
    } else {
      const contents = new Map(filled.map(({ segment, content }) => [segment.source, content]));
      const marks = segmentMarks(source).map((mark) => this.setContent(mark, contents.get(mark) ?? ''));
      const content = marks.length ? this.content(source, marks) : filled[0].content;
      const attributes = { ...namespacesOf(source), ...DRAFT_MARKS.version1 };
      const created = elementLike(element, 'target', content, attributes);
      edits.push(target ? this.setContent(target, content, attributes) : this.insertAfter(source, created));
    }
    for (const { segment, note } of filled) {
      edits.push(this.insertAfter(target ?? source, elementLike(element, 'note', note, { from: DRAFT_MARKS.author })));
      if (segment.trados) edits.push(this.setAttributes(segment.trados, DRAFT_MARKS.trados));
    }
    const unitStatus = {
      ...(element.attributes.approved === 'yes' && { approved: 'no' }),
      ...(this.startTag(element).includes('mq:status=') && { 'mq:status': DRAFT_MARKS.memoq }),
    };
    return [...edits, this.setAttributes(element, unitStatus)];
  }

  version2({ element }: XliffUnit, filled: FilledSegment[]): Edit[] {
    const edits = filled.flatMap(({ segment, content }) => [
      this.setAttributes(segment.stateHolder ?? element, DRAFT_MARKS.version2),
      segment.target
        ? this.setContent(segment.target, content, namespacesOf(segment.source))
        : this.insertAfter(segment.source, elementLike(element, 'target', content, namespacesOf(segment.source))),
    ]);
    const added = filled
      .map(({ note }) => elementLike(element, 'note', note, { category: DRAFT_MARKS.author }))
      .join('');
    const oldNotes = childNamed(element, 'notes');
    const lastNote = childrenNamed(oldNotes, 'note').at(-1);
    if (lastNote) return [...edits, this.insertAfter(lastNote, added)];
    if (oldNotes) return [...edits, this.setContent(oldNotes, added)];
    const [first] = descendantsNamed(element, 'originalData', 'segment', 'ignorable');
    return [...edits, this.insertBefore(first, elementLike(element, 'notes', added))];
  }
}
