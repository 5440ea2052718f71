/** Word's runs. It starts a new one wherever text was edited or spell-checked, so only their looks tell them apart. */
import type { Edit } from '../../base/strings.js';
import {
  childNamed,
  descendantsNamed,
  escapeXml,
  isElement,
  NOT_XML,
  textOf,
  type XmlElement,
} from '../../formats/xml/xml.js';
import { tagLike, type XmlEditor } from '../xml-editor.js';

/** What a run may hold that reads as text. */
const CHARACTERS: Partial<Record<string, string>> = { noBreakHyphen: '-', softHyphen: '' };
const NOT_CONTENT = new Set(['rPr', 'lastRenderedPageBreak']);
/** Properties that do not show, or that only repeat another for complex scripts. */
const UNSEEN = new Set(['lang', 'noProof', 'webHidden', 'bCs', 'iCs', 'szCs', 'rPrChange']);

export interface Format {
  /** The `rPr` element. */
  xml: string;
  /** The properties that show. */
  look: string[];
}

export const contentOf = (run: XmlElement): XmlElement[] =>
  run.children.filter(isElement).filter(({ name }) => !NOT_CONTENT.has(name));

export const textIn = (content: XmlElement): string | undefined =>
  content.name === 't' ? textOf(content) : CHARACTERS[content.name];

export function formatOf(run: XmlElement, editor: XmlEditor): Format {
  const properties = childNamed(run, 'rPr');
  const look = (properties?.children ?? []).filter(isElement).flatMap(({ name, attributes: { hint, ...values } }) => {
    const isUnseen = UNSEEN.has(name) || (name === 'rFonts' && !Object.keys(values).length);
    return isUnseen ? [] : name + JSON.stringify(values);
  });
  return { xml: properties ? editor.whole(properties) : '', look };
}

/** The edits that leave each run with only text, or with one other thing, so that a segment is made of whole runs. */
export function runSplits(paragraph: XmlElement, editor: XmlEditor): Edit[] {
  return descendantsNamed(paragraph, 'r').flatMap((run) =>
    contentOf(run).flatMap((content, index, all) => {
      if (!index || (textIn(content) !== undefined && textIn(all[index - 1]) !== undefined)) return [];
      const start = editor.start(content);
      return { start, end: start, text: editor.endTag(run) + editor.startTag(run) + formatOf(run, editor).xml };
    }),
  );
}

/** A new run, with the namespace prefix of its paragraph. */
export function runOf(text: string, format: string, paragraph: XmlElement): string {
  const [r, t, br, tab] = ['r', 't', 'br', 'tab'].map((name) => tagLike(paragraph, name));
  const open = `<${t} xml:space="preserve">`;
  const content = escapeXml(text.replace(NOT_XML, '')).replace(
    /[\n\t]/g,
    (sign) => `</${t}><${sign === '\n' ? br : tab}/>${open}`,
  );
  return `<${r}>${format}${open}${content}</${t}></${r}>`;
}
