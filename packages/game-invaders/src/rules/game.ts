import { createRandom } from "@gridcade/random";
import { defineGame, type Game } from "@gridcade/render-loop";
import { startRamp } from "@gridcade/wave-scheduler";
import { battleOf } from "./arcade/battle.js";
import { beginStage } from "./arcade/stages.js";
import { createArcade, stepArcade } from "./arcade/step.js";
import { gunOf } from "./arcade/weapons.js";
import { resolveCollisions } from "./collisions.js";
import { type Command, commandSchema } from "./commands.js";
import { ejectDeserters, spawnInvaders } from "./enemies.js";
import type { GameEvent } from "./events.js";
import { invariant } from "./invariant.js";
import { moves, progress } from "./moves.js";
import { type Numbers, numbersSchema, TICKS_PER_SECOND } from "./numbers.js";
import { flyShip, laserOf } from "./ship.js";
import { type Body, bodyAt, type Craft, craftsOf, type State } from "./state.js";

export const invaders: Game<State, Command, Numbers, GameEvent, State> = defineGame({
  name: "invaders",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  schemas: { setup: numbersSchema, command: commandSchema },
  outcome: ({ lives }) => (lives === 0 ? "lost" : undefined),
  moves,
  progress,
  invariant,

  init(numbers: Numbers, seed): State {
    const { field, ship, ships } = numbers;
    const state: State = {
      numbers,
      random: createRandom(seed),
      ramp: startRamp(numbers.firstBatchSeconds),
      nextId: ships ? 3 : 2,
      score: 0,
      lives: ship.lives,
      beams: numbers.arcade ? Math.min(1, numbers.beam.stock) : 0,
      ...craftAt(1, (ships ? 2 / 3 : 1 / 2) * field.width, numbers),
      ...(ships && { second: craftAt(2, field.width / 3, numbers) }),
      ...(numbers.arcade && { arcade: createArcade(seed, ships ?? 1) }),
      enemies: [],
      lasers: [],
      bonuses: [],
    };
    const battle = battleOf(state);
    if (battle) beginStage(battle);
    return state;
  },

  step(state, commands, emit) {
    const { numbers } = state;
    const battle = battleOf(state, emit);
    for (const [seat, craft] of craftsOf(state).entries()) {
      // A lone ship obeys any seat.
      const own = state.second ? commands.filter((command) => command.seat === seat) : commands;
      flyShip(state, craft, battle ? gunOf(battle, seat) : laserOf(state, seat, emit), own, emit);
    }
    if (battle) return stepArcade(battle);
    for (const laser of state.lasers) fall(laser, -numbers.laser.speed);
    for (const enemy of state.enemies)
      fall(enemy, (enemy.kind === "invader" ? numbers.invader : numbers.deserter).speed);
    for (const bonus of state.bonuses) fall(bonus, numbers.bonus.speed);
    resolveCollisions(state, emit);

    state.lasers = state.lasers.filter(({ y, height }) => y + height > 0);
    state.enemies = state.enemies.filter(({ y }) => y < numbers.field.height);
    state.bonuses = state.bonuses.filter(({ y }) => y < numbers.field.height);
    if (state.lives === 0) return;
    ejectDeserters(state, emit);
    spawnInvaders(state);
  },
});

/** The same rules, for a setup with two `ships`. */
export const invadersForTwo: typeof invaders = { ...invaders, seats: 2 };

function craftAt(id: number, x: number, { field, ship }: Numbers): Craft {
  const y = field.height - ship.altitude - ship.height / 2;
  return { ship: bodyAt(id, { x, y }, ship), away: 0, shield: 0, beam: 0, sinceFired: TICKS_PER_SECOND, tapped: false };
}

function fall(body: Body, speed: number): void {
  body.previousY = body.y;
  body.y += speed / TICKS_PER_SECOND;
}
