import { invaders, type State } from "@gridcade/game-invaders/rules";
import { defineDaily, defineRecords, type Scoring } from "@gridcade/game-kit";
import { encodeReplay, type Replay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import * as z from "zod";
import { app } from "./app.js";
import { MODES, type Mode } from "./modes.js";

const KEPT = 10;

export const scoring: Scoring<State> = {
  of: ({ score }) => score,
  format: (score) => app.languages.formatNumber(score),
};

export const daily = defineDaily(app, { game: invaders, scoring });

const schema = z.object({ score: z.int(), at: z.number(), seed: z.string(), replay: z.string() });
export type HighScore = z.infer<typeof schema> & { readonly id: string };

// A record for each game, so that two tabs cannot overwrite each other's table.
const records = {
  arcade: defineRecords(app.database, { kind: "invaders/arcade-score", schema }),
  classic: defineRecords(app.database, { kind: "invaders/score", schema }),
};

/** The best first; of equals, the earliest. */
export const highScores = { arcade: signal<readonly HighScore[]>([]), classic: signal<readonly HighScore[]>([]) };

async function readScores(mode: Mode): Promise<void> {
  const scores = [...(await records[mode].all())].map(([id, record]) => ({ id, ...record }));
  highScores[mode].value = scores.sort((a, b) => b.score - a.score || a.at - b.at);
}

export async function followScores(): Promise<void> {
  for (const mode of MODES) records[mode].onChange(() => readScores(mode));
  await Promise.all(MODES.map(readScores));
}

/** Enters a game in its mode's table, finished or not, or brings its entry up to date. */
export async function recordScore(mode: Mode, id: string, score: number, replay: Replay): Promise<void> {
  if (score === 0) return;
  const table = highScores[mode];
  const entry = { score, seed: String(replay.seed), replay: encodeReplay(replay) };
  await records[mode].update(id, (stored) =>
    stored && stored.score > score ? stored : { ...entry, at: stored?.score === score ? stored.at : Date.now() },
  );
  await readScores(mode);
  const beaten = table.peek().slice(KEPT);
  table.value = table.peek().slice(0, KEPT);
  await Promise.all(beaten.map((other) => records[mode].delete(other.id)));
}
