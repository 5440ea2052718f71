/** Scores the graft of fillers into a fragment's slots. Both functions add to the tally in hand. */
import { PIECE } from '../../corpus/pieces.js';
import { F } from '../features.js';
import { type Fragment, INVERTED, NO_TOKEN, STRAIGHT, UNRANKED } from '../fragments/fragment.js';
import type { Cell } from './chart.js';
import type { Context } from './context.js';
import type { Hypothesis } from './hypothesis.js';

/** How well the slots' spans suit the fragment: their order, and their likeness to what filled them in the example. */
export function measureFit(
  { direction, input, tally }: Context,
  cell: Cell,
  fragment: Fragment,
  fillers: readonly Cell[],
): void {
  const { slots, inputs, ranks } = fragment;
  const { order } = direction.models;
  if (!(cell.kind & PIECE)) tally.add(F.crossing, 1);
  if (fragment === STRAIGHT || fragment === INVERTED) tally.add(fragment === STRAIGHT ? F.straight : F.inverted, 1);
  let agreement = 0;
  for (let slot = 0; slot < slots.length; slot++) {
    const { start, end, head } = fillers[slot];
    const { rank, sourceHead, relation, concept } = slots[slot];
    for (let index = 0; index < inputs.length; index++) {
      if (ranks[index] === UNRANKED) continue;
      const word = inputs[index];
      const isBefore = word < start;
      const straight = order.straight(
        isBefore ? word : start,
        isBefore ? word + 1 : end,
        isBefore ? start : word,
        isBefore ? end : word + 1,
      );
      agreement += isBefore === ranks[index] < rank ? straight : -straight;
    }
    for (let later = slot + 1; later < slots.length; later++) {
      const straight = order.straight(start, end, fillers[later].start, fillers[later].end);
      agreement += rank < slots[later].rank ? straight : -straight;
    }
    if (sourceHead === NO_TOKEN) continue;
    tally.add(F.slotRelation, relation === input.deprel[head] ? 1 : 0);
    tally.add(F.slotMeaning, 1 - direction.matcher.meanings.distance(concept, input.concept[head]));
  }
  tally.add(F.order, agreement);
}

/** How much the fillers' translations look like those that they replace, in word class and inflection. */
export function measureFillers({ tally }: Context, hypothesis: Hypothesis): void {
  const { slots } = hypothesis.fragment;
  for (let slot = 0; slot < slots.length; slot++) {
    if (slots[slot].targetHead === NO_TOKEN) continue;
    const { headShape, lastShape } = hypothesis.filler(slot);
    if (headShape === slots[slot].headShape) tally.add(F.fillerShape, 1);
    if (lastShape === slots[slot].lastShape) tally.add(F.fillerEnd, 1);
  }
}
