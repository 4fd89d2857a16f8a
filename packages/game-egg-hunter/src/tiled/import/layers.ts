import { MAX_SIDE } from "@gridcade/eggmap/internal";
import {
  BlockBudget,
  checked,
  MAX_CELLS,
  MAX_DEPTH,
  MAX_LAYERS,
  partsOf,
  quoted,
  readCells,
  TILE_BITS,
} from "@gridcade/tilemap/internal";
import { type Findings, Refusal } from "../findings.js";
import { TOP_Z } from "../limits.js";
import { tileObjects } from "./objects.js";
import type { Area, Patch } from "./patch.js";
import { SHAPES, type TiledLayer, type TiledMap } from "./shapes.js";
import type { Tileset } from "./tilesets.js";
import { readTraits, type Traits } from "./traits.js";

export interface Layer {
  readonly place: string;
  readonly name: string;
  readonly traits: Traits;
  readonly isObjects: boolean;
  readonly patches: readonly Patch[];
}

interface Group {
  readonly path: string;
  readonly depth: number;
  readonly visible: boolean;
  readonly traits: Traits;
}

export function checkMapSize(width: number, height: number, what: string): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  const limit = `${MAX_SIDE} x ${MAX_SIDE}`;
  throw new Refusal("map-too-large", `${what} ${width} x ${height} cells, past the limit of ${limit}`);
}

function effectsOf(layer: TiledLayer): string[] {
  const { opacity = 1, tintcolor = "#ffffff", offsetx, offsety, parallaxx = 1, parallaxy = 1, mode = "normal" } = layer;
  return [
    opacity !== 1 && `opacity of ${opacity}`,
    !/^#?f+$/i.test(tintcolor) && "tint colour",
    (offsetx || offsety) && `offset of ${offsetx ?? 0}, ${offsety ?? 0} pixels`,
    (parallaxx !== 1 || parallaxy !== 1) && "parallax",
    mode !== "normal" && "blend mode",
  ].filter((effect) => typeof effect === "string");
}

/** The layers that hold tiles, lowest first, out of their groups. */
export function readLayers(map: TiledMap, tilesets: readonly Tileset[], findings: Findings): Layer[] {
  const layers: Layer[] = [];
  const blocks = new BlockBudget();
  let [layerCount, cellCount] = [0, 0];

  function patchesOf(layer: TiledLayer, place: string): Patch[] {
    const parts = partsOf(layer, map);
    for (const part of parts) {
      checkMapSize(part.width, part.height, `${place} has`);
      cellCount += part.width * part.height;
    }
    if (cellCount > MAX_CELLS)
      throw new Refusal("past-limit", `${place}: with it, the layers pass the limit of ${MAX_CELLS} cells in all`);
    return parts.map(({ data, ...area }) => {
      const where = layer.chunks ? `${place}, the chunk at ${area.x}, ${area.y}` : place;
      return { ...area, cells: readCells(data, layer, area.width * area.height, where, blocks) };
    });
  }

  function visit(given: unknown, group: Group): void {
    if (++layerCount > MAX_LAYERS || group.depth > MAX_DEPTH)
      throw new Refusal("past-limit", `the map passes the limit of ${MAX_LAYERS} layers, nested ${MAX_DEPTH} deep`);
    const name = typeof Object(given).name === "string" ? Object(given).name : "";
    const path = group.path + (name || `#${layerCount}`);
    const place = `layer ${quoted(path)}`;
    const layer = checked(SHAPES.layer, given, place);
    if (layer.type === "imagelayer") {
      findings.warn("image-layer-left-out", place, `the image layer is left out, with ${quoted(layer.image ?? "")}`);
      return;
    }
    const numbered = Number(/^z[ _-]?(\d+)\b/i.exec(name)?.[1]);
    const traits = { ...group.traits, ...(numbered <= TOP_Z && { z: numbered }) };
    Object.assign(traits, readTraits(layer, { place }, findings));
    const visible = group.visible && layer.visible !== false;
    // One with a Z-index was made for the game, and hidden only to see under it.
    if (!visible && layer.type !== "group") {
      const fate = traits.z === undefined ? "left out; show it in Tiled to keep it" : "will be shown";
      findings.warn("hidden-layer", place, `it is hidden, and ${fate}`);
      if (traits.z === undefined) return;
    }
    for (const effect of effectsOf(layer)) findings.warn("effect-left-out", place, `its ${effect} is left out`);
    if (layer.type === "group") {
      for (const child of layer.layers ?? [])
        visit(child, { path: `${path}/`, depth: group.depth + 1, visible, traits });
    } else if (layer.type === "tilelayer") {
      layers.push({ place, name, traits, isObjects: false, patches: patchesOf(layer, place) });
    } else if (layer.type === "objectgroup") {
      const patches = tileObjects(layer, place, map, tilesets, findings);
      layers.push({ place, name, traits, isObjects: true, patches });
    } else findings.warn("unknown-left-out", place, `its type ${quoted(layer.type)} is unknown, and it is left out`);
  }

  for (const layer of map.layers ?? []) visit(layer, { path: "", depth: 0, visible: true, traits: {} });
  return layers;
}

/** The smallest area that holds every tile, and `start`. */
export function extentOf(layers: readonly Layer[], start?: Area): Area {
  let [left, top] = start ? [start.x, start.y] : [Infinity, Infinity];
  let [right, bottom] = start ? [left + start.width, top + start.height] : [-Infinity, -Infinity];
  for (const { x, y, width, cells } of layers.flatMap(({ patches }) => patches)) {
    for (let at = 0; at < cells.length; at++) {
      if (((cells[at] as number) & TILE_BITS) === 0) continue;
      const [column, row] = [x + (at % width), y + Math.floor(at / width)];
      left = Math.min(left, column);
      right = Math.max(right, column + 1);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row + 1);
    }
  }
  return left < right && top < bottom
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 1, height: 1 };
}
