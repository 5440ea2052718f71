/** Whether a translation can stand in for its source in a program: the same arguments, and tags that still nest. */
import { opaqueKind, opaqueSpans } from '../language/placeholders.js';
import { tagOf, tagsNest } from '../language/tags.js';

/** Any percent sign, with its argument's number or name, its flags, width and precision, and its type. */
const DIRECTIVE =
  /%(?:(\d+)\$|(\(\w+\)))?([-#+0' ]*(?:\d+|\*(?:\d+\$)?)?(?:\.(?:\d+|\*(?:\d+\$)?))?)(<PRI\w+>|[hlqzjtL]{0,3}.?)/gs;
const STAR = /\*(?:(\d+)\$)?/g;
/** gettext's flags for formats in which every percent sign counts, and those of them that cannot number arguments. */
const PERCENT_FLAG =
  /^(?:c|objc|python|php|perl|awk|java-printf|javascript|ruby|tcl|lua|elisp|boost|gcc-internal)-format$/;
const UNNUMBERED_FLAG = /^(?:python|lua)-format$/;
const SHELL_VARIABLE = /\$[A-Za-z_]\w*/g;

/** Each argument with its type, in a form that ignores order. Mixing numbered and unnumbered ones is marked as a fault. */
function argumentsOf(format: string): string[] {
  const found = new Set<string>();
  const styles = new Set<boolean>();
  let next = 1;
  const use = (number: string | undefined, type: string): void => {
    styles.add(!number);
    found.add(`${number ?? next++} ${type}`);
  };
  for (const [, number, name, size, type] of format.matchAll(DIRECTIVE)) {
    if (type === '%' || type === 'm') continue;
    for (const star of size.matchAll(STAR)) use(star[1], '*');
    use(number ?? name, type);
  }
  return styles.size > 1 ? [...found, 'mixed'] : [...found];
}

const opaqueWords = (text: string): string[] => opaqueSpans(text).map(({ start, end }) => text.slice(start, end));

/** What a text asks of the program that shows it. Two texts with the same signature can be exchanged. */
export function signatureOf(text: string, flags: string[] = []): string {
  const words = opaqueWords(text);
  const ofKind = (...kinds: string[]): string[] => words.filter((word) => kinds.includes(opaqueKind(word) ?? ''));
  const isPercentFormat = flags.some((flag) => PERCENT_FLAG.test(flag));
  return JSON.stringify([
    argumentsOf(isPercentFormat ? text : ofKind('printf').join('')).sort(),
    // Entities and `%%` are spellings of characters, which a translation may do without.
    ofKind('placeholder', 'open', 'close', 'empty')
      .filter((word) => word[0] !== '&' && word !== '%%')
      .sort(),
    flags.includes('sh-format') && [...new Set(text.match(SHELL_VARIABLE))].sort(),
    flags.some((flag) => UNNUMBERED_FLAG.test(flag)) && /%\d+\$/.test(text),
  ]);
}

/** `flags` are those of a PO entry. */
export function isFaithful(source: string, translation: string, flags?: string[]): boolean {
  if (signatureOf(source, flags) !== signatureOf(translation, flags)) return false;
  const nests = (text: string): boolean => tagsNest(opaqueWords(text).map(tagOf));
  return nests(translation) || !nests(source);
}
