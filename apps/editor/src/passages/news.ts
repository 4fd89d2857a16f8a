import { printable } from "@gridcade/diagnostics";
import { words } from "../words/index.js";
import type { Followed } from "./follower.js";

const MOST_NAMED = 6;

/** Each once, and a count for the rest of a long list. */
export function listOf(items: readonly string[]): string {
  const all = [...new Set(items)].map((item) => printable(item));
  const rest = all.length - MOST_NAMED;
  return rest > 1 ? `${all.slice(0, MOST_NAMED).join(", ")} ${words().passages.more(rest)}` : all.join(", ");
}

/** Which files changed, and which passages did not follow. Either may be empty. */
export function newsOf({ changed, failed, cut }: Followed): { readonly done: string; readonly faults: string } {
  const t = words().passages;
  const faults = [
    cut.length > 0 && t.leftCut(listOf(cut.map(({ on, x, y }) => `${on} (${x}, ${y})`))),
    failed.length > 0 && t.notWritten(listOf(failed)),
  ];
  return {
    done: changed.length > 0 ? t.followed(listOf(changed.map(({ name }) => name))) : "",
    faults: faults.filter(Boolean).join(" "),
  };
}
