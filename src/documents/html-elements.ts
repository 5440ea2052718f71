/** What each HTML element is to a sentence. */

const names = (list: string): Set<string> => new Set(list.split(' '));

/** These go around words. Any other element ends the sentence. */
const AROUND_WORDS = names(
  'a abbr acronym b bdi bdo big cite data del dfn em font i ins mark nobr q rb ruby s small span strike strong sub sup time u',
);
const WORDS = names('code img kbd math picture samp svg tt var');
const NOTES = names('rp rt');
const NOT_PROSE = names('iframe listing noembed noframes plaintext pre script style textarea xmp');

/** Only the text of a `pair` or a `block` is translated. */
export type ElementKind = 'pair' | 'word' | 'note' | 'anchor' | 'block' | 'literal';

export function kindOfElement(name: string): ElementKind {
  if (AROUND_WORDS.has(name)) return 'pair';
  if (WORDS.has(name)) return 'word';
  if (NOTES.has(name)) return 'note';
  if (name === 'wbr') return 'anchor';
  return NOT_PROSE.has(name) ? 'literal' : 'block';
}
