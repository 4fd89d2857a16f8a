import type { Schema } from "@gridcade/render-loop";

function overridden(numbers: unknown, changes: unknown, path: string): unknown {
  const fits =
    changes !== null && typeof changes === typeof numbers && Array.isArray(changes) === Array.isArray(numbers);
  if (!fits) throw new Error(`${path} should be like ${JSON.stringify(numbers).slice(0, 60)}.`);
  if (typeof changes !== "object" || Array.isArray(changes)) return changes;
  const merged = { ...(numbers as Record<string, unknown>) };
  for (const [key, change] of Object.entries(changes)) {
    if (!Object.hasOwn(merged, key))
      throw new Error(`${path} has no "${key}". It has ${Object.keys(merged).join(", ")}.`);
    merged[key] = overridden(merged[key], change, `${path}.${key}`);
  }
  return merged;
}

/** A game's numbers, with the changes that this JSON gives. @throws Error that says what is wrong with it. */
export function changedNumbers<Numbers>(before: Numbers, schema: Schema | undefined, text: string): Numbers {
  let changes: unknown;
  try {
    changes = JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not JSON: ${(error as Error).message}.`);
  }
  const numbers = overridden(before, changes, "numbers") as Numbers;
  const checked = schema?.["~standard"].validate(numbers);
  const [issue] = (checked as { issues?: { path: string[]; message: string }[] } | undefined)?.issues ?? [];
  if (issue) throw new Error(`${["numbers", ...issue.path].join(".")}: ${issue.message}.`);
  return numbers;
}
