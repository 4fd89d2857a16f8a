import { readdirSync, readFileSync } from "node:fs";
import { search } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { SPELLS, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { playtest } from "@gridcade/playtest";
import { verifyReplay } from "@gridcade/render-loop";
import type { Level } from "@gridcade/tdl-parser";
import type { Suite } from "../measure.js";

const FOLDER = new URL("../../../../apps/tower-defense/levels/", import.meta.url);

/** With both spells, which the campaign unlocks first. */
export const run: Suite = async () =>
  readdirSync(FOLDER)
    .sort()
    .map((name) => {
      const level = checkLevel(readFileSync(new URL(name, FOLDER))).level as Level;
      const report = playtest(towerDefense, { setup: setupFor(level, { hard: true, spells: SPELLS }), search });
      const played = verifyReplay(towerDefense, report.replay());
      if (!played.ok || played.state.outcome !== "won") throw new Error(`${name} was not won on hard`);
      const result = `won with ${played.state.lives} of ${level.life} lives, in ${report.spent} simulations`;
      return { work: `the playtest of ${name} on hard`, result };
    });
