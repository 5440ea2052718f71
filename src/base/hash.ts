const GOLDEN = 0x9e3779b1 | 0;
const SPREAD = 0x85ebca6b | 0;

/** Folds one more number into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.imul(value + 1, GOLDEN), SPREAD);
  return product ^ (product >>> 15);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let offset = 0; offset < text.length; offset++) hash = mix(hash, text.charCodeAt(offset));
  return hash;
}

/** Repeatable random numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let calls = 0;
  return () => (mix(mix(seed, calls++), seed) >>> 0) / 2 ** 32;
}

/** The numbers below `size` in a random order. */
export function shuffled(size: number, random: () => number): Int32Array {
  const order = new Int32Array(size);
  for (let index = 0; index < size; index++) {
    const other = Math.floor(random() * (index + 1));
    order[index] = order[other];
    order[other] = index;
  }
  return order;
}
