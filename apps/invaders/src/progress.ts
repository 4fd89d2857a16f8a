import { defineRecords } from "@gridcade/app-shell";
import { encodeReplay, type Replay } from "@gridcade/render-loop";
import * as z from "zod";

const KEPT = 10;
const DAY = "day-";

const schema = z.object({ score: z.int(), at: z.number(), seed: z.string(), replay: z.string() });
// A record for each score, so that two tabs cannot overwrite each other's table.
const records = defineRecords("invaders/score", 1, schema);

export type HighScore = z.infer<typeof schema> & { readonly id: string };

/** By the date in Greenwich, so that everyone plays the same game. */
export function seedOfTheDay(): string {
  return `${DAY}${new Date().toISOString().slice(0, 10)}`;
}

export function isOfADay({ seed }: HighScore): boolean {
  return seed.startsWith(DAY);
}

/** The best first; of equals, the earliest. */
export async function highScores(): Promise<HighScore[]> {
  const scores = [...(await records.all())].map(([id, record]) => ({ id, ...record }));
  return scores.sort((a, b) => b.score - a.score || a.at - b.at);
}

/** Gives the score's place in the table, from 1, if it has one. */
export async function recordScore(score: number, replay: Replay): Promise<number | undefined> {
  if (score === 0) return undefined;
  const at = Date.now();
  const id = `${at}-${replay.seed}`;
  await records.put(id, { score, at, seed: String(replay.seed), replay: encodeReplay(replay) });
  const table = await highScores();
  await Promise.all(table.slice(KEPT).map((beaten) => records.delete(beaten.id)));
  return table.slice(0, KEPT).findIndex((entry) => entry.id === id) + 1 || undefined;
}
