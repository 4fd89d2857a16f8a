import { deepStrictEqual, ok } from "node:assert/strict";
import { atlasesOf, drawMap, gridOf, objectsOf, readTileMap, type TileMap, tilesAt } from "@gridcade/tilemap";
import { countingSurface, judge } from "../oracles.js";

/** A map, and then its side files. */
export type Files = Map<string, Uint8Array>;

const MOST_CELLS = 100_000;

function checkDrawing(map: TileMap): void {
  const atlases = atlasesOf(map, (path) => path);
  for (const { image } of atlases) ok(!/^(?:\/|[a-z]*:)/i.test(image), `the path ${image} is absolute`);
  if (map.orientation !== "orthogonal") return;
  const names = new Set(atlases.flatMap(({ frames }) => Object.keys(frames)));
  const surface = countingSurface(1.25);
  surface.camera({ x: 40, y: 30, zoom: 5 });
  const mark = (name: string, x: number, y: number): void => {
    ok(names.has(name), `no atlas has the sprite ${name}`);
    ok(Number.isFinite(x + y), `${name} is drawn at ${x}, ${y}`);
    surface.tile(name, x, y);
  };
  drawMap({ ...surface, tile: mark, sprite: mark, rect() {} }, map, { objects: true });
}

function checkMap(map: TileMap): void {
  for (const { x, y, width, height } of objectsOf(map)) ok(Number.isFinite(x + y + width + height));
  if (map.width * map.height > MOST_CELLS) return;
  deepStrictEqual(JSON.parse(JSON.stringify(map)), map);
  const { blocked } = gridOf(map, { solid: () => true, oneWay: [] });
  ok(blocked[0] === Math.min(1, tilesAt(map, 0, 0).length), "gridOf and tilesAt disagree");
  if (map.tilesets.every(({ tileCount }) => tileCount <= MOST_CELLS)) checkDrawing(map);
}

/** What is read is plain JSON, gives a grid, and draws with its own atlases. Gives the outcome. */
export function checkReading(files: Files): string {
  const [path, bytes] = [...files][0] as [string, Uint8Array];
  const { maps, diagnostics } = readTileMap(bytes, { path, readFile: (name) => files.get(name) });
  for (const { code, file } of diagnostics) ok(files.has(file), `${code} is in ${file}, which is no file of the map`);
  maps.forEach(checkMap);
  return judge(maps[0], diagnostics);
}
