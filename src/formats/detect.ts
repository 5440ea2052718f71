/** A file's format, told from how it begins. Extensions are not trusted. */
import { languageOfTag } from './languages.js';
import type { TextFile } from './text.js';

export type Format =
  'tmx' | 'xliff' | 'po' | 'json' | 'conllu' | 'edict' | 'jmdict' | 'tbx' | 'listing' | 'sentences' | 'links' | 'plain';

const XML_PROLOG = /^\s*(?:<\?xml\s|<!DOCTYPE\s)/;
const XML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Its DTD may be longer than the head. */
const JMDICT_DOCTYPE = /<!DOCTYPE\s+JMdict\b/;
const XML_ROOT = /<(?:[\w.-]+:)?([A-Za-z][\w.-]*)/;
const PO_KEYWORD = /^\s*(?:msgid|msgctxt)\s*"/;
const JSON_START = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const CONLLU_ROW = /^\d+(?:[-.]\d+)?(?:\t[^\t]*){5}\t(?:\d+|_)(?:\t[^\t]*){1,3}$/;
const CONLLU_COMMENT = /^# ?(?:sent_id|text) ?=/;
const EDICT_ENTRY = /^\s?[^\s,"]+[^\S\t]+(?:\[[^\]]*\][^\S\t]*)?\/(?:[^\t]*\/)?\s*$/;
const LISTED_PATTERN = /^[^\t]* ↔ [^\t]*$/;
const TATOEBA_SENTENCE = /^\d+\t([a-z]{3,4})\t/;
const TATOEBA_LINK = /^\d+\t\d+$/;
/** The same rows as a spreadsheet may save them: with quotes, another separator, or formatted numbers. */
const RESAVED_SENTENCE = /^"?\d[\d.,E+\p{Zs}]{0,15}"?[\t,;] ?"?([a-z]{3,4})"?[\t,;]/u;
const RESAVED_LINK = /^"?\d[\d.,E+\p{Zs}]{0,15}"?[\t,;] ?"?\d[\d.,E+\p{Zs}]{0,15}[\s,;"]*$/u;

const contentOf = (file: TextFile): string[] => file.headLines.filter((line) => !line.trimStart().startsWith('#'));

const holdsOfMost = (lines: string[], holds: (line: string) => unknown): boolean =>
  lines.filter(holds).length > lines.length / 2;

/** Rows of two numbers, which are Tatoeba's links if its sentences come with them. */
export function mayBeLinks(file: TextFile): boolean {
  return holdsOfMost(contentOf(file), (line) => RESAVED_LINK.test(line));
}

function areResavedSentences(lines: string[]): boolean {
  const codes = lines.flatMap((line) => languageOfTag(RESAVED_SENTENCE.exec(line)?.[1] ?? '') ?? []);
  // Words such as `cat` and `run` are codes too, but a numbered list does not repeat them.
  return codes.length > lines.length / 2 && new Set(codes).size < codes.length;
}

export function xmlRoot({ head }: TextFile): string | undefined {
  return head.trimStart().startsWith('<') ? XML_ROOT.exec(head.replace(XML_COMMENT, ''))?.[1] : undefined;
}

function xmlFormat(file: TextFile): Format | undefined {
  const root = xmlRoot(file);
  if (root === 'tmx' || root === 'xliff') return root;
  if (root === 'martif' || root === 'tbx' || root === 'TBX') return 'tbx';
  if (root === 'JMdict' || (!root && JMDICT_DOCTYPE.test(file.head))) return 'jmdict';
  if (XML_PROLOG.test(file.head)) file.refuse(`this XML is not TMX, XLIFF or TBX: its root is ${root ?? 'missing'}`);
  return undefined;
}

export function formatOf(file: TextFile): Format {
  if (!file.head) file.refuse('the file is empty');
  const xml = xmlFormat(file);
  if (xml) return xml;
  const lines = contentOf(file);
  const mostAre = (pattern: RegExp): boolean => holdsOfMost(lines, (line) => pattern.test(line));
  if (JSON_START.test(file.head) || mostAre(JSON_START)) return 'json';
  if (PO_KEYWORD.test(lines[0] ?? '')) return 'po';
  if (mostAre(CONLLU_ROW) || file.headLines.some((line) => CONLLU_COMMENT.test(line))) return 'conllu';
  if (mostAre(LISTED_PATTERN)) return 'listing';
  if (mostAre(EDICT_ENTRY)) return 'edict';
  if (mostAre(TATOEBA_LINK)) return 'links';
  if (holdsOfMost(lines, (line) => languageOfTag(TATOEBA_SENTENCE.exec(line)?.[1] ?? ''))) return 'sentences';
  return areResavedSentences(lines) ? 'sentences' : 'plain';
}
