import { defineRecords } from "@gridcade/app-shell";
import { type Command, type Setup, towerDefense } from "@gridcade/game-tower-defense/rules";
import { encodeReplay, parseReplay, type Replay } from "@gridcade/render-loop";
import * as z from "zod";

// Both are kept by the level's content hash, so that renaming a file loses nothing.
export const results = defineRecords("tower-defense/result", 1, z.object({ stars: z.int().min(1).max(3) }));
/** A game in progress is its replay so far. */
export const savedGames = defineRecords("tower-defense/saved-game", 1, z.object({ replay: z.string() }));

export async function recordWin(hash: string, stars: number): Promise<void> {
  const best = (await results.get(hash))?.stars ?? 0;
  if (stars > best) await results.put(hash, { stars });
}

export async function hasWonAny(): Promise<boolean> {
  return (await results.all()).size > 0;
}

export function saveGame(hash: string, replay: Replay): Promise<void> {
  return savedGames.put(hash, { replay: encodeReplay(replay) });
}

/** @throws Error if the save cannot be read. */
export function readGame(text: string): Replay<Command, Setup> {
  const { replay, diagnostics } = parseReplay(text, towerDefense);
  if (!replay) throw new Error(diagnostics[0]?.message);
  return replay;
}
