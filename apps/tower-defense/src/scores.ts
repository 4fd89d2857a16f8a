import { defineBests, defineDaily, type Scoring } from "@gridcade/game-kit";
import { type State, scoreOf, towerDefense } from "@gridcade/game-tower-defense/rules";
import { app, formatNumber } from "./app.js";
import { words } from "./words/index.js";

export const scoring: Scoring<State> = { of: scoreOf, format: (score) => words().points(score) };

export const daily = defineDaily(app, { game: towerDefense, scoring });

/** How far each level's endless game has got, by its `resultId`. */
export const bestWaves = defineBests(app, {
  game: towerDefense,
  scoring: { of: ({ waves }) => waves.started, format: (wave) => formatNumber(wave) },
  kind: "endless",
  ghosts: false,
});
