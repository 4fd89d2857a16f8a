import { readdirSync, readFileSync } from "node:fs";
import { search } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import {
  type Command,
  type Setup,
  type State,
  setupFor,
  TICKS_PER_SECOND,
  towerDefense,
} from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { playtest } from "@gridcade/playtest";
import { createRun, type Replay, type Surface } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { commandsAt } from "../../../render-loop/src/replay/replay.js";
import { medians, ms, type Suite, times } from "../measure.js";

const FOLDER = new URL("../../../../apps/tower-defense/levels/", import.meta.url);

type Game = Replay<Command, Setup>;

function setupOf(source: string): Setup {
  return setupFor(checkLevel(source).level as Level);
}

/** From `init` to the last tick, events included. */
function playOut(game: Game): State {
  // Not `from`, which would add the time of checking hashes.
  const run = createRun(towerDefense, { setup: game.setup });
  while (run.tick < game.ticks) run.step(commandsAt(game, run.tick + 1));
  return run.state;
}

/** The orders of a win that the playtester found, with a player's gold. */
function winOf(name: string, source: string): Game {
  const game = playtest(towerDefense, { setup: setupOf(source), search }).replay();
  if (playOut(game).outcome !== "won") throw new Error(`${name} was not won, so this would time only part of it`);
  return game;
}

/** The same orders for as many ticks, against `crowd` monsters in place of each, with lives and gold to spare. */
function crowded(game: Game, crowd: number): Game {
  const { level } = game.setup;
  const waves = level.waves.map((wave) =>
    wave.flatMap(({ id, delay }) => Array.from({ length: crowd }, () => ({ id, delay: delay / crowd }))),
  );
  return { ...game, setup: setupFor({ ...level, waves, life: 1e9, money: 1e9 }) };
}

function firstFrame(source: string): void {
  createScene().draw(
    notebook({ width: 1280, height: 720 }).surface as Surface,
    createRun(towerDefense, { setup: setupOf(source) }).state,
    0,
  );
}

export const run: Suite = async () => {
  const levels = [];
  for (const name of readdirSync(FOLDER).sort()) {
    const source = readFileSync(new URL(name, FOLDER), "utf8");
    const game = winOf(name, source);
    const { time, towers, kills } = playOut(game);
    const { ours } = await medians({ ours: () => playOut(game) });
    const theirs = (1000 * time) / TICKS_PER_SECOND;
    levels.push({ name, source, game, ours, theirs, speed: theirs / ours, towers: towers.length, kills });
  }
  levels.sort((a, b) => a.speed - b.speed);
  const [heaviest, lightest] = [levels[0], levels.at(-1)];
  if (!heaviest || !lightest) throw new Error("there is no level to play");
  const { name, source, game, ours, theirs, towers, kills } = heaviest;

  const [tenfold, hundredfold] = [crowded(game, 10), crowded(game, 100)];
  const padded = source.replace(/PADDING=.*/, "PADDING=999999,999999,999999,999999");
  const time = await medians(
    {
      tenfold: () => playOut(tenfold),
      hundredfold: () => playOut(hundredfold),
      small: () => firstFrame(source),
      padded: () => firstFrame(padded),
    },
    4,
  );
  return [
    {
      work: `headless tower defence: a win of the heaviest level, ${name}, with ${towers} towers and ${kills} kills`,
      against: "real time",
      ours,
      theirs,
      target: { asFast: 1000 },
    },
    { work: `a win of the lightest level, ${lightest.name}`, result: `${times(lightest.speed)} real time` },
    {
      work: "the heaviest level's ticks and orders, with 10 and with 100 times the monsters",
      result: `${ms(time.tenfold)} and ${ms(time.hundredfold)}`,
    },
    {
      work: "check that level, start it and lay out a frame: as it is, and with a padding of 999999",
      result: `${ms(time.small)} and ${ms(time.padded)}`,
    },
  ];
};
