import { defineRecords } from "@gridcade/app-shell";
import { STRENGTHS } from "@gridcade/game-dungeon/bot";
import { SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { signal } from "@preact/signals";
import * as z from "zod";

export const RIVALS = ["none", ...STRENGTHS] as const;

const schema = z.object({
  /** The lesson has been played to its end, or skipped. */
  taught: z.boolean(),
  seat: z.literal([SHEPHERD, TRAPPER]),
  rival: z.enum(RIVALS),
});
const records = defineRecords("dungeon/progress", 1, schema);

export type Progress = z.infer<typeof schema>;

export const progress = signal<Progress>({ taught: false, seat: SHEPHERD, rival: "easy" });

export async function loadProgress(): Promise<void> {
  progress.value = (await records.get("player")) ?? progress.value;
}

export function changeProgress(change: Partial<Progress>): void {
  const next = { ...progress.peek(), ...change };
  // A trapper needs somebody to trap.
  progress.value = next.seat === TRAPPER && next.rival === "none" ? { ...next, rival: "easy" } : next;
  records.put("player", progress.peek());
}
