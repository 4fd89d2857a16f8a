/** The way from a state to one of its members: keys of objects, places in lists, and keys of maps. */
export type Path = readonly (string | number | { readonly key: unknown })[];

/** @example pathText(["ships", 2, "x"]) // "state.ships[2].x" */
export function pathText(path: Path): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    if (typeof step === "string") return /^[\p{L}_$][\p{L}\d_$]*$/u.test(step) ? `.${step}` : `[${valueText(step)}]`;
    return `[${valueText(step.key)}]`;
  });
  return `state${steps.join("")}`;
}

/** The same for all items of a list or a map, so that a fault in each of them is one fault: `state.ships[].x`. */
export function patternOf(path: Path): string {
  let pattern = "state";
  for (const step of path) pattern += typeof step === "string" && !/^-?\d|\d\d|[^\w$]\d/.test(step) ? `.${step}` : "[]";
  return pattern;
}

/** Whether a pattern is one of these, or of a member inside one. */
export function isWithin(pattern: string, outers: Iterable<string>): boolean {
  for (const outer of outers) if (pattern.startsWith(outer) && ".[".includes(pattern.charAt(outer.length))) return true;
  return false;
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null) return undefined;
    if (typeof step !== "object") value = Reflect.get(value, step);
    else value = value instanceof Map ? value.get(step.key) : undefined;
  }
  return value;
}

/** False if there is no such place, or it is read-only. */
export function setAt(root: unknown, path: Path, value: unknown): boolean {
  const holder = valueAt(root, path.slice(0, -1));
  const step = path.at(-1);
  if (typeof holder !== "object" || holder === null || step === undefined) return false;
  if (typeof step === "object") return holder instanceof Map && holder.set(step.key, value).has(step.key);
  return value === undefined ? Reflect.deleteProperty(holder, step) : Reflect.set(holder, step, value);
}

/** A value in a few words, for a message. */
export function valueText(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Map || value instanceof Set) return `a ${value.constructor.name} of ${value.size}`;
  return Array.isArray(value) || ArrayBuffer.isView(value) ? `a list of ${(value as unknown[]).length}` : "an object";
}
