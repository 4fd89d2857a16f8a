import { type Cell, cellAt, createDistanceField, createFlood } from "@gridcade/grid-collision";
import type { Card } from "./kinds.js";
import type { SeatView } from "./seat-view.js";
import { targetOf } from "./verbs.js";
import { distance, indexOf } from "./walking.js";

/** Why a card may not go on a cell. */
export type Objection = "shape" | "near" | "taken" | "crowded" | "seals";

/** The indices of the cells where the trapper may play a card now. */
export function legalCells(view: SeatView, card: Card): number[] {
  const seals = card === "rubble" ? findSeals(view) : undefined;
  return (view.sites?.[card] ?? []).filter((cell) => !findFault(view, cellAt(view, cell)) && !seals?.(cell));
}

/** None when the card may go there. */
export function objectionTo(view: SeatView, card: Card, at: Cell): Objection | undefined {
  const cell = indexOf(view, at);
  if (at.x >= view.width || !view.sites?.[card].includes(cell)) return "shape";
  return findFault(view, at) ?? (card === "rubble" && findSeals(view)(cell) ? "seals" : undefined);
}

function findFault({ creatures, things, monsters, clearance = 0 }: SeatView, at: Cell): Objection | undefined {
  if (creatures.some((creature) => distance(creature, at) <= clearance)) return "near";
  if (monsters.some((monster) => distance(monster, at) === 0)) return "taken";
  for (const thing of things) {
    const away = distance(thing, at);
    if (away === 0 && thing.uses > 0) return "taken";
    // Or the trapper would just wall the stairs in with traps.
    if (away === 1 && thing.uses > 0 && (thing.kind === "stairs" || targetOf(thing.kind) === "trap")) return "crowded";
  }
  return undefined;
}

/** Whether rubble on a cell would leave a creature no way to the stairs but to dig. */
function findSeals(view: SeatView): (cell: number) => boolean {
  const { width, height, cells, things, creatures } = view;
  const stairs = things.find(({ kind }) => kind === "stairs");
  if (!stairs) return () => false;
  const blocked = Uint8Array.from(cells, (cell) => (cell === "." ? 0 : 1));
  for (const thing of things) if (thing.kind === "rubble") blocked[indexOf(view, thing)] = 1;
  const field = createDistanceField({ width, height, blocked });
  field.compute([stairs]);
  // Only a cell on a creature's present way can cut it off.
  const ways = new Set<number>();
  for (const creature of creatures) {
    for (let at = field.next(creature); at; at = field.next(at)) ways.add(indexOf(view, at));
  }
  const flood = createFlood({ width, height });
  return (rubble) => {
    if (!ways.has(rubble)) return false;
    const reached = flood.fill(stairs, (cell) => cell !== rubble && !blocked[cell]);
    return creatures.some((creature) => !reached.includes(indexOf(view, creature)));
  };
}
