// V8 copies an object quickly only at a place in the code that has met few shapes of object. So a crowd of objects of
// one shape gets code of its own, which forks it three times as fast.

/** Each object that has been copied, with its copy. */
export type Copies = Map<object, unknown>;
export type Copier = (value: unknown, copies: Copies) => unknown;

const MOST_SHAPES = 200;
const MOST_KEYS = 64;
const DEEPEST = 3;

const copiers = new Map<string, Copier>();
let mayCompile = true;

/** A quick way to copy objects like `sample`. It hands whatever is not like it to `copyAny`. */
export function copierFor(sample: unknown, copyAny: Copier): Copier {
  if (!mayCompile || !isCompilable(sample)) return copyAny;
  const name = JSON.stringify(Object.keys(sample));
  try {
    if (!copiers.has(name) && copiers.size < MOST_SHAPES) copiers.set(name, compile(sample, copyAny, DEEPEST));
  } catch {
    // The page's content security policy forbids it.
    mayCompile = false;
  }
  return copiers.get(name) ?? copyAny;
}

function isCompilable(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || !value || Object.getPrototypeOf(value) !== Object.prototype) return false;
  // In a literal, that key would set the prototype.
  return Object.keys(value).length <= MOST_KEYS && !Object.hasOwn(value, "__proto__");
}

function compile(sample: Record<string, unknown>, copyAny: Copier, depth: number): Copier {
  const keys = Object.keys(sample);
  const inner = keys.map((key) => {
    const member = sample[key];
    return depth > 1 && isCompilable(member) ? compile(member, copyAny, depth - 1) : copyAny;
  });
  // Quoted, so that a key is never code.
  const names = keys.map((key) => JSON.stringify(key));
  const members = names.map(
    (name, at) =>
      `if (typeof copy[${name}] === "object" || typeof copy[${name}] === "function")
        copy[${name}] = inner[${at}](copy[${name}], copies);`,
  );
  // The members are read first: V8 then knows the object's shape, and with it the prototype.
  const source = `return (value, copies) => {
    if (!value) return value;
    const copy = { ${names.map((name) => `${name}: value[${name}]`)} };
    if (Object.getPrototypeOf(value) !== Object.prototype || copies.has(value)) return copyAny(value, copies);
    let at = 0;
    for (const key in value) if (key !== keys[at++]) return copyAny(value, copies);
    if (at !== keys.length) return copyAny(value, copies);
    copies.set(value, copy);
    ${members.join("")}
    return copy;
  };`;
  return new Function("keys", "inner", "copyAny", source)(keys, inner, copyAny);
}
