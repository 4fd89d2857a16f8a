import * as z from "zod";
import { CellSet } from "./cell-set.js";
import { VEHICLES } from "./movement.js";
import { isBeside, landOf } from "./queries.js";
import { type Land, NONE, type State } from "./state.js";
import type { Place, World } from "./world.js";

/** Leaves a counter room to go on counting exactly, so that a game that loads can be saved again. */
const LARGEST = 1e15;
const whole = z.int().min(0).max(LARGEST);
const optional = z.int().min(-1).max(LARGEST);
const direction = optional.max(3);
const word = z.int32();

/** A state as plain JSON. Eggs and ducks are flat lists of numbers, because there may be thousands. */
export const snapshotSchema = z.object({
  random: z.tuple([word, word, word, word]),
  time: whole,
  outcome: z.enum(["playing", "won", "lost"]),
  collected: whole,
  hatched: whole,
  nextId: whole,
  question: z.object({ kind: z.enum(["take-off", "deposit"]), cell: whole }).nullable(),
  player: z.object({
    land: whole,
    cell: whole,
    eggs: whole,
    direction: whole.max(3),
    stepTicks: whole.min(1),
    stepLeft: whole,
    facesLeft: z.boolean(),
    vehicle: optional,
    airborne: z.boolean(),
    heading: direction,
    wish: direction,
    queued: direction,
    bumped: optional,
    goal: optional,
    route: z.array(whole.max(3)),
    plansLeft: z.int().min(-LARGEST),
  }),
  lands: z.array(
    z.object({
      visited: z.boolean(),
      eggs: z.array(optional),
      ducks: z.array(optional),
      vehicles: z.array(z.object({ type: z.enum(VEHICLES), element: optional, cell: whole, facesLeft: z.boolean() })),
      incubators: z.array(z.object({ cell: whole, eggs: whole, warmed: whole })),
    }),
  ),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

const DUCK_FIELDS = 8;

export function snapshotOf({ world: _, lands, ...rest }: State): Snapshot {
  return {
    ...rest,
    lands: lands.map(({ standing: _scratch, ...land }) => {
      const [eggs, ducks]: [number[], number[]] = [[], []];
      for (const [cell, element] of land.eggs) eggs.push(cell, element);
      for (const { id, element, cell, direction, moved, facesLeft, wait, life } of land.ducks) {
        ducks.push(id, element, cell, direction, +moved, +facesLeft, wait, life);
      }
      return { ...land, eggs, ducks };
    }),
  };
}

function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`${what} does not fit its map`);
}

/**
 * Takes the snapshot's own objects. It changes nothing in the world, which another branch may be playing in.
 *
 * @throws Error if it does not fit the world's maps.
 */
export function restore(snapshot: Snapshot, world: World): State {
  const { player } = snapshot;
  check(snapshot.lands.length === world.places.length && player.land < world.places.length, "the list of maps");
  const lands = snapshot.lands.map((saved, index) =>
    restoreLand(saved, world.places[index] as Place, index === player.land ? player : undefined),
  );
  return { ...snapshot, world, lands };
}

function restoreLand(saved: Snapshot["lands"][number], { cells, map }: Place, player?: Snapshot["player"]): Land {
  const standing = new CellSet(cells);
  const land: Land = { ...saved, eggs: new Map(), ducks: [], standing };
  const fits = (cell: number, element: number): boolean => cell >= 0 && cell < cells && element < map.elements.length;
  const stand = (what: string, cell: number, element: number): void => {
    check(fits(cell, element) && !standing.has(cell), what);
    standing.add(cell);
  };
  const { eggs, ducks } = saved;
  for (let at = 0; at < eggs.length; at += 2) {
    const [cell, element] = [eggs[at] as number, eggs[at + 1] ?? -1];
    check(fits(cell, element) && !land.eggs.has(cell), "an egg");
    land.eggs.set(cell, element);
  }
  for (let at = 0; at < ducks.length; at += DUCK_FIELDS) {
    const duck = {
      id: ducks[at] as number,
      element: ducks[at + 1] ?? -1,
      cell: ducks[at + 2] ?? -1,
      direction: (ducks[at + 3] ?? 0) & 3,
      moved: ducks[at + 4] === 1,
      facesLeft: ducks[at + 5] === 1,
      wait: ducks[at + 6] ?? 0,
      life: ducks[at + 7] ?? 0,
    };
    stand("a duck", duck.cell, duck.element);
    land.ducks.push(duck);
  }
  for (const [number, { cell, element }] of land.vehicles.entries())
    if (number !== player?.vehicle) stand("a vehicle", cell, element);
  for (const { cell } of land.incubators) check(cell < cells, "an incubator");
  if (player) check(player.cell < cells && player.goal < cells && player.vehicle < land.vehicles.length, "the player");
  if (player && !player.airborne) stand("the player", player.cell, -1);
  return land;
}

/**
 * The first state of a game whose setup holds a snapshot. That comes from a file, and so is checked further.
 *
 * @throws Error if it does not fit the world's maps.
 */
export function startFrom(snapshot: Snapshot, world: World): State {
  const state = restore(structuredClone(snapshot), world);
  const { player, question } = state;
  const { land, vehicle } = landOf(state);
  const asked = question?.kind === "deposit" ? land.incubators : land.vehicles;
  check((vehicle ?? player).cell === player.cell, "the player's vehicle");
  check(!player.airborne || vehicle?.type === "ufo", "the player's flight");
  // Answered from afar, or from a vehicle, it would put the player aboard something that is elsewhere.
  const canAnswer = question && player.vehicle === NONE && isBeside(state, question.cell);
  if (!canAnswer || !asked.some(({ cell }) => cell === question.cell)) state.question = null;
  return state;
}
