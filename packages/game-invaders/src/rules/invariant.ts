import { type Battle, battleOf } from "./arcade/battle.js";
import { MOST } from "./arcade/numbers.js";
import { craftsOf, type State } from "./state.js";

function ensure(holds: boolean, rule: string): void {
  if (!holds) throw new Error(`it is not true that ${rule}`);
}

function ensureWithin(value: number, least: number, most: number, what: string): void {
  if (!(value >= least && value <= most)) throw new Error(`${what}: ${value}, outside ${least} to ${most}`);
}

function ensureArcade({ state, arcade, numbers }: Battle): void {
  const { foes, rays, boss, armaments } = arcade;
  for (const [list, most] of Object.entries(MOST))
    ensureWithin(arcade[list as keyof typeof MOST].length, 0, most, list);
  ensureWithin(arcade.charge, 0, numbers.combo.step * numbers.combo.most, "the combo's charge");
  ensure(new Set(foes.map(({ id }) => id)).size === foes.length, "foes have distinct ids");
  ensure(
    foes.every(({ health }) => health > 0),
    "foes are alive",
  );
  ensure(
    rays.every(({ owner }) => foes.some(({ id }) => id === owner)),
    "each ray has its owner",
  );
  ensure(foes.filter(({ kind }) => kind === "boss").length === (boss ? 1 : 0), "a boss has one hull");
  ensure(armaments.length === craftsOf(state).length, "each ship has a weapon");
  for (const { weapon, power } of armaments) {
    if (weapon === "laser") ensure(power === 0, "the laser has no power");
    else ensureWithin(power, 1, numbers.pickup.mostPower, "a weapon's power");
  }
}

/** @throws Error that says what is wrong with a state. */
export function invariant(state: State): void {
  const { numbers, enemies, lasers, bonuses, nextId, beams, lives, score } = state;
  const ships = craftsOf(state).map(({ ship }) => ship);
  const { field, invader } = numbers;
  const bodies = [...ships, ...enemies, ...lasers, ...bonuses];
  ensure(new Set(bodies.map(({ id }) => id)).size === bodies.length, "bodies have distinct ids");
  ensure(lives >= 0, "lives are not negative");
  ensure(score >= 0, "the score is not negative");
  ensureWithin(beams, 0, numbers.beam.stock, "beams in stock");
  for (const { id, x, y, previousY, width } of bodies) {
    ensureWithin(id, 1, nextId - 1, "an id");
    // A bonus is wider than the deserter that may leave it.
    ensureWithin(x + width / 2, 0, field.width, "a body's centre");
    // A deserter starts at its invader's centre, which may have left the field. The next tick removes it.
    const lowest = field.height + (y === previousY ? invader.height / 2 : 0);
    ensureWithin(y, -4 * invader.height, lowest, "a body's top");
  }
  for (const ship of ships) ensureWithin(ship.x, 0, field.width - ship.width, "the ship's left edge");
  const battle = battleOf(state);
  if (battle) ensureArcade(battle);
  const fleet = enemies.filter(({ kind }) => kind === "invader").sort((a, b) => a.y - b.y);
  for (const [at, one] of fleet.entries()) {
    for (let next = at + 1, other = fleet[next]; other && other.y < one.y + one.height; other = fleet[++next])
      ensure(Math.abs(one.x - other.x) >= one.width, "invaders keep apart");
  }
}
