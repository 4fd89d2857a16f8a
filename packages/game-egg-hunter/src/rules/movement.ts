import type { EggMap, Element, ElementType } from "@gridcade/eggmap";
import type { LayeredGrid, MovementRule } from "@gridcade/grid-collision";

export const VEHICLES = ["ufo", "boat", "train"] as const;
export type VehicleType = (typeof VEHICLES)[number];

/** After the map's eleven layers comes that of the eggs. */
const EGG_LAYER = 11;

const GROUND = { layers: [1], tag: "fixed" };
const UP_TO_EGGS = { layers: [1, 2, 3, 4, EGG_LAYER], tag: "fixed" };
/** `occupied` holds whatever an element's blocking flag says: two things never share Z-index 5. */
const OBSTACLES = [{ tag: "blocking" }, { tag: "occupied" }];

/** Who may enter a cell where nobody stands. A UFO in flight may enter any. */
export const MOVEMENT = {
  foot: { underfoot: [GROUND], blockedBy: OBSTACLES },
  landing: { underfoot: [GROUND], blockedBy: [...OBSTACLES, { tag: "egg" }] },
  duck: { underfoot: [UP_TO_EGGS], blockedBy: OBSTACLES, except: ["water"] },
  boat: {
    underfoot: [{ layers: [1, 2, 3, 4], tag: "fixed", absent: true }, { tag: "water" }],
    blockedBy: OBSTACLES,
    except: ["water"],
  },
  train: { underfoot: [{ tag: "rail" }], blockedBy: OBSTACLES, except: ["rail", "water"] },
} as const satisfies Record<string, MovementRule>;

export type Way = keyof typeof MOVEMENT;

/** These leave the map's layers when a game starts, and live in its state. */
export function isMovable(type: ElementType): boolean {
  return (
    type === "egg" || type === "player" || type === "duck" || type === "ufo" || type === "boat" || type === "train"
  );
}

function tagsOf({ type, blocking }: Element): string[] {
  if (isMovable(type)) return [];
  return [
    "fixed",
    type,
    ...(blocking ? ["blocking"] : []),
    ...(type === "incubator" || type === "passage" ? ["occupied"] : []),
  ];
}

/** A map as the movement rules see it, with nothing that moves on it; or else with an egg in every cell. */
export function gridOf(map: EggMap, withEggs = false): LayeredGrid {
  const kinds = map.elements.map(tagsOf);
  return {
    width: map.width,
    height: map.height,
    wrap: true,
    layers: [
      // Z-index 0 is only a backdrop. A layer with nothing on it is left out of every test, which makes moves cheap.
      ...map.layers.map((cells, z) => ({ cells, kinds: z === 0 || isEmpty(cells) ? [] : kinds })),
      withEggs
        ? { cells: new Int8Array(map.width * map.height), kinds: [["fixed", "egg"]] }
        : { cells: map.layers[0] as Int16Array, kinds: [] },
    ],
  };
}

function isEmpty(cells: Int16Array): boolean {
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== -1) return false;
  return true;
}

/** Something with a type, where a map has it. */
export interface Placed {
  readonly cell: number;
  readonly z: number;
  readonly element: number;
  readonly type: ElementType;
}

/** The eggs, ducks, players, vehicles, incubators and passages of a map, layer by layer. */
export function thingsOn({ layers, elements }: EggMap): Placed[] {
  const isThing = Uint8Array.from(elements, ({ type }) =>
    type === "decor" || type === "water" || type === "rail" ? 0 : 1,
  );
  const things: Placed[] = [];
  for (const [z, cells] of layers.entries()) {
    for (let cell = 0; cell < cells.length; cell++) {
      const element = cells[cell] as number;
      if (element >= 0 && isThing[element])
        things.push({ cell, z, element, type: (elements[element] as Element).type });
    }
  }
  return things;
}
