import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inspect } from "node:util";

/** Writes an input as files that a person can open: a Map or a record becomes a folder. Gives the path. */
export function saveInput(stem: string, input: unknown): string {
  if (input instanceof Map || (input instanceof Object && Object.getPrototypeOf(input) === Object.prototype)) {
    mkdirSync(stem, { recursive: true });
    for (const [name, part] of input instanceof Map ? input : Object.entries(input)) {
      const path = join(stem, String(name).replace(/^\.*$|[^\w.-]/g, "_"));
      if (part instanceof Map) saveInput(path, part);
      else writeFileSync(path, contents(part));
    }
    return stem;
  }
  const path = `${stem}.${input instanceof Uint8Array ? "bin" : "txt"}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents(input));
  return path;
}

// Not JSON, which has no NaN, undefined or bytes.
function contents(value: unknown): string | Uint8Array {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  return inspect(value, { depth: 40, maxArrayLength: null, maxStringLength: null });
}
