/** What can be said of a link before any counting: from the words' classes, and from their spelling. */

import { hashText } from '../base/hash.js';
import type { Corpus } from '../corpus/corpus.js';
import { CARRIED, GRAMMATICAL, PUNCTUATION, UPOS_MASK } from '../corpus/traits.js';
import type { SideIndex } from '../tree/example.js';
import { UPOS } from '../tree/sentence.js';

type Upos = (typeof UPOS)[number];

/** Classes that often translate each other. */
const FAMILIES: Upos[][] = [
  ['NOUN', 'PROPN', 'X', 'SYM'],
  ['NOUN', 'VERB', 'ADJ', 'ADV'],
  ['NOUN', 'NUM'],
  ['ADJ', 'NUM'],
  ['PRON', 'DET', 'ADV'],
  ['ADP', 'SCONJ', 'CCONJ', 'PART'],
  ['AUX', 'PART'],
  ['AUX', 'VERB'],
  ['ADV', 'INTJ', 'CCONJ'],
  ['PUNCT', 'SYM'],
];
const SAME_CLASS = 3;
const SAME_FAMILY = 1;
const STRANGERS = 0.15;
const MARK_AND_WORD = 0.03;

const CLASSES = UPOS_MASK + 1;
const AFFINITIES = new Float32Array(CLASSES * CLASSES);
for (const [row, a] of UPOS.entries()) {
  for (const [column, b] of UPOS.entries()) {
    const related = FAMILIES.some((family) => family.includes(a) && family.includes(b));
    const distant = a === 'PUNCT' || b === 'PUNCT' ? MARK_AND_WORD : STRANGERS;
    AFFINITIES[row * CLASSES + column] = a === b ? SAME_CLASS : related ? SAME_FAMILY : distant;
  }
}

/** How much likelier than chance a link between words with these traits is. */
export function affinity(sourceTraits: number, targetTraits: number, isUntagged = false): number {
  if (isUntagged && !((sourceTraits | targetTraits) & (PUNCTUATION | CARRIED)))
    return (sourceTraits ^ targetTraits) & GRAMMATICAL ? SAME_FAMILY : SAME_CLASS;
  return AFFINITIES[(sourceTraits & UPOS_MASK) * CLASSES + (targetTraits & UPOS_MASK)];
}

const COGNATE_PREFIX = 4;
const SHORTEST_SOUND = 2;
const MARKS = /\p{M}/gu;

/** The prior probability of a link between equal strings, and between strings that only sound or start alike. */
export const IDENTICAL = 0.5;
export const COGNATE = 0.1;

/** Hashes of each stem's spelling and of its rough sound, comparable between the two sides. Made on first use. */
export class Spellings {
  readonly exact: Int32Array;
  readonly rough: Int32Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly side: SideIndex,
    private readonly soundKey?: (word: string) => string,
  ) {
    this.exact = new Int32Array(corpus.sides[side].strings.size);
    this.rough = new Int32Array(this.exact.length);
  }

  prepare(stem: number): void {
    if (this.exact[stem]) return;
    const text = this.corpus.sides[this.side].strings.text(stem);
    this.exact[stem] = hashText(text) | 1;
    const rough = this.roughSpelling(text);
    this.rough[stem] = rough ? hashText(rough) : this.exact[stem];
  }

  private roughSpelling(text: string): string {
    if (!this.soundKey) return text.normalize('NFD').replace(MARKS, '').replaceAll('k', 'c').slice(0, COGNATE_PREFIX);
    const sound = this.soundKey(text);
    return sound.length >= SHORTEST_SOUND ? sound : '';
  }
}
