import { defineLinks, type Shared } from "@gridcade/game-kit";
import { type Command, comparedNumbers, type Setup, towerDefense } from "@gridcade/game-tower-defense/rules";
import { app, assets } from "./app.js";
import { help } from "./help.js";
import type { Scenario } from "./play/scenario.js";
import { saves } from "./progress.js";
import { replays } from "./replays.js";
import { scoring } from "./scores.js";
import { LevelPreview } from "./title/level-preview.js";
import { words } from "./words/index.js";

export const links = defineLinks(app, {
  game: towerDefense,
  scoring,
  saves,
  replays,
  needs: [assets.art, assets.effects],
  goal: ({ endless }) => (endless ? words().modesAbout.endless : help().goal),
  numbers: comparedNumbers,
  preview: ({ setup }) => <LevelPreview level={setup.level} />,
});

/** It has the sender's spells and mode, so that the race is fair. */
export function linkScenario({ title, slot, setup, rival }: Shared<Command, Setup>): Scenario {
  return {
    title,
    fileName: "link",
    slot,
    resultId: slot,
    musicPath: setup.level.musicPath,
    setup: () => setup,
    source: { from: "link", rival },
  };
}
