/** Whether a translation can stand in for its source in a program: the same arguments, and tags that still nest. */
import { opaqueKind, opaqueSpans } from '../language/placeholders.js';
import { tagOf, tagsNest } from '../language/tags.js';

/** Any percent sign, with its argument's number or name, its flags, width and precision, and its type. */
const DIRECTIVE =
  /%(?:(\d+)\$|(\(\w+\)))?([-#+0' ]*(?:\d+|\*(?:\d+\$)?)?(?:\.(?:\d+|\*(?:\d+\$)?))?)(<PRI\w+>|[hlqzjtL]{0,3}.?)/gs;
const STAR = /\*(?:(\d+)\$)?/g;

/** Each argument with its type, in a form that ignores order. Mixing numbered and unnumbered ones is marked as a fault. */
export function printfSignature(format: string): string[] {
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
  return styles.size > 1 ? [...found, 'mixed'].sort() : [...found].sort();
}

const opaqueWords = (text: string): string[] => opaqueSpans(text).map(({ start, end }) => text.slice(start, end));

/** What a text asks of the program that shows it. Two texts with the same signature can be exchanged. */
function signatureOf(words: string[]): string {
  const ofKind = (...kinds: string[]): string[] => words.filter((word) => kinds.includes(opaqueKind(word) ?? ''));
  return JSON.stringify([
    printfSignature(ofKind('printf').join('')),
    // Entities and `%%` are spellings of characters, which a translation may do without.
    ofKind('placeholder', 'open', 'close', 'empty')
      .filter((word) => word[0] !== '&' && word !== '%%')
      .sort(),
  ]);
}

export function isFaithful(source: string, translation: string): boolean {
  const [given, written] = [source, translation].map(opaqueWords);
  return signatureOf(given) === signatureOf(written) && (tagsNest(written.map(tagOf)) || !tagsNest(given.map(tagOf)));
}
