import { decodeEggMap, type EggMap, resizeEggMap, setCell } from "@gridcade/eggmap";
import { drawings } from "@gridcade/game-egg-hunter/art";
import { buildMaps, mapSources } from "@gridcade/game-egg-hunter/maps";
import { createRandom, nextInt } from "@gridcade/random";

const SIDE = 1000;
const DUCKS = 5000;

/** Our first island, repeated to the largest size, with ducks scattered over its ground at the original's pace. */
export function largestMap(): EggMap {
  const files = buildMaps(mapSources, (name) => drawings[name]?.map(() => new Uint8Array(4 * 64 * 64).fill(200)) ?? []);
  const island = decodeEggMap(Object.values(files)[0] as Uint8Array).map as EggMap;
  const map = resizeEggMap(island, { width: SIDE, height: SIDE });
  map.meta = { animations: map.meta.animations, timings: { duckShortestLife: 330 } };
  for (const [z, layer] of island.layers.entries()) {
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
      const element = layer[(y % island.height) * island.width + (x % island.width)] as number;
      const type = island.elements[element]?.type;
      if (type === "decor" || type === "water") setCell(map, x, y, element, z);
      else if (type === "duck") setCell(map, x, y, -1, z);
    }
  }
  const random = createRandom(1);
  const duck = map.elements.findIndex(({ type }) => type === "duck");
  for (let placed = 0; placed < DUCKS; ) {
    const cell = nextInt(random, 0, SIDE * SIDE - 1);
    if (map.layers[1]?.[cell] === -1 || map.layers[5]?.[cell] !== -1) continue;
    setCell(map, cell % SIDE, Math.floor(cell / SIDE), duck);
    placed++;
  }
  return map;
}
