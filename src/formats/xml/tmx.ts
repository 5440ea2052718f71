/** TMX 1.1 to 1.4, the exchange format of translation memories. */

import { primarySubtag } from '../../base/subtag.js';
import type { Draft, Example } from '../../tree/example.js';
import { plainDate } from '../dates.js';
import { parseDetails, setDetails } from '../details.js';
import { draftOf, NO_TRANSLATION, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { CHARACTER_TYPE, InlineReader } from './inline.js';
import { childNamed, childrenNamed, escapeXml, hex, NOT_XML, readElements, textOf, type XmlElement } from './xml.js';

/** Properties. The last holds, as JSON, a context or date that TMX's own means would change. */
const KIND = 'x-kind';
const CONTEXT = 'x-context';
const EXACT = 'x-treegraft';

function addDetails(draft: Draft, unit: XmlElement, variants: XmlElement[]): void {
  const properties = new Map(childrenNamed(unit, 'prop').map((prop) => [prop.attributes.type, textOf(prop)]));
  const dates = [unit, ...variants].map(({ attributes }) =>
    plainDate(attributes.changedate ?? attributes.creationdate),
  );
  const date = dates.filter(Boolean).sort().pop();
  setDetails(draft, { kind: properties.get(KIND), context: properties.get(CONTEXT), date });
  const exact = properties.get(EXACT);
  if (exact) setDetails(draft, parseDetails(exact));
}

export async function* readTmx(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const found = new Set<string>();
  let sourceLang = '';
  for await (const unit of readElements(file, ['header', 'tu'])) {
    if (unit.name === 'header') {
      sourceLang = primarySubtag(unit.attributes.srclang ?? '');
      continue;
    }
    const variants = childrenNamed(unit, 'tuv');
    const said = variants.map(({ attributes }) => primarySubtag(attributes['xml:lang'] ?? attributes.lang ?? ''));
    for (const lang of said) found.add(lang);
    if (!reading.langs && new Set(said).size < 2) continue;
    const langs = reading.settle(said.includes(sourceLang) ? [sourceLang, ...said] : said, { file: file.name });
    const sides = langs.map((lang) => variants[said.indexOf(lang)]);
    if (!sides.every(Boolean)) {
      reading.skip(NO_TRANSLATION);
      continue;
    }
    const inline = new InlineReader();
    const [source, target] = sides.map((variant) => inline.text(childNamed(variant, 'seg')));
    const draft = draftOf(langs, source, target, file.name, unit.line);
    addDetails(draft, unit, sides);
    yield draft;
  }
  if (found.size && reading.langs?.some((lang) => !found.has(lang)))
    reading.refuseLanguages(found, { file: file.name });
}

function tmxDate(date: string | undefined): string | undefined {
  // A time without a zone is taken as UTC, so that the export is the same everywhere.
  const time = new Date(date?.replace(/T[\d:.]+$/, '$&Z') ?? Number.NaN);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString().replace(/[-:]|\.\d+/g, '');
}

function formatUnit({ kind, context, date, source, target }: Example): string {
  const changed = tmxDate(date);
  const plainContext = context?.replace(NOT_XML, '');
  const exact = JSON.stringify({
    context: plainContext === context ? undefined : context,
    date: plainDate(changed) === date ? undefined : date,
  });
  const properties = [
    [KIND, kind !== 'example' && kind],
    [CONTEXT, plainContext],
    [EXACT, exact !== '{}' && exact.replace(NOT_XML, (character) => `\\u${hex(character)}`)],
  ];
  let xml = changed ? `    <tu changedate="${changed}">\n` : '    <tu>\n';
  for (const [type, value] of properties) if (value) xml += `      <prop type="${type}">${escapeXml(value)}</prop>\n`;
  for (const { lang, text } of [source, target]) {
    const segment = escapeXml(text).replace(NOT_XML, (character) => `<ph type="${CHARACTER_TYPE}${hex(character)}"/>`);
    xml += `      <tuv xml:lang="${lang}"><seg>${segment}</seg></tuv>\n`;
  }
  return `${xml}    </tu>\n`;
}

export function* writeTmx(examples: Iterable<Example>, sourceLang: string, version: string): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="Treegraft" creationtoolversion="${version}" segtype="sentence" o-tmf="Treegraft" adminlang="en" srclang="${sourceLang}" datatype="plaintext"/>
  <body>
`;
  for (const example of examples) yield formatUnit(example);
  yield '  </body>\n</tmx>\n';
}
