import { defineRecords } from "@gridcade/app-shell";
import { type Command, dungeon, type Setup, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { parseReplay, type Replay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import * as z from "zod";
import { RIVALS } from "../progress.js";

const schema = z.object({
  /** The match so far, as a replay file's text. */
  replay: z.string(),
  seat: z.literal([SHEPHERD, TRAPPER]),
  rival: z.enum(RIVALS),
  floor: z.int(),
  over: z.boolean(),
});
const records = defineRecords("dungeon/saved-game", 1, schema);

/** The latest solo match. One that is over is kept too, so that its ending is there to come back to. */
export const savedGame = signal<z.infer<typeof schema> | undefined>(undefined);

export async function loadSavedGame(): Promise<void> {
  savedGame.value = await records.get("solo");
}

export function keepGame(game: z.infer<typeof schema> | undefined): void {
  savedGame.value = game;
  if (game) records.put("solo", game);
  else records.delete("solo");
}

/** None if it is damaged. */
export function replayOfSavedGame(): Replay<Command, Setup> | undefined {
  const text = savedGame.peek()?.replay;
  return text === undefined ? undefined : parseReplay(text, dungeon).replay;
}
