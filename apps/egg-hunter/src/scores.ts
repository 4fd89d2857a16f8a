import { eggHunter, type State } from "@gridcade/game-egg-hunter/rules";
import { defineBests, defineDaily, type Scoring, timeToWin } from "@gridcade/game-kit";
import { app } from "./app.js";

/** By the game's own clock, which an older save brings along where it has no ticks. */
export const scoring: Scoring<State> = {
  ...timeToWin(eggHunter),
  of: ({ time }, { outcome }) => (outcome === "won" ? time : undefined),
};

/** By a map's `resultId`. */
export const bests = defineBests(app, { game: eggHunter, scoring });
export const daily = defineDaily(app, { game: eggHunter, scoring });
