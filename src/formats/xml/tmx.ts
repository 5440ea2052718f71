/** Reads TMX 1.1 to 1.4, the exchange format of translation memories. */

import { fullTag } from '../../base/language-tags.js';
import type { Draft } from '../../tree/example.js';
import { parseDetails, setDetails } from '../details.js';
import { draftOf, NO_TRANSLATION, type Reading } from '../reading.js';
import { setStatus } from '../statuses.js';
import type { TextFile } from '../text.js';
import { CONTEXT, EXACT, HEADER_DEFAULTS, KIND, latestDate, remarksOf, STATUS, textsOf } from './tmx-fields.js';
import { tmxElement, toJson } from './tmx-unit.js';
import { childrenNamed, isElement, langOf, readElements, textOf, type XmlElement } from './xml.js';

/** All of a unit that its draft does not say, if there is any. */
function restOf(unit: XmlElement, variants: XmlElement[], header: XmlElement | undefined, draft: Draft): unknown {
  const isOurs = (remark: XmlElement): boolean => {
    const { type } = remark.attributes;
    // Other tools have a property `x-kind` too.
    return type === KIND ? textOf(remark) === draft.kind : [CONTEXT, STATUS, EXACT].includes(type ?? '');
  };
  const defaults = { ...HEADER_DEFAULTS, srclang: langOf(variants[0]) };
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
    langOf(variant) === [draft.source, draft.target][side].lang;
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
    const said = variants.map((variant) => fullTag(langOf(variant)));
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
