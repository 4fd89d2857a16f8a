import type { TileMap } from "../model.js";
import { type CellTile, findersOf, type NamedTile } from "./cell-tiles.js";
import { checkMap } from "./check-map.js";
import { cellNameIn } from "./misspelling.js";
import { checkedNames, namesIn } from "./names.js";

/**
 * A name, a list of names, or a test. A name is that of a tile layer or its group, a class of a tile or a layer, a true
 * property of either, or an IntGrid value or its group. Case, spaces, `_` and `-` do not count.
 */
export type CellChoice = string | readonly string[] | ((tile: CellTile, column: number, row: number) => boolean);

/** Which tiles stop a body. */
export interface GridOptions {
  /** "solid" by default. */
  readonly solid?: CellChoice;
  /** Platforms that are jumped through from below; "oneWay" by default. A tile that is both is one-way. */
  readonly oneWay?: CellChoice;
}

/** Row by row, 1 or 0 for each of the map's cells, as `@gridcade/grid-collision` takes them. */
export interface CollisionGrid {
  readonly width: number;
  readonly height: number;
  readonly blocked: Uint8Array;
  readonly oneWay: Uint8Array;
}

type Test = (found: NamedTile, column: number, row: number) => boolean;

function testOf(map: TileMap, choice: CellChoice | undefined, option: keyof GridOptions): Test {
  if (typeof choice === "function") return ({ tile }, column, row) => choice(tile, column, row);
  const fault = (name: string): string =>
    `gridOf: ${option} is ${name}, but no tile layer, tile or IntGrid value of the map ${JSON.stringify(map.name)} is called that`;
  if (choice !== undefined) checkedNames(choice, namesIn(map), fault);
  const wanted = [choice ?? option].flat().map(cellNameIn(map));
  return ({ names }) => wanted.some((name) => names.has(name));
}

/**
 * The cells that stop a body, from all tile layers, hidden ones too.
 *
 * @throws if a name that is given is nowhere in the map
 * @example const grid = gridOf(map, { solid: ["walls", "crate"], oneWay: "ledge" });
 */
export function gridOf(map: TileMap, options: GridOptions = {}): CollisionGrid {
  checkMap(map, "gridOf");
  const { width, height } = map;
  const [isSolid, isOneWay] = [testOf(map, options.solid, "solid"), testOf(map, options.oneWay, "oneWay")];
  const [blocked, oneWay] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  let [column, row] = [0, 0];
  const mark = (found: NamedTile): void => {
    const at = row * width + column;
    if (blocked[at]) return;
    if (isOneWay(found, column, row)) oneWay[at] = 1;
    else if (isSolid(found, column, row)) [blocked[at], oneWay[at]] = [1, 0];
  };
  for (const find of findersOf(map)) {
    for (row = 0; row < height; row++) for (column = 0; column < width; column++) find(column, row, mark);
  }
  return { width, height, blocked, oneWay };
}
