import type { AnyGame } from "../game.js";
import type { ViewMessage } from "./messages.js";
import { applyPatch } from "./patch.js";

const DEEPEST = 100;

/** `applyPatch` trusts its patch to be one of `before`. */
function fits(before: unknown, patch: unknown, depth: number): boolean {
  if (typeof patch !== "object" || patch === null) return true;
  if (Array.isArray(patch)) {
    const isStretch = (part: unknown, at: number): boolean => typeof part === (at % 2 ? "string" : "number");
    return patch.length < 2 || (typeof before === "string" && patch.every(isStretch));
  }
  if (depth === DEEPEST || typeof before !== "object" || before === null) return false;
  const changes = Object.entries(patch);
  // A list grows only by the items that the patch brings.
  const isIndex = (value: unknown): boolean =>
    typeof value !== "object" && /^\d+$/.test(String(value)) && Number(value) <= (before as []).length + changes.length;
  return changes.every(([key, change]) => {
    if (Array.isArray(before) && !isIndex(key === "length" ? change : key)) return false;
    return key !== "__proto__" && fits((before as Record<string, unknown>)[key], change, depth + 1);
  });
}

/** The view that a message makes of the last; or nothing, if the patch does not fit or the game refuses the result. */
export function patchView<SeatView>(
  game: Pick<AnyGame, "accepts">,
  before: SeatView | undefined,
  { patch, events = [] }: Pick<ViewMessage, "patch" | "events">,
): { readonly view: SeatView } | undefined {
  if (!fits(before, patch, 0)) return undefined;
  const view = applyPatch(before, patch) as SeatView;
  return game.accepts?.(view, events, before) === false ? undefined : { view };
}
