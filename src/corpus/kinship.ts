export const UNRELATED = 0;
const HEAD = 1;
const DEPENDENT = 2;
const SIBLING = 3;
const GRANDHEAD = 4;
const GRANDDEPENDENT = 5;
export const KINSHIPS = 6;

/** What one word is to another in a tree. Words that are close in one tree tend to stay close in its translation. */
export function kinship(heads: Int32Array, from: number, to: number): number {
  const above = heads[from];
  const aboveTo = heads[to];
  if (above === to) return HEAD;
  if (aboveTo === from) return DEPENDENT;
  if (above === aboveTo) return SIBLING;
  if (above >= 0 && heads[above] === to) return GRANDHEAD;
  return aboveTo >= 0 && heads[aboveTo] === from ? GRANDDEPENDENT : UNRELATED;
}
