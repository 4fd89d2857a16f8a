import { STRENGTHS } from "@gridcade/game-dungeon/bot";
import { FLOCK_NAMES, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { defineRecords } from "@gridcade/game-kit";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";

export const RIVALS = ["none", ...STRENGTHS] as const;

export const seatingSchema = z.object({ seat: z.literal([SHEPHERD, TRAPPER]), rival: z.enum(RIVALS) });
/** `taught`: the shepherd's lesson has been played to its end, or skipped; `trapperTaught` is the same for the other. */
const schema = seatingSchema.extend({
  taught: z.boolean(),
  trapperTaught: z.boolean().default(false),
  flock: z.enum(FLOCK_NAMES).catch("motley"),
});
const records = defineRecords(app.database, { kind: "dungeon/progress", schema });

type Progress = z.infer<typeof schema>;

export const progress = signal<Progress>({
  taught: false,
  trapperTaught: false,
  seat: SHEPHERD,
  rival: "easy",
  flock: "motley",
});

export async function loadProgress(): Promise<void> {
  progress.value = (await records.get("player")) ?? progress.value;
}

export function changeProgress(change: Partial<Progress>): void {
  function changed(before = progress.peek()): Progress {
    const next = { ...before, ...change };
    // A trapper needs somebody to trap.
    return next.seat === TRAPPER && next.rival === "none" ? { ...next, rival: "easy" } : next;
  }
  progress.value = changed();
  records.update("player", changed);
}
