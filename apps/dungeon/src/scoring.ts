import { dungeon, type State } from "@gridcade/game-dungeon/rules";
import { defineDaily, formatClock, type Scoring } from "@gridcade/game-kit";
import { app } from "./app.js";
import { resultOf, scoreOf } from "./score.js";
import { words } from "./words/index.js";

export const scoring: Scoring<State> = {
  of: (state, { seat }) => scoreOf(state, seat),
  format(score) {
    const result = resultOf(score);
    const time = formatClock(result.seconds);
    return "out" in result ? words().score.out(result.out, time) : words().score.fell(result.floor, time);
  },
};

export const daily = defineDaily(app, { game: dungeon, scoring });
