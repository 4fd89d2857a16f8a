import { distance, frontierOf, least, type SeatView, type ThingKind } from "@gridcade/game-dungeon/rules";
import { findWaste } from "@gridcade/game-dungeon/view";
import type { Point } from "@gridcade/game-kit";
import type { Deeds, Step } from "./lesson-steps.js";

/** In cells: what is further off than this is not yet worth a word, or no longer. */
const NEAR = 7;

/**
 * Free floor a short walk from the flock, and toward the chest that comes next. The arrow stands over the two cells
 * above it, and a tap on the arrow must use no thing either.
 */
function firstStep({ creatures, things, cells, width }: SeatView): Point | undefined {
  const chest = things.find(({ kind }) => kind === "chest");
  const isUnder = (at: Point, { x, y }: Point): boolean => x === at.x && y <= at.y && y >= at.y - 2;
  const floor = [...cells].flatMap((cell, i) => (cell === "." ? [{ x: i % width, y: Math.floor(i / width) }] : []));
  const free = floor.filter((at) => things.every((thing) => !isUnder(at, thing)));
  // A finger that misses by a little goes to a thing or a creature beside the arrow, if there is one.
  const crowding = (at: Point): number =>
    things.filter((thing) => distance(thing, at) <= 1 || distance(thing, { x: at.x, y: at.y - 1 }) <= 1).length +
    3 * creatures.filter((creature) => isUnder(at, creature)).length +
    Number(creatures.some((creature) => distance(creature, at) <= 1));
  const [leader] = creatures;
  return leader && least(free, (at) => 9 * crowding(at) + 2 * distance(at, leader) + (chest ? distance(at, chest) : 0));
}

/** It goes by what is in sight, so no order of play can lose it. */
export function teachShepherd(view: SeatView, done: Deeds, wholeFlock: boolean): Step | undefined {
  if (!view.lesson) return undefined;
  const away = (at: Point): number => Math.min(...view.creatures.map((creature) => distance(creature, at)));
  const near = (kind: ThingKind, reach = NEAR): Point | undefined =>
    least(
      view.things.filter((thing) => thing.kind === kind && thing.uses > 0 && away(thing) <= reach),
      away,
    );
  const mushroom = findWaste(view, view.creatures)?.mushroom;
  const [chest, food, stairs] = [near("chest"), near("food"), near("stairs", 99)];
  const monster = least(view.monsters, away);

  if (view.lastCall !== undefined) return { topic: "follow", at: stairs };
  if (!done.has("order") && view.diceTaken === 0) return { topic: "walk", at: firstStep(view), staysPut: true };
  if (monster && !monster.asleep) return { topic: "fight", at: monster };
  if (chest && !done.has("chest"))
    return { ...(mushroom ? { topic: "burn", at: mushroom } : { topic: "chest", at: chest }), staysPut: true };
  // A chest that was opened out of turn must not skip the one idea of the game.
  if (mushroom && !done.has("mushroom")) return { topic: "burn", at: mushroom };
  if (!done.has("select") && !done.has("door") && !monster) return { topic: "select" };
  if (!wholeFlock && !done.has("gather")) return { topic: "gather" };
  if (monster) return mushroom ? { topic: "wait", at: mushroom } : { topic: "fight", at: monster };
  if (food && !done.has("eat")) return { topic: "food", at: food };
  return stairs ? { topic: "stairs", at: stairs } : { topic: "explore", at: least(frontierOf(view), away) };
}
