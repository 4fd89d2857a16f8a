import { clamp } from "@gridcade/render-loop";
import type { Action, Command } from "./commands.js";
import type { Emit } from "./events.js";
import { TICKS_PER_SECOND, toTicks } from "./numbers.js";
import { bodyAt, type Craft, centreOf, isFlying, type State } from "./state.js";

export interface Gun {
  /** The least time between two shots that are tapped, and between two while fire is held. */
  readonly tapSeconds: number;
  readonly holdSeconds: number;
  fire(nose: { x: number; y: number }): void;
}

export function laserOf(state: State, seat: number, emit: Emit): Gun {
  const { laser } = state.numbers;
  return {
    tapSeconds: laser.tapSeconds,
    holdSeconds: laser.holdSeconds,
    fire(nose) {
      state.lasers.push(bodyAt(state.nextId++, { x: nose.x, y: nose.y - laser.height / 2 }, laser));
      emit({ type: "fired", ...nose, ...(seat > 0 && { seat }) });
    },
  };
}

export function flyShip(state: State, craft: Craft, gun: Gun, commands: readonly Command[], emit: Emit): void {
  const { numbers } = state;
  const { ship } = craft;
  const given = (action: Action): Command | undefined => commands.find((command) => command.action === action);
  ship.previousX = ship.x;
  craft.sinceFired++;
  craft.shield = Math.max(0, craft.shield - 1);
  craft.beam = Math.max(0, craft.beam - 1);
  if (state.lives > 0 && craft.away > 0 && --craft.away === 0) {
    craft.shield = toTicks(numbers.ship.shieldSeconds);
    emit({ type: "ship-returned", ...centreOf(ship) });
  }
  if (!isFlying(state, craft)) return;

  const stride = numbers.ship.speed / TICKS_PER_SECOND;
  const finger = given("steer")?.x;
  const wish =
    finger === undefined ? ((given("right") ? 1 : 0) - (given("left") ? 1 : 0)) * stride : finger - centreOf(ship).x;
  ship.x = clamp(ship.x + clamp(wish, -stride, stride), 0, numbers.field.width - ship.width);

  const nose = { x: centreOf(ship).x, y: ship.y };
  if (given("beam")?.pressed && craft.beam === 0) fireBeam(state, craft, nose, emit);

  const fire = given("fire");
  craft.tapped = craft.beam === 0 && (craft.tapped || fire?.pressed === true);
  const reload = toTicks(craft.tapped ? gun.tapSeconds : gun.holdSeconds);
  if ((fire || craft.tapped) && craft.beam === 0 && craft.sinceFired >= reload) {
    craft.sinceFired = 0;
    craft.tapped = false;
    gun.fire(nose);
  }
}

function fireBeam(state: State, craft: Craft, nose: { x: number; y: number }, emit: Emit): void {
  emit({ type: state.beams > 0 ? "beam" : "no-beam", ...nose });
  if (state.beams === 0) return;
  state.beams--;
  craft.beam = toTicks(state.numbers.beam.seconds);
}

export function loseShip(state: State, craft: Craft, emit: Emit): void {
  state.lives--;
  craft.away = toTicks(state.numbers.ship.returnSeconds);
  craft.beam = 0;
  craft.tapped = false;
  emit({ type: "ship-lost", ...centreOf(craft.ship) });
  if (state.lives > 0) return;
  // The score is final.
  state.lasers = [];
  emit({ type: "game-over", ...centreOf(craft.ship) });
}
