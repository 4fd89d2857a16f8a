import type { Cell } from "@gridcade/grid-collision";
import { lerp } from "@gridcade/render-loop";
import { distance, indexOf, type SeatView, type SeenCreature } from "../rules/index.js";
import { fightsIn } from "./fights.js";
import { centreOf, type Point, toward } from "./frame.js";
import { drawnAt, monsterAt } from "./positions.js";

/** Where a creature is drawn, and how large. */
export interface Place extends Point {
  readonly scale: number;
}

const ABREAST = 2;
/** In steps: the furthest from its own cell that a creature is drawn. */
const QUEUE = 2;
/** Near a fight each has a cell to itself, and the queue is the longer for it. */
const FIGHT_QUEUE = 4;
/** In cells: the space between a fighter and its monster, across which a blow is seen to go. */
const ARMS_LENGTH = 1.3;
const SHUFFLE_SECONDS = 0.12;
const ALONE: Place = { x: 0, y: 0, scale: 1 };
// biome-ignore format: the four sides
const SIDES = [[0, 1], [1, 0], [-1, 0], [0, -1]] as const;

/** The free floor near a creature, its own cell first, and then the way it came. */
function roomNear(view: SeatView, { x, y, fromX, fromY }: SeenCreature, reach: number): Cell[] {
  const obstacles = [...view.things.filter(({ uses }) => uses > 0), ...view.monsters];
  const backward = ([dx, dy]: readonly [number, number]): number => dx * (fromX - x) + dy * (fromY - y);
  const sides = SIDES.toSorted((a, b) => backward(b) - backward(a));
  const room = [{ x, y, steps: 0 }];
  for (const from of room) {
    for (const [dx, dy] of from.steps < reach ? sides : []) {
      const next = { x: from.x + dx, y: from.y + dy, steps: from.steps + 1 };
      const isThere = (other: Cell): boolean => other.x === next.x && other.y === next.y;
      if (view.cells[indexOf(view, next)] === "." && !room.some(isThere) && !obstacles.some(isThere)) room.push(next);
    }
  }
  return room;
}

/** The second rank gives way to the first. */
function clearOf(foe: Point, spot: Point, rank: number): Point {
  const gap = rank > 1 ? ARMS_LENGTH + 0.85 : ARMS_LENGTH;
  return Math.hypot(spot.x - foe.x, spot.y - foe.y) < gap ? toward(foe, spot, gap) : spot;
}

/** For each creature's id, how far from the centre of its own cell it stands. */
function standings(view: SeatView): Map<number, Place> {
  const cells = new Map<number, { readonly at: Cell; readonly members: SeenCreature[] }>();
  const fights = fightsIn(view);
  const foeNear = (at: Cell, reach: number) => fights.find(({ monster }) => distance(monster, at) <= reach)?.monster;
  const capacity = (at: Cell): number => (foeNear(at, 0) ? 0 : foeNear(at, FIGHT_QUEUE) ? 1 : ABREAST);
  const hasRoom = (at: Cell): boolean => (cells.get(indexOf(view, at))?.members.length ?? 0) < capacity(at);
  const put = (creature: SeenCreature, at: Cell): void => {
    cells.set(indexOf(view, at), { at, members: [...(cells.get(indexOf(view, at))?.members ?? []), creature] });
  };
  const queuing: SeenCreature[] = [];
  const leadsFirst = new Set([...fights.map(({ lead }) => lead), ...view.creatures.filter(({ below }) => !below)]);
  for (const creature of leadsFirst) {
    if (hasRoom(creature)) put(creature, creature);
    else queuing.push(creature);
  }
  for (const creature of queuing) {
    const foe = foeNear(creature, 2);
    const room = roomNear(view, creature, foe ? FIGHT_QUEUE : QUEUE);
    // Where there is room, they surround it.
    if (foe) room.sort((a, b) => distance(a, foe) - distance(b, foe));
    put(creature, room.find(hasRoom) ?? creature);
  }

  const places = new Map<number, Place>();
  for (const { at, members } of cells.values()) {
    const foe = foeNear(at, 1) ?? foeNear(at, 2);
    const spot = foe ? clearOf(monsterAt(view, foe, 1), centreOf(at), distance(foe, at)) : centreOf(at);
    members.forEach(({ id, x, y }, rank) => {
      const angle = 0.6 + (2 * Math.PI * rank) / members.length;
      const radius = members.length > 1 ? 0.34 : 0;
      places.set(id, {
        x: spot.x - 0.5 - x - radius * Math.cos(angle),
        y: spot.y - 0.5 - y - radius * Math.sin(angle),
        scale: members.length > 1 ? 0.86 : 1,
      });
    });
  }
  return places;
}

export interface Crowd {
  /** Shuffles everyone toward their places. `now` is in seconds. */
  settle(view: SeatView, now: number): void;
  placeOf(creature: SeenCreature, fraction: number): Place;
  clear(): void;
}

/** The rules let a whole flock stand on one cell, as it does at a door. Two are drawn there, and the others queue. */
export function createCrowd(): Crowd {
  let shown = new Map<number, Place>();
  let settledAt = 0;
  return {
    settle(view, now) {
      const share = 1 - Math.exp((settledAt - now) / SHUFFLE_SECONDS);
      const wanted = standings(view);
      for (const [id, to] of wanted) {
        const { x, y, scale } = shown.get(id) ?? to;
        wanted.set(id, { x: lerp(x, to.x, share), y: lerp(y, to.y, share), scale: lerp(scale, to.scale, share) });
      }
      [shown, settledAt] = [wanted, now];
    },
    placeOf(creature, fraction) {
      const { x, y } = drawnAt(creature, fraction);
      const aside = shown.get(creature.id) ?? ALONE;
      return { x: x + aside.x, y: y + aside.y, scale: aside.scale };
    },
    clear() {
      [shown, settledAt] = [new Map(), 0];
    },
  };
}
