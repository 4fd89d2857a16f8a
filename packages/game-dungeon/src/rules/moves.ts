import { type Cell, cellAt } from "@gridcade/grid-collision";
import type { Command } from "./commands.js";
import { SHEPHERD } from "./kinds.js";
import { legalCells } from "./placing.js";
import { frontierOf, type SeatView } from "./seat-view.js";
import { distance, thinOut } from "./walking.js";

/** Of each sort of place, how many are offered: those nearest the flock. */
const MOST_PLACES = 8;

/** Made from a seat's view, so that a list of moves gives away no secret. */
export function movesIn(view: SeatView): Command[][] {
  if (view.outcome !== "playing") return [];
  const commands = view.seat === SHEPHERD ? ordersIn(view) : playsIn(view);
  return [[], ...commands.map((command) => [command])];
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
  return [...places.map((place) => order(place)), ...monsters.map((monster) => order(monster, monster.id))];
}

function playsIn(view: SeatView): Command[] {
  return [...new Set(view.hand)].flatMap((card): Command[] => {
    const cells = legalCells(view, card).map((cell) => cellAt(view, cell));
    const places = thinOut(nearestFirst(view, cells), MOST_PLACES);
    return [...places.map(({ x, y }): Command => ({ type: "place", card, x, y })), { type: "discard", card }];
  });
}
