const CAPACITY = 50_000;
const LONGEST_KEY = 64;

/** Remembers a function's result for each word. It forgets everything when full, so memory stays flat on any input. */
export function memoize<Value>(compute: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    let value = known.get(word);
    if (value !== undefined) return value;
    if (word.length > LONGEST_KEY) return compute(word);
    if (known.size >= CAPACITY) known.clear();
    // V8 keeps a whole text alive for the sake of a substring, so the key is a copy.
    const key = word.split('').join('');
    value = compute(key);
    known.set(key, value);
    return value;
  };
}

/** Makes a value when it is first wanted. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}
