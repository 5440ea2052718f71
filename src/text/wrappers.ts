/** The markup that goes around words: tags, BBCode, Markdown and reStructuredText. */
import type { Span } from '../language/placeholders.js';
import { pairTags, tagOf } from '../language/tags.js';
import type { Stretch } from './stretch.js';

/** These are markup even where their other half is in another sentence. Any other lone tag, such as `<file>`, is a word. */
const INLINE = /^(?:[abiusqp]|em|strong|span|font|small|big|su[bp]|mark|cite|abbr|del|ins|tt|li|div|g?\d+)$/;
const BREAK = /^<(?:w?br|hr)\b/i;
const EMPTY = /^<.*\/>$/s;
const BBCODE = /\[(\/?)([a-z]{1,10})(?:=[^\]\s]{1,500})?\]/g;
/** Each has three groups: the opening mark, the words, and the closing mark. */
const PAIRS = [
  /(:[\w:-]{1,30}:`|`)([^`<>]{1,500}?)(\s?<[^`<>]{1,500}>`_{0,2})/g,
  /(!?\[)([^[\]]{1,500})(\]\([^()\s]{1,2000}(?: "[^"]{0,200}")?\))/g,
  /(\*{2,3}|~~|(?<!\w)__)(?=[^\s*])(.{1,500}?)(?<=[^\s*])(\1)(?!(?<=_)\w)/g,
  /(?<![\w*])(\*|_)(?=\p{L})([^*_]{1,500}?)(?<=\S)(\1)(?![\w*])/gu,
];

function angleTags(text: string, opaque: readonly Span[]): Stretch[] {
  const tags = opaque.map(({ start, end }) => tagOf(text.slice(start, end)));
  const paired = new Set(pairTags(tags).flat());
  return opaque.flatMap(({ start, end }, index): Stretch[] => {
    const [tag, form] = [tags[index], text.slice(start, end)];
    if (BREAK.test(form)) return [{ start, end, plain: ' ', role: 'point' }];
    // A code that clings to the end of a word is a note on it.
    if (EMPTY.test(form) && /[A-Za-z]/.test(text[start - 1] ?? '')) return [{ start, end, plain: '', role: 'point' }];
    if (!tag || !(paired.has(index) || !tag.opens || INLINE.test(tag.name) || form.includes('='))) return [];
    return [{ start, end, plain: '', role: tag.opens ? 'open' : 'close', name: tag.name }];
  });
}

function bbcode(masked: string): Stretch[] {
  const found = [...masked.matchAll(BBCODE)];
  return pairTags(found.map(([, slash, name]) => ({ name, opens: !slash })))
    .flat()
    .map((index) => {
      const { index: start, 0: form, 1: slash, 2: name } = found[index];
      return { start, end: start + form.length, plain: '', role: slash ? 'close' : 'open', name: `[${name}` };
    });
}

/** Each list is a pair, or a lone tag: it is taken whole or not at all. */
export function wrappersOf(text: string, masked: string, opaque: readonly Span[]): Stretch[][] {
  const pairs = PAIRS.flatMap((pattern) =>
    Array.from(masked.matchAll(pattern), ({ index, 0: whole, 1: name, 3: close }): Stretch[] => [
      { start: index, end: index + name.length, plain: '', role: 'open', name },
      { start: index + whole.length - close.length, end: index + whole.length, plain: '', role: 'close', name },
    ]),
  );
  return [...pairs, ...[...angleTags(text, opaque), ...bbcode(masked)].map((tag) => [tag])];
}
