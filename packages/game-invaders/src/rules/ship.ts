import type { Action, Command } from "./commands.js";
import type { Emit } from "./events.js";
import { TICKS_PER_SECOND, toTicks } from "./numbers.js";
import { bodyAt, centreOf, isFlying, type State } from "./state.js";

export function flyShip(state: State, commands: readonly Command[], emit: Emit): void {
  const { ship, numbers } = state;
  const given = (action: Action): Command | undefined => commands.find((command) => command.action === action);
  ship.previousX = ship.x;
  state.sinceFired++;
  state.shield = Math.max(0, state.shield - 1);
  state.beam = Math.max(0, state.beam - 1);
  if (state.lives > 0 && state.away > 0 && --state.away === 0) {
    state.shield = toTicks(numbers.ship.shieldSeconds);
    emit({ type: "ship-returned", ...centreOf(ship) });
  }
  if (!isFlying(state)) return;

  const stride = numbers.ship.speed / TICKS_PER_SECOND;
  const finger = given("steer")?.x;
  const wish =
    finger === undefined ? ((given("right") ? 1 : 0) - (given("left") ? 1 : 0)) * stride : finger - centreOf(ship).x;
  ship.x = clamp(ship.x + clamp(wish, -stride, stride), 0, numbers.field.width - ship.width);

  const nose = { x: centreOf(ship).x, y: ship.y };
  if (given("beam")?.pressed && state.beam === 0) fireBeam(state, nose, emit);

  const fire = given("fire");
  state.tapped = state.beam === 0 && (state.tapped || fire?.pressed === true);
  const reload = toTicks(state.tapped ? numbers.laser.tapSeconds : numbers.laser.holdSeconds);
  if ((fire || state.tapped) && state.beam === 0 && state.sinceFired >= reload) {
    state.sinceFired = 0;
    state.tapped = false;
    state.lasers.push(bodyAt(state.nextId++, { x: nose.x, y: nose.y - numbers.laser.height / 2 }, numbers.laser));
    emit({ type: "fired", ...nose });
  }
}

function fireBeam(state: State, nose: { x: number; y: number }, emit: Emit): void {
  emit({ type: state.beams > 0 ? "beam" : "no-beam", ...nose });
  if (state.beams === 0) return;
  state.beams--;
  state.beam = toTicks(state.numbers.beam.seconds);
}

export function loseShip(state: State, emit: Emit): void {
  state.lives--;
  state.away = toTicks(state.numbers.ship.returnSeconds);
  state.beam = 0;
  state.tapped = false;
  emit({ type: "ship-lost", ...centreOf(state.ship) });
  if (state.lives > 0) return;
  // The score is final.
  state.lasers = [];
  emit({ type: "game-over", ...centreOf(state.ship) });
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
