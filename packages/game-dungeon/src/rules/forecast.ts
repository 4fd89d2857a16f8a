import type { Cell } from "@gridcade/grid-collision";
import { luckOf } from "./dice.js";
import type { MonsterKind, ThingKind } from "./kinds.js";
import { leadOf } from "./monsters.js";
import { MOST_CREATURES } from "./numbers.js";
import { chooseActor } from "./orders.js";
import type { Roll, SeatView, SeenCreature, SeenMonster } from "./seat-view.js";
import { type Target, targetOf, verbFor } from "./verbs.js";
import { distance, least } from "./walking.js";

/** What the next die comes to, on this cell. Its members are those of the `die` event that would follow. */
export interface Forecast extends Roll, Cell {
  readonly on: ThingKind | MonsterKind;
  /** Whose knack counts. */
  readonly creature: number;
}

/**
 * What the next die would come to, were these creatures pointed at a cell; none if that takes no die. A fight is led by
 * one of those at the monster's side, and until one is there, the forecast is for the best of the selection.
 */
export function forecast(view: SeatView, selection: readonly number[], at: Cell): Forecast | undefined {
  const group = view.creatures.filter(({ id, below }) => !below && selection.includes(id));
  const monster = view.monsters.find((each) => distance(each, at) === 0);
  if (monster) return inFight(view, monster) ?? rollFor(view, leadOf(group, monster.harm), "monster", monster);
  const thing = view.things.find((each) => each.uses > 0 && distance(each, at) === 0);
  if (!thing || (thing.kind === "cage" && view.keepsCages && view.creatures.length >= MOST_CREATURES)) return undefined;
  return rollFor(view, chooseActor(group, targetOf(thing.kind), at), targetOf(thing.kind), thing);
}

/** The same for what is under way and will take a die soonest, a clash or a creature's work; none if nothing is. */
export function forecastUnderWay(view: SeatView): (Forecast & { readonly ticks: number }) | undefined {
  const risks: (Forecast & { ticks: number })[] = [];
  for (const { id, working, workLeft } of view.creatures) {
    const risk = working && workLeft && forecast(view, [id], working);
    if (risk) risks.push({ ticks: workLeft, ...risk });
  }
  for (const monster of view.monsters) {
    const risk = !monster.asleep && inFight(view, monster);
    if (risk) risks.push({ ticks: monster.windUp, ...risk });
  }
  return least(risks, ({ ticks }) => ticks);
}

function inFight(view: SeatView, monster: SeenMonster): Forecast | undefined {
  const isWall = (x: number, y: number): boolean => view.cells[y * view.width + x] === "#";
  const near = view.creatures.filter(
    (each) => !each.below && distance(each, monster) <= 1 && !isWall(each.x, monster.y) && !isWall(monster.x, each.y),
  );
  return rollFor(view, leadOf(near, monster.harm), "monster", monster);
}

function rollFor(
  { dice: [value] }: SeatView,
  actor: SeenCreature | undefined,
  target: Target,
  { x, y, kind }: Cell & { readonly kind: Forecast["on"] },
): Forecast | undefined {
  const knack = actor && verbFor(actor.kind, target).knack;
  if (!actor || knack === undefined || value === undefined) return undefined;
  return { x, y, value, knack, luck: luckOf(value + knack), on: kind, creature: actor.id };
}
