import { readFileSync } from "node:fs";
import { createBot } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { type Setup, setupFor, TICKS_PER_SECOND, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { createRun, type Surface } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import { notebook } from "../../../../scripts/testing/notebook.js";
import { medians, ms, type Suite, times } from "../measure.js";

const SOURCE = readFileSync(
  new URL("../../../../apps/tower-defense/levels/6-stone-quarry.tdl", import.meta.url),
  "utf8",
);

function setupOf(source: string): Setup {
  return setupFor(checkLevel(source).level as Level);
}

/** Returns the seconds of play. */
function playOut(setup: Setup): number {
  const run = createRun(towerDefense, { setup });
  const bot = createBot();
  while (run.state.outcome === "playing") run.step(bot.sample(run.state, run.tick));
  if (run.state.outcome !== "won") throw new Error("the bot lost, so this would time only part of the level");
  return run.state.time / TICKS_PER_SECOND;
}

function firstFrame(source: string): void {
  createScene().draw(
    notebook({ width: 1280, height: 720 }).surface as Surface,
    createRun(towerDefense, { setup: setupOf(source) }).state,
    0,
  );
}

export const run: Suite = async () => {
  const setup = setupOf(SOURCE);
  const huge = SOURCE.replace(/PADDING=.*/, "PADDING=999999,999999,999999,999999");
  const time = await medians({
    play: () => playOut(setup),
    small: () => firstFrame(SOURCE),
    huge: () => firstFrame(huge),
  });
  return [
    {
      work: "the bot plays level 6, headless",
      result: `${ms(time.play)}: ${times((playOut(setup) * 1000) / time.play)} real time`,
    },
    {
      work: "check level 6, start it and lay out a frame: as it is, and with a padding of 999999",
      result: `${ms(time.small)} and ${ms(time.huge)}`,
    },
  ];
};
