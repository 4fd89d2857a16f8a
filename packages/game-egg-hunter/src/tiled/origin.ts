import type { EggMap } from "@gridcade/eggmap";
import { hashState } from "@gridcade/render-loop";
import type { Property } from "@gridcade/tilemap/internal";
import type { TiledMap } from "./import/shapes.js";

// What lets an export and its map take each other's place with nothing lost.

export const SOURCE_PROPERTY = "gridcade.source";
export const TILESET_NAME = "Elements";
export const LAYER_NAMES: readonly string[] = [
  "backdrop",
  "ground",
  "water, paths",
  "rails, details",
  "eggs",
  "characters, obstacles",
  "foreground",
  "foreground",
  "foreground",
  "flying",
  "flying",
].map((name, z) => `Z${z} ${name}`);

/** What a Tiled map that began as our export still says of that. */
export interface Origin {
  /** Of the map that was exported, if the export names it. */
  readonly fingerprint?: string;
  /** Its layers and its tileset are those that an export has, and no others. */
  readonly sameLayout: boolean;
}

/** Stands for all that a map holds, however its archive was packed and wherever the editor was looking. */
export function fingerprintOf(map: EggMap): string {
  const { width, height, tileWidth, tileHeight, layers, elements, sheet, meta } = map;
  const extras = Object.fromEntries(map.extras);
  return hashState([width, height, tileWidth, tileHeight, layers, elements, sheet, meta, extras]);
}

export function sourceProperty(map: EggMap): Property {
  return { name: SOURCE_PROPERTY, type: "string", value: fingerprintOf(map) };
}

export function originOf({ properties = [], layers = [], tilesets = [] }: TiledMap): Origin {
  const source = properties.find(({ name }) => name === SOURCE_PROPERTY)?.value;
  const outline = (parts: unknown[]): string =>
    JSON.stringify((parts as { type?: string; name?: string }[]).map(({ type, name }) => [type, name]));
  return {
    fingerprint: typeof source === "string" ? source : undefined,
    sameLayout:
      outline(layers) === outline(LAYER_NAMES.map((name) => ({ type: "tilelayer", name }))) &&
      outline(tilesets) === outline([{ name: TILESET_NAME }]),
  };
}
