/**
 * Remembers a function's latest results by `key`, which must say all that is in `detail`. It never keeps so many that
 * keys which change each frame would fill memory.
 */
export function memoize<Value, Detail = void>(
  make: (key: string, detail: Detail) => Value,
  kept = 512,
): (key: string, detail: Detail) => Value {
  const made = new Map<string, Value>();
  return (key, detail) => {
    let value = made.get(key);
    if (value === undefined) {
      if (made.size >= kept) made.clear();
      value = make(key, detail);
      made.set(key, value);
    }
    return value;
  };
}
