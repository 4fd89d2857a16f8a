import type { Bot } from "@gridcade/render-loop";
import { battleOf } from "../rules/arcade/battle.js";
import type { Action, Command } from "../rules/commands.js";
import { type Body, centreOf, craftsOf, type Enemy, type State } from "../rules/state.js";
import { flyArcade } from "./arcade-pilot.js";

const LOOK_AHEAD_SECONDS = 0.7;
const CLEARANCE = 8;
const CROWD = 12;

/** Dodges what is about to land on it; otherwise goes for a bonus, or lines up under an enemy and fires. */
export const pilotOf = (seat: number): Bot<Command, State> => ({
  seat,
  sample(state) {
    const battle = battleOf(state);
    if (battle) return flyArcade(battle, seat);
    const { enemies, bonuses } = state;
    const { ship } = craftsOf(state)[seat] ?? state;
    const inSight = enemies.filter(({ y }) => y > 0 && y < ship.y);
    const goal = bonuses.some(({ y }) => y > ship.y / 2) ? bonuses[0] : easiestOf(ship, inSight);
    const wish = goal && Math.abs(across(ship, goal)) > 5 ? Math.sign(across(ship, goal)) : 0;
    const way = safestOf(state, ship, [wish, 0, -1, 1]);

    const actions: Action[] = way === 0 ? [] : [way < 0 ? "left" : "right"];
    if (inSight.some((enemy) => Math.abs(across(ship, enemy)) < enemy.width)) actions.push("fire");
    if (state.beams > 0 && inSight.length >= CROWD) actions.push("beam");
    return actions.map((action) => ({ action, pressed: action === "beam" }));
  },
});

export const pilot: Bot<Command, State> = pilotOf(0);

function across(ship: Body, body: Body): number {
  return centreOf(body).x - centreOf(ship).x;
}

/** Near and low, but not so low that it would be met before it is shot. */
function easiestOf(ship: Body, enemies: readonly Enemy[]): Enemy | undefined {
  let easiest: Enemy | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const enemy of enemies) {
    const effort = Math.abs(across(ship, enemy)) - enemy.y / 2;
    if (enemy.y < ship.y - 120 && effort < least) [easiest, least] = [enemy, effort];
  }
  return easiest;
}

/** Of equals, the first. */
function safestOf(state: State, ship: Body, ways: readonly number[]): number {
  const { enemies, numbers } = state;
  const threats = enemies.filter(
    ({ kind, y, height }) => y + numbers[kind].speed * LOOK_AHEAD_SECONDS + height > ship.y && y < ship.y + ship.height,
  );
  let [safest, least] = [0, Number.POSITIVE_INFINITY];
  for (const way of ways) {
    const risk = danger(state, ship, threats, way);
    if (risk === 0) return way;
    if (risk < least) [safest, least] = [way, risk];
  }
  return safest;
}

/** How badly a short move one way would end: the sooner the crash, the worse. */
function danger({ numbers }: State, ship: Body, threats: readonly Enemy[], way: number): number {
  for (let time = 0.05; time < LOOK_AHEAD_SECONDS; time += 0.05) {
    const x = Math.min(
      numbers.field.width - ship.width,
      Math.max(0, ship.x + way * numbers.ship.speed * Math.min(time, 0.2)),
    );
    for (const enemy of threats) {
      const y = enemy.y + numbers[enemy.kind].speed * time;
      const level = y + enemy.height > ship.y && y < ship.y + ship.height;
      if (level && enemy.x < x + ship.width + CLEARANCE && x - CLEARANCE < enemy.x + enemy.width) return 1 / time;
    }
  }
  return 0;
}
