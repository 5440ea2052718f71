import { repeated } from '../base/lists.js';

/**
 * Rehangs the nodes of a tree so that no arcs cross and every phrase is in one piece. A piece that was cut off from its
 * phrase hangs on the nearest head that it can reach. `governors` holds -1 for the root. Returns whether any changed.
 */
export function projectivise(governors: Int32Array, size: number): boolean {
  if (isProjective(governors, size)) return false;
  const depths = new Int32Array(size);
  const old = governors.slice(0, size);
  for (let node = 0; node < size; node++) for (let above = old[node]; above >= 0; above = old[above]) depths[node]++;
  const pieces = [{ start: 0, end: size, governor: -1 }];
  for (const { start, end, governor } of pieces) {
    let head = start;
    for (let node = start; node < end; node++) if (depths[node] < depths[head]) head = node;
    governors[head] = governor;
    const branchOf = (node: number): number => {
      let branch = node;
      while (old[branch] !== head && old[branch] >= start && old[branch] < end) branch = old[branch];
      return branch;
    };
    for (let first = start; first < end; ) {
      let next = first + 1;
      if (first !== head) {
        const branch = branchOf(first);
        while (next < end && next !== head && branchOf(next) === branch) next++;
        pieces.push({ start: first, end: next, governor: head });
      }
      first = next;
    }
  }
  return true;
}

/** Reduces the sentence as a shift-reduce parser would, which succeeds only if no arcs cross. */
function isProjective(governors: Int32Array, size: number): boolean {
  const waiting = repeated(0, size);
  for (let node = 0; node < size; node++) if (governors[node] >= 0) waiting[governors[node]]++;
  const stack: number[] = [];
  for (let node = 0; node < size; node++) {
    stack.push(node);
    while (stack.length > 1) {
      const [left, right] = [stack[stack.length - 2], stack[stack.length - 1]];
      const dependent =
        governors[left] === right && !waiting[left] ? left : governors[right] === left && !waiting[right] ? right : -1;
      if (dependent < 0) break;
      stack.pop();
      stack[stack.length - 1] = governors[dependent];
      waiting[governors[dependent]]--;
    }
  }
  return stack.length <= 1;
}
