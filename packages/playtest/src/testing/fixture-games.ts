import { readdirSync, readFileSync } from "node:fs";
import { defineGame } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";

const FOLDER = new URL("../../../../fixtures/games/", import.meta.url);

export const FIXTURE_GAMES: readonly string[] = readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? [entry.name] : [],
);

/** One of the games of `fixtures/games`, with the setup of each of its levels. */
export async function openFixture(name: string): Promise<{ game: AnyGame; setups: unknown[] }> {
  const folder = new URL(`${name}/`, FOLDER);
  const file = readdirSync(folder).find((entry) => /^game\.[jt]s$/.test(entry)) as string;
  const { game, readLevel } = await import(new URL(file, folder).href);
  const setups = readdirSync(new URL("levels", folder))
    .sort()
    .map((level) => {
      const bytes = readFileSync(new URL(`levels/${level}`, folder));
      return readLevel ? readLevel(bytes, level).setup : JSON.parse(String(bytes));
    });
  return { game: defineGame(game), setups };
}
