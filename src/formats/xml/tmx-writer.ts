/** Writes TMX 1.4. */
import { likeness } from '../../base/language-tags.js';
import type { DraftSide } from '../../tree/example.js';
import { type Exported, statusText } from '../statuses.js';
import { CHARACTER_TYPE } from './inline.js';
import { CONTEXT, EXACT, HEADER_DEFAULTS, KIND, latestDate, remarksOf, STATUS, textsOf } from './tmx-fields.js';
import { fromJson, tmxElement, toXml } from './tmx-unit.js';
import {
  childNamed,
  childrenNamed,
  escapeAttribute,
  hex,
  langOf,
  NOT_XML,
  splitAtNotXml,
  type XmlElement,
} from './xml.js';

/** The properties that an example's own fields give. */
function propertiesOf(pair: Exported, writtenDate: string | undefined): XmlElement[] {
  const { kind, context, date } = pair;
  const plainContext = context?.replace(NOT_XML, '');
  const exact = JSON.stringify({
    context: plainContext === context ? undefined : context,
    date: writtenDate === date ? undefined : date,
  });
  const values = {
    [KIND]: kind !== 'example' && kind,
    [CONTEXT]: plainContext,
    [STATUS]: statusText(pair),
    [EXACT]: exact !== '{}' && exact.replace(NOT_XML, (character) => `\\u${hex(character)}`),
  };
  return Object.entries(values).flatMap(([type, value]) => (value ? [tmxElement('prop', { type }, [value])] : []));
}

function tmxDate(date: string | undefined): string | undefined {
  // A time without a zone is taken as UTC, so that the export is the same everywhere.
  const time = new Date(date?.replace(/T[\d:.]+$/, '$&Z') ?? Number.NaN);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString().replace(/[-:]|\.\d+/g, '');
}

function plainSegment(text: string): XmlElement {
  const nodes = splitAtNotXml(text).map((piece, at) =>
    at % 2 ? tmxElement('ph', { type: CHARACTER_TYPE + hex(piece) }) : piece,
  );
  return tmxElement('seg', {}, nodes);
}

/** A side as it came, if it came from a memory, with its codes as long as its text is still the same. */
function variantOf({ lang, text }: DraftSide, kept: XmlElement[]): XmlElement {
  const scores = kept.map((variant) => likeness(langOf(variant), lang));
  const place = scores.indexOf(Math.max(1, ...scores));
  const segment = (textsOf(kept)[place] === text && childNamed(kept[place], 'seg')) || plainSegment(text);
  return tmxElement('tuv', kept[place]?.attributes ?? { 'xml:lang': lang }, [...remarksOf(kept[place]), segment]);
}

function unitOf(pair: Exported): XmlElement {
  const kept = fromJson(pair.metadata?.tmx);
  const keptVariants = childrenNamed(kept, 'tuv');
  const variants = [pair.source, pair.target].map((side) => variantOf(side, keptVariants));
  const unit = tmxElement('tu', { srclang: langOf(keptVariants[0] ?? variants[0]), ...kept?.attributes });
  if (pair.date && latestDate([unit, ...variants]) !== pair.date) unit.attributes.changedate = tmxDate(pair.date);
  unit.children = [...remarksOf(kept), ...propertiesOf(pair, latestDate([unit, ...variants])), ...variants];
  return unit;
}

const headerOf = (srclang: string, version: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="Treegraft" creationtoolversion="${version}" segtype="${HEADER_DEFAULTS.segtype}" o-tmf="Treegraft" adminlang="en" srclang="${escapeAttribute(srclang)}" datatype="${HEADER_DEFAULTS.datatype}"/>
  <body>
`;

export function* writeTmx(pairs: Iterable<Exported>, sourceLang: string, version: string): Generator<string> {
  /** With the region that the first unit has. */
  let srclang: string | undefined;
  for (const pair of pairs) {
    const unit = unitOf(pair);
    if (srclang === undefined) {
      srclang = langOf(childNamed(unit, 'tuv') as XmlElement);
      yield headerOf(srclang, version);
    }
    if (unit.attributes.srclang === srclang) unit.attributes.srclang = undefined;
    yield `${toXml(unit, '    ')}\n`;
  }
  if (srclang === undefined) yield headerOf(sourceLang, version);
  yield '  </body>\n</tmx>\n';
}
