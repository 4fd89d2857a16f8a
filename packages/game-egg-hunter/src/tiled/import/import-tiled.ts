import type { Diagnostic } from "@gridcade/diagnostics";
import { createEggMap, decodeEggMap, type EggMap, encodeEggMap } from "@gridcade/eggmap";
import type { ReadFile } from "@gridcade/tilemap";
import { checked, quoted, SideFiles } from "@gridcade/tilemap/internal";
import { checkVersion, isEntryProperty, withEntries } from "../entry-properties.js";
import { Findings, Refusal } from "../findings.js";
import { MAX_TILE_SIDE } from "../limits.js";
import { isMetaProperty, readMeta } from "../meta-properties.js";
import { type Origin, originOf, SOURCE_PROPERTY } from "../origin.js";
import { checkMapSize, extentOf, readLayers } from "./layers.js";
import { paintLayers } from "./paint.js";
import { Palette } from "./palette.js";
import { parseTiled } from "./parse.js";
import { SHAPES, type TiledMap } from "./shapes.js";
import { readTilesets } from "./tilesets.js";
import { leaveOut } from "./traits.js";

export interface Imported {
  /** The `.ehm` file; none if there is an error. */
  readonly bytes?: Uint8Array;
  /** Only a map that began as an export has one. */
  readonly origin?: Origin;
  /** Warnings name what an `.ehm` cannot hold. */
  readonly diagnostics: Diagnostic[];
  /** The side files that the look-up did not have. A tileset among them may name more. */
  readonly missing: string[];
}

const THE_MAP = "the map";

const isRead = (name: string): boolean => isMetaProperty(name) || isEntryProperty(name) || name === SOURCE_PROPERTY;

function checkGrid({ orientation = "orthogonal", infinite, width, height, tilewidth, tileheight }: TiledMap): void {
  if (orientation !== "orthogonal")
    throw new Refusal("unsupported-orientation", `the map is ${quoted(orientation)}, and an .ehm is orthogonal`);
  if (Math.min(tilewidth, tileheight) < 1 || Math.max(tilewidth, tileheight) > MAX_TILE_SIDE) {
    const size = `${tilewidth} x ${tileheight}`;
    throw new Refusal("bad-value", `the map's tiles are ${size}, and should be from 1 to ${MAX_TILE_SIDE} a side`);
  }
  if (infinite) return;
  if (!width || !height) throw new Refusal("bad-value", "the map needs a width and a height, of 1 or more");
  checkMapSize(width, height, "the map has");
}

function encode(map: EggMap): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = encodeEggMap(map);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const cause = error.message.replace(/^encodeEggMap: /, "");
    throw new Refusal(/limit/.test(cause) ? "past-limit" : "bad-property", `no .ehm can hold the map: ${cause}`);
  }
  // Their names come from the file, and could make an archive that does not open.
  const [fault] = map.extras.size > 0 ? decodeEggMap(bytes).diagnostics : [];
  if (fault) throw new Refusal("bad-property", `no .ehm can hold the map's extra entries: ${fault.message}`);
  return bytes;
}

function convert(
  file: Uint8Array,
  files: SideFiles,
  findings: Findings,
): Pick<Imported, "bytes" | "origin"> | undefined {
  const tiled = checked(SHAPES.map, parseTiled(file, "map"), THE_MAP);
  const { properties = [], width = 0, height = 0, infinite, backgroundcolor, renderorder = "right-down" } = tiled;
  const isOurs = checkVersion(properties);
  checkGrid(tiled);
  leaveOut(tiled, { place: THE_MAP }, findings, isRead);
  if (backgroundcolor) findings.warn("effect-left-out", THE_MAP, "its background colour is left out");
  if (tiled.parallaxoriginx || tiled.parallaxoriginy)
    findings.warn("effect-left-out", THE_MAP, "its parallax origin is left out");
  if (renderorder !== "right-down")
    findings.warn("effect-left-out", THE_MAP, `its render order ${quoted(renderorder)} is left out`);

  const tilesets = readTilesets(tiled, files, findings);
  if (findings.failed) return undefined;
  const layers = readLayers(tiled, tilesets, findings);
  const declared = { x: 0, y: 0, width, height };
  const area = infinite ? extentOf(layers, isOurs ? declared : undefined) : declared;
  checkMapSize(area.width, area.height, "the map's tiles span");
  if (area.x !== 0 || area.y !== 0) {
    findings.warn("origin-moved", THE_MAP, `it is infinite, and its column ${area.x}, row ${area.y} becomes 0, 0`);
  }
  const meta = readMeta(properties, area);

  const map = createEggMap({ ...area, tileWidth: tiled.tilewidth, tileHeight: tiled.tileheight });
  const palette = new Palette(map, tilesets, findings);
  paintLayers({ map, area, tilesets, palette, findings }, layers);
  palette.finish();
  if (meta.animations && !palette.own) {
    findings.warn("animation-left-out", THE_MAP, "its animations are left out: their tileset is gone, or has changed");
    meta.animations = undefined;
  }
  const bytes = encode(withEntries({ ...map, meta }, properties, palette.own?.own?.elementVersion ?? 1));
  return { bytes, origin: isOurs ? originOf(tiled) : undefined };
}

/** Turns a `.tmj` or a `.tmx` into an `.ehm`. Bad input never throws. */
export function importTiled(file: Uint8Array, readSideFile: ReadFile): Imported {
  const [files, findings] = [new SideFiles(readSideFile), new Findings()];
  const made = findings.attempt(() => convert(file, files, findings));
  return { ...made, diagnostics: findings.finish(), missing: [...files.missing] };
}
