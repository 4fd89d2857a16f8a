import { defineRecords } from "@gridcade/game-kit";
import { encodeReplay, type Replay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";

const KEPT = 10;

const schema = z.object({ score: z.int(), at: z.number(), seed: z.string(), replay: z.string() });
// A record for each game, so that two tabs cannot overwrite each other's table.
const records = defineRecords(app.database, { kind: "invaders/score", schema });

/** The best first; of equals, the earliest. */
export const highScores = signal<readonly (z.infer<typeof schema> & { readonly id: string })[]>([]);

async function readScores(): Promise<void> {
  const scores = [...(await records.all())].map(([id, record]) => ({ id, ...record }));
  highScores.value = scores.sort((a, b) => b.score - a.score || a.at - b.at);
}

export function followScores(): Promise<void> {
  records.onChange(readScores);
  return readScores();
}

/** Enters a game in the table, finished or not, or brings its entry up to date. */
export async function recordScore(id: string, score: number, replay: Replay): Promise<void> {
  if (score === 0) return;
  const entry = { score, seed: String(replay.seed), replay: encodeReplay(replay) };
  await records.update(id, (stored) =>
    stored && stored.score > score ? stored : { ...entry, at: stored?.score === score ? stored.at : Date.now() },
  );
  await readScores();
  const beaten = highScores.peek().slice(KEPT);
  highScores.value = highScores.peek().slice(0, KEPT);
  await Promise.all(beaten.map((other) => records.delete(other.id)));
}
