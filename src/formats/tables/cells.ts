/** A word list's cell as people fill it in: with alternatives, remarks, and marks for what a verb takes. */
import { opaqueSpans } from '../../language/placeholders.js';
import type { Draft } from '../../tree/example.js';
import { pairsOf, type Synonym } from '../concepts.js';
import { termStatusOf } from '../statuses.js';

/** A longer cell is a text, whose commas and brackets are its own. */
const LONGEST_CELL = 200;
const MOST_WORDS = 4;
const REMARK = /\s*(?:[(（]([^()（）]+)[)）]|[[［【〔<＜〈]([^[\]【】<>]+)[\]］】〕>＞〉]|※(.*))/g;
/** As in ～を見直す and 〜の, or `to review sth`. */
const COMPLEMENT = /^[～〜~…]+[をにがとへで]?\s*|\s*[～〜]+$|\s+(?:sth|sb)\.?$/g;
const SURE_SEPARATOR = /\s*[;；\n|]\s*|\s+\/\s+/;
const COMMA = /\s*(?:[、，]|,(?!\d))\s*/;
/** Not that of `I/O` or `TCP/IP`. */
const SLASH = /(?<=\p{Ll}{3}|\p{Lo}|ー)[/／](?=\p{L}{4}|\p{Lo}|[～〜])/u;
/** A line that goes on in lower case was only wrapped. */
const WRAP = /[^\S\n]*\r?\n\s*(?=\p{Ll})/gu;
const SENTENCE_MARK = /[.!?。！？]/;

/** The parts of a text between separators that are not inside a remark. */
function cut(text: string, separator: RegExp): string[] {
  const masked = text.replace(REMARK, (remark) => '_'.repeat(remark.length));
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(new RegExp(separator, `${separator.flags}g`))) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].filter(Boolean);
}

const withoutRemarks = (text: string): string => text.replace(REMARK, '').replace(COMPLEMENT, '').trim();

/** A comma or a slash lists alternatives only between short phrases, and where the other cell is not parted alike. */
function alternativesIn(cell: string, other: string, separators: RegExp[]): string[] {
  const isShort = (part: string): boolean => !SENTENCE_MARK.test(part) && part.split(' ').length <= MOST_WORDS;
  return separators.reduce(
    (parts, separator) =>
      parts.flatMap((part) => {
        const listed = cut(part, separator);
        return listed.length !== cut(other, separator).length && listed.map(withoutRemarks).every(isShort)
          ? listed
          : part;
      }),
    cut(cell.replace(WRAP, ' '), SURE_SEPARATOR),
  );
}

/** A remark such as `(deprecated)` gives its term a status. */
function synonymOf(part: string, { kind, status }: Draft): Synonym {
  const said = Array.from(part.matchAll(REMARK), ([, ...inside]) => termStatusOf(inside.join(''))).find(Boolean);
  return { text: withoutRemarks(part) || part, status: (kind === 'glossary' && said) || status };
}

/** The terms that a cell of one column lists. */
export function synonymsIn(cell: string, draft: Draft): Synonym[] {
  return alternativesIn(cell, draft.source.text, [COMMA, SLASH]).map((part) => synonymOf(part, draft));
}

/** The pairs that a row of a dictionary or a glossary stands for. What its cells said is kept with each. */
export function entriesOf(draft: Draft, rivals: readonly Synonym[]): Draft[] {
  const cells = [draft.source.text, draft.target.text];
  const [source, target] = cells;
  const isLiteral =
    source === target || cells.some((cell) => !cell || cell.length > LONGEST_CELL || opaqueSpans(cell).length);
  const [sources, targets] = isLiteral
    ? cells.map((text) => [{ text, status: draft.status }])
    : [alternativesIn(source, target, [COMMA]).map((part) => synonymOf(part, draft)), synonymsIn(target, draft)];
  const isChanged = sources[0]?.text !== source || targets[0]?.text !== target;
  const noted = isChanged ? { ...draft, metadata: { ...draft.metadata, cells } } : draft;
  const pairs = pairsOf(noted, sources, [...targets, ...rivals]);
  return pairs.length ? pairs : [draft];
}
