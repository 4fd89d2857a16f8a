import { battleOf } from "../rules/arcade/battle.js";
import { shoot } from "../rules/arcade/bullets.js";
import { launch } from "../rules/arcade/flight.js";
import { ARCADE, multiplierOf } from "../rules/index.js";
import { range } from "./range.js";

/** Arcade with an empty sky. The ship's centre is at (250, 540). With `stage`, that one begins on the next tick. */
export function arena({ stage = 0, ...changes } = {}) {
  const game = range({ ...ARCADE, ...changes });
  const battle = battleOf(game.state);
  const { arcade } = battle;
  Object.assign(arcade, { foes: [], nextAttack: 1e9 }, stage ? { stage: stage - 1, rest: 1 } : { rest: 1e9 });
  return {
    ...game,
    arcade,
    multiplier: () => multiplierOf(arcade, battle.numbers),
    arm: (weapon, power = 1) => Object.assign(arcade.armaments[0], { weapon, power }),
    /** One that stays where it is put. */
    foe: (kind, x, y) => launch(battle, kind, { path: Array.from({ length: 4 }, () => ({ x, y })), seconds: 1e6 }),
    /** One that falls straight down. */
    bullet: (x, y) => shoot(battle, "orb", { x, y }, 0),
  };
}
