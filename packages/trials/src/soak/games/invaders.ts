import { pilot } from "@gridcade/game-invaders/bot";
import {
  ACTIONS,
  type Command,
  type GameEvent,
  invaders,
  NUMBERS,
  type Numbers,
  type State,
} from "@gridcade/game-invaders/rules";
import { createScene } from "@gridcade/game-invaders/view";
import { chance, createRandom, nextInt, pick } from "@gridcade/random";
import { sampleInputs } from "@gridcade/render-loop";
import { ensureEqual } from "../checks.js";
import type { SoakPlan, SoakRun } from "../soak-plan.js";

function runOn(
  name: string,
  numbers: Numbers,
  seed: string,
  slipsPerTick: number,
): SoakRun<State, Command, Numbers, GameEvent> {
  return {
    name,
    setup: numbers,
    begin(state) {
      const random = createRandom(seed, "soak");
      const scene = createScene();
      let [score, lives] = [0, numbers.ship.lives];
      return {
        commands: (tick) =>
          chance(random, slipsPerTick)
            ? [{ seat: 0, action: pick(random, ACTIONS), pressed: chance(random, 0.5), x: nextInt(random, -999, 999) }]
            : sampleInputs(invaders, [pilot], state, tick),
        follow(events) {
          for (const event of events) {
            scene.onEvent(event);
            if (event.type === "killed") score += event.points;
            else if (event.type === "caught-life") lives++;
            else if (event.type === "ship-lost") lives--;
          }
        },
        audit() {
          ensureEqual(state.score, score, "the score");
          ensureEqual(state.lives, lives, "lives");
          invaders.invariant?.(state);
        },
        draw: (surface) => scene.draw(surface, state, 0.5),
        isOver: () => state.lives === 0,
      };
    },
  };
}

export const plan: SoakPlan<State, Command, Numbers, GameEvent> = {
  game: invaders,
  run(number, seed) {
    if (number % 10 !== 9) return runOn("as shipped", NUMBERS, seed, number % 2 === 0 ? 0.1 : 0);
    // No pilot lives to see the pace at which the sky is full.
    const ramp = { ...NUMBERS.ramp, beyond: { every: 10, size: 1, rate: 0.12 } };
    return runOn("a ramp a hundred times as steep", { ...NUMBERS, ramp }, seed, 0);
  },
  longRun(_hours, seed) {
    // On the shipped ramp, all but the first minutes would be the same full sky.
    const ramp = { ...NUMBERS.ramp, beyond: { every: 10_000, size: 0, rate: 0.005 } };
    return runOn("endless lives", { ...NUMBERS, ramp, ship: { ...NUMBERS.ship, lives: 1e9 } }, seed, 0.02);
  },
};
