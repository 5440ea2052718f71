/**
 * `Array.map`, for lists that hot code reads. The built-in starts to make another kind of array once its caller is
 * optimised, and every function that was compiled for the first kind is then thrown away and compiled again.
 */
export function mapList<Item, Result>(items: readonly Item[], map: (item: Item, index: number) => Result): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) results.push(map(items[index], index));
  return results;
}
