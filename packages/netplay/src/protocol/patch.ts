/**
 * The difference between two JSON values:
 *
 * | patch | meaning |
 * | --- | --- |
 * | a number, a string, a boolean, `null` or `[value]` | the new value |
 * | `[]` | the member is gone |
 * | `[at, text, at, text…]` | stretches of a string are overwritten |
 * | `{ key: patch }` | members of an object change, or items and the `length` of an array |
 */
export type Patch = number | string | boolean | null | readonly unknown[] | { readonly [key: string]: Patch };

type Members = Readonly<Record<string, unknown>>;

/** A shorter string is sent whole. */
const LONG_STRING = 64;
/** Changes this close share a stretch, which is shorter than starting another. */
const GAP = 8;

const hasMembers = (value: unknown): value is Members => typeof value === "object" && value !== null;

/** Gives nothing when the two are equal. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (typeof before === "string" && typeof after === "string") {
    return before.length === after.length && after.length >= LONG_STRING ? stretchesBetween(before, after) : after;
  }
  if (!hasMembers(after)) return after as Patch;
  if (!hasMembers(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(after) ? itemsBetween(before as unknown as unknown[], after) : membersBetween(before, after);
}

// Most of a view is as it was a tick ago, so these two make nothing until they find a change.
function itemsBetween(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined = before.length === after.length ? undefined : { length: after.length };
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    const change = patchBetween(before[at], after[at]);
    if (change === undefined) continue;
    patch ??= {};
    patch[at] = change;
  }
  return patch;
}

function membersBetween(before: Members, after: Members): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  let kept = 0;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) kept++;
    if (old === after[key]) continue;
    const change = patchBetween(old, after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in before) if (before[key] !== undefined) kept--;
  if (kept === 0) return patch;
  for (const key in before) if (before[key] !== undefined && after[key] === undefined) patch = { ...patch, [key]: [] };
  return patch;
}

function stretchesBetween(before: string, after: string): (number | string)[] {
  const stretches: (number | string)[] = [];
  for (let start = 0; start < after.length; start++) {
    if (before[start] === after[start]) continue;
    let last = start;
    for (let at = start; at < after.length && at <= last + GAP; at++) if (before[at] !== after[at]) last = at;
    stretches.push(start, after.slice(start, last + 1));
    start = last;
  }
  return stretches;
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function applyPatch(before: unknown, patch: Patch | undefined): unknown {
  if (patch === undefined) return before;
  if (Array.isArray(patch)) return patch.length < 2 ? patch[0] : overwrite(before as string, patch);
  if (!hasMembers(patch)) return patch;
  const after = (Array.isArray(before) ? [...before] : { ...(before as Members) }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) {
    const value = applyPatch(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}

function overwrite(before: string, stretches: readonly unknown[]): string {
  let after = "";
  for (let at = 0; at < stretches.length; at += 2)
    after += before.slice(after.length, stretches[at] as number) + stretches[at + 1];
  return after + before.slice(after.length);
}
