/** The evidence of words: how much better each text's are predicted from the other's than from their share of the text. */
import type { Band } from './band.js';
import { type Bead, type Both, isPaired, MAX_SPAN, runningTotals, spanOf } from './beads.js';
import type { Evidence } from './lattice.js';
import { learnLexicon, type Translations, UNEXPLAINED } from './lexicon.js';
import { Links, ORDERLY_SHARES } from './order.js';
import { type Beliefs, MAX_STEMS, type Vocabulary } from './stems.js';

/** The least posterior of a pair that is learnt from. */
const SURE = 0.3;
/** Pairs of words that are learnt from, which bounds time and memory. */
const MAX_WORD_PAIRS = 2_000_000;
/** The two directions say much the same, so each counts little more than half. */
const WEIGHT = 0.55;
/** A word is linked to one that makes it this many times as likely. */
const LINK_ODDS = 8;
/** Odds are multiplied, which is faster than adding their logs, until they could overflow. */
const LARGE_PRODUCT = 1e200;

/** What one given sentence says of each stem of the other text. Odds are t(p | g) / share(p). */
class Prediction {
  /** Summed over the sentence's words. */
  readonly odds: Float32Array;
  /** The best word's odds, and its position in the sentence. */
  readonly bestOdds: Float32Array;
  readonly bestWord: Uint16Array;
  length = 0;

  constructor(private readonly shares: Float64Array) {
    this.odds = new Float32Array(shares.length);
    this.bestOdds = new Float32Array(shares.length);
    this.bestWord = new Uint16Array(shares.length);
  }

  load(words: readonly Translations[]): this {
    const { odds, bestOdds, bestWord, shares } = this;
    this.length = words.length;
    odds.fill(words.reduce((sum, { rest }) => sum + rest, 0));
    bestOdds.fill(0);
    for (const [word, { stems, probabilities }] of words.entries()) {
      for (let at = 0; at < stems.length; at++) {
        const stem = stems[at];
        const own = probabilities[at] / shares[stem];
        odds[stem] += own;
        if (own > bestOdds[stem]) [bestOdds[stem], bestWord[stem]] = [own, word];
      }
    }
    return this;
  }
}

const sums = new Float64Array(MAX_STEMS);

/** Writes the log odds of a sentence's words, given the latest sentence, given the latest two, and so on. */
function scoreSpans(
  words: readonly number[],
  latest: readonly Prediction[],
  scores: Float32Array,
  offset: number,
): void {
  sums.fill(0, 0, words.length);
  for (let span = 0, length = 0; span < MAX_SPAN; span++) {
    const { odds } = latest[span];
    length += latest[span].length;
    const scale = (1 - UNEXPLAINED) / Math.max(1, length);
    let product = 1;
    for (let at = 0; at < words.length; at++) {
      sums[at] += odds[words[at]];
      product *= UNEXPLAINED + scale * sums[at];
      if (product < LARGE_PRODUCT) continue;
      scores[offset + span] += Math.log(product);
      product = 1;
    }
    scores[offset + span] += Math.log(product);
  }
}

/** The log odds of the predicted sentences before a column, given those before a row. */
type Scorer = (row: number, rows: number, column: number, columns: number) => number;

/** The band's rows are the sentences of the given text, which is on `side`. */
function scorerOf(texts: Both<Vocabulary>, side: number, beliefs: Beliefs, sure: readonly Bead[], band: Band): Scorer {
  const [given, predicted] = [texts[side], texts[1 - side]];
  const translationsOf = learnLexicon(given, predicted, beliefs, sure, side);
  const [tops, lefts] = [given, predicted].map(({ sentences }) => runningTotals(sentences.map(({ length }) => length)));
  const links = new Links(band, [tops, lefts]);
  const scores = new Float32Array(band.size * MAX_SPAN);
  const latest = Array.from({ length: MAX_SPAN }, () => new Prediction(predicted.shares));
  for (let row = 1; row < band.first.length; row++) {
    latest.unshift((latest.pop() as Prediction).load(translationsOf(row - 1)));
    const { bestOdds, bestWord } = latest[0];
    for (let column = band.first[row]; column <= band.last[row]; column++) {
      const words = column ? predicted.sentences[column - 1] : [];
      const cell = band.cell(row, column);
      scoreSpans(words, latest, scores, cell * MAX_SPAN);
      for (let at = 0; at < words.length; at++) {
        const odds = bestOdds[words[at]];
        if (odds > LINK_ODDS) links.add(tops[row - 1] + bestWord[words[at]], lefts[column - 1] + at, odds);
      }
      links.close(cell);
    }
  }
  const fits = ORDERLY_SHARES.map((share) =>
    sure.reduce(
      (sum, { size, end }) => sum + links.score(end[side], size[side], end[1 - side], size[1 - side], share),
      0,
    ),
  );
  const orderly = ORDERLY_SHARES[fits.indexOf(Math.max(...fits))];
  return (row, rows, column, columns) => {
    const cell = band.cell(row, column);
    let score = links.score(row, rows, column, columns, orderly);
    for (let back = 0; back < columns; back++) score += scores[(cell - back) * MAX_SPAN + rows - 1];
    return score;
  };
}

/** The surest pairs, as many as can be afforded. */
function surePairs(texts: Both<Vocabulary>, path: readonly Bead[]): Bead[] {
  let wordPairs = 0;
  const sure = path
    .filter((bead) => isPaired(bead) && bead.posterior >= SURE)
    .sort((a, b) => b.posterior - a.posterior);
  return sure.filter((bead) => {
    const [m, n] = texts.map(({ sentences }, side) => spanOf(sentences, bead, side).flat().length);
    wordPairs += m * n;
    return wordPairs <= MAX_WORD_PAIRS;
  });
}

export function wordEvidence(
  texts: Both<Vocabulary>,
  beliefs: Both<Beliefs>,
  path: readonly Bead[],
  band: Band,
): Evidence {
  const sure = surePairs(texts, path);
  const [forward, backward] = [band, band.transposed()].map((own, side) =>
    scorerOf(texts, side, beliefs[side], sure, own.covering(MAX_SPAN)),
  );
  return (row, column, size) =>
    size[0] && size[1]
      ? WEIGHT * (forward(row, size[0], column, size[1]) + backward(column, size[1], row, size[0]))
      : 0;
}
