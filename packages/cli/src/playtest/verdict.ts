import type { Attempt } from "@gridcade/playtest";
import { plural } from "../plural.js";

export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The words for an attempt that is no win. Only a proof says that the level cannot be won. */
export function whyNotWon(
  { verdict, spent, reason }: Pick<Attempt<unknown>, "verdict" | "spent" | "reason">,
  unit: string,
): string {
  const words = verdict === "unwinnable" ? "cannot be won" : `no win found in ${plural(spent, unit)}`;
  return reason ? `${words}: ${reason}` : words;
}
