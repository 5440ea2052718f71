/** HTML as runs of text to translate, and the markup between them, which stays as it is. */
import { opaqueKind } from '../language/placeholders.js';

/** These stay inside their sentence, where the engine carries them over like placeholders. */
const INLINE = new Set(
  'a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark q s samp small span strong sub sup time tt u var wbr'.split(
    ' ',
  ),
);
// Each alternative also matches when it is never closed, which keeps the search linear.
const MARKUP =
  /<!--[\s\S]*?(?:-->|$)|<(script|style|pre|textarea)\b[\s\S]*?(?:<\/\1\s*>|$)|<[/!?]?([a-z][\w:.-]*)(?:"[^"]*"?|'[^']*'?|[^>"'])*>?/gi;
const TAG_OR_SIGN = /<\/?[a-z][^<>]*>|&#?\w+;|[<>&]/gi;
const QUOTES: Record<string, string> = { '&quot;': '"', '&#34;': '"', '&apos;': "'", '&#39;': "'", '&#x27;': "'" };
const ESCAPES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

export interface Segmented {
  texts: string[];
  /** The document with these in the place of its texts. */
  join(translations: string[]): string;
}

/** A run as the engine should read it: `don&#39;t` is a word, and a line break in HTML is only a space. */
function readable(run: string): string {
  return run.replace(TAG_OR_SIGN, (piece) => QUOTES[piece] ?? piece).replace(/[ \t\r\n]+/g, ' ');
}

/** Escapes whatever the bank's words would add to the markup that the input had. */
function escaped(translation: string, input: string): string {
  const known = new Set(input.match(TAG_OR_SIGN)?.filter((piece) => piece.length > 1));
  return translation.replace(TAG_OR_SIGN, (piece) =>
    known.has(piece) ? piece : piece.replace(/[<>&]/g, (sign) => ESCAPES[sign]),
  );
}

export function segmentHtml(html: string): Segmented {
  const texts: string[] = [];
  /** What comes before each text, and after the last. */
  const kept = [''];
  let start = 0;
  const endRun = (end: number, markup: string): void => {
    const run = html.slice(start, end);
    const text = run.trim();
    const lead = run.length - run.trimStart().length;
    kept[texts.length] += run.slice(0, lead);
    if (text) kept[texts.push(readable(text))] = run.slice(lead + text.length);
    kept[texts.length] += markup;
    start = end + markup.length;
  };
  for (const { 0: markup, 2: name = '', index } of html.matchAll(MARKUP)) {
    if (!INLINE.has(name.toLowerCase()) || !opaqueKind(markup)) endRun(index, markup);
  }
  endRun(html.length, '');
  const join = (translations: string[]): string =>
    kept[0] + translations.map((text, index) => escaped(text, texts[index]) + kept[index + 1]).join('');
  return { texts, join };
}
