import type { Input, Seated } from "@gridcade/render-loop";
import { type Action, type Body, type Command, centreOf, type State } from "../rules/state.js";

const LOOK_AHEAD_SECONDS = 0.7;
const CLEARANCE = 8;
const CROWD = 12;

/** Dodges what is about to land on it; otherwise goes for a bonus, or lines up under an enemy and fires. */
export const pilot: Input<Command, State> = {
  sample(state) {
    const { ship, enemies, bonuses } = state;
    const across = (body: Body): number => centreOf(body).x - centreOf(ship).x;
    const inSight = enemies.filter(({ y }) => y > 0 && y < ship.y);
    const effort = (body: Body): number => Math.abs(across(body)) - body.y / 2;
    const [goal] = bonuses.some(({ y }) => y > ship.y / 2)
      ? bonuses
      : inSight.filter(({ y }) => y < ship.y - 120).sort((a, b) => effort(a) - effort(b));
    const wish = goal && Math.abs(across(goal)) > 5 ? Math.sign(across(goal)) : 0;
    const [way = 0] = [wish, 0, -1, 1].sort((a, b) => danger(state, a) - danger(state, b));

    const actions: Action[] = way === 0 ? [] : [way < 0 ? "left" : "right"];
    if (inSight.some((enemy) => Math.abs(across(enemy)) < enemy.width)) actions.push("fire");
    if (state.beams > 0 && inSight.length >= CROWD) actions.push("beam");
    return actions.map((action): Seated<Command> => ({ seat: 0, action, pressed: action === "beam" }));
  },
};

/** How badly a short move one way would end: the sooner the crash, the worse. */
function danger({ ship, enemies, numbers }: State, way: number): number {
  for (let time = 0.05; time < LOOK_AHEAD_SECONDS; time += 0.05) {
    const x = Math.min(
      numbers.field.width - ship.width,
      Math.max(0, ship.x + way * numbers.ship.speed * Math.min(time, 0.2)),
    );
    for (const enemy of enemies) {
      const y = enemy.y + numbers[enemy.kind].speed * time;
      const level = y + enemy.height > ship.y && y < ship.y + ship.height;
      if (level && enemy.x < x + ship.width + CLEARANCE && x - CLEARANCE < enemy.x + enemy.width) return 1 / time;
    }
  }
  return 0;
}
