/** TMX 1.1 to 1.4, the exchange format of translation memories. */

import { fullTag, likeness } from '../../base/language-tags.js';
import type { Draft, DraftSide } from '../../tree/example.js';
import { plainDate } from '../dates.js';
import { parseDetails, setDetails } from '../details.js';
import { draftOf, NO_TRANSLATION, type Reading } from '../reading.js';
import { type Exported, setStatus, statusText } from '../statuses.js';
import type { TextFile } from '../text.js';
import { CHARACTER_TYPE, InlineReader } from './inline.js';
import { fromJson, tmxElement, toJson, toXml } from './tmx-unit.js';
import {
  childNamed,
  childrenNamed,
  escapeAttribute,
  hex,
  isElement,
  NOT_XML,
  readElements,
  textOf,
  type XmlElement,
} from './xml.js';

/** Our own properties. The last holds, as JSON, a context or date that TMX's own means would change. */
const KIND = 'x-kind';
const CONTEXT = 'x-context';
const STATUS = 'x-treegraft-status';
const EXACT = 'x-treegraft';
/** What our header says of all units. A unit from a memory whose header said otherwise says so itself. */
const HEADER_DEFAULTS = { datatype: 'plaintext', segtype: 'sentence' };

const tagOf = ({ attributes }: XmlElement): string => attributes['xml:lang'] ?? attributes.lang ?? '';
const remarksOf = (element: XmlElement | undefined): XmlElement[] =>
  element?.children.filter(isElement).filter(({ name }) => name === 'note' || name === 'prop') ?? [];

function latestDate(elements: XmlElement[]): string | undefined {
  const dates = elements.map(({ attributes }) => plainDate(attributes.changedate ?? attributes.creationdate));
  return dates.filter(Boolean).sort().pop();
}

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

/** All of a unit that its draft does not say, if there is any. */
function restOf(unit: XmlElement, variants: XmlElement[], header: XmlElement | undefined, draft: Draft): unknown {
  const isOurs = (remark: XmlElement): boolean => {
    const { type } = remark.attributes;
    // Other tools have a property `x-kind` too.
    return type === KIND ? textOf(remark) === draft.kind : [CONTEXT, STATUS, EXACT].includes(type ?? '');
  };
  const defaults = { ...HEADER_DEFAULTS, srclang: tagOf(variants[0]) };
  const inherited = Object.entries(defaults).flatMap(([name, usual]) => {
    const value = header?.attributes[name];
    return value && value.toLowerCase() !== usual.toLowerCase() ? [[name, value]] : [];
  });
  const attributes = { ...Object.fromEntries(inherited), ...unit.attributes };
  const rests = variants.map((variant) => {
    const coded = childrenNamed(variant, 'seg').filter(({ children }) => children.some(isElement));
    return { ...variant, children: [...remarksOf(variant), ...coded] };
  });
  const remarks = remarksOf(unit).filter((remark) => !isOurs(remark));
  const isPlain = (variant: XmlElement, side: number): boolean =>
    !variant.children.length &&
    Object.keys(variant.attributes).length === 1 &&
    tagOf(variant) === [draft.source, draft.target][side].lang;
  const saysMore =
    remarks.length || Object.keys(attributes).some((name) => name !== 'changedate') || !rests.every(isPlain);
  return saysMore ? toJson(tmxElement('tu', attributes, [...remarks, ...rests])) : undefined;
}

export async function* readTmx(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const found = new Set<string>();
  let header: XmlElement | undefined;
  for await (const unit of readElements(file, ['header', 'tu'])) {
    if (unit.name === 'header') {
      header = unit;
      continue;
    }
    const sourceLang = fullTag(header?.attributes.srclang ?? '');
    const variants = childrenNamed(unit, 'tuv');
    const said = variants.map((variant) => fullTag(tagOf(variant)));
    for (const lang of said) found.add(lang);
    if (!reading.langs && new Set(said).size < 2) continue;
    const langs = reading.settle(said.includes(sourceLang) ? [sourceLang, ...said] : said, { file: file.name });
    const sides = reading.choose(said).map((place) => variants[place]);
    if (!sides.every(Boolean)) {
      reading.skip(NO_TRANSLATION);
      continue;
    }
    const [source, target] = textsOf(sides);
    const draft = draftOf(langs, source, target, file.name, unit.line);
    const properties = new Map(childrenNamed(unit, 'prop').map((prop) => [prop.attributes.type, textOf(prop)]));
    draft.kind = reading.kind;
    setDetails(draft, {
      kind: properties.get(KIND),
      context: properties.get(CONTEXT),
      date: latestDate([unit, ...sides]),
    });
    setDetails(draft, parseDetails(properties.get(EXACT) ?? '{}'));
    const tmx = restOf(unit, sides, header, draft);
    if (tmx) draft.metadata = { tmx };
    const reason = setStatus(draft, properties.get(STATUS));
    if (reason) reading.skip(reason);
    else yield draft;
  }
  if (found.size && reading.langs && reading.choose([...found]).includes(-1))
    reading.refuseLanguages(found, { file: file.name });
}

/** Codes are numbered in the order of the variants. */
function textsOf(variants: (XmlElement | undefined)[]): string[] {
  const inline = new InlineReader();
  return variants.map((variant) => inline.text(childNamed(variant, 'seg')).trim());
}

function tmxDate(date: string | undefined): string | undefined {
  // A time without a zone is taken as UTC, so that the export is the same everywhere.
  const time = new Date(date?.replace(/T[\d:.]+$/, '$&Z') ?? Number.NaN);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString().replace(/[-:]|\.\d+/g, '');
}

function plainSegment(text: string): XmlElement {
  const pieces = text.split(new RegExp(`(${NOT_XML.source})`, 'u'));
  const character = (piece: string): XmlElement => tmxElement('ph', { type: CHARACTER_TYPE + hex(piece) });
  return tmxElement(
    'seg',
    {},
    pieces.map((piece, at) => (at % 2 ? character(piece) : piece)),
  );
}

/** A side as it came, if it came from a memory, with its codes as long as its text is still the same. */
function variantOf({ lang, text }: DraftSide, kept: XmlElement[]): XmlElement {
  const scores = kept.map((variant) => likeness(tagOf(variant), lang));
  const place = scores.indexOf(Math.max(1, ...scores));
  const segment = (textsOf(kept)[place] === text && childNamed(kept[place], 'seg')) || plainSegment(text);
  return tmxElement('tuv', kept[place]?.attributes ?? { 'xml:lang': lang }, [...remarksOf(kept[place]), segment]);
}

function unitOf(pair: Exported): XmlElement {
  const kept = fromJson(pair.metadata?.tmx);
  const variants = [pair.source, pair.target].map((side) => variantOf(side, childrenNamed(kept, 'tuv')));
  const [first] = childrenNamed(kept, 'tuv');
  const unit = tmxElement('tu', { srclang: tagOf(first ?? variants[0]), ...kept?.attributes });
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
      srclang = tagOf(childNamed(unit, 'tuv') as XmlElement);
      yield headerOf(srclang, version);
    }
    if (unit.attributes.srclang === srclang) unit.attributes.srclang = undefined;
    yield `${toXml(unit, '    ')}\n`;
  }
  if (srclang === undefined) yield headerOf(sourceLang, version);
  yield '  </body>\n</tmx>\n';
}
