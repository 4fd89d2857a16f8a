import { pick } from "@gridcade/random";
import { toTicks } from "../numbers.js";
import type { Battle } from "./battle.js";
import { FIELD } from "./numbers.js";
import type { Route } from "./routes.js";
import type { Arcade, Swoop } from "./state.js";

const LANES = [90, 170, 250, 330, 410];
/** So that a ship has to move from one swoop to the next. */
const LEAST_APART = 150;
/** A flier has climbed out of close range by this share of its route, and the last of a squad is this many seconds late. */
const CLIMBED = { share: 0.72, late: 1.1 };

/** Chooses and marks the lane of a squad that sets out after `delay` seconds. A stage's first is not the middle one. */
export function planSwoop({ arcade }: Battle, { seconds }: Route, delay: number): number {
  const last = arcade.swoops.at(-1)?.x ?? FIELD.width / 2;
  const lanes = LANES.filter((lane) => Math.abs(lane - last) >= LEAST_APART);
  const x = pick(arcade.plan, lanes);
  arcade.swoops.push({ x, from: toTicks(delay), until: toTicks(delay + CLIMBED.share * seconds + CLIMBED.late) });
  return x;
}

/** Those that are under way, the earliest first. */
export function markedSwoops({ swoops, clock, rest }: Arcade): Swoop[] {
  return rest > 0 ? [] : swoops.filter(({ from, until }) => from < clock && clock < until);
}
