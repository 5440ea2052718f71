/** Filling in the empty or fuzzy segments of an XLIFF file. */

import { shortTag } from '../../base/language-tags.js';
import { tally } from '../../base/maps.js';
import type { Edit } from '../../base/strings.js';
import { OTHER_LANGUAGES } from '../../formats/reading.js';
import { InlineReader, type Piece, spell } from '../../formats/xml/inline.js';
import {
  DRAFT_MARKS,
  isCopiedSource,
  readXliffUnits,
  segmentMarks,
  type XliffSegment,
  type XliffUnit,
} from '../../formats/xml/xliff.js';
import {
  childNamed,
  descendants,
  descendantsNamed,
  inherited,
  NOT_XML,
  type XmlElement,
} from '../../formats/xml/xml.js';
import { noteOf, noteOfOld } from '../bilingual.js';
import type { Document, Extraction, FilledDocument, Left, Segment, Suggestions } from '../document.js';
import { reasonToLeave } from '../reasons.js';
import type { SourceText } from '../source-text.js';
import { type FilledSegment, XliffWriter } from './writer.js';

const UNFINISHED = /^(?:new|initial|needs-.*)$/;
const MEMOQ_CONFIRMED = /Confirmed|Proofread/;

const differ = (a = '', b = ''): boolean => shortTag(a) !== shortTag(b);

interface EmptySegment {
  segment: XliffSegment;
  pieces: Piece[];
  /** Its place among the document's segments. */
  index: number;
  /** The fuzzy translation that it has. */
  old?: string;
}

export function isLocked(unit: XliffUnit, segment: XliffSegment): boolean {
  if (inherited(segment.source, 'translate') === 'no' || unit.element.attributes.locked === 'locked') return true;
  return segment.trados?.attributes.locked === 'true';
}

/** The sources that begin inside protected text, which XLIFF 2's `sm` opens and `em` may close segments later. */
function protectedSources({ element }: XliffUnit): Set<XmlElement> {
  const found = new Set<XmlElement>();
  const open = new Set<string | undefined>();
  for (const source of descendantsNamed(element, 'source')) {
    if (open.size) found.add(source);
    for (const { name, attributes } of descendants(source)) {
      if (name === 'sm' && attributes.translate === 'no') open.add(attributes.id);
      if (name === 'em') open.delete(attributes.startRef);
    }
  }
  return found;
}

function reasonOfMarkup(
  { element }: XliffUnit,
  { source, target }: XliffSegment,
  spanned: Set<XmlElement>,
): string | undefined {
  const isProtected = ({ attributes }: XmlElement): boolean =>
    attributes.mtype === 'protected' || attributes.translate === 'no';
  if (spanned.has(source) || descendants(source).some(isProtected)) return 'protected text';
  const isMissing = source.name === 'mrk' && !target && segmentMarks(childNamed(element, 'target')).length > 0;
  return isMissing ? 'segment missing from its target' : undefined;
}

function rootOf(element: XmlElement): XmlElement {
  return element.parent ? rootOf(element.parent) : element;
}

/** Whether a target is one that a tool proposed and nobody has confirmed. */
function isFuzzy(unit: XliffUnit, segment: XliffSegment): boolean {
  const trados = segment.trados?.attributes.conf;
  if (trados) return trados === DRAFT_MARKS.trados.conf;
  const { state, 'state-qualifier': qualifier } = segment.stateHolder?.attributes ?? {};
  const { approved, status = '' } = unit.element.attributes;
  if (approved === 'yes' || MEMOQ_CONFIRMED.test(status)) return false;
  return state ? UNFINISHED.test(state) : qualifier === 'fuzzy-match';
}

type Languages = Pick<Document, 'sourceLang' | 'targetLang'>;
type Job = Languages & { extraction(targetLang: string): Extraction };

async function jobOf(sourceText: SourceText, fuzzy: boolean, langs?: Languages): Promise<Job> {
  const { file, text } = sourceText;
  const segments: Segment[] = [];
  const units: [XliffUnit, EmptySegment[]][] = [];
  const left: Left = new Map();
  let firstUnit: XliffUnit | undefined;
  for await (const unit of readXliffUnits(file)) {
    firstUnit ??= unit;
    const empties: EmptySegment[] = [];
    const spanned = protectedSources(unit);
    for (const segment of unit.segments) {
      const inline = new InlineReader(unit.originalData);
      const pieces = inline.pieces(segment.source);
      const [source, target] = [spell(pieces), inline.text(segment.target)];
      const isInitialCopy = segment.stateHolder?.attributes.state === 'initial' && source === target;
      const isEmpty = !target.trim() || isInitialCopy || isCopiedSource(segment, source, target);
      if (!(isEmpty || (fuzzy && isFuzzy(unit, segment))) || !source.trim() || isLocked(unit, segment)) continue;
      // The document's languages are those of the first unit that needs work.
      const leader = langs ?? units[0]?.[0] ?? unit;
      const isForeign =
        differ(unit.sourceLang, leader.sourceLang) || differ(unit.targetLang ?? leader.targetLang, leader.targetLang);
      const reason = isForeign ? OTHER_LANGUAGES : (reasonToLeave(source) ?? reasonOfMarkup(unit, segment, spanned));
      if (reason) tally(left, reason);
      else {
        empties.push({ segment, pieces, index: segments.length, old: isEmpty ? undefined : target });
        segments.push({ text: source.trim(), context: unit.context, line: segment.source.line });
      }
    }
    if (empties.length) units.push([unit, empties]);
  }
  const leader: XliffUnit | undefined = units[0]?.[0] ?? firstUnit;
  const fill = (suggestions: Suggestions, trgLang: string): FilledDocument => {
    const writer = new XliffWriter(text, file.encoding);
    const edits: Edit[] = [];
    const result = { filled: 0, left: new Map(left) };
    for (const [unit, empties] of units) {
      const filled: FilledSegment[] = [];
      for (const { segment, pieces, index, old } of empties) {
        const suggestion = suggestions[index];
        if (!suggestion?.translation.trim()) continue;
        const written = writer.contentOf(unit, pieces, suggestion.translation);
        if (typeof written === 'string') tally(result.left, written);
        else {
          const replaced = old && old.trim() !== suggestion.translation.trim() ? [noteOfOld(old)] : [];
          const note = [noteOf(suggestion), ...replaced].join('\n');
          filled.push({ segment, ...written, note: writer.escape(note.replace(NOT_XML, '')) });
        }
      }
      if (!filled.length) continue;
      result.filled += filled.length;
      for (const edit of unit.version === 1 ? writer.version1(unit, filled) : writer.version2(unit, filled))
        edits.push(edit);
    }
    // XLIFF 2 must name its target language once it has targets.
    if (result.filled && leader?.version === 2 && !leader.targetLang) {
      edits.push(writer.setAttributes(rootOf(leader.element), { trgLang }));
    }
    return { ...result, bytes: sourceText.edited(edits) };
  };
  return {
    sourceLang: leader?.sourceLang,
    targetLang: leader?.targetLang,
    extraction: (lang) => ({ segments, left, fill: (suggestions) => fill(suggestions, lang) }),
  };
}

export async function readXliffDocument(sourceText: SourceText): Promise<Document> {
  const { extraction, ...langs } = await jobOf(sourceText, false);
  const extract: Document['extract'] = async (lang, { fuzzy } = {}) =>
    fuzzy ? (await jobOf(sourceText, true, langs)).extraction(lang) : extraction(lang);
  return { isBilingual: true, ...langs, extract };
}
