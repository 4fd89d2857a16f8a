import { DICE_SHOWN, MOST_CREATURES, toTicks } from "./numbers.js";
import type { State } from "./state.js";
import { indexOf } from "./walking.js";

function ensure(holds: boolean, rule: string): void {
  if (!holds) throw new Error(`it is not true that ${rule}`);
}

function ensureWithin(value: number, least: number, most: number, what: string): void {
  if (!(value >= least && value <= most)) throw new Error(`${what}: ${value}, outside ${least} to ${most}`);
}

function ensureIds(bodies: readonly { readonly id: number }[], made: number, what: string): void {
  ensure(new Set(bodies.map(({ id }) => id)).size === bodies.length, `each ${what} has an id of its own`);
  for (const { id } of bodies) ensureWithin(id, 1, made, `a ${what}'s id`);
}

/** @throws Error that names the first rule that the state breaks. */
export function invariant({
  creatures,
  fallen,
  names,
  floor,
  ground,
  cards,
  dice,
  monstersMade,
  numbers,
  pouch,
  knockIn = 0,
  knock,
}: State): void {
  ensure(creatures.length + fallen.length === names.length, "the creatures living or fallen are all who joined");
  ensureIds([...creatures, ...fallen], names.length, "creature");
  ensureIds(floor.monsters, monstersMade, "monster");
  ensureWithin(creatures.length, 0, MOST_CREATURES, "the flock's size");
  ensureWithin(cards.hand.length, 0, numbers.cards.hand, "cards in hand");
  for (const die of dice.queue) ensureWithin(die, 1, 6, "a die");
  ensure(dice.queue.length >= DICE_SHOWN, "the queue has all the dice that are shown");
  ensureWithin(pouch?.banked ?? 1, 1, 6, "the banked die");
  ensure(
    Object.values(pouch?.charges ?? {}).every((charges) => charges >= 0),
    "no relic is used without a charge",
  );
  ensureWithin(knockIn, 0, toTicks(knock?.seconds ?? 0), "the wait for a knock");
  for (const { health, maxHealth } of creatures) ensureWithin(health, 1, maxHealth, "a creature's health");
  for (const { health, kind } of floor.monsters)
    ensureWithin(health, 1, numbers.monsters[kind].health, "a monster's health");
  for (const one of [...creatures, ...floor.monsters, ...floor.boulders, ...floor.things])
    ensure(one.x < ground.width && ground.blocked[indexOf(ground, one)] === 0, "all is on open floor");
  const taken = floor.things.filter(({ uses }) => uses > 0).map((thing) => indexOf(ground, thing));
  ensure(new Set(taken).size === taken.length, "a cell holds one thing at most");
}
