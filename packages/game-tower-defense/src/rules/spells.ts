import type { Tile } from "@gridcade/tdl-parser";
import { wound } from "./damage.js";
import type { Emit, Refusal } from "./events.js";
import { FROZEN, fullHealthOf } from "./monsters.js";
import { type Spell, type SpellNumbers, TICKS_PER_SECOND } from "./numbers.js";
import type { Magic, Monster, State } from "./state.js";
import { groundAt } from "./terrain.js";
import { squaredDistance } from "./towers.js";

export interface Cast extends Tile {
  readonly type: "cast";
  readonly spell: Spell;
}

export const ticksIn = (seconds: number): number => Math.ceil(seconds * TICKS_PER_SECOND);

function monstersAround({ monsters }: State, centre: Tile, radius: number): Monster[] {
  return monsters.filter((monster) => squaredDistance(centre, monster) <= radius * radius);
}

/** Ticks until a spell can be cast again. */
export function cooldownOf({ magic, time }: State, spell: Spell): number {
  return Math.max(0, (magic?.readyAt[spell] ?? 0) - time);
}

/** Why a spell cannot be cast now, wherever it is aimed. */
export function refusalOfSpell(state: State, spell: Spell): Refusal | undefined {
  if (!state.world.spells?.[spell]) return "no-spell";
  if (cooldownOf(state, spell) > 0) return "not-ready";
  return state.monsters.length === 0 ? "no-monsters" : undefined;
}

export function refusalOfCast(state: State, cast: Cast): Refusal | undefined {
  const refusal = refusalOfSpell(state, cast.spell);
  if (refusal) return refusal;
  if (groundAt(state.world, cast.x, cast.y) === "beyond") return "no-target";
  // A meteor is aimed at where they will be.
  const frost = cast.spell === "frost" && state.world.spells?.frost;
  return frost && monstersAround(state, cast, frost.radius).length === 0 ? "no-target" : undefined;
}

export function castSpell(state: State, { spell, x, y }: Cast, emit: Emit): void {
  const magic = state.magic as Magic;
  const spells = state.world.spells as SpellNumbers;
  const { radius, cooldown } = spells[spell];
  magic.readyAt[spell] = state.time + ticksIn(cooldown);
  emit({ type: "cast", spell, radius, x, y });
  if (spell === "meteor") {
    magic.meteor = { x, y, landsAt: state.time + ticksIn(spells.meteor.fallSeconds) };
    return;
  }
  for (const monster of monstersAround(state, { x, y }, radius)) {
    monster.slowPercent = FROZEN;
    monster.slowTicks = ticksIn(spells.frost.seconds);
    monster.windup = 0;
  }
}

/** Armour is no help against it. */
export function landMeteor(state: State, emit: Emit): void {
  const { magic, world } = state;
  if (!magic?.meteor || state.time < magic.meteor.landsAt) return;
  const { x, y } = magic.meteor;
  const { radius, damage, healthShare, bossShare } = (world.spells as SpellNumbers).meteor;
  magic.meteor = undefined;
  for (const monster of monstersAround(state, { x, y }, radius)) {
    const share = monster.rank === "boss" ? bossShare : healthShare;
    wound(state, monster, damage + share * fullHealthOf(world.numbers, monster), "meteor");
    monster.hitAt = state.time;
  }
  emit({ type: "meteor-landed", radius, x, y });
}
