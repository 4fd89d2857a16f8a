import { type Cell, createFieldOfView } from "@gridcade/grid-collision";
import { FOV } from "rot-js";
import { type GridMap, type Ground, gridMaps, isOpenIn, joinedCells, scattered } from "../grid-maps.js";
import { mediansInTurns } from "../in-turns.js";
import { type Figure, type Suite, times } from "../measure.js";
import { geometricMean } from "../statistics.js";

const RADII = [8, 20];
const VIEWERS = 500;

type Look = (from: Cell, visit: (x: number, y: number) => void) => void;

function looksOn(ground: Ground, radius: number): { ours: Look; marking: Look; theirs: Look } {
  const view = createFieldOfView(ground);
  const peer = new FOV.RecursiveShadowcasting(isOpenIn(ground));
  return {
    // rot.js sees all that is nearer than its radius plus one, so this is the same disc.
    ours: (from, visit) => view.compute(from, radius + 0.999, visit),
    marking: (from) => view.compute(from, radius + 0.999),
    theirs: ({ x, y }, visit) => peer.compute(x, y, radius, visit),
  };
}

/** Of the open cells that either side sees, the share that both do. */
function sharedSight(ground: Ground, radius: number): number {
  const viewers = joinedCells(ground, 40);
  const isOpen = isOpenIn(ground);
  const seenBy = (look: Look): Set<string> => {
    const seen = new Set<string>();
    for (const from of viewers) look(from, (x, y) => isOpen(x, y) && seen.add(`${from.x},${from.y}:${x},${y}`));
    return seen;
  };
  const looks = looksOn(ground, radius);
  const [ours, theirs] = [seenBy(looks.ours), seenBy(looks.theirs)];
  const both = [...ours].filter((cell) => theirs.has(cell)).length;
  return both / (ours.size + theirs.size - both);
}

// Both sides call the same function, which lights a cell as a game would.
const lit = new Uint8Array(1 << 16);
const light = (x: number, y: number): void => {
  lit[((y & 255) << 8) | (x & 255)] = 1;
};

function race(ground: Ground, radius: number): Record<"ours" | "marking" | "theirs", number> {
  const viewers = joinedCells(ground, VIEWERS);
  const { ours, marking, theirs } = looksOn(ground, radius);
  const fromEach = (look: Look) => (): void => {
    for (const from of viewers) look(from, light);
  };
  return mediansInTurns({ ours: fromEach(ours), marking: fromEach(marking), theirs: fromEach(theirs) }, 40);
}

/**
 * On open ground the two must see the same. They differ by design at the edge of a shadow, where rot.js sees a cell if
 * any of it is lit and we if its centre is; among scattered pillars, that is many cells.
 */
function agreement(maps: readonly GridMap[], radius: number): Figure {
  if (sharedSight(scattered(64, 0), radius) < 1) throw new Error(`radius ${radius}: the two see different discs`);
  const shares = maps.map((map) => {
    const share = sharedSight(map, radius);
    if (!(share > 2 / 3)) throw new Error(`${map.name}, radius ${radius}: only ${share} of the cells are seen by both`);
    return `${map.name} ${Math.floor(100 * share)}%`;
  });
  return { work: `field of view, radius ${radius}, open cells that both see`, result: shares.join(", ") };
}

function growth(): Figure {
  const view = createFieldOfView(scattered(512, 0));
  const within = (radius: number) => (): void => {
    for (let done = 0; done < 50; done++) view.compute({ x: 256, y: 256 }, radius, light);
  };
  const time = mediansInTurns({ usual: within(20), tenfold: within(20 * Math.sqrt(10)) }, 20);
  return {
    work: "field of view, at ten times the area of radius 20",
    result: `${times(time.tenfold / time.usual)} the time`,
  };
}

/** rot.js has only the callback. We record what is seen for `sees` in any case, so a callback is extra work. */
const USES = [
  ["marking", "into an array"],
  ["ours", "with a callback"],
] as const;

export const run: Suite = async () => {
  const maps = gridMaps();
  const lines = RADII.flatMap((radius) => {
    const races = maps.map((map) => ({ name: map.name, ...race(map, radius) }));
    return USES.flatMap(([side, use]) => [
      {
        work: `field of view, radius ${radius}, ${use}, geometric mean of ${maps.length} maps`,
        against: "`rot-js` recursive shadowcasting",
        ours: geometricMean(races.map((time) => time[side])) / VIEWERS,
        theirs: geometricMean(races.map(({ theirs }) => theirs)) / VIEWERS,
      },
      {
        work: `field of view, radius ${radius}, ${use}, times as fast on each map`,
        result: races.map((time) => `${time.name} ${times(time.theirs / time[side])}`).join(", "),
      },
    ]);
  });
  return [...lines, growth(), ...RADII.map((radius) => agreement(maps, radius))];
};
