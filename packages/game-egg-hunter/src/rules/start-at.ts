import { decodeEggMap, encodeEggMap, findPlayer, setCell } from "@gridcade/eggmap";
import type { Cell } from "@gridcade/grid-collision";
import { NUMBERS } from "./numbers.js";
import { Place } from "./world.js";

/** A map's file with its player moved to a cell; none if it has no player, or they could not stand there. */
export function startingAt(bytes: Uint8Array, { x, y }: Cell): Uint8Array | undefined {
  const { map } = decodeEggMap(bytes);
  const player = map && findPlayer(map);
  if (!map || !player || x < 0 || y < 0 || x >= map.width || y >= map.height) return undefined;
  const cell = y * map.width + x;
  const { things, bare } = new Place("", map, NUMBERS);
  if (!bare.foot.canEnter(cell) || things.some((thing) => thing.cell === cell && thing.type !== "player"))
    return undefined;
  for (const { type, cell: old, z } of things) {
    if (type === "player") setCell(map, old % map.width, Math.floor(old / map.width), -1, z);
  }
  setCell(map, x, y, player.element);
  return encodeEggMap(map);
}
