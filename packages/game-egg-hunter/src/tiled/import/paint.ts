import type { EggMap } from "@gridcade/eggmap";
import { homeZ } from "@gridcade/eggmap/internal";
import { MAX_CELLS, TILE_BITS } from "@gridcade/tilemap/internal";
import { type Findings, Refusal } from "../findings.js";
import { TOP_Z } from "../limits.js";
import { FLIPS } from "../pictures.js";
import type { Layer } from "./layers.js";
import type { Palette, Piece } from "./palette.js";
import type { Area, Patch } from "./patch.js";
import { type Tile, type Tileset, tileNumbered } from "./tilesets.js";
import type { Traits } from "./traits.js";
import { chooseZIndexes, type Needs } from "./z-indexes.js";

interface Easel {
  readonly map: EggMap;
  /** The map's place among Tiled's cells. */
  readonly area: Area;
  readonly tilesets: readonly Tileset[];
  readonly palette: Palette;
  readonly findings: Findings;
}

function traitsOf(tile: Tile, layer: Layer, patch: Patch): Traits {
  const { z: _, ...inherited } = layer.traits;
  const { z, ...traits } = { ...inherited, ...tile.traits };
  // An object that is given another type goes where that type belongs.
  const isRetyped = (patch.traits?.type ?? traits.type) !== traits.type;
  return isRetyped ? { ...patch.traits } : { ...traits, z, ...patch.traits };
}

function tileIn({ tilesets }: Easel, layer: Layer, patch: Patch, at: number): Tile {
  const gid = (patch.cells[at] as number) & TILE_BITS;
  const tile = tileNumbered(tilesets, gid);
  if (tile) return tile;
  const cell = `column ${patch.x + (at % patch.width)}, row ${patch.y + Math.floor(at / patch.width)}`;
  throw new Refusal("unknown-tile", `${layer.place}, ${cell}: tile number ${gid} is in no tileset`);
}

function needsOf(easel: Easel, layer: Layer): Needs {
  const needs = { room: false, things: false };
  const shared = new Set<number>();
  for (const patch of layer.traits.z === undefined ? layer.patches : []) {
    const seen = patch.traits ? new Set<number>() : shared;
    for (let at = 0; at < patch.cells.length; at++) {
      const gid = (patch.cells[at] as number) & TILE_BITS;
      if (gid === 0 || seen.has(gid)) continue;
      if (seen.add(gid).size > 2 ** 16)
        throw new Refusal("past-limit", `${layer.place}: it has too many different tiles`);
      const { type = "decor", z = homeZ(type) } = traitsOf(tileIn(easel, layer, patch, at), layer, patch);
      needs.room ||= z === undefined;
      needs.things ||= (homeZ(type) ?? 0) >= 4;
    }
  }
  return needs;
}

/** Two tiles want one place. Decor is merged with decor, and makes way for anything else. */
function share(easel: Easel, layer: Layer, cell: number, z: number, element: number): void {
  const { map, area, palette, findings } = easel;
  const at = (level: number): Int16Array => map.layers[level] as Int16Array;
  const isDecor = (held: number): boolean => held < 0 || palette.typeOf(held) === "decor";
  const where = (): string => `column ${area.x + (cell % map.width)}, row ${area.y + Math.floor(cell / map.width)}`;
  const held = at(z)[cell] as number;
  if (isDecor(held) && isDecor(element)) {
    at(z)[cell] = palette.merged(held, element, z);
    findings.warn(
      "tiles-merged",
      layer.place,
      "tiles that share a Z-index with those below are merged with them",
      where,
    );
    return;
  }
  const [step, decor] = isDecor(element) ? [1, element] : [-1, held];
  if (step < 0) at(z)[cell] = element;
  let other = z + step;
  while (other >= 0 && other <= TOP_Z && (other === 5 || !isDecor(at(other)[cell] as number))) other += step;
  if (!isDecor(decor) || other < 0 || other > TOP_Z) {
    const message = `a cell holds one element on Z-index ${z}, so the ${palette.typeOf(decor)} there is left out`;
    findings.warn("tile-left-out", layer.place, message, where);
  } else if ((at(other)[cell] as number) < 0) at(other)[cell] = palette.moved(decor, other);
  else share(easel, layer, cell, other, decor);
}

export function paintLayers(easel: Easel, layers: readonly Layer[]): void {
  const { map, area, palette, findings } = easel;
  const zIndexes = chooseZIndexes(
    layers,
    layers.map((layer) => needsOf(easel, layer)),
  );
  let placed = 0;
  for (const [index, layer] of layers.entries()) {
    const layerZ = zIndexes[index] as number;
    const piecesAt = (patch: Patch, at: number): Piece[] => {
      const tile = tileIn(easel, layer, patch, at);
      const traits = traitsOf(tile, layer, patch);
      const home = homeZ(traits.type ?? "decor");
      // On a numbered layer, a map that we exported comes back as it was, even with an element astray.
      const stays = layer.traits.z !== undefined && (home === undefined || palette.isOwn(tile));
      const z = patch.traits?.z ?? (stays ? layerZ : (traits.z ?? home ?? layerZ));
      return palette.piecesOf(tile, (patch.cells[at] as number) & FLIPS, traits, z, layerZ);
    };
    const shared = new Map<number, Piece[]>();
    for (const patch of layer.patches) {
      const known = patch.traits ? new Map<number, Piece[]>() : shared;
      for (let at = 0; at < patch.cells.length; at++) {
        const gid = (patch.cells[at] as number) | 0;
        if ((gid & TILE_BITS) === 0) continue;
        let pieces = known.get(gid);
        if (!pieces) {
          pieces = piecesAt(patch, at);
          known.set(gid, pieces);
        }
        placed += pieces.length;
        if (placed > MAX_CELLS)
          throw new Refusal(
            "past-limit",
            `${layer.place}: with it, the tiles cover more than ${MAX_CELLS} cells in all`,
          );
        for (const { right, up, z, element } of pieces) {
          const x = patch.x + (at % patch.width) + right - area.x;
          const y = patch.y + Math.floor(at / patch.width) - up - area.y;
          const cells = map.layers[z] as Int16Array;
          if (x < 0 || y < 0 || x >= map.width || y >= map.height) {
            const where = `column ${x + area.x}, row ${y + area.y}`;
            findings.warn("tile-left-out", layer.place, "what lies outside the map is left out", where);
          } else if ((cells[y * map.width + x] as number) < 0) cells[y * map.width + x] = element;
          else share(easel, layer, y * map.width + x, z, element);
        }
      }
    }
  }
}
