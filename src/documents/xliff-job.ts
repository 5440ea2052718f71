/** Filling in the empty segments of an XLIFF file. */

import { isLanguageCode, OTHER_LANGUAGES, tally } from '../formats/reading.js';
import type { TextFile } from '../formats/text.js';
import { InlineReader, type Piece, spell } from '../formats/xml/inline.js';
import {
  isCopiedSource,
  readXliffUnits,
  type Segment,
  segmentMarks,
  tradosStatus,
  type XliffUnit,
} from '../formats/xml/xliff.js';
import { childNamed, descendants, inherited, NOT_XML, type XmlElement } from '../formats/xml/xml.js';
import { type JobEntry, type JobPlan, noteOf, reasonToLeave } from './plan.js';
import { type Filled, XliffWriter } from './xliff-writer.js';

interface Slot {
  segment: Segment;
  pieces: Piece[];
  /** Its place in the job's entries. */
  index: number;
}

function isLocked(unit: XliffUnit, segment: Segment): boolean {
  if (inherited(segment.source, 'translate') === 'no' || unit.element.attributes.locked === 'locked') return true;
  return tradosStatus(unit, segment)?.attributes.locked === 'true';
}

function reasonOfMarkup({ element }: XliffUnit, { source, target }: Segment): string | undefined {
  const isProtected = ({ attributes }: XmlElement): boolean =>
    attributes.mtype === 'protected' || attributes.translate === 'no';
  if (descendants(source).some(isProtected)) return 'protected text';
  const isMissing = source.name === 'mrk' && !target && segmentMarks(childNamed(element, 'target')).length > 0;
  return isMissing ? 'segment missing from its target' : undefined;
}

function rootOf(element: XmlElement): XmlElement {
  return element.parent ? rootOf(element.parent) : element;
}

export async function planXliff(file: TextFile, text: string): Promise<JobPlan> {
  const entries: JobEntry[] = [];
  const units: [XliffUnit, Slot[]][] = [];
  const unsafe = new Map<string, number>();
  let firstUnit: XliffUnit | undefined;
  for await (const unit of readXliffUnits(file)) {
    firstUnit ??= unit;
    const slots: Slot[] = [];
    for (const segment of unit.segments) {
      const inline = new InlineReader(unit.originalData);
      const pieces = inline.pieces(segment.source);
      const [source, target] = [spell(pieces), inline.text(segment.target)];
      const isInitialCopy = segment.stateHolder?.attributes.state === 'initial' && source === target;
      const isEmpty = !target.trim() || isInitialCopy || isCopiedSource(segment, source, target);
      if (!isEmpty || !source.trim() || isLocked(unit, segment)) continue;
      // The job's languages are those of the first unit that needs work.
      const leader = units[0]?.[0] ?? unit;
      const isForeign =
        unit.sourceLang !== leader.sourceLang || (unit.targetLang ?? leader.targetLang) !== leader.targetLang;
      const reason = isForeign ? OTHER_LANGUAGES : (reasonToLeave(source) ?? reasonOfMarkup(unit, segment));
      if (reason) tally(unsafe, reason);
      else {
        slots.push({ segment, pieces, index: entries.length });
        entries.push({ text: source.trim(), context: unit.context, line: segment.source.line });
      }
    }
    if (slots.length) units.push([unit, slots]);
  }
  const leader: XliffUnit | undefined = units[0]?.[0] ?? firstUnit;
  const fill: JobPlan['fill'] = (results, filling) => {
    const writer = new XliffWriter(text, file.encoding);
    for (const [unit, slots] of units) {
      const filled: Filled[] = [];
      for (const { segment, pieces, index } of slots) {
        const result = results[index];
        if (!result?.translation.trim()) continue;
        const written = writer.contentOf(unit, pieces, result.translation);
        if (typeof written === 'string') tally(filling.unsafe, written);
        else filled.push({ segment, ...written, note: writer.escape(noteOf(result).replace(NOT_XML, '')) });
      }
      if (!filled.length) continue;
      filling.filled += filled.length;
      for (const edit of unit.version === 1 ? writer.version1(unit, filled) : writer.version2(unit, filled))
        filling.edits.push(edit);
    }
    const { filled, targetLang: trgLang = '' } = filling;
    if (filled && leader?.version === 2 && !leader.targetLang && isLanguageCode(trgLang)) {
      filling.edits.push(writer.setAttributes(rootOf(leader.element), { trgLang }));
    }
  };
  return { sourceLang: leader?.sourceLang, targetLang: leader?.targetLang, entries, unsafe, fill };
}
