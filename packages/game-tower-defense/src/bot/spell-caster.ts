import type { Tile } from "@gridcade/tdl-parser";
import { placeAfter, strideOf } from "../rules/monsters.js";
import { SPELLS, type Spell } from "../rules/numbers.js";
import { type Cast, refusalOfCast, refusalOfSpell, ticksIn } from "../rules/spells.js";
import type { State } from "../rules/state.js";
import { figureOf } from "../rules/tower-figures.js";
import { squaredDistance } from "../rules/towers.js";

/** Spells are kept until a monster has come this share of the way. */
const ALARM = 0.55;
/** So that a crowd costs no more than a pack. */
const MOST_WEIGHED = 40;

function towersWatching({ towers, world }: State, tile: Tile): number {
  return towers.filter((tower) => {
    const range = figureOf(world.numbers, tower.kind, "range", tower.levels.range);
    return squaredDistance(tower, tile) <= range * range;
  }).length;
}

/** At the most health that it can catch: a meteor where monsters will be, and frost where towers can use the time. */
function aim(state: State, spell: Spell): Cast | undefined {
  const { world } = state;
  const radius = world.spells?.[spell]?.radius ?? 0;
  const ticks = spell === "meteor" ? ticksIn(world.spells?.meteor?.fallSeconds ?? 0) : 0;
  const marks = state.monsters.slice(0, MOST_WEIGHED).map((monster) => ({
    ...placeAfter(world, monster, strideOf(world.numbers, monster) * ticks),
    health: monster.health,
  }));
  let [best, most]: [Cast | undefined, number] = [undefined, 0];
  for (const mark of marks) {
    const tile = { x: Math.round(mark.x), y: Math.round(mark.y) };
    let worth = 0;
    for (const other of marks) if (squaredDistance(tile, other) <= radius * radius) worth += other.health;
    if (spell === "frost") worth *= towersWatching(state, tile);
    if (worth > most) [best, most] = [{ type: "cast", spell, ...tile }, worth];
  }
  return best;
}

/** The spell to cast now, if there is one. */
export function nextCast(state: State): Cast | undefined {
  const { world, monsters } = state;
  if (!world.spells || !monsters.some(({ distance }) => distance >= ALARM * world.board.steps)) return undefined;
  for (const spell of SPELLS) {
    const cast = refusalOfSpell(state, spell) ? undefined : aim(state, spell);
    if (cast && !refusalOfCast(state, cast)) return cast;
  }
  return undefined;
}
