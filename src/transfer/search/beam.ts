/**
 * The bottom-up search, with cube pruning (Chiang 2007). Candidates queue by a guess made from their parts, and only
 * those that reach the front are scored with the words at their joins.
 */
import { mix } from '../../base/hash.js';
import { PIECE } from '../../corpus/pieces.js';
import { shapeOf } from '../../corpus/traits.js';
import { type Fragment, INVERTED, Menu, STRAIGHT } from '../fragments/fragment.js';
import type { Cell, Offer } from './chart.js';
import type { Context } from './context.js';
import { HISTORY } from './fluency.js';
import { measureFillers, measureFit } from './grafting.js';
import { Hypothesis, MAX_RANK, RANK_BITS, rankIn } from './hypothesis.js';
import { END_WORD, NO_WORD, START_WORD } from './words.js';

/** For each translation that a span keeps, this many candidates are scored. */
const EFFORT = 2;
/** The beam of a span that crosses the tree, and of the whole sentence, beside that of other spans. */
const CROSSING_BEAM = 0.25;
const SENTENCE_BEAM = 3;
/** A longer span has more good translations, so its beam grows as this power of its length, up to a point. */
const BEAM_GROWTH = 0.7;
const USUAL_SPAN = 4;
const LONG_SPAN = 12;
const LONG_SENTENCE = 20;
/** A candidate this far behind a span's best is not worth scoring. */
const MARGIN = 6;
const SENTENCE_MARGIN = 10;
/** Another way to the same state brings no variety, so it counts for this much of the effort. */
const REPEAT_EFFORT = 0.3;
/** Added to a first guess, for each slot: words usually score better once their history is known. */
const OPTIMISM = 1.5;
const HASH_BASE = 0x01000193;

const STRAIGHT_MENU = new Menu([STRAIGHT]);
const INVERTED_MENU = new Menu([INVERTED]);

/** A binary heap with the best score on top. */
class Queue {
  readonly items: Hypothesis[] = [];

  push(item: Hypothesis): void {
    const { items } = this;
    let index = items.length;
    for (; index > 0 && items[(index - 1) >> 1].score < item.score; index = (index - 1) >> 1)
      items[index] = items[(index - 1) >> 1];
    items[index] = item;
  }

  pop(): Hypothesis {
    const { items } = this;
    const top = items[0];
    const last = items.pop() as Hypothesis;
    if (!items.length) return top;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && items[child + 1].score > items[child].score) child++;
      if (items[child].score <= last.score) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return top;
  }
}

function fitOf(context: Context, cell: Cell, fragment: Fragment, fillers: readonly Cell[]): number {
  context.tally.start();
  measureFit(context, cell, fragment, fillers);
  return context.tally.score;
}

function enqueueFirst(context: Context, queue: Queue, cell: Cell, offer: Offer): void {
  const { fillers, menu } = offer;
  const fragment = menu.at(0) as Fragment;
  let score = fragment.estimate;
  for (let slot = 0; slot < fillers.length; slot++) {
    const { hypotheses } = fillers[slot];
    if (!hypotheses.length) return;
    score += hypotheses[0].score + OPTIMISM;
  }
  const fit = fitOf(context, cell, fragment, fillers);
  queue.push(new Hypothesis(cell, offer, fragment, 0, 0, fit, score + fit));
}

/** Queues the candidates that differ from a scored one by taking the next best fragment or filler. */
function enqueueNext(context: Context, queue: Queue, scored: Hypothesis, floor: number): void {
  const { cell, offer, fragment, ranks, fit, score } = scored;
  if (score < floor) return;
  const next = scored.firstFree || ranks === MAX_RANK ? undefined : offer.menu.at(ranks + 1);
  if (next) {
    const nextFit = fitOf(context, cell, next, offer.fillers);
    queue.push(
      new Hypothesis(
        cell,
        offer,
        next,
        ranks + 1,
        0,
        nextFit,
        score + next.estimate - fragment.estimate + nextFit - fit,
      ),
    );
  }
  for (let part = scored.firstFree || 1; part <= offer.fillers.length; part++) {
    const { hypotheses } = offer.fillers[part - 1];
    const rank = rankIn(ranks, part);
    if (rank + 1 === hypotheses.length) continue;
    const guess = score + hypotheses[rank + 1].score - hypotheses[rank].score;
    if (guess >= floor)
      queue.push(new Hypothesis(cell, offer, fragment, ranks + (1 << (part * RANK_BITS)), part, fit, guess));
  }
}

/** Replaces a candidate's guess with its score. */
function evaluate(context: Context, hypothesis: Hypothesis, isSentence: boolean): void {
  const { tally, fluency, words } = context;
  const { symbols, score: own } = hypothesis.fragment;
  tally.start();
  measureFillers(context, hypothesis);
  let score = own + hypothesis.fit + tally.score;
  let third = NO_WORD;
  let second = NO_WORD;
  let first = isSentence ? START_WORD : NO_WORD;
  let length = 0;
  let opening = 0;
  let hash = 0;
  let shift = 1;
  let firstSpelling = 0;
  let held = 0;
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index];
    const filler = symbol < 0 ? hypothesis.filler(~symbol) : undefined;
    const count = filler ? filler.words.length : 1;
    // A filler that opens the span has no more history here than when it was scored.
    const keepsOpening = filler !== undefined && first === NO_WORD;
    for (let offset = 0; offset < count && offset < HISTORY; offset++) {
      const word = filler ? filler.words[offset] : symbol;
      const fluent = keepsOpening ? 0 : fluency.score(third, second, first, word);
      score += fluent;
      if (length + offset === 0) firstSpelling = words.spelling[word];
      if (length + offset < HISTORY) opening += fluent;
      third = second;
      second = first;
      first = word;
    }
    if (filler) {
      score += keepsOpening ? filler.score : filler.score - filler.opening;
      if (keepsOpening) opening = filler.opening;
      if (count > HISTORY) {
        third = filler.words[count - 3];
        second = filler.words[count - 2];
        first = filler.words[count - 1];
      }
    }
    const brought = filler ? filler.held : fluency.bits[symbol];
    score += fluency.repeats(held & brought);
    held |= brought;
    length += count;
    const step = filler ? filler.shift : HASH_BASE;
    hash = (Math.imul(hash, step) + (filler ? filler.hash : words.spelling[symbol])) | 0;
    shift = Math.imul(shift, step);
  }
  hypothesis.score = isSentence ? score + fluency.score(third, second, first, END_WORD) : score;
  hypothesis.opening = opening;
  hypothesis.held = held;
  hypothesis.hash = hash;
  hypothesis.state = isSentence ? hash : mix(firstSpelling, words.spelling[first]);
  hypothesis.shift = shift;
}

/** Gives a survivor its words and its shapes. */
function spell({ words }: Context, hypothesis: Hypothesis): void {
  const { fragment, offer, cell } = hypothesis;
  const { symbols } = fragment;
  const spelt: number[] = [];
  for (let index = 0; index < symbols.length; index++) {
    if (symbols[index] >= 0) spelt.push(symbols[index]);
    else {
      const filler = hypothesis.filler(~symbols[index]).words;
      for (let offset = 0; offset < filler.length; offset++) spelt.push(filler[offset]);
    }
  }
  hypothesis.words = spelt;
  if (!spelt.length) return;
  const isJoin = fragment === STRAIGHT || fragment === INVERTED;
  const head = isJoin ? ~(cell.head < offer.fillers[1].start ? 0 : 1) : symbols[fragment.head];
  hypothesis.headShape = head < 0 ? hypothesis.filler(~head).headShape : shapeOf(words.traits[head]);
  hypothesis.lastShape = shapeOf(words.traits[spelt[spelt.length - 1]]);
}

/** Puts a candidate in its place by score, unless a better one has its state. Returns whether its state is new. */
function keep(kept: Hypothesis[], candidate: Hypothesis): boolean {
  let place = 0;
  while (place < kept.length && kept[place].state !== candidate.state) place++;
  const isNew = place === kept.length;
  if (!isNew && kept[place].score >= candidate.score) return false;
  if (isNew) kept.push(candidate);
  for (; place > 0 && kept[place - 1].score < candidate.score; place--) kept[place] = kept[place - 1];
  kept[place] = candidate;
  return isNew;
}

function fill(context: Context, cell: Cell, beam: number, margin: number, isSentence: boolean): void {
  const { chart } = context;
  const { offers, hypotheses: kept } = cell;
  const queue = new Queue();
  for (let index = 0; index < offers.length; index++) enqueueFirst(context, queue, cell, offers[index]);
  for (let split = cell.start + 1; split < cell.end; split++) {
    const left = chart.at(cell.start, split);
    const right = left && chart.at(split, cell.end);
    if (!right) continue;
    const fillers = [left, right];
    enqueueFirst(context, queue, cell, { menu: STRAIGHT_MENU, fillers });
    enqueueFirst(context, queue, cell, { menu: INVERTED_MENU, fillers });
  }
  let floor = -Infinity;
  for (let effort = beam * EFFORT; effort > 0 && queue.items.length; ) {
    const candidate = queue.pop();
    if (candidate.score < floor) break;
    evaluate(context, candidate, isSentence);
    floor = Math.max(floor, candidate.score - margin);
    enqueueNext(context, queue, candidate, floor);
    effort -= keep(kept, candidate) ? 1 : REPEAT_EFFORT;
  }
  while (kept.length > beam || (kept.length && kept[kept.length - 1].score < floor)) kept.pop();
  for (let rank = 0; rank < kept.length; rank++) spell(context, kept[rank]);
}

/** Translates every cell from the shortest up, and returns the whole sentence's translations. `leeway` scales the margins. */
export function search(context: Context, beam: number, leeway: number): Hypothesis[] {
  const cells = context.chart.complete();
  const sentence = cells[cells.length - 1];
  for (const cell of cells) {
    const length = cell.end - cell.start;
    const share = (cell.kind & PIECE ? 1 : CROSSING_BEAM) * (Math.min(length, LONG_SPAN) / USUAL_SPAN) ** BEAM_GROWTH;
    // A long sentence has many long spans, and each would cost as much as a short sentence.
    const thrift = Math.min(1, Math.sqrt(LONG_SENTENCE / context.input.size));
    if (cell === sentence) fill(context, cell, beam * SENTENCE_BEAM, leeway * SENTENCE_MARGIN, true);
    else fill(context, cell, Math.min(MAX_RANK, Math.ceil(beam * share * thrift)), leeway * MARGIN, false);
  }
  return sentence.hypotheses;
}
