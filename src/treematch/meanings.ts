import type { Corpus } from '../corpus/corpus.js';
import type { Lexicon } from '../corpus/lexicon.js';
import { UPOS_MASK } from '../corpus/traits.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import { UPOS } from '../tree/sentence.js';
import { NO_CONCEPT, type Thesaurus } from './thesaurus.js';

/** The word classes that have concepts come first in `UPOS`. */
const CLASSES = UPOS.indexOf('PRON') + 1;
/** Cached concepts are stored this much higher, so that 0 means not yet known. */
const STORED = 2;
const REMEMBERED_PAIRS = 4096;
const TRANSLATIONS_TRIED = 3;
const TRANSLATIONS_WEIGHED = 8;

/** What one side's words mean, and how well they predict their translation. Each is worked out on first use. */
export class Meanings {
  private readonly concepts: Int32Array;
  private readonly weights: Float32Array;
  private readonly pairs = new Int32Array(2 * REMEMBERED_PAIRS);
  private readonly distances = new Float32Array(REMEMBERED_PAIRS);

  constructor(
    private readonly corpus: Corpus,
    private readonly side: SideIndex,
    private readonly langs: readonly [string, string],
    private readonly lexicon: Lexicon,
    readonly thesaurus: Thesaurus,
  ) {
    this.weights = new Float32Array(corpus.sides[side].strings.size);
    this.concepts = new Int32Array(this.weights.length * CLASSES);
  }

  /** A word's own concept, or that of a word that it is linked to. `text` is needed for a stem that the bank lacks. */
  conceptOf(stem: number, traits: number, text?: string): number {
    const upos = traits & UPOS_MASK;
    if (upos >= CLASSES) return NO_CONCEPT;
    if (stem >= this.weights.length) return this.thesaurus.conceptOf(this.langs[this.side], text ?? '', UPOS[upos]);
    const slot = stem * CLASSES + upos;
    this.concepts[slot] ||= this.lookUp(stem, UPOS[upos]) + STORED;
    return this.concepts[slot] - STORED;
  }

  /**
   * From 0 to 1: the root of the summed squares of the shares of a word's translations, which is how Sumita and Iida
   * weigh an attribute. A word that is always translated alike weighs 1.
   */
  predictiveness(stem: number): number {
    if (stem >= this.weights.length) return 1;
    if (this.weights[stem]) return this.weights[stem];
    const translations = this.lexicon.translations(this.side, stem, TRANSLATIONS_WEIGHED);
    const squares = translations.reduce((sum, { count }) => sum + count * count, 0);
    const share = Math.sqrt(squares) / (this.lexicon.occurrences(this.side, stem) || 1);
    this.weights[stem] = Math.max(Number.EPSILON, Math.min(1, share));
    return this.weights[stem];
  }

  /** From 0 to 1. The same few pairs are asked about many times in a sentence, so the latest answers are kept. */
  distance(a: number, b: number): number {
    if (a < 0 || b < 0) return 1;
    const { pairs, distances } = this;
    const slot = (Math.imul(a, 31) + b) & (REMEMBERED_PAIRS - 1);
    if (pairs[2 * slot] !== a || pairs[2 * slot + 1] !== b) {
      pairs[2 * slot] = a;
      pairs[2 * slot + 1] = b;
      distances[slot] = this.thesaurus.distance(a, b);
    }
    return distances[slot];
  }

  private lookUp(stem: number, upos: string): number {
    const { corpus, side, langs, thesaurus } = this;
    let concept = thesaurus.conceptOf(langs[side], corpus.sides[side].strings.text(stem), upos);
    if (concept !== NO_CONCEPT) return concept;
    const other = otherSide(side);
    for (const translation of this.lexicon.translations(side, stem, TRANSLATIONS_TRIED)) {
      concept = thesaurus.conceptOf(langs[other], corpus.sides[other].strings.text(translation.stem), upos);
      if (concept !== NO_CONCEPT) break;
    }
    return concept;
  }
}
