import { clamp } from "@gridcade/render-loop";
import { type Battle, rowOf } from "../rules/arcade/battle.js";
import { isTarget } from "../rules/arcade/damage.js";
import { FIELD } from "../rules/arcade/numbers.js";
import { pointOn } from "../rules/arcade/routes.js";
import type { Action, Command } from "../rules/commands.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import { centreOf, craftsOf } from "../rules/state.js";

/** In ticks. */
const LOOK_AHEAD = 60;
const LAST_MOMENT = 10;
const CLEARANCE = 7;
const SIDESTEPS = [0, -15, 15, -30, 30, -50, 50, -80, 80, -120, 120, -170, 170];

/** A stretch of the ships' row that will be deadly, between two ticks from now. */
interface Threat {
  readonly x: number;
  readonly reach: number;
  readonly from: number;
  readonly to: number;
}

function threatsOf(battle: Battle): Threat[] {
  const { arcade, numbers } = battle;
  const row = rowOf(battle);
  const reach = numbers.core + CLEARANCE;
  const threats: Threat[] = arcade.rays.map(({ x, warning, burning }) => ({
    x,
    reach: reach + numbers.ray.width / 2,
    from: warning,
    to: warning + burning,
  }));
  for (const { x, y, speedX, speedY } of arcade.bullets) {
    if (speedY <= 0) continue;
    const [ticks, slack] = [(row - y) / speedY, reach / speedY];
    threats.push({
      x: x + speedX * ticks,
      reach: reach + Math.abs(speedX * slack) / 2,
      from: ticks - slack,
      to: ticks + slack,
    });
  }
  for (const { flight, path, clock, duration, kind } of arcade.foes) {
    if (flight !== "diving") continue;
    for (let ahead = 0; ahead < LOOK_AHEAD && clock + ahead < duration; ahead += 4) {
      const { x, y } = pointOn(path, (clock + ahead) / duration);
      if (Math.abs(y - row) < 26)
        threats.push({ x, reach: reach + numbers.foes[kind].width / 4, from: ahead - 2, to: ahead + 2 });
    }
  }
  return threats.filter(({ from, to }) => to > 0 && from < LOOK_AHEAD);
}

/** Under a pickup that is coming down, or else where a shot would meet the handiest enemy. */
function goalOf(battle: Battle, seat: number, x: number): number {
  const { state, arcade, numbers } = battle;
  const row = rowOf(battle);
  const falling = arcade.pickups.filter(({ y }) => y > row - 200 && y < row + 20);
  const pickup = falling[seat] ?? falling[0];
  if (pickup) return pickup.x;
  const { speed } = numbers.weapons[arcade.armaments[seat]?.weapon ?? "laser"];
  // Of two ships, each leans to its own side.
  const home = FIELD.width * (state.second ? (2 - seat) / 3 : 1 / 2);
  let [goal, least] = [home, Number.POSITIVE_INFINITY];
  for (const foe of arcade.foes) {
    if (!isTarget(foe) || foe.y > row - 70) continue;
    const ahead = foe.x + ((foe.x - foe.previousX) * (row - foe.y) * TICKS_PER_SECOND) / speed;
    const effort = Math.abs(ahead - x) + Math.abs(ahead - home) / 3 - foe.y / 3 - (foe.kind === "courier" ? 300 : 0);
    if (effort < least) [goal, least] = [ahead, effort];
  }
  return goal;
}

/** Heads for the place nearest its goal that it can reach and stay at unhurt. With none, it fires a special shot. */
export function flyArcade(battle: Battle, seat: number): Command[] {
  const { state, arcade } = battle;
  const { ship, shield } = craftsOf(state)[seat] ?? state;
  const { x } = centreOf(ship);
  const stride = state.numbers.ship.speed / TICKS_PER_SECOND;
  const threats = threatsOf(battle).filter(({ to }) => to > shield);
  const goal = goalOf(battle, seat, x);

  let best = { place: x, risk: 0, cost: Number.POSITIVE_INFINITY };
  for (const wish of [goal, ...SIDESTEPS.map((step) => x + step)]) {
    const place = clamp(wish, ship.width / 2, FIELD.width - ship.width / 2);
    const after = (ticks: number): number => x + clamp(place - x, -stride * ticks, stride * ticks);
    let risk = 0;
    for (const threat of threats) {
      const [first, last] = [after(Math.max(0, threat.from)), after(threat.to)];
      const apart = Math.abs(threat.x - clamp(threat.x, Math.min(first, last), Math.max(first, last)));
      if (apart < threat.reach) risk += (2 - apart / threat.reach) / (Math.max(0, threat.from) + 5);
    }
    const cost = 1e5 * risk + Math.abs(place - goal);
    if (cost < best.cost) best = { place, risk, cost };
  }

  const actions: Action[] = Math.abs(best.place - x) < stride ? [] : [best.place < x ? "left" : "right"];
  if (arcade.foes.some(isTarget)) actions.push("fire");
  const isUnderBoss = arcade.foes.some((foe) => foe.kind === "boss" && isTarget(foe) && Math.abs(foe.x - x) < 40);
  const isCornered = best.risk > 2 / LAST_MOMENT;
  if (state.beams > (isCornered ? 0 : 1) && (isCornered || isUnderBoss)) actions.push("beam");
  return actions.map((action) => ({ action, pressed: action === "beam" }));
}
