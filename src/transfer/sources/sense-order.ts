/** A dictionary lists a word's senses together, and an import stores the usual one last. Entries far apart have no order. */

/** How many examples apart two senses of one headword can be. */
const TOGETHER = 10;
/** The odds of a sense against the one before it. */
const FALL = 0.1;

interface Sense {
  example: number;
}

export function senseChance(sense: Sense, senses: readonly Sense[]): number {
  const oddsOf = ({ example }: Sense): number =>
    FALL ** senses.filter((other) => other.example > example && other.example <= example + TOGETHER).length;
  return oddsOf(sense) / senses.reduce((sum, each) => sum + oddsOf(each), 0);
}
