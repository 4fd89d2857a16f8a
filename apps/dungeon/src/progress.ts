import { defineRecords } from "@gridcade/app-shell";
import { STRENGTHS } from "@gridcade/game-dungeon/bot";
import { type Command, dungeon, type Setup, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { parseReplay, type Replay } from "@gridcade/render-loop";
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

const gameSchema = z.object({
  /** The match so far, as a replay file's text. */
  replay: z.string(),
  seat: z.literal([SHEPHERD, TRAPPER]),
  rival: z.enum(RIVALS),
  floor: z.int(),
  over: z.boolean(),
});
const games = defineRecords("dungeon/saved-game", 1, gameSchema);

/** The latest solo match. One that is over is kept too, so that its ending is there to come back to. */
export const savedGame = signal<z.infer<typeof gameSchema> | undefined>(undefined);

export async function loadSavedGame(): Promise<void> {
  savedGame.value = await games.get("solo");
}

export function keepGame(game: z.infer<typeof gameSchema> | undefined): void {
  savedGame.value = game;
  if (game) games.put("solo", game);
  else games.delete("solo");
}

/** @throws Error if there is one, and it cannot be read. */
export function replayOfSavedGame(): Replay<Command, Setup> | undefined {
  const text = savedGame.peek()?.replay;
  if (text === undefined) return undefined;
  const { replay, diagnostics } = parseReplay(text, dungeon);
  if (!replay) throw new Error(diagnostics[0]?.message);
  return replay;
}
