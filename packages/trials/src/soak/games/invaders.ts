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
import { ensure, ensureEqual, ensureIds, ensureWithin } from "../checks.js";
import type { Bout, Trial } from "../trial.js";

function auditField({ numbers, ship, enemies, lasers, bonuses, nextId, beams }: State): void {
  const { field, invader } = numbers;
  const bodies = [ship, ...enemies, ...lasers, ...bonuses];
  ensureIds(bodies, nextId);
  ensureWithin(beams, 0, numbers.beam.stock, "beams in stock");
  for (const { x, y, previousY, width } of bodies) {
    // A bonus is wider than the deserter that may leave it.
    ensureWithin(x + width / 2, 0, field.width, "a body's centre");
    // A deserter starts at its invader's centre, which may have left the field. The next tick removes it.
    const lowest = field.height + (y === previousY ? invader.height / 2 : 0);
    ensureWithin(y, -4 * invader.height, lowest, "a body's top");
  }
  ensureWithin(ship.x, 0, field.width - ship.width, "the ship's left edge");
  const fleet = enemies.filter(({ kind }) => kind === "invader").sort((a, b) => a.y - b.y);
  for (const [at, one] of fleet.entries()) {
    for (let next = at + 1, other = fleet[next]; other && other.y < one.y + one.height; other = fleet[++next])
      ensure(Math.abs(one.x - other.x) >= one.width, "invaders keep apart");
  }
}

function boutOn(
  name: string,
  numbers: Numbers,
  seed: string,
  slipsPerTick: number,
): Bout<State, Command, Numbers, GameEvent> {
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
            : pilot.sample(state, tick),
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
          ensure(lives >= 0, "lives are not negative");
          auditField(state);
        },
        draw: (surface) => scene.draw(surface, state, 0.5),
        isOver: () => state.lives === 0,
      };
    },
  };
}

export const trial: Trial<State, Command, Numbers, GameEvent> = {
  game: invaders,
  bout(number, seed) {
    if (number % 10 !== 9) return boutOn("as shipped", NUMBERS, seed, number % 2 === 0 ? 0.1 : 0);
    // No pilot lives to see the pace at which the sky is full.
    const ramp = { ...NUMBERS.ramp, beyond: { every: 10, size: 1, rate: 0.12 } };
    return boutOn("a ramp a hundred times as steep", { ...NUMBERS, ramp }, seed, 0);
  },
  marathon(_hours, seed) {
    // On the shipped ramp, all but the first minutes would be the same full sky.
    const ramp = { ...NUMBERS.ramp, beyond: { every: 10_000, size: 0, rate: 0.005 } };
    return boutOn("endless lives", { ...NUMBERS, ramp, ship: { ...NUMBERS.ship, lives: 1e9 } }, seed, 0.02);
  },
};
