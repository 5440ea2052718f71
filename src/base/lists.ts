/**
 * `Array.map`, for lists that hot code reads. The built-in starts to make another kind of array once its caller is
 * optimised, and every function that was compiled for the first kind is then thrown away and compiled again.
 */
export function mapList<Item, Result>(items: readonly Item[], map: (item: Item, index: number) => Result): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) results.push(map(items[index], index));
  return results;
}

const FEW = 48;

/** `Array.sort`, for lists that are mostly short. The built-in sets up a kilobyte of working space at every call. */
export function sortFew<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  if (items.length > FEW) return items.sort(compare);
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0 && compare(items[place - 1], item) > 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
  return items;
}

export const ascending = (a: number, b: number): number => a - b;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A list of one number. For one sentence it is quicker to make than a typed array, which lies outside the heap. */
export function repeated(number: number, length: number): number[] {
  const list: number[] = [];
  while (list.length < length) list.push(number);
  return list;
}
