/** A bank's corrections as a small bank of their own, in memory. */
import { Corpus } from '../corpus/corpus.js';
import { SIDES } from '../tree/example.js';
import { type Base, baseOf } from './derived.js';

/** Only so many of the newest rule, since they are gathered at each start. Older ones are still examples. */
const MAX_RULING = 5000;

/** `examples` are indexes into the corpus, oldest first. The copies keep their rows. */
export function baseOfCorrections(corpus: Corpus, examples: readonly number[]): Base {
  const own = new Corpus();
  const copiers = SIDES.map((side) => own.sides[side].copierFrom(corpus.sides[side]));
  for (const example of examples.slice(-MAX_RULING)) {
    for (const copy of copiers) copy(example);
    own.close('example', corpus.rows[example]);
  }
  return baseOf(own);
}
