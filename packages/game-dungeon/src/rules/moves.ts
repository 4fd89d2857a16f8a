import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Command } from "./commands.js";
import { FLOCK_NAMES, SHEPHERD } from "./kinds.js";
import { legalCells } from "./placing.js";
import type { Bend } from "./relics.js";
import { type Choice, frontierOf, type SeatView } from "./seat-view.js";
import { distance, thinOut } from "./walking.js";

/** Of each sort of place, how many are offered: those nearest the flock. */
const MOST_PLACES = 8;

/** Made from a seat's view, so that a list of moves gives away no secret. */
export function movesIn(view: SeatView): Command[][] {
  if (view.outcome !== "playing") return [];
  const { seat, choice } = view;
  if (choice) return [[], ...(seat === SHEPHERD ? answersTo(choice) : []).map((answer) => [answer])];
  const commands = seat === SHEPHERD ? [...ordersIn(view), ...bendsIn(view)] : [...playsIn(view), ...knocksIn(view)];
  return [[], ...commands.map((command) => [command])];
}

function answersTo(choice: Choice): Command[] {
  if (choice.of === "flock") return FLOCK_NAMES.map((flock) => ({ type: "muster", flock }));
  return choice.offers.map(({ relic }) => ({ type: "take", relic }));
}

/** Each use of a relic that would do something. */
export function bendsIn({ relics, dice }: SeatView): Bend[] {
  if (!relics) return [];
  const { charges, banked } = relics;
  const bends: Bend[] = charges.reroll > 0 ? [{ type: "reroll" }] : [];
  for (const [place, die] of dice.entries())
    if (charges.swap > 0 && die !== dice[0]) bends.push({ type: "swap", place });
  if (banked !== undefined) bends.push({ type: "unbank" });
  else if (charges.bank > 0) bends.push({ type: "bank" });
  return bends;
}

/** On a sleeping monster, or on a hidden trap, to draw the idle onto it. */
function knocksIn(view: SeatView): Command[] {
  if (view.knock?.readyIn !== 0) return [];
  const places = [...view.monsters.filter(({ asleep }) => asleep), ...view.things.filter(({ hidden }) => hidden)];
  return nearestFirst(view, places)
    .slice(0, MOST_PLACES)
    .map(({ x, y }) => ({ type: "knock", x, y }));
}

function nearestFirst<Place extends Cell>({ creatures }: SeatView, places: readonly Place[]): Place[] {
  const away = (place: Cell): number => Math.min(...creatures.map((creature) => distance(creature, place)));
  return places.toSorted((a, b) => away(a) - away(b));
}

/** The whole flock is sent to the stairs, a monster, a thing, or the edge of the dark. */
function ordersIn(view: SeatView): Command[] {
  const creatures = view.creatures.filter(({ below }) => !below).map(({ id }) => id);
  const order = ({ x, y }: Cell, monster?: number): Command => ({
    type: "order",
    creatures,
    x,
    y,
    ...(monster !== undefined && { monster }),
  });
  const things = view.things.filter(({ kind, uses }) => uses > 0 && kind !== "stairs");
  const places = [
    ...view.things.filter(({ kind }) => kind === "stairs"),
    ...nearestFirst(view, things).slice(0, MOST_PLACES),
    ...thinOut(nearestFirst(view, frontierOf(view)), MOST_PLACES).filter((edge) =>
      view.things.every((thing) => thing.uses === 0 || distance(thing, edge) > 0),
    ),
  ];
  const monsters = nearestFirst(view, view.monsters).slice(0, MOST_PLACES);
  const exploring: Command[] = view.explore ? [{ type: "explore", creatures }] : [];
  return [
    ...places.map((place) => order(place)),
    ...monsters.map((monster) => order(monster, monster.id)),
    ...exploring,
  ];
}

function playsIn(view: SeatView): Command[] {
  return [...new Set(view.hand)].flatMap((card): Command[] => {
    const cells = legalCells(view, card).map((cell) => cellAt(view, cell));
    const places = thinOut(nearestFirst(view, cells), MOST_PLACES);
    return [...places.map(({ x, y }): Command => ({ type: "place", card, x, y })), { type: "discard", card }];
  });
}
