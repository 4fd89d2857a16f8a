import { type Cell, createDistanceField, createFlood } from "@gridcade/grid-collision";
import type { Card } from "./kinds.js";
import type { SeatView } from "./seat-view.js";
import { targetOf } from "./verbs.js";
import { indexOf } from "./walking.js";

/** Why a card may not go on a cell. */
export type Objection = "shape" | "near" | "taken" | "crowded" | "seals";

/** The indices of the cells where the trapper may play a card now. */
export function legalCells(view: SeatView, card: Card): number[] {
  const seals = card === "rubble" ? findSeals(view) : undefined;
  const faults = findFaults(view);
  return (view.sites?.[card] ?? []).filter((cell) => !faults.has(cell) && !seals?.(cell));
}

/** None when the card may go there. */
export function objectionTo(view: SeatView, card: Card, at: Cell): Objection | undefined {
  const cell = indexOf(view, at);
  if (at.x >= view.width || !view.sites?.[card].includes(cell)) return "shape";
  return findFaults(view).get(cell) ?? (card === "rubble" && findSeals(view)(cell) ? "seals" : undefined);
}

/** By cell. Where there are several objections, the one that is marked last is told. */
function findFaults({ width, height, creatures, things, monsters, clearance = 0 }: SeatView): Map<number, Objection> {
  const faults = new Map<number, Objection>();
  const mark = (centre: Cell, reach: number, objection: Objection): void => {
    for (let y = Math.max(0, centre.y - reach); y <= Math.min(height - 1, centre.y + reach); y++)
      for (let x = Math.max(0, centre.x - reach); x <= Math.min(width - 1, centre.x + reach); x++)
        faults.set(y * width + x, objection);
  };
  const unspent = things.filter(({ uses }) => uses > 0);
  // Or the trapper would just wall the stairs in with traps.
  for (const thing of unspent)
    if (thing.kind === "stairs" || targetOf(thing.kind) === "trap") mark(thing, 1, "crowded");
  for (const each of [...unspent, ...monsters]) mark(each, 0, "taken");
  for (const creature of creatures) mark(creature, clearance, "near");
  return faults;
}

/** Whether rubble on a cell would leave a creature no way to the stairs but to dig. */
function findSeals(view: SeatView): (cell: number) => boolean {
  const { width, height, cells, things, creatures } = view;
  const stairs = things.find(({ kind }) => kind === "stairs");
  if (!stairs) return () => false;
  const blocked = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) blocked[cell] = cells[cell] === "." ? 0 : 1;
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
