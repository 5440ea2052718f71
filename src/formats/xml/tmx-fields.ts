/** Where a TMX unit has the fields of a pair, for both reading and writing. */
import { plainDate } from '../dates.js';
import { InlineReader } from './inline.js';
import { childNamed, childrenNamed, type XmlElement } from './xml.js';

/** Our own properties. The last holds, as JSON, a context or date that TMX's own means would change. */
export const KIND = 'x-kind';
export const CONTEXT = 'x-context';
export const STATUS = 'x-treegraft-status';
export const EXACT = 'x-treegraft';
/** What our header says of all units. A unit from a memory whose header said otherwise says so itself. */
export const HEADER_DEFAULTS = { datatype: 'plaintext', segtype: 'sentence' };

export const remarksOf = (element: XmlElement | undefined): XmlElement[] => childrenNamed(element, 'note', 'prop');

export function latestDate(elements: XmlElement[]): string | undefined {
  const dates = elements.map(({ attributes }) => plainDate(attributes.changedate ?? attributes.creationdate));
  return dates.filter(Boolean).sort().pop();
}

/** Codes are numbered in the order of the variants. */
export function textsOf(variants: (XmlElement | undefined)[]): string[] {
  const inline = new InlineReader();
  return variants.map((variant) => inline.text(childNamed(variant, 'seg')).trim());
}
