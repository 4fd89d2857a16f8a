import { printable } from "@gridcade/diagnostics";
import { cellAt } from "@gridcade/grid-collision";
import type { VehicleType } from "../rules/movement.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import { landOf, quotasOf } from "../rules/queries.js";
import type { Obstacle } from "./hunter.js";
import { MOST_HOURS, type Playthrough } from "./playthrough.js";
import type { Margins } from "./spare.js";

/** Of the win, or of the game that came nearest. It is JSON data. */
export interface Details {
  readonly hatched: number;
  /** The last one, which wins. */
  readonly quota: number;
  readonly collected: number;
  /** Of play. */
  readonly seconds: number;
  /** The names of those that it visited. */
  readonly maps: readonly string[];
  readonly vehicles: readonly VehicleType[];
  /** How many times it took one. */
  readonly passages: number;
  /** With no win: why it gave up, and where the player was. */
  readonly stuck?: { readonly obstacle: Obstacle; readonly map: string; readonly x: number; readonly y: number };
  readonly margins?: Margins;
}

export function detailsOf({ state, ticks, vehicles, passages }: Playthrough, obstacle?: Obstacle): Details {
  const { hatched, collected, world, lands, player } = state;
  const { name, shape } = landOf(state).place;
  return {
    hatched,
    quota: quotasOf(state).at(-1) as number,
    collected,
    seconds: Math.round(ticks / TICKS_PER_SECOND),
    maps: world.places.flatMap((place, land) => (lands[land]?.visited ? place.name : [])),
    vehicles,
    passages,
    ...(obstacle && { stuck: { obstacle, map: name, ...cellAt(shape, player.cell) } }),
  };
}

const OBSTACLES: Record<Obstacle, string> = {
  "no-egg": "no egg was left in reach",
  "no-incubator": "no incubator in reach could take its eggs",
  "duck-in-the-way": "a duck stayed in the way",
  "no-room-to-hatch": "an egg had no free cell to hatch on",
  lost: "no duck and no egg was left",
  "too-long": `the quota takes more than the ${MOST_HOURS} hours that the bot plays`,
  budget: "the budget ran out",
};

export function reasonOf({ hatched, quota, collected, stuck }: Details): string | undefined {
  if (!stuck) return undefined;
  const got = `the best game hatched ${hatched} of ${quota}, with ${collected} ${collected === 1 ? "egg" : "eggs"} collected`;
  return `${got}, and stopped at column ${stuck.x}, row ${stuck.y} of ${printable(stuck.map)}: ${OBSTACLES[stuck.obstacle]}`;
}
