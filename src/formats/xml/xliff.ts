/** XLIFF 1.2 and 2.x, with the habits of Trados and memoQ. */

import { fullTag } from '../../base/language-tags.js';
import type { Draft } from '../../tree/example.js';
import { plainDate } from '../dates.js';
import { setDetails } from '../details.js';
import { draftOf, NO_TRANSLATION, OTHER_LANGUAGES, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { InlineReader } from './inline.js';
import { childNamed, childrenNamed, descendants, inherited, readElements, textOf, type XmlElement } from './xml.js';

export interface XliffSegment {
  /** `source` and `target` elements, or the `mrk` elements within them. */
  source: XmlElement;
  target?: XmlElement;
  /** The element that has the state: XLIFF 2's `segment`, or XLIFF 1's `target`. */
  stateHolder?: XmlElement;
  /** Trados keeps each segment's status and lock in an element of its own. */
  trados?: XmlElement;
}

export interface XliffUnit {
  element: XmlElement;
  version: 1 | 2;
  sourceLang?: string;
  targetLang?: string;
  context?: string;
  segments: XliffSegment[];
  originalData?: Map<string, string>;
}

const UNTRANSLATED_STATES = new Set(['new', 'needs-translation']);
const REJECTED = /\breject/i;
/** How Treegraft marks its drafts. XLIFF 2 has no state for review, and tools take `translated` as done. */
export const DRAFT_MARKS = {
  version1: { state: 'needs-review-translation' },
  version2: { state: 'initial', subState: 'treegraft:needs-review' },
  trados: { conf: 'Draft', origin: 'mt', 'origin-system': 'Treegraft' },
  memoq: 'PartiallyEdited',
  author: 'treegraft',
};
const tagOf = (tag?: string): string | undefined => (tag ? fullTag(tag) : undefined);

export function segmentMarks(side: XmlElement | undefined): XmlElement[] {
  return descendants(side).filter(({ name, attributes }) => name === 'mrk' && attributes.mtype === 'seg');
}

function unitOfVersion1(element: XmlElement): XliffUnit {
  const [source, target] = [childNamed(element, 'source'), childNamed(element, 'target')];
  const marks = segmentMarks(childNamed(element, 'seg-source'));
  const targetMarks = new Map(segmentMarks(target).map((mark) => [mark.attributes.mid, mark]));
  // Some tools segment the source but write the translation whole.
  const isSegmented = marks.length > 0 && (targetMarks.size > 0 || !target || !textOf(target).trim());
  const statuses = descendants(element).filter(({ name }) => name.endsWith('}seg'));
  const statusesById = new Map(statuses.map((status) => [status.attributes.id, status]));
  const segmentOf = (own: XmlElement, translation?: XmlElement): XliffSegment => ({
    source: own,
    target: translation,
    stateHolder: target,
    trados: statusesById.get(own.attributes.mid?.replaceAll('_x0020_', ' ')),
  });
  const whole = source ? [segmentOf(source, target)] : [];
  const contexts = childrenNamed(element, 'context-group').flatMap((group) => childrenNamed(group, 'context'));
  const context =
    contexts.find(({ attributes }) => attributes['context-type']?.endsWith('msgctxt')) ??
    childrenNamed(element, 'note').find(({ attributes }) => attributes.from === 'meaning');
  return {
    element,
    version: 1,
    sourceLang: tagOf(inherited(element, 'source-language') ?? source?.attributes['xml:lang']),
    targetLang: tagOf(inherited(element, 'target-language') || target?.attributes['xml:lang']),
    context: context ? textOf(context) : element.attributes.resname,
    segments: isSegmented ? marks.map((mark) => segmentOf(mark, targetMarks.get(mark.attributes.mid))) : whole,
  };
}

function unitOfVersion2(element: XmlElement): XliffUnit {
  const data = childrenNamed(childNamed(element, 'originalData'), 'data');
  return {
    element,
    version: 2,
    sourceLang: tagOf(inherited(element, 'srcLang')),
    targetLang: tagOf(inherited(element, 'trgLang')),
    context: element.attributes.name,
    segments: childrenNamed(element, 'segment').flatMap((segment) => {
      const source = childNamed(segment, 'source');
      return source ? [{ source, target: childNamed(segment, 'target'), stateHolder: segment }] : [];
    }),
    originalData: new Map(data.map((datum) => [datum.attributes.id ?? '', textOf(datum)])),
  };
}

export async function* readXliffUnits(file: TextFile): AsyncGenerator<XliffUnit> {
  for await (const element of readElements(file, ['trans-unit', 'unit'])) {
    // A gettext catalogue's header, converted as if it were a message.
    if (element.attributes.restype === 'x-gettext-domain-header') continue;
    yield element.name === 'unit' ? unitOfVersion2(element) : unitOfVersion1(element);
  }
}

/** A segment's two sides, in which a code has the same number. */
export function segmentTexts(
  { originalData }: XliffUnit,
  { source, target }: XliffSegment,
): [source: string, target: string] {
  const inline = new InlineReader(originalData);
  return [inline.text(source), inline.text(target)];
}

/** Whether a target only holds its source's place until someone translates it. */
export function isCopiedSource({ stateHolder }: XliffSegment, source: string, target: string): boolean {
  return UNTRANSLATED_STATES.has(stateHolder?.attributes.state ?? '') && source.trim() === target.trim();
}

/** Whether a draft of Treegraft's still has its marks. Trados and memoQ change only their own when a person confirms it. */
function isOwnDraft(unit: XliffUnit, segment: XliffSegment): boolean {
  const has = (element: XmlElement | undefined, marks: Record<string, string>): boolean =>
    Object.entries(marks).every(([name, value]) => element?.attributes[name] === value);
  if (unit.version === 2) return has(segment.stateHolder, DRAFT_MARKS.version2);
  if (segment.trados) return has(segment.trados, DRAFT_MARKS.trados);
  const { status = DRAFT_MARKS.memoq, approved } = unit.element.attributes;
  const isNoted = childrenNamed(unit.element, 'note').some((note) => note.attributes.from === DRAFT_MARKS.author);
  return (
    isNoted && has(segment.stateHolder, DRAFT_MARKS.version1) && status === DRAFT_MARKS.memoq && approved !== 'yes'
  );
}

/** Why a target is not to be learnt from, if so. */
function reasonToSkip(unit: XliffUnit, segment: XliffSegment): string | undefined {
  const { state = '', subState, 'state-qualifier': qualifier } = segment.stateHolder?.attributes ?? {};
  const trados = segment.trados?.attributes.conf;
  if (REJECTED.test([state, subState, qualifier, trados, unit.element.attributes.status].join())) return 'rejected';
  // Trados leaves the file's own state as it found it.
  if (UNTRANSLATED_STATES.has(state) && !trados) return NO_TRANSLATION;
  return isOwnDraft(unit, segment) ? "Treegraft's drafts, not yet reviewed" : undefined;
}

export async function* readXliff(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const place = { file: file.name };
  const otherLanguages = new Set<string | undefined>();
  let matched = false;
  for await (const unit of readXliffUnits(file)) {
    const { element, sourceLang, targetLang, context, segments } = unit;
    if (!segments.some((segment) => segment.target)) {
      reading.skip(NO_TRANSLATION, segments.length);
      continue;
    }
    const langs = reading.sides(sourceLang, targetLang, place);
    if (!langs) {
      otherLanguages.add(sourceLang).add(targetLang);
      reading.skip(OTHER_LANGUAGES, segments.length);
      continue;
    }
    matched = true;
    for (const segment of segments) {
      const reason = reasonToSkip(unit, segment);
      if (reason) {
        reading.skip(reason);
        continue;
      }
      const draft = draftOf(langs, ...segmentTexts(unit, segment), file.name, segment.source.line);
      setDetails(draft, { context, date: plainDate(element.attributes.lastchangedtimestamp) });
      yield draft;
    }
  }
  if (!matched && otherLanguages.size) reading.refuseLanguages(otherLanguages, place);
}
