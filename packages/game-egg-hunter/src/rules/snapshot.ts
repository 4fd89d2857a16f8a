import * as z from "zod";
import { VEHICLES } from "./movement.js";
import { type Duck, type Land, NONE, type State } from "./state.js";
import { ALL_WAYS, nextCell } from "./steps.js";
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
    lands: lands.map((land) => {
      const [eggs, ducks]: [number[], number[]] = [[], []];
      for (const [cell, element] of land.eggs) eggs.push(cell, element);
      for (const { id, element, cell, direction, moved, facesLeft, wait, life } of land.ducks) {
        ducks.push(id, element, cell, direction, +moved, +facesLeft, wait, life);
      }
      return { ...land, eggs, ducks };
    }),
  };
}

/**
 * Takes the snapshot's own objects, and rebuilds the world's scratch layers for it.
 *
 * @throws Error if it does not fit the world's maps.
 */
export function restore(snapshot: Snapshot, world: World): State {
  const { player, question } = snapshot;
  const check = (holds: boolean, what: string): void => {
    if (!holds) throw new Error(`${what} does not fit its map`);
  };
  check(snapshot.lands.length === world.places.length && player.land < world.places.length, "the list of maps");

  const lands = world.places.map(({ eggs, standing, map }, index): Land => {
    const saved = snapshot.lands[index] as Snapshot["lands"][number];
    const land: Land = { ...saved, eggs: new Map(), ducks: [] };
    const put = (layer: Int8Array, what: string, cell: number, element: number): void => {
      check(layer[cell] === -1 && element < map.elements.length, what);
      layer[cell] = 0;
    };
    eggs.fill(-1);
    standing.fill(-1);
    for (let at = 0; at < saved.eggs.length; at += 2) {
      const [cell = -1, element = -1] = saved.eggs.slice(at, at + 2);
      put(eggs, "an egg", cell, element);
      land.eggs.set(cell, element);
    }
    for (let at = 0; at < saved.ducks.length; at += DUCK_FIELDS) {
      const [id = 0, element = -1, cell = -1, direction = 0, moved, facesLeft, wait = 0, life = 0] = saved.ducks.slice(
        at,
        at + DUCK_FIELDS,
      );
      const duck: Duck = {
        id,
        element,
        cell,
        direction: direction & 3,
        moved: moved === 1,
        facesLeft: facesLeft === 1,
        wait,
        life,
      };
      put(standing, "a duck", cell, element);
      land.ducks.push(duck);
    }
    const here = index === player.land;
    for (const [number, { cell, element }] of land.vehicles.entries()) {
      if (!(here && number === player.vehicle)) put(standing, "a vehicle", cell, element);
    }
    check(
      land.incubators.every(({ cell }) => cell < eggs.length),
      "an incubator",
    );
    if (here) {
      const asked = question?.kind === "deposit" ? land.incubators : land.vehicles;
      check(
        player.cell < eggs.length && player.goal < eggs.length && player.vehicle < land.vehicles.length,
        "the player",
      );
      check((land.vehicles[player.vehicle] ?? player).cell === player.cell, "the player's vehicle");
      check(!player.airborne || land.vehicles[player.vehicle]?.type === "ufo", "the player's flight");
      check(!question || asked.some(({ cell }) => cell === question.cell), "the question");
      if (!player.airborne) put(standing, "the player", player.cell, -1);
    }
    return land;
  });
  // Answered from afar, or from a vehicle, it would put the player aboard something that is elsewhere.
  const place = world.places[player.land] as Place;
  const canAnswer =
    player.vehicle === NONE && ALL_WAYS.some((way) => nextCell(place, player.cell, way) === question?.cell);
  return { ...snapshot, question: canAnswer ? question : null, world, lands };
}
